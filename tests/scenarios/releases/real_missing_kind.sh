#!/usr/bin/env bash
# An install from a source that lacks a kind ends with that kind, and the right source cures it.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/releases.sh"

step "The kind that the controller manager misses is named before the timeout."
prepare_unlisted
sed -i /remedies/d source/charts/karmada/_crds/kustomization.yaml
exits 1 karmadm init "${UNLISTED[@]}" "${PIN[@]}"
says Remedy remedy.karmada.io "the tree that the images were built from as --release-source"
lacks "after 1m"

step "The same command with the whole source cures it."
karmadm init --version "$NEXT" --release-source "$(releases source "$NEXT")" "${PIN[@]}"
karmadm check --deep
