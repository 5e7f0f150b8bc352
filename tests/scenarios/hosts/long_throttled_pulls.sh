#!/usr/bin/env bash
# A pull that meets a 429 or a 503 is waited for, and an image that is not there fails at once.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "A registry turns the first pull of each image away."
start_other
upstream=$(registry start $((5000 + RANDOM % 5000)))
karmadm images "${NEW[@]}" "${PIN[@]}" | grep /karmada/ | xargs registry fill "${upstream#*:}"
from=$(testcluster address workstation):$((5000 + RANDOM % 5000))
odd-registry --first 429 503 -- "$upstream" "$from" 2>replies &
KUBECONFIG=$(other testcluster kubeconfig)
pull_from "$from"
init=(karmadm init "${NEW[@]}" "${PIN[@]}" --private-image-registry "$from" --kube-image-registry registry.k8s.io)

step "init shows both warnings, and waits for the kubelet's retries."
run "${init[@]}"
says "still waiting" "429 Too Many Requests" "503 Service Unavailable"
works

step "An image that the registry lacks ends the run."
exits 1 karmadm init --karmada-scheduler-image "$from/absent:v1.18.2"
says "not found" "the change was undone"
lacks "after 1m"
