#!/usr/bin/env bash
# check finds drift, and init repairs it.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

# spoil OBJECT PATH: puts a stranger's CA there.
spoil() { karmada patch "$1" --type json -p "[{op: replace, path: $2, value: $(base64 -w0 stale.crt)}]"; }

step "A new instance passes the deep check, which leaves nothing behind."
installed
run karmadm check --deep
lacks ✘
run karmada get propagationpolicies,resourcebindings -A -o name
lacks karmadm-check
equals "$(karmadm status -o json | jq -c '[.version, .ready]')" '["v1.18.2",true]'

step "Objects are changed and deleted behind karmadm's back."
authority stale
spoil crd/resourcebindings.work.karmada.io /spec/conversion/webhook/clientConfig/caBundle
spoil mutatingwebhookconfiguration/mutating-config /webhooks/0/clientConfig/caBundle
spoil apiservice/v1alpha1.cluster.karmada.io /spec/caBundle
karmada delete --wait=false crd/works.work.karmada.io clusterrolebinding/system:karmada:karmada-webhook
eventually not karmada get crd works.work.karmada.io
host delete service karmada-apiserver
host set image deployment/karmada-scheduler '*=docker.io/karmada/karmada-scheduler:v1.17.5'

step "check names each of them."
exits 1 karmadm check
says "has the image docker.io/karmada/karmada-scheduler:v1.17.5"
says "works.work.karmada.io: is missing"
says "resourcebindings.work.karmada.io: differs"
says "mutating-config: differs"
says "v1alpha1.cluster.karmada.io: differs"
says "/karmada-apiserver: is missing"
says "system:karmada:karmada-webhook: is missing"
lacks "✘ the webhooks admit and deny"

step "init puts them right."
run karmadm init
says "Put right: APIService" "Put right: Deployment" "Put right: Service"
eventually karmadm check
works
