#!/usr/bin/env bash
# A bundle of karmadm 0.1.0 is pushed, installed and upgraded from.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/released.sh"

step "It makes a bundle of two releases."
from=$(registry start $((5000 + RANDOM % 5000)))
for version in v1.17.5 v1.18.2; do released images --version "$version" "${PIN[@]}"; done | sort -u | xargs registry fill "${from#*:}"
export SSL_CERT_FILE=$HOME/registry.crt
released bundle create "${OLD[@]}" "${NEW[@]}" "${PIN[@]/#registry.k8s.io/$from}" --private-image-registry "$from" --to b.tar
rm -rf .cache

step "The bundle is pushed, and an instance runs and is upgraded from that registry alone."
karmadm bundle push b.tar --registry "$from/far"
pull_from "$from"
karmadm init --bundle b.tar --version v1.17 "${PIN[@]/#registry.k8s.io/$from/far}" --private-image-registry "$from/far" \
  --image-pull-secrets login
policy kept
under_load upgrade --bundle b.tar --version v1.18 --yes
has_kept v1.18.2
