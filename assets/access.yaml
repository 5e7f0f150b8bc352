# Who does what. Every role is generated from this file, and `karmadm check` verifies it.
#
# Resources are written as kubectl writes them: plural.group/subresource. src/render/access.rs has
# the verbs and subresource of each phrase. `in` limits a role to a namespace; `own` is the instance's.

# What karmadm itself does on the host.
host:
  - name: karmadm
    does:
      gets: [namespaces, priorityclasses.scheduling.k8s.io, storageclasses.storage.k8s.io]
      # Services tell which node ports are free, and ConfigMaps which instances there are.
      lists: [nodes, services, configmaps, storageclasses.storage.k8s.io]
  - name: karmadm
    in: own
    does:
      # It also manages every kind that it renders.
      manages: [pods, leases.coordination.k8s.io]
      watches: [pods, deployments.apps, statefulsets.apps]
      lists: [events, replicasets.apps]
      deletes: [replicasets.apps]
      gets: [pods/log]
      # Without this, a restore leaves the earlier data on the volume.
      patches: [pods/ephemeralcontainers]
      connectsTo: [pods/portforward, pods/exec]

# What `status` and `list` do without the keys.
readOnly:
  - name: karmadm-read-only
    does: {lists: [configmaps]}
  - name: karmadm-read-only
    in: own
    does:
      # It also reads every kind that karmadm renders, except Secrets.
      watches: [pods]
      lists: [events]

# The roles of `karmadm access`. Works hold copies of Secrets, and whoever writes a binding or a Work picks its namespace.
logins:
  - name: karmadm:members
    does: {watches: [clusters.cluster.karmada.io]}
  - name: karmadm:view
    does:
      watches: [namespaces, events, events.events.k8s.io, resourcequotas, limitranges, controllerrevisions.apps,
        customresourcedefinitions.apiextensions.k8s.io, resourcebindings.work.karmada.io,
        clusterresourcebindings.work.karmada.io, clusterpropagationpolicies.policy.karmada.io,
        overridepolicies.policy.karmada.io, clusteroverridepolicies.policy.karmada.io,
        clustertaintpolicies.policy.karmada.io, federatedresourcequotas.policy.karmada.io, remedies.remedy.karmada.io,
        workloadrebalancers.apps.karmada.io, resourceinterpretercustomizations.config.karmada.io]
  - name: karmadm:view
    does:
      watches: &deployed [pods, services, endpoints, configmaps, serviceaccounts, persistentvolumeclaims, deployments.apps,
        statefulsets.apps, daemonsets.apps, replicasets.apps, jobs.batch, cronjobs.batch, ingresses.networking.k8s.io,
        networkpolicies.networking.k8s.io, horizontalpodautoscalers.autoscaling, poddisruptionbudgets.policy,
        propagationpolicies.policy.karmada.io, federatedhpas.autoscaling.karmada.io,
        cronfederatedhpas.autoscaling.karmada.io, multiclusterservices.networking.karmada.io,
        multiclusteringresses.networking.karmada.io, serviceexports.multicluster.x-k8s.io,
        serviceimports.multicluster.x-k8s.io]
  - name: karmadm:edit
    does: {edits: *deployed, scales: [deployments.apps, statefulsets.apps, replicasets.apps]}
  - name: karmadm:edit
    does: {watches: [secrets], edits: [secrets]}
  # An admission policy keeps these within their namespace.
  - name: karmadm:override
    does: {edits: [overridepolicies.policy.karmada.io]}

# What `karmadm maintain` does. karmadm can grant only what the list above has too.
maintenance:
  in: own
  does:
    # It also gets and lists every kind that karmadm renders.
    gets: [namespaces, pods/log]
    lists: [events]
    watches: [pods, deployments.apps, statefulsets.apps]
    patches: [secrets, configmaps, pods, deployments.apps]
    deletes: [pods]
    manages: [leases.coordination.k8s.io]
    connectsTo: [pods/portforward, pods/exec]

