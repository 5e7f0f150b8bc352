apiVersion: v1
kind: Service
metadata:
  name: {{ name }}
  annotations: {{ access.annotations }}
spec:
  type: {{ access.type }}
  loadBalancerClass: {{ access.load_balancer_class }}
  trafficDistribution: {{ traffic_distribution }}
  selector: {{ access.selector or selector }}
  ports:
    - name: https
      port: 5443
      nodePort: {{ access.node_port }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ name ~ "-internal" }}
spec:
  trafficDistribution: {{ traffic_distribution }}
  selector: {{ selector }}
  ports:
    - {name: https, port: 5443}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ name }}
spec:
  template:
    spec:
      containers:
        - command: [kube-apiserver]
          args:
            - --secure-port=5443
            - --advertise-address=$(POD_IP)
            # No pod runs in Karmada, so nothing reads the endpoints of its `kubernetes` Service.
            - --endpoint-reconciler-type=none
            - --service-cluster-ip-range=10.96.0.0/12
            - --allow-privileged=true
            - --authorization-mode=Node,RBAC
            - --enable-bootstrap-token-auth=true
            - --disable-admission-plugins=StorageObjectInUseProtection,ServiceAccount
{% include "_etcd-client.yaml" %}
            - --encryption-provider-config=/etc/karmada/encryption-key/config.yaml
            - --client-ca-file=/etc/karmada/apiserver-cert/ca.crt
            - --tls-cert-file=/etc/karmada/apiserver-cert/tls.crt
            - --tls-private-key-file=/etc/karmada/apiserver-cert/tls.key
            - --tls-min-version=VersionTLS13
            - --service-account-issuer=https://kubernetes.default.svc
            - --service-account-key-file=/etc/karmada/token-key/sa.pub
            - --service-account-signing-key-file=/etc/karmada/token-key/sa.key
            - --proxy-client-cert-file=/etc/karmada/front-proxy-client-cert/tls.crt
            - --proxy-client-key-file=/etc/karmada/front-proxy-client-cert/tls.key
            - --requestheader-client-ca-file=/etc/karmada/front-proxy-client-cert/ca.crt
            - --requestheader-allowed-names=front-proxy-client
            - --requestheader-username-headers=X-Remote-User
            - --requestheader-group-headers=X-Remote-Group
            - --requestheader-extra-headers-prefix=X-Remote-Extra-
            - --profiling=false
            # Serve until the Services have let go, then end without waiting for open watches.
            - --shutdown-delay-duration=5s
            - --shutdown-send-retry-after=true
          env:
            # Let go of an aggregated server on a dead node in 15 s, not 45.
            - {name: HTTP2_READ_IDLE_TIMEOUT_SECONDS, value: "5"}
            - {name: HTTP2_PING_TIMEOUT_SECONDS, value: "10"}
            - name: POD_IP
              valueFrom:
                fieldRef: {apiVersion: v1, fieldPath: status.podIP}
          ports:
            - {name: https, containerPort: 5443}
          readinessProbe:
            httpGet: {path: {{ api_serves }}, port: 5443, scheme: HTTPS}
          livenessProbe:
            httpGet: {path: "/livez?exclude=etcd", port: 5443, scheme: HTTPS}
          resources:
            requests: {cpu: 200m, memory: 512Mi}
          securityContext:
            # The published program carries this file capability, and won't start without it.
            capabilities: {add: [NET_BIND_SERVICE]}
