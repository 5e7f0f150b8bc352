apiVersion: v1
kind: Service
metadata:
  name: {{ name }}
spec:
  selector: {{ selector }}
  ports:
    - {name: https, port: 443, targetPort: 8443}
