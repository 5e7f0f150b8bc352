# What one agent may do. The names are those of `karmadactl register`, so that these take the place of its roles.
#
# It may neither make a Cluster nor change one's spec: that could make Karmada send it another member's token.
# No admission policy could limit that, because the aggregated API server runs none.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: {{ name }}}
rules:
  - {apiGroups: [cluster.karmada.io], resources: [clusters], verbs: [list, watch]}
  # `karmadactl unregister` deletes it with the agent's login.
  - {apiGroups: [cluster.karmada.io], resources: [clusters], resourceNames: [{{ member }}], verbs: [get, delete]}
  - {apiGroups: [cluster.karmada.io], resources: [clusters/status], resourceNames: [{{ member }}], verbs: [patch, update]}
  - apiGroups: [config.karmada.io]
    resources: [resourceinterpretercustomizations, resourceinterpreterwebhookconfigurations]
    verbs: [get, list, watch]
  - {apiGroups: [""], resources: [namespaces], resourceNames: [karmada-cluster], verbs: [get]}
  # An interpreter's webhook may be named by its Service.
  - {apiGroups: [""], resources: [services], verbs: [list, watch]}
  - {apiGroups: ["", events.k8s.io], resources: [events], verbs: [create, patch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: {{ name ~ "-secret" }}, namespace: karmada-cluster}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [{{ member }}], verbs: [get, update]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: {{ name ~ "-work" }}, namespace: {{ space }}}
rules:
  - {apiGroups: [work.karmada.io], resources: [works], verbs: [get, list, watch, create, patch, update, delete]}
  - {apiGroups: [work.karmada.io], resources: [works/status], verbs: [patch, update]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: {{ name }}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ name }}}
subjects: {{ users }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: {{ name ~ "-secret" }}, namespace: karmada-cluster}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ name ~ "-secret" }}}
subjects: {{ users }}
---
# Whoever this names can lead, and report on Works.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: {{ name ~ "-work" }}, namespace: {{ space }}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ name ~ "-work" }}}
subjects: {{ leaders }}
