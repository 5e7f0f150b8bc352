#!/usr/bin/env bash
# The operator is installed, upgraded with its instance and removed, under the least role.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/operator.sh"

limited() { karmadm --kubeconfig limited "$@"; }

step "The CRDs are served, and an account has the operator's role."
start_other
other releases load v1.18.2
serve_crds
kubectl create namespace "$NS"
host create serviceaccount installer
karmadm rbac --operator --serviceaccount "$NS:installer" | kubectl apply -f -
with_user "{token: \"$(host create token installer)\"}" >limited
old=(--version v1.17.5 --crds "$(operator_crd v1.17.5)")
new=(--version v1.18.2 --crds "$(operator_crd v1.18.2)")

step "The tag latest and another release's CRD are refused."
exits 3 limited operator install "${old[@]}" --set operator.image.tag=latest
says "has the tag latest"
exits 3 limited operator install --version v1.18.2 --crds "$(operator_crd v1.16.8)"
says "not the operator's CRD"

step "The operator is installed with the chart's values."
sed s/latest/v1.17.5/ "$KARMADA_LAB/v1.17.5/charts/karmada-operator/values.yaml" >values.yaml
limited operator install "${old[@]}" --values values.yaml --set operator.podLabels.team=1.10

step "An instance of another version is refused, and one of the operator's version works."
exits 3 limited operator apply -f <(tenant tenant1 v1.18.2)
says "these are the CRDs of v1.18, not of v1.17.5"
run limited operator apply -f <(tenant tenant1 v1.17.5)
says tenant1-karmada-admin-config
mkdir -p .kube
karmadm kubeconfig >"$ADMIN"
works
policy kept
karmadm check
run karmadm list
says "v1.17.5  ready"

step "The operator is not removed while it has an instance."
exits 3 karmadm operator uninstall --yes
says "still has instances"

step "An upgrade is refused while an instance would lose its data."
tenant volatile v1.17.5 'suspend: true,' | host apply -f -
exits 3 limited operator upgrade "${new[@]}" --yes
says "/volatile: keeps its data in emptyDir"
host delete karmada volatile

step "The upgrade takes the instance and its CRDs along, and keeps the data and the values."
limited operator upgrade "${new[@]}" --yes
limited check
run limited status
says "Karmada v1.18.2"
works
karmada get propagationpolicy kept
matches overflowAffinities karmada get crd propagationpolicies.policy.karmada.io -o yaml
run host get pods -l team=1.10 -o name
says karmada-operator

step "The instance is deleted only with --purge."
exits 3 karmadm operator delete tenant1 --yes
says --purge
host create -f - <<'END'
{apiVersion: v1, kind: PersistentVolumeClaim,
 metadata: {name: data-tenant1-etcd-0, labels: {app.kubernetes.io/instance: tenant1, app.kubernetes.io/name: etcd}},
 spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
END
karmadm operator delete tenant1 --purge --yes

step "Another tool's claim with the same labels stays."
equals "$(host get pvc data-tenant1-etcd-0 -o 'jsonpath={.metadata.deletionTimestamp}')" ""

step "An instance runs on another host."
host create secret generic remote --from-file "kubeconfig=$(other testcluster kubeconfig)"
limited operator apply -f <(tenant tenant2 v1.18.2 "hostCluster: {secretRef: {name: remote, namespace: $NS}},")
karmadm kubeconfig >"$ADMIN"
works
other kubectl -n "$NS" get deployment tenant2-karmada-apiserver

step "A purge leaves nothing of the operator."
limited operator delete tenant2 --purge --yes
limited operator uninstall --purge --yes
karmadm rbac --operator --serviceaccount "$NS:installer" | kubectl delete -f -
run kubectl get crds,clusterroles,clusterrolebindings -o name
lacks karmada-op
