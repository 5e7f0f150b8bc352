apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ name }}
spec:
  template:
    spec:
      containers:
        - command: [/bin/karmada-scheduler]
          args:
{% include "_leader-election.yaml" %}
{% if has_estimators %}
            - --enable-scheduler-estimator=true
{% include "_estimator-client.yaml" %}
{% endif %}
          ports:
            - {name: metrics, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /healthz, port: 10351}
          livenessProbe:
            httpGet: {path: /healthz, port: 10351}
          resources:
            requests: {cpu: 25m, memory: 64Mi}
