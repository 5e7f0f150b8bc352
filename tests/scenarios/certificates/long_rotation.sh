#!/usr/bin/env bash
# A new name changes one certificate, and a new CA changes all of them.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "A new name changes only the API server's certificate, which is served at once."
installed
cp "$ADMIN" old
changed=$(karmadm init --cert-external-dns k.example.test -o json | jq -r '.changes[].name' | sort)
equals "$changed" karmada-apiserver-cert
matches k.example.test served_certificate -noout -ext subjectAltName
works old
policy kept

step "A rotation needs --yes."
ca=$(secret ca tls.crt)
exits 3 karmadm certs rotate-ca
says --yes

step "A killed rotation leaves the old kubeconfig working."
killed_at '"name":"Reissue' certs rotate-ca --yes
eventually works old

step "A backup and a restore leave the rotation unfinished, and status says so."
karmadm backup --to b --plaintext
karmadm restore --from b --yes
run karmadm status
says "a CA rotation is unfinished"

step "Certificates can be renewed meanwhile."
karmadm certs renew
works

step "The finished rotation keeps the data, and the old CA is no longer trusted."
karmadm certs rotate-ca
works
karmadm check
karmada get propagationpolicy kept
run secret apiserver-cert ca.crt
lacks "$ca"
eventually not kubectl --kubeconfig old --insecure-skip-tls-verify get namespaces
