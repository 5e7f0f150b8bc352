# What a release's files don't tell. Each entry holds from its minor on, so a release that is newer
# than karmadm gets all of them; only `etcd` and `notes` are for the one minor. An entry has the form
# of a --release-file: see docs/releases.md.

- version: v1.9.0
  registry: docker.io/karmada
  oldestKubernetes: v1.26.0 # the first that encrypts custom resources
  agentsAreNodes: true
  addons: [search, metricsAdapter]
  args:
    # These would wait for a flow control API that newer Kubernetes no longer serves.
    aggregatedApiServer: [--feature-gates=APIPriorityAndFairness=false]
    search: [--feature-gates=APIPriorityAndFairness=false]

- version: v1.10.0
  args: {aggregatedApiServer: [], search: []}
  notes:
    - The controller hpaReplicasSyncer gives way to hpaScaleTargetMarker and deploymentReplicasSyncer.

- version: v1.11.0
  notes:
    - From v1.11.9 the Failover feature gate is off unless you turn it on.

- version: v1.12.0
  agentsAreNodes: false
  addons: [descheduler, schedulerEstimator]
  droppedFlags:
    controllerManager: [bind-address, secure-port]
    scheduler: [bind-address, secure-port]
  notes:
    - The Failover feature gate is off unless you turn it on.
    - Pull-mode agents get a new identity. Register each again with this release's karmadactl.

- version: v1.13.0
  notes:
    - Lua scripts of resource interpreters can no longer call string.rep or string.gsub.

- version: v1.14.0
  notes:
    - Unhealthy members no longer get NoExecute taints by themselves. Use a ClusterTaintPolicy.
    - A component's clients now share one rate limit. Check --kube-api-qps if you have tuned it.

- version: v1.15.0
  droppedFlags:
    controllerManager: [failover-eviction-timeout]
    webhook: [default-not-ready-toleration-seconds, default-unreachable-toleration-seconds]
  notes:
    - New policies get no default tolerations for members that are not ready or unreachable.

- version: v1.16.0
  # Upstream's default, 3.6.0, can panic when it replays a learner's promotion.
  etcd: 3.6.6-0

- version: v1.17.0
  notes:
    - The ControllerPriorityQueue feature gate is on by default.

- version: v1.18.0
  droppedFlags:
    controllerManager: [cluster-lease-duration, cluster-lease-renew-interval-fraction]
  notes:
    - Cluster tolerations with the operators Lt and Gt are rejected.
    - The metric labels cluster and cluster_name are gone. Check your dashboards and alerts.

- version: v1.19.0
  notes:
    - The purgeMode values Immediately and Graciously are gone. Change them to Directly and Gracefully in your policies.
    - The PriorityBasedScheduling feature gate is on by default.

- version: v1.20.0
  # Upstream's default, 3.7.0, panics when it replays what a member of 3.5 has logged.
  etcd: 3.7.5-0
  notes:
    - The metric create_resource_to_cluster loses its label recreate. Check your dashboards and alerts.
