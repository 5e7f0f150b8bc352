#!/usr/bin/env bash
# One file takes an empty host to a push and a pull member, through an upgrade, a rollback and a rotation, to removal.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/members.sh"

# write_file FLAG...: the file for the release that these flags name.
write_file() {
  cat >git/karmada.yaml <<END
version: $2
crds: $4
images: {kubeTag: v1.34.3, etcdTag: 3.5.16-0}
members:
  paris: {kubeconfig: paris.config, labels: {env: production}, region: eu}
  store: {kubeconfig: store.config, mode: Pull, zones: [a, b]}
END
}

versions() { echo "$(karmadm status -o json | jq -r .version) $(listed store .agentVersion) $(agent_pods store '{..image}' | xargs -n1 | sort -u | cut -d: -f2)"; }

step "apply installs Karmada and adds both members, and leaves no file."
start_member paris
start_member store
mkdir git
mv paris.config store.config git
write_file "${OLD[@]}"
exits 1 karmadm diff -f git/karmada.yaml
says "paris joins" "store joins"
karmadm apply -f git/karmada.yaml --yes
exits 1 test -e "$ADMIN"
run karmadm member list
says paris Push store Pull v1.17.5
mkdir -p .kube
karmadm kubeconfig >"$ADMIN"
equals "$(karmada get clusters -o 'jsonpath={..env} {..region} {..zones}')" 'production eu ["a","b"]'

step "A workload runs on each, and there is nothing left to do."
runs_web paris store
pods="$(workload_pods paris) $(workload_pods store)"
karmadm diff -f git/karmada.yaml
run karmadm apply -f git/karmada.yaml
says "nothing had to change"
karmadm diff -f <(karmadm config --stored)
karmadm check --deep

step "With the members' kubeconfigs gone, an upgrade carries the agent along."
rm git/*.config
write_file "${NEW[@]}"
run karmadm apply -f git/karmada.yaml --dry-run --no-backup
says "these members get a new agent: store"
karmadm apply -f git/karmada.yaml --yes --no-backup
equals "$(versions)" "v1.18.2 v1.18.2 v1.18.2"
karmadm diff -f git/karmada.yaml
reaches paris store

step "A rollback takes the agent back first."
run karmadm rollback --yes
equals "$(said | grep -o -m1 -e '✔ agents' -e '✔ components')" "✔ agents"
equals "$(versions)" "v1.17.5 v1.17.5 v1.17.5"
reaches paris store

step "A rotation of the CAs needs no hand on the agent."
run karmadm certs rotate-ca --yes
says "The CAs are replaced"
karmadm check
reaches paris store

step "A member that the file lacks is only named, and --prune removes it."
write_file "${OLD[@]}"
sed -i '/^members/,$d' git/karmada.yaml
run karmadm apply -f git/karmada.yaml
says "kept without --prune: paris, store"
exits 3 karmadm apply -f git/karmada.yaml --prune
karmadm apply -f git/karmada.yaml --prune --yes
equals "$(karmada get clusters -o name)" ""

step "No workload's pod has restarted, and the members have no account or agent of Karmada's."
for cluster in paris store; do
  eventually not matches karmada on "$cluster" kubectl get clusterroles,clusterrolebindings,deployments,serviceaccounts,secrets -A -o name
done
equals "$(workload_pods paris) $(workload_pods store)" "$pods"
