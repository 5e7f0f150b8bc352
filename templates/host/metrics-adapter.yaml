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
        - command: [/bin/karmada-metrics-adapter]
          args:
{% include "_aggregated-server.yaml" %}
          ports:
            - {name: https, containerPort: 8443}
          readinessProbe:
            httpGet: {path: /readyz, port: 8443, scheme: HTTPS}
          livenessProbe:
            httpGet: {path: /livez, port: 8443, scheme: HTTPS}
          resources:
            requests: {cpu: 25m, memory: 64Mi}
