#!/usr/bin/env bash
# check names each object in the host that is deleted or damaged, and its advice repairs it.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/advice.sh"

step "An instance with an object of its user's is backed up."
karmadm init "${NEW[@]}" "${PIN[@]}" --set components.scheduler.replicas=2
karmada create secret generic kept --from-literal k=v
karmadm backup --to b --plaintext

matrix host < <(echo "ConfigMap $NS karmada-record" && inventory hostObjects | tac)

step "Karmada works, and can still read what it stored."
works
karmada get secret kept
