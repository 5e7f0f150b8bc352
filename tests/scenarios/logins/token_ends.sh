#!/usr/bin/env bash
# A token that ends midway stops the run, and a new login finishes it.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/logins.sh"

with_account

step "A token that has ended is refused at the start."
with_user '{token: "ended"}' >login
exits 3 karmadm --kubeconfig login init "${NEW[@]}" "${PIN[@]}"
says "log in again"

step "A token that ends midway stops the run before its timeout."
with_user "{token: \"$(session_token)\"}" >login
exits 1 karmadm --kubeconfig login init "${NEW[@]}" "${PIN[@]}" \
  --set components.webhook.serviceAccountName=late --skip-check service-accounts &
eventually host get deployment karmada-webhook
host delete secret session
wait $!
says "log in again"
lacks "after 1m"
ca=$(secret ca tls.crt)

step "A plugin whose tokens last three seconds is called again and again, and finishes the install."
# It runs for nearly every request, and jq takes too long to start for that.
cat >plugin <<'END'
echo called >>calls
read -r token <robot.token
printf '{"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential",
  "status": {"token": "%s", "expirationTimestamp": "%s"}}' "$token" "$(date -u -d '3 seconds' +%FT%TZ)"
END
host create token robot >robot.token
with_user '{exec: {apiVersion: "client.authentication.k8s.io/v1", command: "sh", args: ["plugin"],
                   interactiveMode: "Never"}}' >login
karmadm --kubeconfig login init --set components.webhook.serviceAccountName=null
works
run test "$(wc -l <calls)" -gt 3
equals "$(secret ca tls.crt)" "$ca"
