#!/usr/bin/env bash
# On a host with OpenShift's user ranges, an instance lives with no setting, and no volume is ever in two pods.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "The host gives new namespaces a range, and admits no pod outside it."
on_exit kubectl delete validatingadmissionpolicy,validatingadmissionpolicybinding "$NS"
on_exit kubectl delete crd securitycontextconstraints.security.openshift.io
kubectl apply -f - <<END
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: securitycontextconstraints.security.openshift.io},
 spec: {group: security.openshift.io, scope: Cluster, names: {kind: SecurityContextConstraints, plural: securitycontextconstraints},
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: $NS}, spec: {
  matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}],
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NS}}},
  validations: [{expression: 'object.spec.securityContext.runAsUser / 10000 == 100068 && object.spec.securityContext.fsGroup == 1000680000'}]}}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: $NS},
 spec: {policyName: $NS, validationActions: [Deny]}}
END
eventually kubectl get --raw /apis/security.openshift.io
{
  eventually kubectl get namespace "$NS"
  sleep 1
  kubectl annotate namespace "$NS" openshift.io/sa.scc.{uid-range,supplemental-groups}=1000680000/10000
} &
volume

step "It is installed into a namespace that gets its range a moment later."
karmadm init "${NEW[@]}" "${PIN[@]}" --storage-classes-name "$NS"
policy kept
karmadm backup --to b --plaintext

step "It is restored."
host get pods --watch --output-watch-events -o json >pods.json &
karmadm restore --from b --yes
karmada get propagationpolicy kept
karmadm check

step "Helpers had the volume, and never together with another pod."
jq -r 'select(any(.object.spec.volumes[]; .persistentVolumeClaim)) | "\(.type) \(.object.metadata.name)"' pods.json >holders
grep -q helper holders
equals "$(awk '$1 == "ADDED" && ++now > most { most = now } $1 == "DELETED" { now-- } END { print most }' holders)" 1
equals "$(testcluster enter ls "/var/lib/volumes/$NS" | wc -l)" 1
