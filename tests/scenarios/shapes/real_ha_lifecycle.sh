#!/usr/bin/env bash
# A highly available instance is upgraded, renewed and restored.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "A highly available instance runs on three nodes."
start_other --nodes 3
move_to_other
releases load v1.17.5
karmadm init "${OLD[@]}" "${PIN[@]}" --ha --etcd-storage-mode hostPath
policy kept

step "The node port verifies through each node's address."
for node in 1 2 3; do karmada --server "https://$(testcluster address "$node"):$(record | jq .site.nodePort)" get --raw /readyz; done

step "An upgrade fails no request."
karmada-load "$ADMIN" "$KARMADM" -n "$NS" upgrade "${NEW[@]}" --yes

step "Its certificates are renewed."
karmadm certs renew
works

step "A restore brings back the objects of the backup, on three members."
karmadm backup --to b --plaintext
policy later
karmadm restore --from b --yes
works
karmadm check
equals "$(karmada get propagationpolicies -o name | grep -o -e kept -e later)" kept
equals "$(voters)" 3
