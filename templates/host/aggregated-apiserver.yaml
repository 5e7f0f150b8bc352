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
        - command: [/bin/karmada-aggregated-apiserver]
          args:
{% include "_aggregated-server.yaml" %}
{% include "_etcd-client.yaml" %}
          ports:
            - {name: https, containerPort: 8443}
          # It reads from the API server whatever its cache lacks, so it needn't wait for the cache.
          readinessProbe:
            httpGet: {path: "/readyz?exclude=informer-sync", port: 8443, scheme: HTTPS}
          livenessProbe:
            httpGet: {path: "/livez?exclude=etcd", port: 8443, scheme: HTTPS}
          resources:
            requests: {cpu: 50m, memory: 128Mi}
