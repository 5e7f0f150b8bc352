apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ name }}
spec:
  template:
    spec:
      containers:
        - command: [/bin/karmada-controller-manager]
          args:
{% include "_leader-election.yaml" %}
          ports:
            - {name: metrics, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /healthz, port: 10357}
          livenessProbe:
            httpGet: {path: /healthz, port: 10357}
          resources:
            requests: {cpu: 100m, memory: 256Mi}