# What karmada-operator does on the host.
operator:
  - name: karmada-operator
    does:
      watches: &karmadas [karmadas.operator.karmada.io]
      updates: *karmadas
      updatesStatusOf: *karmadas
      holds: &operands [secrets, services, deployments.apps, statefulsets.apps, poddisruptionbudgets.policy,
        leases.coordination.k8s.io]
      deletes: *operands
      gets: [namespaces]
      lists: [nodes, pods]
      records: [events]

# What `karmadm operator` does beyond the first list. To grant the operator's role is to have it.
managingTheOperator:
  - name: karmadm-operator
    does:
      manages: [karmadas.operator.karmada.io, customresourcedefinitions.apiextensions.k8s.io,
        clusterroles.rbac.authorization.k8s.io, clusterrolebindings.rbac.authorization.k8s.io,
        leases.coordination.k8s.io]
      grants: [clusterroles.rbac.authorization.k8s.io]

# The kinds of Karmada that the roles below were written for. A release may bring more kinds, or give
# one a status. A role then does with those what its `withUnreviewed` says, until they are added here.
reviewed:
  withStatus: [workloadrebalancers.apps.karmada.io, cronfederatedhpas.autoscaling.karmada.io,
    federatedhpas.autoscaling.karmada.io, serviceexports.multicluster.x-k8s.io, serviceimports.multicluster.x-k8s.io,
    multiclusteringresses.networking.karmada.io, multiclusterservices.networking.karmada.io,
    federatedresourcequotas.policy.karmada.io, clusterresourcebindings.work.karmada.io,
    resourcebindings.work.karmada.io, works.work.karmada.io]
  withoutStatus: [resourceinterpretercustomizations.config.karmada.io,
    resourceinterpreterwebhookconfigurations.config.karmada.io, clusteroverridepolicies.policy.karmada.io,
    clusterpropagationpolicies.policy.karmada.io, clustertaintpolicies.policy.karmada.io,
    overridepolicies.policy.karmada.io, propagationpolicies.policy.karmada.io, remedies.remedy.karmada.io]

# Roles inside Karmada. kube-controller-manager has Kubernetes' built-in ones.
karmada:
  # It copies objects of any kind, writes their status back, and grants roles to agents, which
  # Kubernetes allows only to one who holds them.
  - {component: controllerManager, builtIn: cluster-admin}

  - component: scheduler
    withUnreviewed: &watches-and-reports [watches, updatesStatusOf]
    does:
      watches: [resourcebindings.work.karmada.io, clusterresourcebindings.work.karmada.io, clusters.cluster.karmada.io]
      patches: &bindings [resourcebindings.work.karmada.io, clusterresourcebindings.work.karmada.io]
      updatesStatusOf: *bindings
      records: &events [events, events.events.k8s.io]
  - component: scheduler
    in: own
    does: &leads-and-finds-estimators
      holds: [leases.coordination.k8s.io]
      gets: [services]

  - component: webhook
    withUnreviewed: *watches-and-reports
    does:
      watches: [resourceinterpretercustomizations.config.karmada.io, federatedresourcequotas.policy.karmada.io]
      # With the FederatedQuotaEnforcement gate.
      updatesStatusOf: [federatedresourcequotas.policy.karmada.io]

  - component: aggregatedApiServer
    withUnreviewed: *watches-and-reports
    does: &aggregated-server
      # Secrets hold the members' credentials. From namespaces on, it is for the admission plugins
      # and flow control of Kubernetes' server library.
      watches: [secrets, clusters.cluster.karmada.io, namespaces,
        mutatingwebhookconfigurations.admissionregistration.k8s.io,
        validatingwebhookconfigurations.admissionregistration.k8s.io,
        validatingadmissionpolicies.admissionregistration.k8s.io,
        validatingadmissionpolicybindings.admissionregistration.k8s.io, flowschemas.flowcontrol.apiserver.k8s.io,
        prioritylevelconfigurations.flowcontrol.apiserver.k8s.io]
      updatesStatusOf: [flowschemas.flowcontrol.apiserver.k8s.io]
      creates: [tokenreviews.authentication.k8s.io, subjectaccessreviews.authorization.k8s.io]

  - component: descheduler
    withUnreviewed: *watches-and-reports
    does:
      watches: [resourcebindings.work.karmada.io, clusters.cluster.karmada.io]
      updates: [resourcebindings.work.karmada.io]
      records: *events
  - {component: descheduler, in: own, does: *leads-and-finds-estimators}

  - {component: metricsAdapter, withUnreviewed: *watches-and-reports, does: *aggregated-server}

  # Its proxy passes on any request that no member serves, under its own identity.
  - {component: search, builtIn: cluster-admin}

  # For people. A new kind is only read, for it may be one that limits them, as a quota does.
  - name: karmada-view
    aggregateTo: view
    withUnreviewed: [watches, readsStatusOf]
    does:
      watches: &user-kinds [propagationpolicies.policy.karmada.io, overridepolicies.policy.karmada.io,
        federatedhpas.autoscaling.karmada.io, cronfederatedhpas.autoscaling.karmada.io,
        multiclusterservices.networking.karmada.io, multiclusteringresses.networking.karmada.io,
        serviceexports.multicluster.x-k8s.io, serviceimports.multicluster.x-k8s.io, resourcebindings.work.karmada.io,
        works.work.karmada.io]
      readsStatusOf: *user-kinds
  - name: karmada-edit
    aggregateTo: edit
    does: {edits: *user-kinds, updatesStatusOf: *user-kinds}
  # Karmada copies this binding to the members, where the proxy impersonates the user.
  - name: cluster-proxy-admin
    users: [system:admin]
    does: {proxies: [clusters.cluster.karmada.io]}

