#!/usr/bin/env bash
# status gives one line for each cause, and tells what is broken from what it may not or cannot look at.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/advice.sh"

verdict() { { karmadm status -o json || true; } | jq -r '"\(.verdict) \(.problems | length)"'; }

step "An instance is ready, with no warning."
installed
equals "$(karmadm status -o json | jq -c '[.verdict, .problems, .warnings]')" '["ready",[],[]]'

step "Without its Service it is broken."
host delete service karmada-apiserver
exits 1 karmadm status
says "Service $NS/karmada-apiserver: is missing"
equals "$(verdict)" "broken 1"
karmadm init

step "An endpoint that only this workstation can't reach is a warning."
rule=(OUTPUT -p tcp --dport "$(record | jq .site.nodePort)" -j REJECT)
iptables -I "${rule[@]}"
on_exit iptables -D "${rule[@]}"
run karmadm status
says "is ready" "is not reachable from this workstation"

step "An endpoint whose address no node has is broken, and init moves it."
host get configmap karmada-record -o json | jq '.data[] |= (fromjson | .site.address = "127.0.0.1" | tojson)' | host replace -f -
exits 1 karmadm status
says "an address that no node has"
run problems
take_advice
karmadm status

step "A user who may not forward ports is told so."
host create serviceaccount onlooker
karmadm rbac --serviceaccount "$NS:onlooker" | sed 's|pods/portforward|pods/attach|' | kubectl apply -f -
with_user "{token: \"$(host create token onlooker)\"}" >onlooker.config
exits 1 karmadm status --kubeconfig onlooker.config
says "not permitted to look" pods/portforward
KUBECONFIG=onlooker.config matches ^forbidden verdict

step "The loss of the encryption key, or of a CA, is one line."
host get secret karmada-encryption-key -o json | jq 'del(.metadata.uid, .metadata.resourceVersion)' >key
host delete secret karmada-encryption-key
equals "$(verdict)" "broken 1"
host create -f key
host delete secret karmada-ca
exits 1 karmadm certs check
says "karmada-ca: is gone"
equals "$(verdict)" "broken 1"
equals "$(problems)" "Secret $NS/karmada-ca: is gone or damaged"
