{% include "_https-service.yaml" %}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ name }}
spec:
  template:
    spec:
      containers:
        - command: [/bin/karmada-webhook]
          args:
            - {{ "--kubeconfig=" ~ kubeconfig }}
            - --secure-port=8443
            - --cert-dir=/etc/karmada/webhook-cert
          ports:
            - {name: https, containerPort: 8443}
            - {name: metrics, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /readyz, port: 8443, scheme: HTTPS}
          livenessProbe:
            httpGet: {path: /readyz, port: 8443, scheme: HTTPS}
          resources:
            requests: {cpu: 25m, memory: 64Mi}
