#!/usr/bin/env bash
# With no earlier backup, the advice still repairs a lost CA and saves the data of a deleted claim.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/advice.sh"

step "An instance has its data on a claim."
volume
karmadm init "${NEW[@]}" "${PIN[@]}" --storage-classes-name "$NS"
policy kept

step "Its CAs are deleted, and the advice brings new ones."
host delete secret karmada-ca karmada-etcd-ca
run problems
says karmada-ca karmada-etcd-ca
take_advice
karmadm check

step "Its claim is deleted. status fails while the data is still there."
host delete pvc karmada-etcd-data --wait=false
exits 1 karmadm status
says "is being deleted" "backup --to FILE" "restore --from FILE"

step "The advice saves the data onto a new volume."
NS=$NS-new volume
kubectl patch pv "$NS-new" --patch "spec: {storageClassName: $NS}"
karmadm backup --to b --plaintext
karmadm restore --from b --yes
karmadm check
karmada get propagationpolicy kept
