#!/usr/bin/env bash
# A pod that cannot start ends the run with its reason.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "A missing image is named before the timeout, and the next run repairs it."
exits 1 karmadm init "${NEW[@]}" "${PIN[@]}" --karmada-webhook-image example.test/karmada-webhook:v1.18.2
says "can't get the image example.test/karmada-webhook:v1.18.2"
lacks "after 1m"
karmadm init --set components.webhook.image=null
works

step "A crash is named with the program's own words."
exits 1 karmadm init --karmada-scheduler-extra-args=--no-such=1
says "unknown flag: --no-such"

step "A pod that fits on no node is named."
exits 1 karmadm init --set components.scheduler.resources.requests.cpu=200
says "Insufficient cpu"

step "An image whose tag lies about its version is found by init, and taken out again."
testcluster tag docker.io/karmada/karmada-scheduler:v1.17.5 example.test/liar:v1.18.2
exits 1 karmadm init --karmada-scheduler-image example.test/liar:v1.18.2
says "reports v1.17.5, not v1.18.2" "the change was undone"
karmadm check

step "check names it too, if somebody puts it there by hand."
host set image deployment/karmada-scheduler karmada-scheduler=example.test/liar:v1.18.2
host rollout status deployment/karmada-scheduler
exits 1 karmadm check
says "image: example.test/liar:v1.18.2"
