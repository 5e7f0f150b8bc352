#!/usr/bin/env bash
# An instance outlives its certificates on the CronJob alone, and is then restored from its bucket on a new host.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/members.sh"
source "${0%/*}/../lib/store.sh"

step "An instance with a pull member has certificates that last twelve minutes."
start_store
start_member store
prepare_maintenance
karmadm init "${NEW[@]}" "${PIN[@]}" "${MAINTAINED[@]}" --cert-validity-period 12m --set 'maintenance.schedule=* * * * *'
karmadm member add store --member-kubeconfig store.config --pull
end=$((SECONDS + 12 * 60 + 20))
runs_web store
pods=$(workload_pods store)
programs() { host get pods -l karmadm/workload -o 'jsonpath={range .items[*]}{.metadata.uid} {..restartCount}{"\n"}{end}'; }
before=$(programs)
cp "$ADMIN" first.config

step "Past their end, no request has failed, and no program has restarted."
named=false
while ((SECONDS < end)); do
  karmadm kubeconfig >current.config
  karmada-load --report load.json current.config sleep 60
  if karmadm status | grep -F "$ADMIN: has a login that ends"; then named=true; fi
done
equals "$named" true
not kubectl --kubeconfig first.config get clusters
karmadm kubeconfig >"$ADMIN"
equals "$(programs)" "$before"
karmadm check --deep
reaches store
count_backups() { backups_in s3://bucket/karmada | wc -l; }
eventually matches '^2$' count_backups

step "The host is lost, and a new one takes over from the bucket."
host delete cronjob karmada-maintenance
on_exit env TESTCLUSTER_NAME=host testcluster start-node 1
testcluster kill-node 1
start_other
move_to_other
prepare_maintenance
run karmadm restore --from s3://bucket/karmada --identity backup.key --kubeconfig-out restored.config
says "Cluster: 1" "It is held"
karmadm restore --resume --yes
ADMIN=$HOME/restored.config
karmadm member add store --member-kubeconfig store.config
reaches store
karmadm check
equals "$(workload_pods store)" "$pods"
