# Settings for `karmadm apply -f FILE` and `init -f FILE`. Every key is optional, and shown with its default or an example.
# With `init`, what you leave out keeps its stored value, and null returns it to its default.
# With `apply`, what you leave out has its default.
# A relative path is looked for in the working folder, and then beside this file.

# version: v1.20.0            # default: the newest stable release of `karmadm versions`
# name: karmada
# namespace: karmada-system
# crds: ./crds.tar.gz         # default: downloaded from the release, and cached
# ha: false                   # three of etcd, the API servers and the webhook, and two of the rest
# clusterDomain: cluster.local

images:
  # registry: registry.example.com/mirror     # for every image
  # kubeRegistry: registry.example.com/k8s    # for etcd and Kubernetes alone
  # kubeTag: v1.37.1                          # default: the release's choice

access:
  # serviceType: NodePort                     # or ClusterIP, LoadBalancer
  # nodePort: 32443                           # default: 32443, or the nearest free port
  # address: 192.0.2.10                       # default: a node's address
  # endpoint: https://karmada.example.com     # an ingress or load balancer that passes TLS through
  # serviceAnnotations: {example.com/internal: "true"}

certificates:
  # validity: 365d                            # or 8760h, or 1y
  # extraDnsNames: [karmada.example.com]
  # extraAddresses: [192.0.2.10]
  # caCertFile: ./ca.crt                      # your own CA, with caKeyFile; or caSecret; or certDir
  # caKeyFile: ./ca.key

etcd:
  # storageMode: PVC                          # or hostPath, emptyDir; default: chosen for the host
  # storageClass: standard                    # default: the host's default class
  # size: 5Gi
  # hostPath: /var/lib/karmada-etcd
  external:
    # servers: [https://etcd.example.com:2379]
    # keyPrefix: /karmada
    # secret: etcd-client                     # or caFile, certFile and keyFile

addons:
  # descheduler: false
  # search: false
  # metricsAdapter: false
  # schedulerEstimator: {member1: {}}

# maintenance:
#   schedule: "0 3 * * *"                     # in UTC
#   imageRepository: registry.example.com/karmadm
#   backupTo: s3://bucket/karmada/
#   keep: 14                                  # default: all
#   recipient: age1…                          # from age-keygen
#   secret: backup-store                      # or serviceAccount

# monitoring:
#   enabled: true
#   labels: {release: prometheus}             # for the Prometheus operator's objects

# Keys: all, etcd, apiServer, kubeControllerManager, aggregatedApiServer, webhook, controllerManager,
# scheduler, descheduler, search, metricsAdapter, schedulerEstimator; and agent, which takes nothing from all.
components:
  all:
    # imagePullPolicy: IfNotPresent
    # imagePullSecrets: [registry-login]
    # serviceAccountName: platform            # default: one for each component
    # priorityClassName: system-cluster-critical
    # nodeSelector: {pool: system}
    # tolerations: [{key: system, operator: Exists}]
    # labels: {team: platform}
    # securityContext: {runAsUser: 1000}      # default: 65532, or the first user of an OpenShift namespace
  scheduler:
    # image: registry.example.com/karmada-scheduler:v1.20.0
    # replicas: 1
    # resources: {requests: {cpu: 100m, memory: 256Mi}}
    # extraArgs: [--v=4]                      # or {v: 4}
    # removeArgs: [enable-scheduler-estimator]
    # featureGates: {PriorityBasedScheduling: true}
    # Also: annotations, affinity, topologySpreadConstraints, env, extraVolumes, extraVolumeMounts, sidecars.

# patches:
#   - kind: Deployment
#     name: karmada-scheduler
#     patch: {spec: {revisionHistoryLimit: 5}}

# members:
#   paris:
#     kubeconfig: ./paris.config              # with context, if it is not the current one
#     mode: Push                              # or Pull, for a member that Karmada can't reach
#     labels: {env: production}
#     # Also: provider, region, zones, apiEndpoint, proxyUrl.
