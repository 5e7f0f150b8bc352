#!/usr/bin/env bash
# status, check and list work while Karmada's API is down, and the report holds no secret.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "The API server is stopped."
karmadm init "${NEW[@]}" "${PIN[@]}" --set 'components.all.env=[{name: PRIVATE, value: hunter2}]'
host scale deployment/karmada-apiserver --replicas 0
host wait --for delete pod -l karmadm/workload=apiserver

step "status and check name it, and check still reaches etcd."
exits 1 karmadm status
says "is not ready" "✘ apiserver"
exits 1 karmadm check --report report.tar.gz
says "karmada-apiserver: differs" "✔ etcd has room"

step "The report holds logs and events, and no secret."
run tar tf report.tar.gz
says logs/karmada-etcd-0-etcd.log events.yaml
mkdir report
tar xf report.tar.gz -C report
exits 1 grep -rF -e 'PRIVATE KEY' -e LS0tLS1CRUdJTi -e hunter2 -e AGE-SECRET -e "$(secret encryption-key key)" report

step "list shows the instance as not ready, and init brings it back."
run karmadm list
says "not ready"
karmadm init
karmadm status
