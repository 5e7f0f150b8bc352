#!/usr/bin/env bash
# A restored control plane leaves its members alone until it is resumed.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

replicas() { other kubectl get deployment web -o 'jsonpath={.spec.replicas}'; }

# The pause gives a controller that should not run the time to write.
member_versions() {
  sleep 5
  other kubectl get deployments,namespaces,clusterroles,secrets -A -o 'jsonpath={.items[*].metadata.resourceVersion}'
}

step "A member's Deployment is scaled after a backup."
installed
start_other
join_member
karmadm backup --to b --plaintext
karmada scale deployment web --replicas 2
eventually matches '^2$' replicas

step "A purge names the member and what stays on it."
run karmadm uninstall --purge --yes
says "members:  member1" karmada-controller-manager:karmada-member1
before=$(member_versions)

step "The restored instance is held, even after init, and writes nothing to the member."
run karmadm restore --from b --dry-run
says "stays held"
run karmadm restore --from b
says "Its members: member1" "restore --resume"
karmadm init
not test -e "$ADMIN"
kubectl --kubeconfig <(karmadm kubeconfig) get deployment web
exits 1 karmadm status
says held
karmadm config --stored >karmada.yaml
exits 1 karmadm diff -f karmada.yaml
says "It is held" "restore --resume"
not karmadm apply -f karmada.yaml --yes
exits 3 karmadm restore --resume
equals "$(member_versions)" "$before"

step "Once resumed, it takes the member back to the state of the backup."
karmadm restore --resume --yes
karmada get deployment web
eventually matches '^1$' replicas
