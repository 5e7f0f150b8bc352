# Karmada's accounts on a member. The names are those of `karmadactl join`, so that `karmadactl unjoin` finds them.
apiVersion: v1
kind: ServiceAccount
metadata: {name: {{ account }}, namespace: karmada-cluster}
---
# Karmada itself gives this one the right to act as the users of its cluster proxy.
apiVersion: v1
kind: ServiceAccount
metadata: {name: karmada-impersonator, namespace: karmada-cluster}
---
# Karmada applies objects of any kind.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: {{ "karmada-controller-manager:" ~ account }}}
rules:
  - {apiGroups: ["*"], resources: ["*"], verbs: ["*"]}
  - {nonResourceURLs: ["*"], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: {{ "karmada-controller-manager:" ~ account }}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ "karmada-controller-manager:" ~ account }}}
subjects:
  - {kind: ServiceAccount, name: {{ account }}, namespace: karmada-cluster}
