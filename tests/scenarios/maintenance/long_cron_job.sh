#!/usr/bin/env bash
# The CronJob backs up under its own role, tells of its failures, and stays off in a copy.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/store.sh"

step "It needs an image that exists, and a key outside the cluster."
start_store
exits 2 karmadm init "${NEW[@]}" "${PIN[@]}" --set maintenance.backupTo=s3://bucket/karmada/
says maintenance.imageRepository maintenance.recipient

step "A user with the least role turns it on, and a run saves a backup that the recipient's key opens."
prepare_maintenance
karmadm rbac --user platform | kubectl apply -f -
with_user '(.users[0].user + {as: "platform"})' >platform.config
karmadm init "${NEW[@]}" "${PIN[@]}" "${MAINTAINED[@]}" --kubeconfig platform.config
matches localhost/karmadm:v karmadm images "${NEW[@]}" "${MAINTAINED[@]}"
maintain_now Succeeded
karmadm backup verify --from s3://bucket/karmada --identity backup.key
run karmadm status
says "ago, to s3://bucket/karmada/"
karmadm check
not kubectl auth can-i create pods -n "$NS" --as "system:serviceaccount:$NS:karmada-maintenance"

step "A copy is nobody's default, and runs no maintenance until it is resumed."
run karmadm restore --name drill --from s3://bucket/karmada --identity backup.key
says "It is a copy"
equals "$(host get cronjob drill-karmada-maintenance -o 'jsonpath={.spec.suspend}')" true
exits 3 karmadm maintain --name drill
run karmadm backup --to b --plaintext --dry-run
lacks drill
karmadm restore --resume --name drill
equals "$(host get cronjob drill-karmada-maintenance -o 'jsonpath={.spec.suspend}')" false
karmadm uninstall --name drill --purge --yes

step "A run that fails shows in status, with its cause."
host patch secret store -p '{"stringData": {"AWS_SECRET_ACCESS_KEY": "wrong"}}'
maintain_now Failed
run karmadm status
says "its last run failed" "does not accept the credentials"

step "Turned off, it leaves nothing."
karmadm init --set maintenance=null
eventually not matches maintenance host get cronjobs,roles,rolebindings,serviceaccounts -o name
