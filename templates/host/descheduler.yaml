apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ name }}
spec:
  template:
    spec:
      containers:
        - command: [/bin/karmada-descheduler]
          args:
{% include "_leader-election.yaml" %}
{% include "_estimator-client.yaml" %}
          ports:
            - {name: metrics, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /healthz, port: 10358}
          livenessProbe:
            httpGet: {path: /healthz, port: 10358}
          resources:
            requests: {cpu: 25m, memory: 64Mi}
