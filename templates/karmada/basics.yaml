# Holds the components' Leases, and the Services that lead to the aggregated servers.
apiVersion: v1
kind: Namespace
metadata:
  name: {{ namespace }}
  labels:
    namespace.karmada.io/skip-auto-propagation: "true"
{% if namespace != "karmada-system" %}
---
# Holds the Leases of pull-mode agents.
apiVersion: v1
kind: Namespace
metadata:
  name: karmada-system
{% endif %}
---
# Tells an agent that has only a bootstrap token where Karmada is, and whom to trust.
apiVersion: v1
kind: ConfigMap
metadata:
  name: cluster-info
  namespace: kube-public
data:
  kubeconfig: {{ cluster_info }}
---
# Outside system:masters the components queue like everyone else. These keep them ahead of users.
apiVersion: {{ flow_control }}
kind: FlowSchema
metadata:
  name: karmada-leader-election
spec:
  matchingPrecedence: 150
  priorityLevelConfiguration: {name: leader-election}
  distinguisherMethod: {type: ByUser}
  rules:
    - subjects: {{ identities }}
      resourceRules:
        - apiGroups: [coordination.k8s.io]
          resources: [leases]
          verbs: [get, create, update]
          namespaces:
            - {{ namespace }}
---
apiVersion: {{ flow_control }}
kind: FlowSchema
metadata:
  name: karmada-components
spec:
  matchingPrecedence: 850
  priorityLevelConfiguration: {name: workload-high}
  distinguisherMethod: {type: ByUser}
  rules:
    - subjects: {{ identities }}
      resourceRules:
        - {apiGroups: ["*"], resources: ["*"], verbs: ["*"], namespaces: ["*"], clusterScope: true}
      nonResourceRules:
        - {nonResourceURLs: ["*"], verbs: ["*"]}
