#!/usr/bin/env bash
# With the read-only role, status and list work, and say what they could not look at.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

reader() { karmadm --kubeconfig reader.config "$@"; }

step "The role reads no Secret."
installed
karmadm rbac --read-only --user reader | kubectl apply -f -
with_user '(.users[0].user + {as: "reader"})' >reader.config
not kubectl --kubeconfig reader.config -n "$NS" get secrets

step "status and list tell what the pods do."
run reader status
says "ready, as far as its pods tell" "Not looked at" api
run reader list
says "as far as its pods tell"
exits 3 reader init
host scale deployment karmada-scheduler --replicas 0
eventually not reader status

step "Pods have upstream's labels."
equals "$(host get pods -l 'app in (etcd, karmada-apiserver, kube-controller-manager, karmada-webhook)' -o name | wc -l)" 4
