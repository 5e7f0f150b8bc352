#!/usr/bin/env bash
# The components and add-ons do their work with a member and meet no 403, and a purge leaves both clusters alone.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

host_has_only() { diff <(echo "$1") <(everything); }
scheduler_log() { host logs deployment/karmada-scheduler; }

step "An instance with an audit log has a member."
start_other
cat >settings.yaml <<END
components:
  apiServer:
    extraArgs: [--audit-policy-file=/audit/policy.yaml, --audit-log-path=-]
    extraVolumes: [{name: audit, configMap: {name: audit}}]
    extraVolumeMounts: [{name: audit, mountPath: /audit}]
  scheduler: {extraArgs: [--v=4]}
END
cat >policy.yaml <<END
apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules: [{level: Metadata}]
END
kubectl create namespace "$NS"
host create configmap audit --from-file policy.yaml
wait_for_quiet_host
before=$(everything)
karmadm init "${NEW[@]}" "${PIN[@]}" -f settings.yaml
join_member

step "The add-ons are enabled, and a mistyped one gets a suggestion."
exits 2 karmadm addon enable serch
says "did you mean \`search\`"
karmadm addon enable search metrics-adapter descheduler scheduler-estimator --cluster member1
karmadm check
run karmadm status
says "member1  Push  ready" "descheduler, search, metrics-adapter, scheduler-estimator"

step "The cluster proxy, search and the metrics adapter answer."
run karmadactl get pods --operation-scope members --kubeconfig "$ADMIN"
says web-
karmada apply -f - <<END
{apiVersion: search.karmada.io/v1alpha1, kind: ResourceRegistry, metadata: {name: pods},
 spec: {targetCluster: {}, resourceSelectors: [{apiVersion: v1, kind: Pod}]}}
END
eventually matches web- karmada get --raw /apis/search.karmada.io/v1alpha1/search/cache/api/v1/pods
run karmada get --raw /apis/metrics.k8s.io/v1beta1
says pods

step "The scheduler asks the estimator."
policy web 'placement: {replicaScheduling: {replicaSchedulingType: Divided, replicaDivisionPreference: Aggregated}}'
karmada scale deployment web --replicas 2
eventually matches 2/2 other kubectl get deployment web
eventually matches 'Connection with estimator server.*established' scheduler_log
eventually matches 'MaxAvailableReplicas of estimator scheduler-estimator.*member1' scheduler_log

step "A propagated Secret is nowhere in etcd as plain text, though a ConfigMap is."
karmada create secret generic web --from-literal k=needle-needle
eventually other kubectl get secret web
karmada create configmap plain --from-literal k=haystack
etcd get / --prefix >raw
grep -aq haystack raw
exits 1 grep -ac -e needle-needle -e "$(printf needle-needle | base64)" raw

step "No component was forbidden anything."
host logs deployment/karmada-apiserver | grep '^{"kind":"Event"' >audit
grep -q system:karmada:karmada-scheduler audit
forbidden=$(jq -r 'select(.responseStatus.code == 403 and (.user.username | test("karmada|kube-")) and
                          .annotations["authorization.k8s.io/decision"] == "forbid") |
                   [.user.username, .verb, .requestURI] | join(" ")' audit | sort -u)
equals "$forbidden" ""

step "A disabled add-on takes its API with it."
run karmadm addon disable search
lacks resourceregistries
run karmadm check
lacks resourceregistries
run karmada api-resources
lacks resourceregistries

step "After a member is unjoined and joined again, check names its estimator's login, and init renews it."
login=$(secret member-member1 kubeconfig)
karmadactl unjoin member1 --kubeconfig "$ADMIN" --cluster-kubeconfig "$(other testcluster kubeconfig)" \
  --cluster-context "$(other kubectl config current-context)"
eventually not other kubectl get namespace karmada-cluster
karmadactl join member1 --kubeconfig "$ADMIN" --cluster-kubeconfig "$(other testcluster kubeconfig)"
karmada wait cluster/member1 --for condition=Ready --timeout 60s
exits 1 karmadm check
says "karmada-member-member1: holds another login"
karmadm init
differs "$(secret member-member1 kubeconfig)" "$login"
karmadm check
eventually matches 2/2 other kubectl get deployment web

step "check and an upgrade's plan name a member whose credential was revoked."
other kubectl delete -n karmada-cluster serviceaccount karmada-member1
eventually matches False karmada get cluster member1
exits 1 karmadm check
says "member member1: Unauthorized"
run karmadm upgrade "${NEW[@]}" --karmada-scheduler-extra-args=--v=2 --dry-run
says "member member1: Unauthorized"

step "A purge names the member, spares its pods, and leaves the host as it was."
pods=$(member_pods)
exits 3 karmadm uninstall --purge
says "members:  member1" --yes
timeout 60 "$KARMADM" -n "$NS" uninstall --purge --yes
equals "$(member_pods)" "$pods"
eventually host_has_only "$before"
