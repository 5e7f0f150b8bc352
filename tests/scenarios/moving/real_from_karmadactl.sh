#!/usr/bin/env bash
# An install by karmadactl is adopted, after an adoption that fails and one that is killed.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/adoption.sh"

installed_by karmadactl
start_other
ADMIN=old join_member
pods=$(member_pods)

step "init refuses the install, and adopt refuses the wrong version."
exits 3 karmadm init "${OLD[@]}" "${PIN[@]}"
says "\`karmadactl init\`"
read -ra older <<<"$(release_flags v1.16.8)"
exits 3 karmadm adopt "${older[@]}" --yes
says "runs v1.17.5"

step "An adoption that can't work is undone, even after a kill."
doomed=(adopt "${OLD[@]}" --etcd-storage-mode hostPath --karmada-scheduler-image example.test/s:v1.17.5 --yes
  --skip-check images)
killed_in objects "${doomed[@]}"
exits 1 karmadm "${doomed[@]}"
says "the adoption was undone" "what was written meanwhile"

step "Its newest backup can be restored, and the original works again."
newest=""
for backup in .local/state/karmadm/*.backup; do [[ $newest -nt $backup ]] || newest=$backup; done
karmadm restore --from "$newest" --name drill --dry-run --set access.nodePort=null
SKIP_COLLECTOR=1 karmada-works old 100

step "A killed adoption is finished by the same command."
killed_in snapshot adopt "${OLD[@]}" --yes
karmadm adopt "${OLD[@]}" --yes

adopted_and_upgradable "$pods"
