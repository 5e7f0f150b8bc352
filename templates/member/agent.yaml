# The names are those of `karmadactl register`, so that `karmadactl unregister` finds all of it.
apiVersion: v1
kind: ServiceAccount
metadata: {name: karmada-agent-sa, namespace: karmada-system}
---
# It applies objects of any kind.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: karmada-agent}
rules:
  - {apiGroups: ["*"], resources: ["*"], verbs: ["*"]}
  - {nonResourceURLs: ["*"], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: karmada-agent}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: karmada-agent}
subjects:
  - {kind: ServiceAccount, name: karmada-agent-sa, namespace: karmada-system}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: karmada-agent
  namespace: karmada-system
  # Karmada reports this beside the status, which tells whose status it is.
  annotations: {resourcetemplate.karmada.io/generation: {{ serial }}}
spec:
  replicas: 1
  revisionHistoryLimit: 2
  # Kubernetes reads the largest value as no deadline.
  progressDeadlineSeconds: 2147483647
  selector:
    matchLabels: {app: karmada-agent}
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  template:
    metadata:
      labels: {app: karmada-agent}
      annotations: {karmadm/serial: {{ serial }}}
    spec:
      serviceAccountName: karmada-agent-sa
      automountServiceAccountToken: true
      # It has nothing to finish, and its successor waits for its end.
      terminationGracePeriodSeconds: 5
      containers:
        - name: karmada-agent
          command: [/bin/karmada-agent]
          args:
            - {{ "--karmada-kubeconfig=/etc/kubeconfig/" ~ slot }}
            - {{ "--cluster-name=" ~ member }}
            - {{ "--cluster-api-endpoint=" ~ api_endpoint }}
            - {{ "--proxy-server-address=" ~ proxy }}
            - {{ "--leader-elect-resource-namespace=karmada-es-" ~ member }}
            # To report credentials it would have to write Secrets in Karmada.
            - --report-secrets=None
          ports:
            - {name: metrics, containerPort: 8080}
          # It listens once it has reached Karmada, and found its Cluster.
          readinessProbe:
            httpGet: {path: /healthz, port: 10357}
          livenessProbe:
            httpGet: {path: /healthz, port: 10357}
          resources:
            requests: {cpu: 50m, memory: 128Mi}
          volumeMounts:
            - {name: kubeconfig, mountPath: /etc/kubeconfig, readOnly: true}
      volumes:
        - name: kubeconfig
          secret:
            secretName: karmada-kubeconfig
            items: [{key: {{ slot }}, path: {{ slot }}}]
