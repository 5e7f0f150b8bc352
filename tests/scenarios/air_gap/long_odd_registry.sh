#!/usr/bin/env bash
# A bundle is pushed to a registry that takes only a refresh token, and omits Location.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

unset {http,https,all}_proxy {HTTP,HTTPS,ALL}_PROXY

step "A bundle holds indexes, whose manifests are pushed by digest."
start_other
upstream=$(registry start $((5000 + RANDOM % 5000)))
karmadm images "${NEW[@]}" "${PIN[@]}" | xargs registry fill "${upstream#*:}"
source=127.0.0.1:5443/karmada
public-registry "$upstream" 5443 "$KARMADM" bundle create "${NEW[@]}" "${PIN[@]/#registry.k8s.io/$source}" \
  --private-image-registry "$source" --to b.tar

step "The registry wants the token that \`az acr login\` would have stored."
to=127.0.0.1:5444
odd-registry --refresh-token lasting --no-location "$(other registry start 5002)" "$to" 2>replies &
export SSL_CERT_FILE=$HOME/registry.crt
eventually curl --silent --cacert registry.crt "https://$to/v2/"
logged_in_with() {
  mkdir -p "$1"
  jq -n --arg at "$to" --arg token "$1" '.auths[$at] = {auth: ("00000000-0000-0000-0000-000000000000:" | @base64), identitytoken: $token}' >"$1/config.json"
  DOCKER_CONFIG=$HOME/$1 karmadm "${@:2}"
}

step "A token that has ended is named."
exits 1 logged_in_with ended bundle push b.tar --registry "$to/k"
says "docker login $to"

step "With the right one, the images arrive and can be read."
logged_in_with lasting bundle push b.tar --registry "$to/k"
grep -q 'PUT .*/manifests/sha256:' replies
logged_in_with lasting images --check "${NEW[@]}" "${PIN[@]/#registry.k8s.io/$to/k}" --private-image-registry "$to/k"
