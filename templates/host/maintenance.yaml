apiVersion: batch/v1
kind: CronJob
metadata:
  name: {{ prefix ~ "-maintenance" }}
  namespace: {{ namespace }}
spec:
  schedule: {{ schedule }}
  timeZone: Etc/UTC
  suspend: {{ is_suspended }}
  concurrencyPolicy: Forbid
  successfulJobsHistoryLimit: 1
  failedJobsHistoryLimit: 1
  jobTemplate:
    spec:
      backoffLimit: 2
      # A run that hangs would keep all later ones out.
      activeDeadlineSeconds: 7200
      template:
        spec:
          serviceAccountName: {{ account }}
          automountServiceAccountToken: true
          restartPolicy: Never
          containers:
            - name: karmadm
              image: {{ image }}
              command: [/karmadm, maintain, --name, {{ instance }}, --namespace, {{ namespace }}]
              env:
                - {name: HOME, value: /tmp}
{% if secret %}
              envFrom:
                - secretRef: {name: {{ secret }}}
{% endif %}
              # `status` shows this of a run that has failed.
              terminationMessagePolicy: FallbackToLogsOnError
              resources:
                requests: {cpu: 50m, memory: 128Mi}
              volumeMounts:
                - {name: tmp, mountPath: /tmp}
          volumes:
            - {name: tmp, emptyDir: {}}
