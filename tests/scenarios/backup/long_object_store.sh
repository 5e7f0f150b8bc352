#!/usr/bin/env bash
# Backups go to an S3 bucket, are listed, verified and pruned there, and come back from it.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/store.sh"

step "A store is served, and an instance holds an object."
start_store
installed
policy kept
export KARMADM_PASSPHRASE="correct horse"

step "An object is uploaded, and never replaces another."
karmadm backup --to s3://bucket/single.backup
not test -e s3:
exits 3 karmadm backup --to s3://bucket/single.backup
says "exists already"
exits 2 karmadm backup --to s3://bucket/other.backup --keep 1

step "--keep deletes only this instance's older backups."
strangers=karmada-00000000-v1.18.2-20200101T000000Z.backup
s3 PUT "bucket/daily/$strangers" --data other
s3 PUT bucket/daily/notes.txt --data other
for _ in 1 2 3; do sleep 1 && run karmadm backup --to s3://bucket/daily --keep 2; done
says "Deleted s3://bucket/daily/karmada-$(record | jq -r .id)-"
equals "$(backups_in s3://bucket/daily | wc -l)" 3
s3 GET bucket/daily/notes.txt
newest=$(backups_in s3://bucket/daily | tail -1)
run karmadm status
says "ago, to $newest"

step "list and verify need no cluster, and among several instances verify asks for a choice."
KUBECONFIG=absent exits 2 karmadm backup verify --from s3://bucket/daily
says "several instances" "$strangers" "$newest"
KUBECONFIG=absent run karmadm backup verify --from "$newest"
says "is whole" v1.18.2
exits 1 karmadm backup verify --from "s3://bucket/daily/$strangers"
says "$strangers: is damaged"

step "A restore takes this instance's newest, and says which."
karmada delete propagationpolicy kept
run karmadm restore --from s3://bucket/daily --dry-run
says "replaces the data of" "$NS"
run karmadm restore --from s3://bucket/daily --yes
says "$newest" "PropagationPolicy: 1"
karmada get propagationpolicy kept
exits 2 karmadm restore --from s3://bucket/absent --yes
says "does not exist"

step "Wrong credentials and a missing bucket are named before any work."
AWS_SECRET_ACCESS_KEY=wrong exits 3 karmadm backup --to s3://bucket/daily
says "does not accept the credentials"
exits 3 karmadm backup --to s3://absent/daily
says "its bucket does not exist"

step "A full store is named, keeps what it has, and gets nothing that looks like a backup."
before=$(backups_in s3://bucket/daily)
s3 PUT "minio/admin/v3/set-bucket-quota?bucket=bucket" --data '{"quota": 1024, "size": 1024, "quotatype": "hard"}'
exits 1 karmadm backup --to s3://bucket/daily --keep 1
says "the store is full"
equals "$(backups_in s3://bucket/daily)" "$before"

step "A folder works as a prefix does."
for _ in 1 2; do sleep 1 && karmadm backup --to folder/ --keep 1 --plaintext; done
equals "$(find folder -type f | wc -l)" 1
karmadm backup verify --from folder
