#!/usr/bin/env bash
# An operator that karmadm 0.1.0 has installed is upgraded with its values and its instance.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/released.sh"
source "${0%/*}/../lib/operator.sh"

step "It installs the operator and an instance."
serve_crds
released operator install --version v1.17.5 --crds "$(operator_crd v1.17.5)" --set operator.podLabels.team=old
released operator apply -f <(tenant tenant1 v1.17.5)
mkdir -p .kube
karmadm kubeconfig >"$ADMIN"
policy kept
karmadm check

step "The upgrade keeps the values and the data."
karmadm operator upgrade --version v1.18.2 --crds "$(operator_crd v1.18.2)" --yes
matches karmada-operator host get pods -l team=old -o name
karmadm check
equals "$(karmadm status -o json | jq -r .version)" v1.18.2
karmada get propagationpolicy kept

step "Both are removed."
karmadm operator delete tenant1 --purge --yes
karmadm operator uninstall --purge --yes
eventually not kubectl get crd karmadas.operator.karmada.io
