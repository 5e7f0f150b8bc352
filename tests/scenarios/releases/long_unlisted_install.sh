#!/usr/bin/env bash
# A release that the catalog doesn't list installs from its source, and no later command needs that again.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/releases.sh"

step "The release installs from its source, with no restart."
prepare_unlisted
run karmadm init "${UNLISTED[@]}" "${PIN[@]}"
says "$NEXT is newer than this karmadm, and is unverified"
works
karmadm check --deep
equals "$(restarts)" ""

step "A bundle is made from the source, and then the source goes."
# No agent runs here, so any image will do for it.
testcluster tag docker.io/karmada/karmada-agent:{v1.18.2,"$NEXT"}
from=$(registry start $((5000 + RANDOM % 5000)))
karmadm images "${UNLISTED[@]}" "${PIN[@]}" | xargs registry fill "${from#*:}"
SSL_CERT_FILE=$HOME/registry.crt karmadm bundle create "${UNLISTED[@]}" "${PIN[@]/#registry.k8s.io/$from}" \
  --private-image-registry "$from" --to b.tar
rm -rf source .cache

step "The instance has the release: init puts a deleted CRD back, and check passes."
karmada delete crd works.work.karmada.io
karmadm init
karmada get crd works.work.karmada.io
karmadm check --deep

step "A backup has the release: it is restored where no instance is left."
policy kept
karmadm backup --to b --plaintext
karmadm uninstall --purge --yes
namespace_goes
karmadm restore --from b --yes
works
karmada get propagationpolicy kept

step "The bundle has the release: it installs with nothing else."
karmadm uninstall --purge --yes
namespace_goes
run karmadm init --bundle b.tar "${PIN[@]}"
says "Karmada $NEXT works"
karmadm check --deep
