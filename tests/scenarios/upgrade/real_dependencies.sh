#!/usr/bin/env bash
# One command brings etcd and Kubernetes to the release's versions.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/releases.sh"

step "An instance runs on an older etcd and Kubernetes."
needs_in_lab etcd/3.5.26
load_dependencies 3.6.6 v1.35.2
releases load-etcd 3.5.26
installed
serves 3.5.16 v1.34.3
policy kept

step "status and upgrade say that both are behind."
for command in status upgrade; do
  run karmadm $command
  says "etcd 3.5.16-0 is older" "Kubernetes v1.34.3 is older" "upgrade --dependencies"
done

step "etcd may not go straight to 3.6."
exits 3 karmadm init --etcd-image registry.k8s.io/etcd:3.6.6-0
says "3.5.26 first"

step "upgrade --dependencies goes by way of etcd 3.5.26."
karmadm upgrade --dependencies --yes -o json >upgrade.json
equals "$(jq -r '[.steps[].name] | join(", ")' upgrade.json)" "etcd 3.5.26-0, etcd 3.6.6-0, Kubernetes v1.35.2"
matches 'etcd:3\.5\.26-0' host get events --field-selector reason=Pulled
serves 3.6.6 v1.35.2
karmadm check --deep
karmada get propagationpolicy kept

step "Nothing is left to do, and init keeps the new versions."
run karmadm upgrade --dependencies --yes
says already
karmadm init
serves 3.6.6 v1.35.2
run karmadm status
lacks "is older"
