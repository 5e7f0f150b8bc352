#!/usr/bin/env bash
# The backup of an upgrade restores an instance whose namespace is gone, with no earlier step by the user.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "An instance is upgraded, and its namespace is deleted."
karmadm init "${OLD[@]}" "${PIN[@]}"
policy kept
karmadm upgrade "${NEW[@]}" --yes
backup=$(record | jq -r .lastBackup.path)
discard_namespace "$NS"
namespace_goes

step "The backup can't be restored as another version."
exits 3 karmadm restore --from "$backup" "${NEW[@]}"
says "karmadm upgrade --version v1.18.2"

step "While a killed restore is unfinished, init makes no empty instance."
killed_in snapshot restore --from "$backup"
exits 3 karmadm init
says "a restore is unfinished"

step "The same command finishes it."
ADMIN=$(karmadm restore --from "$backup" -o json | jq -r .kubeconfig)
works
karmada get propagationpolicy kept
karmadm check

step "check notices a CRD that is not the release's."
karmada patch crd works.work.karmada.io --type json \
  --patch '[{op: add, path: /spec/versions/0/schema/openAPIV3Schema/properties/extra, value: {type: string}}]'
exits 1 karmadm check
says works.work.karmada.io
