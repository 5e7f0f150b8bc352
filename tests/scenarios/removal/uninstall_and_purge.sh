#!/usr/bin/env bash
# uninstall keeps the data, and a purge leaves the host as it was.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "uninstall has nothing to do on an empty host."
wait_for_quiet_host
mkdir -p .kube
echo mine >.kube/config.bak
before=$(everything)
run karmadm uninstall
says Nothing

step "Without --yes, and in a dry run, nothing is removed."
karmadm init "${OLD[@]}" "${PIN[@]}"
policy kept
ca=$(secret ca tls.crt)
data=$(data_folder)
addresses() { host get services -o 'jsonpath={.items[*].spec.clusterIP}'; }
known_to_dns=$(addresses)
exits 3 karmadm uninstall
says --yes
run karmadm deinit --purge --dry-run
says "- Secret"
karmadm status

step "uninstall removes the workloads."
karmadm uninstall --yes
equals "$(host get pods,deployments,services -o name)" ""

step "init refuses to go on without the encryption key."
host get secret karmada-encryption-key -o yaml >key.yaml
host delete -f key.yaml
exits 3 karmadm init
says "karmada-encryption-key: is gone"

step "With the key, init brings back the same version, data, CA and addresses."
host create -f key.yaml
run karmadm init
says "v1.17.5 is back, with its data"
eventually karmada get propagationpolicy kept
equals "$(secret ca tls.crt)" "$ca"
equals "$(addresses)" "$known_to_dns"

step "A killed purge blocks init."
killed_in pods uninstall --purge --yes
exits 3 karmadm init
says "a purge is unfinished"

step "The finished purge leaves the host, the node and the workstation as they were."
karmadm uninstall --purge --yes
namespace_goes
equals "$(everything)" "$before"
exits 1 testcluster enter test -e "$data"
equals "$(cat .kube/*.*)" mine

step "A new instance gets the addresses that cluster DNS may still give out."
karmadm init "${OLD[@]}" "${PIN[@]}"
equals "$(addresses)" "$known_to_dns"
