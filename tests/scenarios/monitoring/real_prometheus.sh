#!/usr/bin/env bash
# A real Prometheus scrapes every component with verified TLS, and alerts when one is stopped.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

# query PROMQL: the results of an instant query.
query() { testcluster enter curl --silent --fail "http://$address:9090/api/v1/query" --data-urlencode "query=$1" | jq -c '.data.result[]'; }
count_is() { [[ $(query "$1" | wc -l) == "$2" ]]; }
file() { host get configmap karmada-prometheus -o "jsonpath={.data.$1\\.yaml}"; }

step "With the operator's CRDs, there is a monitor for each component."
for kind in ServiceMonitor PrometheusRule; do
  on_exit kubectl delete crd --ignore-not-found "${kind,,}s.monitoring.coreos.com"
  kubectl apply -f - <<END
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: ${kind,,}s.monitoring.coreos.com},
 spec: {group: monitoring.coreos.com, scope: Namespaced, names: {kind: $kind, plural: ${kind,,}s}, versions: [
   {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}
END
done
karmadm init "${NEW[@]}" "${PIN[@]}" --set monitoring.enabled=true --set monitoring.labels.release=ours \
  --set addons.search=true --set addons.descheduler=true --set addons.metricsAdapter=true
equals "$(host get servicemonitors,prometheusrules -l release=ours -o name | wc -l)" 11

step "The scraper's login reads only metrics."
karmada auth can-i get /metrics --as karmadm:metrics
not karmada auth can-i list clusters --as karmadm:metrics

step "Every target is up."
{ echo "global: {scrape_interval: 3s, evaluation_interval: 3s}" && echo "rule_files: [alerts.yaml]" && file scrape; } >prometheus.yaml
file alerts >alerts.yaml
host create configmap prometheus --from-file prometheus.yaml --from-file alerts.yaml
testcluster image localhost/prometheus:1 "/prometheus=$(command -v prometheus)"
host apply -f - <<END
{apiVersion: v1, kind: Pod, metadata: {name: prometheus}, spec: {terminationGracePeriodSeconds: 1,
  containers: [{name: prometheus, image: "localhost/prometheus:1",
    command: [/prometheus, --config.file=/config/prometheus.yaml, --storage.tsdb.path=/data],
    volumeMounts: [{name: config, mountPath: /config}, {name: login, mountPath: /etc/prometheus/secrets/karmada-metrics-client-cert}]}],
  volumes: [{name: config, configMap: {name: prometheus}}, {name: login, secret: {secretName: karmada-metrics-client-cert}}]}}
END
host wait pod/prometheus --for condition=Ready --timeout 60s
address=$(host get pod prometheus -o 'jsonpath={.status.podIP}')
eventually count_is 'up == 1' 10 || { query 'up == 0' && false; }

step "The alerts are over metrics that exist, and none fires."
start_other
join_member
karmadm backup --to b --plaintext
for series in 'leader_election_master_status == 1' 'cluster_ready_state == 1' 'etcd_server_has_leader == 1' \
  'etcd_mvcc_db_total_size_in_bytes / etcd_server_quota_backend_bytes' \
  'grpc_server_handled_total{grpc_method="Snapshot",grpc_code="OK"} > 0' \
  'apiserver_client_certificate_expiration_seconds_bucket{job="karmada-apiserver-metrics",le=~"604800(.0)?"}'; do
  eventually matches value query "$series"
done
eventually count_is ALERTS 0

step "An alert fires when its component is stopped."
host scale deployment karmada-controller-manager --replicas 0
sleep 45
eventually count_is 'ALERTS{alertname="KarmadaNoLeader",alertstate="firing"}' 1

step "Without the CRDs and the setting, nothing of it is left."
kubectl delete crd servicemonitors.monitoring.coreos.com
karmadm init --set monitoring=null
not matches 'metrics$' host get services -o name
karmadm check
