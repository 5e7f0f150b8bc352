#!/usr/bin/env bash
# An upgrade to a release that the catalog doesn't list fails no request, and can be rolled back.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/releases.sh"

step "A listed release is installed."
prepare_unlisted
prepare_newest
karmadm init "${NEWEST[@]}" "${PIN[@]}"
policy kept

step "With no source and no way to GitHub, the upgrade is refused."
exits 3 karmadm upgrade --version "$NEXT" --yes
says "must be read from its tag" --release-source

step "With the source, the plan calls the release unverified, and the upgrade fails no request."
run karmada-load "$ADMIN" "$KARMADM" -n "$NS" upgrade "${UNLISTED[@]}" --yes
says "$NEXT is newer than this karmadm, and is unverified" "Karmada $NEXT works"
rm -r source
karmadm check --deep

step "The rollback needs no source, and fails no request."
karmada-load "$ADMIN" "$KARMADM" -n "$NS" rollback --yes
karmadm check --deep
karmada get propagationpolicy kept
run karmadm status
says "Karmada v1.20.0"
