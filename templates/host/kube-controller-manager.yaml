apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ name }}
spec:
  template:
    spec:
      containers:
        - command: [kube-controller-manager]
          args:
            - {{ "--kubeconfig=" ~ kubeconfig }}
            - {{ "--controllers=" ~ kube_controllers }}
            - --leader-elect-retry-period=1s
            - --use-service-account-credentials=true
            - --service-account-private-key-file=/etc/karmada/token-key/sa.key
            - {{ "--root-ca-file=" ~ login ~ "/ca.crt" }}
            - --profiling=false
{% if is_monitored %}
            - {{ "--tls-cert-file=" ~ serving ~ "/tls.crt" }}
            - {{ "--tls-private-key-file=" ~ serving ~ "/tls.key" }}
            - {{ "--client-ca-file=" ~ serving ~ "/ca.crt" }}
            - {{ "--authorization-kubeconfig=" ~ kubeconfig }}
{% else %}
            # For its health. It would make an RSA key for a self-signed one at each start.
            - {{ "--tls-cert-file=" ~ login ~ "/tls.crt" }}
            - {{ "--tls-private-key-file=" ~ login ~ "/tls.key" }}
{% endif %}
{% if signs_requests %}
            - --cluster-signing-cert-file=/etc/karmada/ca/tls.crt
            - --cluster-signing-key-file=/etc/karmada/ca/tls.key
{% endif %}
          ports:
            - {name: https, containerPort: 10257}
          readinessProbe:
            httpGet: {path: /healthz, port: 10257, scheme: HTTPS}
          livenessProbe:
            httpGet: {path: /healthz, port: 10257, scheme: HTTPS}
          resources:
            requests: {cpu: 50m, memory: 128Mi}
