# Each job is named as its Service, and has the label `namespace`.
{% set own = 'namespace="' ~ namespace ~ '",job="' ~ prefix %}
{% set api = own ~ '-apiserver-metrics"' %}
{% set etcd = own ~ '-etcd-metrics"' %}
{% set controllers = own ~ '-controller-metrics"' %}
groups:
  - name: {{ namespace ~ "/" ~ prefix }}
    rules:
      - alert: KarmadaAPIDown
        expr: {{ "absent(up{" ~ api ~ "} == 1)" }}
        for: 1m
        labels: {severity: critical}
        annotations: {summary: No API server of Karmada answers.}
      - alert: KarmadaComponentDown
        expr: {{ jobs }}
        for: 2m
        labels: {severity: warning}
        annotations: {summary: A component of Karmada has no pod that answers.}
{% if is_active %}
      - alert: KarmadaNoLeader
        expr: {{ "absent(leader_election_master_status{" ~ controllers ~ "} == 1)" }}
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "No karmada-controller-manager leads, so nothing is propagated."}
      - alert: KarmadaMemberNotReady
        expr: {{ "cluster_ready_state{" ~ controllers ~ "} == 0" }}
        for: 5m
        labels: {severity: warning}
        annotations: {summary: A push member is not ready.}
{% endif %}
      - alert: KarmadaCertificateEnds
        expr: {{ "increase(apiserver_client_certificate_expiration_seconds_bucket{" ~ api ~ ',le=~"' ~ soon ~ '(.0)?"}[10m]) > 0' }}
        for: 5m
        labels: {severity: warning}
        annotations: {summary: A client of Karmada uses a certificate that ends soon.}
{% if has_etcd %}
      - alert: KarmadaEtcdNoLeader
        expr: {{ "etcd_server_has_leader{" ~ etcd ~ "} == 0" }}
        for: 1m
        labels: {severity: critical}
        annotations: {summary: A member of Karmada's etcd has no leader.}
      - alert: KarmadaEtcdNearQuota
        expr: {{ "etcd_mvcc_db_total_size_in_bytes{" ~ etcd ~ "} / etcd_server_quota_backend_bytes > 0.75" }}
        for: 5m
        labels: {severity: warning}
        annotations: {summary: Karmada's etcd has used three quarters of its quota.}
{% if backup_pause %}
      - alert: KarmadaBackupTooOld
        expr: {{ "sum(increase(grpc_server_handled_total{" ~ etcd ~ ',grpc_method="Snapshot",grpc_code="OK"}[' ~ backup_pause ~ "])) == 0" }}
        for: {{ backup_pause }}
        labels: {severity: warning}
        annotations: {summary: No snapshot of Karmada's etcd was taken in two runs of the maintenance.}
{% endif %}
{% endif %}
