apiVersion: v1
kind: Service
metadata:
  name: {{ name }}
spec:
  selector: {{ selector }}
  ports:
    - {name: grpc, port: 10352}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ name }}
spec:
  template:
    spec:
      containers:
        - command: [/bin/karmada-scheduler-estimator]
          args:
            - {{ "--cluster-name=" ~ member_cluster }}
            - {{ "--kubeconfig=/etc/karmada/member-" ~ member_cluster ~ "/kubeconfig" }}
            - {{ "--grpc-auth-cert-file=" ~ serving ~ "/tls.crt" }}
            - {{ "--grpc-auth-key-file=" ~ serving ~ "/tls.key" }}
            - {{ "--grpc-client-ca-file=" ~ serving ~ "/ca.crt" }}
          ports:
            - {name: grpc, containerPort: 10352}
            - {name: metrics, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /healthz, port: 10351}
          livenessProbe:
            httpGet: {path: /healthz, port: 10351}
          resources:
            requests: {cpu: 25m, memory: 64Mi}
