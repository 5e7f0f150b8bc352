#!/usr/bin/env bash
# An install with three members of etcd, a descheduler and an estimator is adopted.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/adoption.sh"

step "karmadactl has installed them, and has a member."
HA=etcd installed_by karmadactl
start_other
ADMIN=old join_member
"$KARMADA_LAB/v1.17.5/bin/karmadactl" addons enable karmada-scheduler-estimator karmada-descheduler \
  --karmada-kubeconfig old --cluster member1 --member-kubeconfig "$(other testcluster kubeconfig)" \
  --member-context "$(other kubectl config current-context)"

step "All of it is adopted."
karmadm adopt "${OLD[@]}" --yes
equals "$(voters)" 3
run karmadm status
says scheduler-estimator-member1 descheduler
karmadm check
karmada get secret old
