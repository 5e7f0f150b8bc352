#!/usr/bin/env bash
# A pull-mode agent registers, and follows a rotation of the CA.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "An agent registers with the command that karmadactl prints."
installed
start_other
other releases load v1.18.2
read -ra register <<<"$(karmadactl token create --print-register-command --kubeconfig "$ADMIN")"
"${register[@]}" --cluster-name member1 --kubeconfig "$(other testcluster kubeconfig)"
eventually karmada wait cluster/member1 --for condition=Ready --timeout 1s
propagate web
run karmadm status
says "member1  Pull  ready"

step "A change of the node port is refused, since the agent would be cut off."
exits 3 karmadm init --port 31999
says "member member1: would be cut off"

step "A rotation pauses until the agent has a new kubeconfig."
run karmadm certs rotate-ca --yes
says "kubeconfig --agent member1"
commands=$(said | grep 'kubectl --context')
exits 3 karmadm certs rotate-ca --yes
says --agents-updated

step "After the commands that it printed, the rotation ends and the agent still works."
eval "${commands//kubectl --context member1/other kubectl}"
other kubectl -n karmada-system rollout status deployment karmada-agent
karmadm certs rotate-ca --agents-updated
propagate second

step "karmadm takes the agent over, and then knows its version."
karmadm member add member1 --member-kubeconfig "$(other testcluster kubeconfig)"
equals "$(karmadm member list -o json | jq -r '.[].agentVersion')" v1.18.2
propagate third
karmadm check
