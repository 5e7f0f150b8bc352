# One StatefulSet and one Service for each member. A member can then be pinned to the node that has
# its data, and its address outlives its pod, whatever cluster DNS has cached.
apiVersion: v1
kind: Service
metadata:
  name: {{ name }}
spec:
  # Members must reach each other to become ready, and each Service has only the one pod.
  publishNotReadyAddresses: true
  selector: {{ selector }}
  ports:
    - {name: client, port: 2379}
    - {name: peer, port: 2380}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ name }}
spec:
  serviceName: {{ name }}
  # The default policy would never replace a pod that isn't ready.
  podManagementPolicy: Parallel
  template:
    spec:
      containers:
        - command: [/usr/local/bin/etcd]
          args:
            - {{ "--name=" ~ name }}
            - {{ "--data-dir=/var/lib/etcd/" ~ member.directory }}
            - --listen-client-urls=https://0.0.0.0:2379
            - --listen-peer-urls=https://0.0.0.0:2380
            - --listen-metrics-urls=http://0.0.0.0:2381
            - {{ "--advertise-client-urls=https://" ~ host_name ~ ":2379" }}
            - {{ "--initial-advertise-peer-urls=https://" ~ host_name ~ ":2380" }}
            - --client-cert-auth=true
            - --cert-file=/etc/karmada/etcd-cert/tls.crt
            - --key-file=/etc/karmada/etcd-cert/tls.key
            - --trusted-ca-file=/etc/karmada/etcd-cert/ca.crt
            - --peer-client-cert-auth=true
            - --peer-cert-file=/etc/karmada/etcd-cert/tls.crt
            - --peer-key-file=/etc/karmada/etcd-cert/tls.key
            - --peer-client-cert-file=/etc/karmada/etcd-peer-cert/tls.crt
            - --peer-client-key-file=/etc/karmada/etcd-peer-cert/tls.key
            - --peer-trusted-ca-file=/etc/karmada/etcd-cert/ca.crt
            - --snapshot-count=10000
          # The list of members is kept out of the pod, so that changing it restarts none.
          envFrom:
            - configMapRef:
                name: {{ prefix ~ "-etcd-members" }}
          ports:
            - {name: client, containerPort: 2379}
            - {name: peer, containerPort: 2380}
            - {name: metrics, containerPort: 2381}
          readinessProbe:
            httpGet: {path: "/health?exclude=NOSPACE", port: 2381}
          livenessProbe:
            httpGet: {path: "/health?exclude=NOSPACE&serializable=true", port: 2381}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
