#!/usr/bin/env bash
# Karmada with its owner's flags, rules and catch-all policies is upgraded, and nothing of karmadm's reaches a member.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

# rule NAME GROUPS RESOURCES: a policy that wants a label on those objects.
rule() {
  karmada apply -f - <<END
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: $1}, spec: {
  matchConstraints: {resourceRules: [{apiGroups: [$2], apiVersions: ['*'], operations: [CREATE, UPDATE], resources: [$3]}]},
  validations: [{expression: "has(object.metadata.labels) && 'team' in object.metadata.labels"}]}}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: $1},
 spec: {policyName: $1, validationActions: [Deny]}}
END
}

# dead_webhook NAME GROUPS RESOURCES
dead_webhook() {
  karmada apply -f - <<END
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: $1}, webhooks: [{
  name: $1.example.test, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {url: 'https://127.0.0.1:1'},
  rules: [{apiGroups: [$2], apiVersions: ['*'], resources: [$3], operations: ['*']}]}]}
END
}

step "It is installed with the flags of Karmada's manual and of the CIS Kubernetes Benchmark."
start_other
kubectl create namespace "$NS"
host create configmap rules \
  --from-literal audit='{"apiVersion": "audit.k8s.io/v1", "kind": "Policy", "rules": [{"level": "Metadata", "verbs": ["create"]}]}' \
  --from-literal authorization='{"apiVersion": "apiserver.config.k8s.io/v1", "kind": "AuthorizationConfiguration",
    "authorizers": [{"type": "Node", "name": "node"}, {"type": "RBAC", "name": "rbac"}]}'
ciphers=TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256,TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256,TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
cat >settings.yaml <<END
components:
  etcd:
    extraArgs: {cipher-suites: '$ciphers', auto-tls: false, peer-auto-tls: false, listen-metrics-urls: 'http://127.0.0.1:2381'}
  apiServer:
    extraArgs:
      anonymous-auth: false
      authorization-config: /rules/authorization
      enable-admission-plugins: NodeRestriction,AlwaysPullImages,DenyServiceExternalIPs,ServiceAccount
      audit-policy-file: /rules/audit
      audit-log-path: /var/log/apiserver/audit.log
      audit-log-maxage: 30
      request-timeout: 300s
      service-account-lookup: true
      tls-min-version: VersionTLS12
      tls-cipher-suites: $ciphers
    removeArgs: [enable-bootstrap-token-auth, allow-privileged]
    extraVolumes: [{name: rules, configMap: {name: rules}}]
    extraVolumeMounts: [{name: rules, mountPath: /rules}]
  kubeControllerManager:
    extraArgs: {bind-address: 127.0.0.1, terminated-pod-gc-threshold: 10}
  controllerManager:
    extraArgs: {skipped-propagating-namespaces: 'kube-.*,default,$NS', metrics-bind-address: '0', health-probe-bind-address: ':9440'}
  scheduler:
    extraArgs: {health-probe-bind-address: '127.0.0.1:10351'}
END
karmadm init "${OLD[@]}" "${PIN[@]}" -f settings.yaml
equals "$(restarts)" ""

step "It gets a member, and policies that send it every ConfigMap."
karmadactl join member1 --kubeconfig "$ADMIN" --cluster-kubeconfig "$(other testcluster kubeconfig)"
karmada wait cluster/member1 --for condition=Ready --timeout 60s
karmada create namespace team
everything='priority: 10, placement: {}, resourceSelectors: [{apiVersion: v1, kind: ConfigMap}]'
karmada apply -f - <<END
{apiVersion: policy.karmada.io/v1alpha1, kind: ClusterPropagationPolicy, metadata: {name: all}, spec: {$everything}}
---
{apiVersion: policy.karmada.io/v1alpha1, kind: PropagationPolicy, metadata: {name: all, namespace: default}, spec: {$everything}}
END
karmada -n team create configmap theirs
eventually other kubectl -n team get configmap theirs
karmada get works -A --watch -o name >works.log &

step "With a quota, a policy and a dead webhook on ConfigMaps, it is upgraded and proven."
karmada create quota none --hard count/configmaps=0
rule labels "''" configmaps
dead_webhook down "''" configmaps
eventually not karmada -n team create configmap refused --dry-run=server
run karmadm upgrade "${NEW[@]}" --yes
lacks "a rule in Karmada"
run karmadm check --deep
says "✔ the scheduler and the controllers do their work"

step "A rule that would stop a rollback halfway refuses it before any write."
dead_webhook crds apiextensions.k8s.io customresourcedefinitions
eventually not karmada annotate crd works.work.karmada.io tried=yes --dry-run=server
before=$(host get deployments -o 'jsonpath={..generation}')
exits 3 karmadm rollback --yes
says crds.example.test
equals "$(host get deployments -o 'jsonpath={..generation}')" "$before"
karmada delete validatingwebhookconfiguration crds

step "A rule against the proof itself is named beforehand, and fails nothing."
rule policies policy.karmada.io propagationpolicies
eventually not policy refused
run karmadm init --set components.scheduler.extraArgs.v=2
says "a proof is left out"
run karmadm status
lacks "a proof"
karmadm check --deep
karmada delete validatingadmissionpolicybinding policies
eventually policy admitted

step "The proof still finds a controller manager that makes no Work."
exits 1 "$KARMADM" -n "$NS" init --set 'components.controllerManager.extraArgs.controllers=*,-binding' --timeout 40s
says "controller-manager: has not finished" "the change was undone"

step "Nothing of karmadm's was sent to the member, or left in Karmada."
grep -q theirs works.log
exits 1 grep karmadm works.log
run karmada get propagationpolicies,resourcebindings -A -o name
lacks karmadm
