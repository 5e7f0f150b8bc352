#!/usr/bin/env bash
# The chart's own values file installs a control plane, and names each key that has no effect.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/releases.sh"

prepare_newest
values=$KARMADA_LAB/v1.20.0/charts/karmada/values.yaml

step "The tag latest is refused."
exits 2 karmadm init -f "$values" --dry-run
says latest

step "With a version it installs, and its equivalent settings change nothing."
sed s/latest/v1.20.0/ "$values" >values.yaml
run karmadm init -f values.yaml "${NEWEST[@]}" "${PIN[@]}"
says "cfssl has no effect" "scheduler.strategy has no effect"
equals "$(host get service karmada-apiserver -o 'jsonpath={.spec.type}')" ClusterIP
matches max-requests-inflight=1500 host get deployment karmada-apiserver -o yaml
karmadm config -f values.yaml >settings.yaml
equals "$(karmadm init -f settings.yaml "${PIN[@]}" -o json | jq -c .changes)" "[]"
karmadm check --deep
