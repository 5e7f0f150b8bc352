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
        - command: [/bin/karmada-search]
          args:
{% include "_aggregated-server.yaml" %}
{% include "_etcd-client.yaml" %}
            - --authorization-always-allow-paths=/healthz,/readyz,/livez,/livez/ping
          ports:
            - {name: https, containerPort: 8443}
          # Its /readyz waits for caches that it fills through its own APIService.
          readinessProbe:
            httpGet: {path: /livez/ping, port: 8443, scheme: HTTPS}
          livenessProbe:
            httpGet: {path: /livez/ping, port: 8443, scheme: HTTPS}
          resources:
            requests: {cpu: 50m, memory: 128Mi}
