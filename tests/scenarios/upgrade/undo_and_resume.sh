#!/usr/bin/env bash
# An upgrade that fails is undone, and one that is killed goes on.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "A flag that the new release has dropped is refused."
testcluster tag docker.io/karmada/karmada-scheduler:v1.17.5 example.test/scheduler:v1.17.5
karmadm init "${OLD[@]}" "${PIN[@]}" --karmada-scheduler-image example.test/scheduler:v1.17.5 \
  --karmada-controller-manager-extra-args=--cluster-lease-duration=40s
exits 3 karmadm upgrade "${NEW[@]}" --yes
says "has no flag --cluster-lease-duration"

step "An upgrade to a missing image changes nothing."
upgrade=(upgrade "${NEW[@]}" --yes --no-backup --set components.controllerManager.extraArgs=null)
before=$(record && pod_ids)
exits 1 karmadm "${upgrade[@]}"
says "can't get the image example.test/scheduler:v1.18.2" "nothing was changed"
lacks undone
equals "$(record && pod_ids)" "$before"

step "Without that check it is undone, with its settings."
exits 1 karmadm "${upgrade[@]}" --skip-check images
says example.test/scheduler:v1.18.2 "undone, and Karmada v1.17.5 works"
karmadm check
works
run karmadm config --stored
says --cluster-lease-duration

step "An unhealthy instance is not upgraded unless the check is skipped."
host scale deployment/karmada-scheduler --replicas 0
exits 3 karmadm "${upgrade[@]}"
says "--skip-check health"

step "A killed upgrade shows in status, and blocks init."
upgrade+=(--skip-check health --set components.scheduler.image=null)
killed_in components "${upgrade[@]}"
exits 1 karmadm status
says "an upgrade from v1.17.5 to v1.18.2 is unfinished"
exits 3 karmadm init
says unfinished

step "The same command finishes it."
karmadm "${upgrade[@]}"
karmadm check
run karmadm status
says "Karmada v1.18.2"
