#!/usr/bin/env bash
# An external etcd is used under its prefix, and never touched.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/outside_etcd.sh"

step "An etcd runs outside the instance, with another control plane's key in it."
start_outside_etcd
outside_etcdctl put /registry/namespaces/default taken
init=(karmadm init "${OLD[@]}" "${PIN[@]}" --external-etcd-servers "https://outside.$NS.svc:2379")
before=$(host get secret theirs -o yaml)

step "A prefix that is in use is refused, and no Secret is left behind."
exits 3 "${init[@]}" --external-etcd-ca-cert-path ca.crt --external-etcd-client-cert-path tls.crt \
  --external-etcd-client-key-path tls.key
says "holds another control plane's data"
equals "$(host get secrets -o name)" secret/theirs

step "Both API servers use a prefix of their own."
"${init[@]}" --set etcd.external.secret=theirs --external-etcd-key-prefix "/$NS"
works
policy kept
equals "$(host get deployments -o yaml | grep -c -- "--etcd-prefix=/$NS")" 2

step "A backup says that it lacks the data."
run karmadm backup --to b --plaintext
says "holds no object of Karmada"

step "An upgrade, a renewal and a purge leave the user's Secret alone."
karmadm upgrade "${NEW[@]}" --yes
karmadm backup --to newer --plaintext
karmadm certs renew
karmadm uninstall --purge --yes
equals "$(host get secret theirs -o yaml)" "$before"

step "A restore needs --yes, and finds the data where it was."
exits 3 karmadm restore --from newer
says --yes
karmadm restore --from newer --yes
eventually karmada get propagationpolicy kept

step "A login that etcd rejects is taken out again."
files=(--external-etcd-ca-cert-path ca.crt --external-etcd-client-cert-path tls.crt --external-etcd-client-key-path tls.key)
karmadm init --set etcd.external.secret=null "${files[@]}"
authority stranger
openssl req -x509 -newkey rsa:2048 -nodes -keyout bad.key -out bad.crt -subj /CN=bad -CA stranger.crt -CAkey stranger.key \
  -addext basicConstraints=CA:FALSE
exits 1 "$KARMADM" -n "$NS" init "${files[@]/#tls./bad.}" --timeout 40s
says "the change was undone"
equals "$(secret external-etcd tls.crt)" "$(<tls.crt)"
karmadm check
