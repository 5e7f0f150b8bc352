#!/usr/bin/env bash
# A renewal fails no request and restarts nothing, and its certificates are served when it ends.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

pods() { host get pods -o 'jsonpath={range .items[*]}{.metadata.uid} {..restartCount}{"\n"}{end}'; }

step "Under load, every certificate is replaced."
installed
before=$(pods)
serial=$(served_certificate -noout -serial)
cp "$ADMIN" load.config
karmada-load --report load.json load.config "$KARMADM" -n "$NS" certs renew
differs "$(served_certificate -noout -serial)" "$serial"
equals "$(served_certificate)" "$(secret apiserver-cert tls.crt | openssl x509)"

step "No pod has restarted, and the next init restarts none."
equals "$(karmadm init -o json | jq -c .changes)" "[]"
equals "$(pods)" "$before"
