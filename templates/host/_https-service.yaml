apiVersion: v1
kind: Service
metadata:
  name: {{ name }}
spec:
  # A Service keeps a dead node's pod for most of a minute. Callers that stay close never meet it.
  trafficDistribution: {{ traffic_distribution }}
  selector: {{ selector }}
  ports:
    - {name: https, port: 443, targetPort: 8443}