# Roles inside Karmada for `karmadactl register`.
registration:
  - name: system:karmada:bootstrap-signer-clusterinfo
    in: kube-public
    users: [system:anonymous]
    only: [cluster-info]
    does: {gets: [configmaps]}
  - name: system:karmada:agent-bootstrap
    groups: &token-holders [system:bootstrappers:karmada:default-cluster-token]
    builtIn: system:node-bootstrapper
  - name: system:karmada:agent-autoapprove-bootstrap
    agentsAreNodes: false
    groups: *token-holders
    does: {creates: [certificatesigningrequests.certificates.k8s.io/clusteragent]}
  - name: system:karmada:agent-autoapprove-certificate-rotation
    agentsAreNodes: false
    groups: [system:karmada:agents]
    does: {creates: [certificatesigningrequests.certificates.k8s.io/selfclusteragent]}
  # `register` takes this identity to create each agent's own roles.
  - name: system:karmada:agent-rbac-generator
    agentsAreNodes: false
    users: [system:karmada:agent:rbac-generator]
    builtIn: cluster-admin

  # The same for releases whose agents register as nodes, and share one role.
  - name: karmada:agent-autoapprove-bootstrap
    agentsAreNodes: true
    groups: *token-holders
    builtIn: system:certificates.k8s.io:certificatesigningrequests:nodeclient
  - name: karmada:agent-autoapprove-certificate-rotation
    agentsAreNodes: true
    groups: [system:nodes]
    builtIn: system:certificates.k8s.io:certificatesigningrequests:selfnodeclient
  - name: system:karmada:agent
    agentsAreNodes: true
    groups: [system:nodes]
    does:
      watches: [clusters.cluster.karmada.io, works.work.karmada.io, namespaces, secrets,
        resourceinterpretercustomizations.config.karmada.io, resourceinterpreterwebhookconfigurations.config.karmada.io,
        certificatesigningrequests.certificates.k8s.io]
      creates: [clusters.cluster.karmada.io, works.work.karmada.io, namespaces, secrets,
        certificatesigningrequests.certificates.k8s.io, tokenreviews.authentication.k8s.io]
      updates: [clusters.cluster.karmada.io, works.work.karmada.io, leases.coordination.k8s.io]
      updatesStatusOf: [clusters.cluster.karmada.io, works.work.karmada.io]
      patches: [secrets]
      deletes: [works.work.karmada.io, leases.coordination.k8s.io]
      holds: [leases.coordination.k8s.io]
      records: [events]
