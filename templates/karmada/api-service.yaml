# Karmada has no pods of its own, so this Service is only a name for the one in the host.
apiVersion: v1
kind: Service
metadata:
  name: {{ name }}
  namespace: {{ namespace }}
spec:
  type: ExternalName
  externalName: {{ host_name }}
{% for api in apis %}
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  name: {{ api.version ~ "." ~ api.group }}
spec:
  group: {{ api.group }}
  version: {{ api.version }}
  groupPriorityMinimum: 2000
  versionPriority: 10
  caBundle: {{ ca_bundle }}
  service:
    name: {{ name }}
    namespace: {{ namespace }}
    port: 443
{% endfor %}
