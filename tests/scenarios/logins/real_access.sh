#!/usr/bin/env bash
# Logins can do what their role says and no more, and end when they are revoked.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

as() { kubectl --kubeconfig "$1.config" "${@:2}"; }
may() { as "$1" auth can-i --quiet "${@:2}"; }

# override PATH: has bob submit an OverridePolicy that replaces this path.
override() {
  as bob create --dry-run=server -f - <<END
{apiVersion: policy.karmada.io/v1alpha1, kind: OverridePolicy, metadata: {name: moved}, spec: {overrideRules: [
  {overriders: {plaintext: [{path: "$1", operator: replace, value: kube-system}]}}]}}
END
}

step "edit needs a namespace that exists, and that is not Karmada's own."
installed
karmada create namespace shop
exits 2 karmadm access grant bob --role edit
exits 2 karmadm access grant bob --role view --ttl 1m
for namespace in kube-system karmada-cluster karmada-es-paris "$NS" absent; do
  exits 3 karmadm access grant bob --role edit --in "$namespace"
done

step "view reads Karmada's kinds, but no Secret and no Work."
karmadm access grant alice --role view >alice.config
not matches system:masters as alice auth whoami
as alice get clusters,propagationpolicies,resourcebindings,deployments -A
for kind in secrets works; do not may alice get "$kind" -A; done
not may alice get clusters --subresource proxy
not may alice create configmaps

step "edit deploys and propagates in its namespace, and reaches nothing beyond it."
karmadm access grant bob --role edit --in shop --ttl 1h >bob.config
as bob create deployment web --image localhost/pause:1
as bob scale deployment web --replicas 2
ADMIN=bob.config policy web
eventually as bob get resourcebinding web-deployment
for kind in resourcebindings works rolebindings clusterpropagationpolicies; do not may bob create "$kind"; done
not may bob create deployments -n default
not may bob get secrets -n karmada-cluster
not may bob create serviceaccounts --subresource token -n kube-karmadm-logins
override /spec/replicas
for path in /metadata/namespace /metadata /kind x/metadata/namespace //metadata/namespace; do
  eventually not override "$path"
  exits 1 override "$path"
  says "may not change an object's kind or namespace"
done

step "The list shows who, what and until when. A name keeps its role."
karmadm access grant carol --role admin >carol.config
may carol '*' '*'
run karmadm access list
says alice "edit in shop" "$(date -u -d +30days +%F)"
exits 3 karmadm access grant bob --role admin

step "A revoked login stops at once, and its token stays dead under a new login of that name."
karmadm backup --to before --plaintext
karmadm access revoke carol
sleep 1
not as carol get clusters
exits 3 karmadm access revoke carol
karmadm access grant carol --role view >new.config
eventually not as carol get clusters
as new get clusters
karmadm check

step "A restore brings back the backup's logins, but not one that was revoked since."
karmadm restore --from before --yes
as alice get clusters
not as carol get clusters
run karmadm access list
lacks carol
