#!/usr/bin/env bash
# An install by karmadactl on an external etcd is adopted, and its data stays where it is.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/outside_etcd.sh"

step "karmadactl installs Karmada on an etcd of the user's."
start_outside_etcd
"$KARMADA_LAB/v1.17.5/bin/karmadactl" init --namespace "$NS" --crds "$(lab-crds v1.17.5)" -d "$HOME/data" \
  --karmada-pki "$HOME/data/pki" --kube-image-tag v1.34.3 --external-etcd-servers "https://outside.$NS.svc:2379" \
  --external-etcd-ca-cert-path ca.crt --external-etcd-client-cert-path tls.crt --external-etcd-client-key-path tls.key \
  --external-etcd-key-prefix /theirs
cp data/karmada-apiserver.config old
kubectl --kubeconfig old create secret generic old --from-literal k=needle-needle

step "The adoption says that it can't be undone, and then encrypts the Secrets in place."
run karmadm adopt "${OLD[@]}" "${PIN[@]}" --yes
says "a failure is not undone"
works old
karmadm check
karmada get secret old
run outside_etcdctl get /theirs/secrets/default/old --write-out fields
says k8s:enc:secretbox
lacks needle
