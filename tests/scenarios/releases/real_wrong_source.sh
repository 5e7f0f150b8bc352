#!/usr/bin/env bash
# A source or CRDs of another release are refused before any write.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

needs_in_lab sources/{v1.17.5,v1.19.0-rc.0,v1.19.0}

step "An older minor's tree is refused as v1.19.0."
exits 3 karmadm init --version v1.19.0 --release-source "$(releases source v1.17.5)" "${PIN[@]}"
says "has the CRDs of v1.17, not of v1.19.0"

step "The release candidate's CRDs serve for that candidate."
tar --create --gzip --file rc.tar.gz --transform 's/^_crds/crds/' \
  --directory "$(releases source v1.19.0-rc.0)/charts/karmada" _crds
run karmadm init --version v1.19.0-rc.0 --crds rc.tar.gz "${PIN[@]}" --dry-run
lacks unverified

step "They describe no later release, and don't replace the CRDs of its source."
exits 3 karmadm init --version v1.21.0 --crds rc.tar.gz "${PIN[@]}"
says "its CRDs alone don't describe it"
exits 3 karmadm init --version v1.19.1 --crds rc.tar.gz --release-source "$(releases source v1.19.0)" "${PIN[@]}"
says "the CRDs of v1.19.0-rc.0, not of v1.19.1"

step "An unlisted patch of a listed minor needs only its CRDs."
run karmadm init --version v1.18.99 --crds "$(lab-crds v1.18.2)" "${PIN[@]}" --dry-run
says "like the rest of v1.18"

step "Nothing was written."
exits 1 kubectl get namespace "$NS"
says NotFound
