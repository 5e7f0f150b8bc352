#!/usr/bin/env bash
# A restore beside its running original can harm neither that nor the members.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "A drill on the same host ends as a success, and leaves the original the default."
installed
start_other
join_member
karmadm backup --to b --plaintext
run karmadm restore --from b --name drill --dry-run
says "becomes the new instance" drill
run karmadm restore --from b --name drill
says "is restored, and its data reads back" "Cluster: 1"
lacks "can't be reached"
run karmadm list
says "restored and well, and held"
karmadm init
karmadm backup --to c --plaintext

step "It can't be resumed, and its purge advises nothing about the members."
exits 2 karmadm uninstall --purge --yes
exits 3 karmadm restore --resume --name drill --yes
says "runs on this host"
run karmadm uninstall --name drill --purge --yes
lacks kubectl karmada-controller-manager:karmada-member1

step "On another host, the original's Leases give it away."
move_to_other
karmadm restore --from b
exits 3 karmadm restore --resume --yes
says "still runs" "is being renewed"
karmada get cluster member1
