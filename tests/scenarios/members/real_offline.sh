#!/usr/bin/env bash
# An agent from a manifest is offline through an upgrade and a rotation, and catches up when it returns.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/members.sh"

is_ready() { [[ $(listed store .ready) == "$1" ]]; }

go_offline() {
  firewall -I other
  eventually is_ready false
}

step "The member's own admin applies a manifest."
start_member other
karmadm init "${OLD[@]}" "${PIN[@]}" --set components.controllerManager.extraArgs.cluster-monitor-grace-period=25s
exits 2 karmadm member manifest store
karmadm member manifest store --cluster-id "$(other kubectl get namespace kube-system -o 'jsonpath={.metadata.uid}')" >agent.yaml
equals "$(listed store .ready)" false
other kubectl create --dry-run=client -f agent.yaml -o json | jq -r 'select(.kind == "Secret").data[] | @base64d' >agent.config
kubectl --kubeconfig agent.config get clusters
not kubectl --kubeconfig agent.config auth can-i create clusters
other kubectl apply -f agent.yaml
eventually matches v1.17.5 listed store .agentVersion
runs_web other

step "An upgrade goes on without it, and names it."
go_offline
run karmadm upgrade "${NEW[@]}" --yes --no-backup
says "on its return: store"
run karmadm status
says "v1.17.5, with a new one waiting"

step "An upgrade that would leave it two minors behind is refused."
needs_in_lab sources/v1.19.3
exits 3 karmadm upgrade --version v1.19.3 --release-source "$(releases source v1.19.3)" --yes
says "member store: is offline, and its agent doesn't fit v1.19.3" "--skip-check agents"

step "A rotation keeps the old CA for it."
run karmadm certs rotate-ca --yes
says "must come back" store
exits 3 karmadm certs rotate-ca --yes

step "It returns and catches up by itself, and the rotation ends."
firewall -D other
eventually is_ready true || eventually is_ready true
eventually matches v1.18.2 listed store .agentVersion || eventually matches v1.18.2 listed store .agentVersion
karmadm certs rotate-ca --yes
karmadm check
reaches other

step "An agent that is newer than its control plane fails the check, and the advice repairs it."
karmadm rollback --yes --skip-check agents
exits 1 karmadm check
says "has an agent of v1.18.2, which doesn't fit v1.17.5"
karmadm member upgrade
karmadm check

step "karmadactl unregisters it."
karmadactl unregister store --cluster-kubeconfig other.config --karmada-config "$ADMIN"
equals "$(karmadm member list -o json)" "[]"
exits 1 other kubectl -n karmada-system get deployment karmada-agent
