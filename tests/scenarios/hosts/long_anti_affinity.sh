#!/usr/bin/env bash
# An API server with a required anti-affinity rolls on as many nodes as it has replicas.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "The plan says what the rule costs."
cat >settings.yaml <<END
components:
  apiServer:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app.kubernetes.io/component: apiserver}}}
END
run karmadm init "${NEW[@]}" "${PIN[@]}" -f settings.yaml
says "apiserver: has no node to spare" "it is down until the new one is ready"

step "A change replaces the pod."
before=$(pod apiserver)
karmadm init --set components.apiServer.extraArgs.v=1
differs "$(pod apiserver)" "$before"
karmadm check
