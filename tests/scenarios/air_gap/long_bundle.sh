#!/usr/bin/env bash
# A bundle carries an install and an upgrade to a node that has no images.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "One registry holds the images, and another on a second cluster is empty."
start_other
images=$(for version in v1.17.5 v1.18.2; do karmadm images --version "$version" "${PIN[@]}"; done | sort -u)
from=$(registry start $((5000 + RANDOM % 5000)))
xargs registry fill "${from#*:}" <<<"$images"
to=$(other registry start 5002)
export SSL_CERT_FILE=$HOME/registry.crt
outside=(--kube-image-tag v1.34.3 --etcd-image "$from/etcd:3.5.16-0" --private-image-registry "$from")
inside=(--kube-image-tag v1.34.3 --etcd-image "$to/k/etcd:3.5.16-0" --private-image-registry "$to/k")

step "images --check tells present images from missing ones."
run karmadm images --check "${NEW[@]}" "${outside[@]}"
says linux/
exits 1 karmadm images --check "${NEW[@]}" --private-image-registry "$from"
says ✘

step "A bundle is created, but not for a platform that the images lack."
create=(karmadm bundle create "${OLD[@]}" "${NEW[@]}" "${outside[@]}" --to b.tar)
exits 3 "${create[@]}" --platform linux/s390x
says "is not built for linux/s390x"
"${create[@]}"
run tar tf b.tar
says oci-layout

step "A push refuses a cut bundle, and fails without a login."
head -c 3000000 b.tar >cut.tar
exits 2 karmadm bundle push cut.tar --registry "$to/k"
DOCKER_CONFIG=/nonexistent exits 1 karmadm bundle push b.tar --registry "$to/k"

step "The first push sends everything, and the second nothing."
run karmadm bundle push b.tar --registry "$to/k"
says "; 0 of"
equals "$(karmadm bundle push b.tar --registry "$to/k" -o json | jq .sent)" 0

step "The bundle installs Karmada on the node with no images."
KUBECONFIG=$(other testcluster kubeconfig)
export TESTCLUSTER_NAME=other
for image in etcd:3.5.16-0 kube-{apiserver,controller-manager}:v1.34.3; do
  testcluster untag "registry.k8s.io/$image"
done
pull_from "$to"
karmadm init --bundle b.tar --version v1.17 "${inside[@]}" --image-pull-secrets login --pin-digests
works

step "It upgrades Karmada, once the digests are pinned anew."
exits 3 karmadm upgrade --bundle b.tar --version v1.18 --yes
says "pinned by digest"
karmadm upgrade --bundle b.tar --version v1.18 --pin-digests --yes
works
karmadm check

step "Exactly the listed images run, each by its digest. The agent's is for members."
running=$(host get deployments,statefulsets -o 'jsonpath={..image}' | xargs -n1 | sed 's/@sha256:.*/@/' | sort)
equals "$running" "$(karmadm images "${NEW[@]}" "${inside[@]}" | grep -v karmada-agent | sed 's/$/@/')"
