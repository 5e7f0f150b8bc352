#!/usr/bin/env bash
# An instance of karmadm 0.1.0 passes the checks, and is taken over with no failed request and no restart of etcd.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/released.sh"

etcd_pod() { host get pod karmada-etcd-0 -o 'jsonpath={.metadata.uid} {..restartCount}'; }

step "It is healthy as it is."
KARMADM=$KARMADM_0_1 installed
before=$(etcd_pod)
karmadm status
run karmadm check
says "another version of karmadm"

step "The first run labels etcd's pod in place."
under_load init
equals "$(host get pods -l app=etcd -o name)" pod/karmada-etcd-0
run karmadm check
lacks "another version of karmadm"

step "A renewal doesn't restart it either."
under_load certs renew
equals "$(karmadm init -o json | jq -c .changes)" "[]"
equals "$(etcd_pod)" "$before"

step "A restart that is due anyway brings the label into its template."
karmadm init --etcd-extra-args=--log-level=warn
equals "$(host get statefulset karmada-etcd -o 'jsonpath={.spec.template.metadata.labels.app}')" etcd
