#!/usr/bin/env bash
# An undo loses no field unasked, and one that fails is no dead end.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

own=example.test/$NS/scheduler:v1.17.5
give_image() { testcluster tag docker.io/karmada/karmada-scheduler:v1.17.5 "$own"; }

# The node has neither release's scheduler meanwhile.
fail_both_ways() {
  testcluster untag "$own"
  host delete pod -l karmadm/workload=scheduler
  exits 1 karmadm upgrade "${NEW[@]}" --yes --no-backup --skip-check health --skip-check images
  says "undoing it failed too"
  give_image
}

step "After an upgrade and its undo have failed, a backup and a renewal work."
give_image
karmadm init "${OLD[@]}" "${PIN[@]}" --karmada-scheduler-image "$own"
fail_both_ways
karmadm backup --to b --plaintext
karmadm certs renew
run karmadm status --wait
says "Karmada v1.17.5"

step "So does init."
fail_both_ways
karmadm init
karmadm check

step "An undo that would lose a new field names it, and leaves the upgrade open."
if is_real; then
  newer='placement: {
    clusterAffinities: [{affinityName: a, clusterNames: [a], overflowAffinities: [{affinityName: b, clusterNames: [b]}]}],
    replicaScheduling: {replicaSchedulingType: Divided, replicaDivisionPreference: Aggregated}}'
else
  newer='placement: {}, priority: 3'
fi
# The old webhook would drop the field, so this is tried until the new one answers.
has_newer() { policy newer "$newer" && karmada get propagationpolicy newer -o json | jq -e "$field"; }
field='.spec.priority == 3 or .spec.placement.clusterAffinities[0].overflowAffinities'
doomed=(upgrade "${NEW[@]}" --yes --no-backup --skip-check images --karmada-scheduler-image example.test/s:v1.18.2)
killed_in wait "${doomed[@]}"
eventually has_newer
exits 1 karmadm "${doomed[@]}"
says "PropagationPolicy default/newer" "would lose" "--skip-check lost-fields"

step "The upgrade is finished with a corrected setting."
karmadm upgrade "${NEW[@]}" --yes --set components.scheduler.image=null
karmadm check
karmada get propagationpolicy newer -o json | jq -e "$field"
