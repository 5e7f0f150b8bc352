# What each value of Karmada's Helm chart becomes. Any other that is set gets a warning.
#
# `*` is a component, and etcd's `internal` section is read as one. A value is a key of the settings, an argument of
# the component, or after `=` something that src/config/chart.rs works out, or after `!` why it has no effect.

global.imageRegistry: =registry
global.imagePullSecrets: =pullSecrets
global.commonLabels: components.all.labels
karmadaImageVersion: version
karmadaImagePullPolicy: components.all.imagePullPolicy
podDisruptionBudget: &budget "!a component with several replicas gets a budget by itself"
installMode: =installMode
components: =addons
clusterDomain: clusterDomain
systemNamespace: "!-n names the namespace, in the host and in Karmada"
agent: "!`karmadm member add --pull` installs agents"

cfssl: &jobs "!karmadm runs no job"
kubectl: *jobs
preInstallJob: *jobs
preUpdateJob: *jobs
staticResourceJob: *jobs
postInstallJob: *jobs
postDeleteJob: *jobs

certs.mode: =certificateMode
certs.auto.expiry: certificates.validity
certs.auto.hosts: =names
certs.auto.rootCAExpiryDays: "!a CA lasts ten years"
certs.auto.rsaSize: "!karmadm's keys are ECDSA"
certs.auto.provisionOnUpgrade: "!karmadm makes whatever certificate is missing, and never replaces a CA unasked"
certs.custom: "!--ca-cert-file or --cert-dir brings your own certificates"

"*.image": =image
"*.labels": =labels
"*.podLabels": =labels
"*.podAnnotations": components.*.annotations
"*.replicaCount": components.*.replicas
"*.resources": components.*.resources
"*.nodeSelector": components.*.nodeSelector
"*.affinity": components.*.affinity
"*.tolerations": components.*.tolerations
"*.priorityClassName": components.*.priorityClassName
"*.featureGates": components.*.featureGates
"*.extraCommandArgs": components.*.extraArgs
"*.logVerbosity": --v
"*.controllers": --controllers
"*.strategy": "!a new pod always starts before an old one ends, wherever there is room"
"*.podDisruptionBudget": *budget
"*.kubeconfig": &login "!each component has a login of its own"
"*.certs": *login

scheduler.enableSchedulerEstimator: "!the scheduler uses the estimators that there are"
scheduler.enableEmptyWorkloadPropagation: --enable-empty-workload-propagation
schedulerEstimator.memberClusters: =estimators

apiServer.serviceType: access.serviceType
apiServer.nodePort: access.nodePort
apiServer.serviceAnnotations: access.serviceAnnotations
apiServer.hostNetwork: "!a node port reaches the API server on every node"
apiServer.serviceClusterIPRange: --service-cluster-ip-range
apiServer.maxRequestsInflight: --max-requests-inflight
apiServer.maxMutatingRequestsInflight: --max-mutating-requests-inflight
apiServer.encryptionAtRest: "!karmadm always encrypts, with a key of its own"
apiServer.oidc.caFile: --oidc-ca-file
apiServer.oidc.clientId: --oidc-client-id
apiServer.oidc.groupsClaim: --oidc-groups-claim
apiServer.oidc.groupsPrefix: --oidc-groups-prefix
apiServer.oidc.issuerUrl: --oidc-issuer-url
apiServer.oidc.requiredClaim: --oidc-required-claim
apiServer.oidc.signingAlgs: --oidc-signing-algs
apiServer.oidc.usernameClaim: --oidc-username-claim
apiServer.oidc.usernamePrefix: --oidc-username-prefix

kubeControllerManager.serviceClusterIPRange: &nodes "!no controller for nodes or Services runs"
kubeControllerManager.clusterCIDR: *nodes

etcd.mode: =nothing
etcd.logLevel: --log-level
etcd.storageType: =storage
etcd.pvc.storageClass: etcd.storageClass
etcd.pvc.size: etcd.size
etcd.external.servers: =servers
etcd.external.registryPrefix: etcd.external.keyPrefix
etcd.external.certs: "!the --external-etcd-*-path flags or etcd.external.secret bring them"
