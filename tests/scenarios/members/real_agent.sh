#!/usr/bin/env bash
# An agent has only its own rights, and survives a bad successor, the loss of its Work and a new endpoint.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/members.sh"

add() { karmadm member add store --member-kubeconfig other.config --pull; }
has_only() { [[ $(agent_pods other) == "$1" ]]; }
may() { kubectl --kubeconfig agent.config auth can-i "$@"; }

step "A member that can't reach the endpoint is told so, and the same command goes on later."
start_member other
installed
other kubectl create namespace karmada-system
other kubectl label namespace karmada-system pod-security.kubernetes.io/enforce=restricted
firewall -I other
exits 1 add
says "can't reach the endpoint"
firewall -D other
add
run add
says "nothing had to change"
runs_web other
pods=$(workload_pods other)

step "The agent may read no credential and no other's Works, and change no Cluster's spec."
other kubectl -n karmada-system get secret karmada-kubeconfig -o json | jq -r '.data[] | @base64d' >agent.config
may list works -n karmada-es-store
not may list works -n karmada-es-paris
not may get secret/store -n karmada-cluster
not may update lease/paris -n karmada-cluster
not may update cluster/store
not may create clusters
not may update cluster/paris --subresource status

step "A successor that never starts is taken back, and the old pod stays."
before=$(agent_pods other)
exits 1 "$KARMADM" -n "$NS" init --timeout 20s --set components.agent.extraArgs.no-such=1
says "did not get ready" "its old agent is in charge again"
eventually has_only "$before"

step "So is one that is ready, but applies no Work."
exits 1 "$KARMADM" -n "$NS" init --timeout 20s --set 'components.agent.extraArgs=[--controllers=clusterStatus]'
says "applied no Work" "its old agent is in charge again"
eventually has_only "$before"
karmadm init --set components.agent=null
reaches other

step "Deleting its Work leaves the agent, which is then renewed from Karmada's side."
karmada -n karmada-es-store delete work karmadm-agent
equals "$(agent_pods other)" "$before"
karmadm member renew store
eventually not matches "$before" agent_pods other

step "The agent follows a new node port, and the old one closes."
karmadm init --port 31999
equals "$(host get services -o 'jsonpath={..nodePort}')" 31999
reaches other

step "Out of the workstation's reach, it is removed by its own agent, and loses its access to Karmada."
rule=(OUTPUT -d "$(other testcluster address control-plane)" -p tcp -j REJECT)
other kubectl -n karmada-system get secret karmada-kubeconfig -o json | jq -r '.data[] | @base64d' >agent.config
kubectl --kubeconfig agent.config get clusters
iptables -I "${rule[@]}"
run karmadm member remove store --yes
iptables -D "${rule[@]}"
not kubectl --kubeconfig agent.config get clusters
eventually not matches karmada other kubectl get clusterrolebindings,deployments,secrets -A -o name
equals "$(workload_pods other)" "$pods"
