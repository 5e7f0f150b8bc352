#!/usr/bin/env bash
# A member is joined and unjoined.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "The host joins its own Karmada."
installed
flags=(--kubeconfig "$ADMIN" --cluster-kubeconfig "$KUBECONFIG" --cluster-context "$(kubectl config current-context)")
karmadactl join itself "${flags[@]}"
run karmadm status
says "itself  Push"

step "It is unjoined."
karmadactl unjoin itself "${flags[@]}"
equals "$(karmada get clusters -o name)" ""
