#!/usr/bin/env bash
# The kubeconfigs and proxy settings of real distributions take karmadm where they take kubectl.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/logins.sh"

unset {http,https,all,no}_proxy {HTTP,HTTPS,ALL,NO}_PROXY

# Both programs must get through with the kubeconfig on standard input, and the variables given as arguments.
both_work() {
  cat >shape
  env KUBECONFIG=shape "$@" kubectl get nodes >/dev/null
  env KUBECONFIG=shape "$@" "$KARMADM" list >/dev/null
}

# both_go ROUTE VARIABLE...: both take that route, proxy or direct, with the kubeconfig `routed`.
both_go() {
  local command before
  for command in "kubectl get nodes" "$KARMADM list"; do
    before=$(grep -c CONNECT proxy.log || true)
    # shellcheck disable=SC2086 # The command is several words.
    env KUBECONFIG=routed "${@:2}" $command &>/dev/null || [[ $1 == proxy ]]
    equals "$command $(if (($(grep -c CONNECT proxy.log) > before)); then echo proxy; else echo direct; fi)" "$command $1"
  done
}

# certificate NAME KEY-OPTION...: a client certificate of the host's CA. It is X.509 v1.
certificate() {
  openssl req -new -nodes -subj /O=system:masters/CN="$1" -keyout "$1.key" -out "$1.csr" -newkey "${@:2}" 2>/dev/null
  local signing=(-in "$1.csr" -CA "$pki/ca.crt" -CAkey "$pki/ca.key" -out "$1.crt")
  # OpenSSL makes v1 by itself before 3.2, and only on request since.
  openssl req -x509v1 "${signing[@]}" 2>/dev/null || openssl x509 -req "${signing[@]}" 2>/dev/null
}

embedded() { echo "\"client-certificate-data\": \"$(base64 -w0 "$1")\", \"client-key-data\": \"$(base64 -w0 "$2")\""; }

# plugin VERSION STATUS [FIELDS]: a login plugin that prints that status, and counts its runs.
plugin() {
  jq -n "{apiVersion: \"client.authentication.k8s.io/$1\", kind: \"ExecCredential\", status: $2}" >credential
  echo "{exec: {apiVersion: \"client.authentication.k8s.io/$1\", command: \"./plugin\", ${3:-}}}"
}

with_account
printf '#!/bin/sh\necho >>%s/runs\ncat %s/credential\n' "$HOME" "$HOME" >plugin
chmod +x plugin
token=$(session_token)
pki=${KUBECONFIG%/*}/pki
server=$(kubectl config view -o 'jsonpath={..server}')
later=$(date -u -d '1 hour' +%FT%TZ)

step "EKS and GKE: a plugin prints a token, and karmadm runs it once."
with_user "$(plugin v1beta1 "{token: \"$token\", expirationTimestamp: \"$later\"}" 'args: ["eks"], env: null')" | both_work
with_user "$(plugin v1 "{token: \"$token\"}" 'provideClusterInfo: true, interactiveMode: "IfAvailable", installHint: "a\nb"')" | both_work
: >runs
karmadm list --kubeconfig shape
equals "$(wc -l <runs)" 1

step "MicroK8s: an X.509 v1 certificate."
certificate rsa rsa:2048
matches 'Version: 1' openssl x509 -in rsa.crt -noout -text
with_user "{$(embedded rsa.crt rsa.key)}" | both_work

step "AKS: a certificate and a token together."
with_user "{$(embedded rsa.crt rsa.key), token: \"$token\"}" | both_work

step "k3s and Talos: a key in SEC 1 form, with the CA after the certificate; and an Ed25519 key."
certificate ec ec -pkeyopt ec_paramgen_curve:P-256
with_user "{$(embedded <(cat ec.crt "$pki/ca.crt") <(openssl ec -in ec.key 2>/dev/null))}" | both_work
certificate ed ed25519
with_user '{"client-certificate": "ed.crt", "client-key": "ed.key"}' | both_work

step "Teleport: a plugin prints a certificate, and the server has another name."
admin=$(kubectl config view --raw --flatten -o json | jq '.users[0].user |
  {clientCertificateData: (.["client-certificate-data"] | @base64d), clientKeyData: (.["client-key-data"] | @base64d)}')
with_user "$(plugin v1beta1 "$admin")" '{"tls-server-name": "kubernetes.default.svc"}' | both_work

step "OpenShift: names with slashes and colons, and no verification."
with_user "{token: \"$token\"}" '{"insecure-skip-tls-verify": true, "certificate-authority-data": ""}' |
  jq '.contexts[0].name = "default/api-corp:6443/kube:admin" | .["current-context"] = .contexts[0].name' | both_work

step "Rancher: a path in the server's URL."
kubectl proxy --port 8011 --api-prefix /k8s/clusters/c-1/ >/dev/null &
eventually curl --fail --silent http://127.0.0.1:8011/k8s/clusters/c-1/version
with_user '{}' '{server: "http://127.0.0.1:8011/k8s/clusters/c-1"}' | both_work

step "By hand: wrapped base64, and empty fields."
with_user "{token: \"$token\", username: \"\", \"client-key\": \"\"}" |
  jq '.clusters[0].cluster["certificate-authority-data"] |= .[:64] + "\n" + .[64:]' | both_work

step "Several files: an absent one, an empty one, and one with only the user and an empty current context."
: >empty
with_user "{token: \"$token\"}" | jq '{apiVersion, kind, users, clusters: null, "current-context": ""}' >user
with_user '{}' | jq '.users = null' | both_work KUBECONFIG=absent:empty::user:shape

step "The environment's proxy is used, or not, as Go decides."
printf '%s\n' 'Port 3129' 'Listen 127.0.0.1' 'LogLevel Connect' 'BasicAuth me secret' >proxy.conf
tinyproxy -d -c proxy.conf >proxy.log &
eventually curl --silent --output /dev/null http://127.0.0.1:3129
proxy=HTTPS_PROXY=me:secret@127.0.0.1:3129
address=${server#https://}
with_user "{token: \"$token\"}" | tee routed | both_work "$proxy"
both_go proxy "$proxy" NO_PROXY=corp.test,
both_go proxy "$proxy" "NO_PROXY=${address%:*}:1"
both_go direct "$proxy" "NO_PROXY=corp.test, ${address%:*},"
both_go direct "$proxy" "no_proxy=${address%.*}.0/24"
with_user "{token: \"$token\"}" '{"proxy-url": "http://me:secret@127.0.0.1:3129"}' >routed
both_go proxy 'NO_PROXY=*'
