# shellcheck shell=bash
# For the scenarios with an S3 server, and with karmadm's own image.

# start_store: serves the bucket `bucket` from the folder `store`, where both the workstation and the pods reach it.
start_store() {
  local address
  address=$(testcluster address workstation):9070
  export AWS_ACCESS_KEY_ID=scenario AWS_SECRET_ACCESS_KEY=scenario-secret
  export AWS_ENDPOINT_URL=http://$address AWS_ALLOW_HTTP=true
  mkdir -p store/bucket
  MINIO_ROOT_USER=$AWS_ACCESS_KEY_ID MINIO_ROOT_PASSWORD=$AWS_SECRET_ACCESS_KEY MINIO_UPDATE=off \
    minio server --quiet --address "$address" store &
  eventually karmadm backup list --from s3://bucket
}

# s3 METHOD PATH [CURL-ARGUMENT...]: a signed request to the store.
s3() {
  curl --silent --fail --aws-sigv4 aws:amz:us-east-1:s3 --user "$AWS_ACCESS_KEY_ID:$AWS_SECRET_ACCESS_KEY" \
    --header "x-amz-content-sha256: UNSIGNED-PAYLOAD" --request "$1" "$AWS_ENDPOINT_URL/$2" "${@:3}"
}

backups_in() { karmadm backup list --from "$1" -o json | jq -r '.[].path'; }

# prepare_maintenance: loads karmadm's image, stores the Secret `store`, and sets MAINTAINED to the flags that use both.
prepare_maintenance() {
  testcluster image "localhost/karmadm:v$("$KARMADM" --version | cut -d' ' -f2)" "/karmadm=$KARMADM" \
    /etc/ssl/certs/ca-certificates.crt=/etc/ssl/certs/ca-certificates.crt
  [[ -e backup.key ]] || age-keygen -o backup.key
  kubectl get namespace "$NS" || kubectl create namespace "$NS"
  host create secret generic store --from-env-file <(env | grep ^AWS_)
  # shellcheck disable=SC2034 # Only scenarios use it.
  MAINTAINED=(--set maintenance.imageRepository=localhost/karmadm --set maintenance.backupTo=s3://bucket/karmada/
    --set maintenance.keep=2 --set maintenance.secret=store --set "maintenance.recipient=$(age-keygen -y backup.key)")
}

# maintain_now Succeeded|Failed: starts a run of the CronJob, and requires that its pod ends so.
maintain_now() {
  local job=run-$RANDOM
  host create job "$job" --from cronjob/karmada-maintenance
  eventually matches 'Succeeded\|Failed' host get pods -l "job-name=$job" -o 'jsonpath={..status.phase}'
  run host logs -l "job-name=$job" --tail 50
  matches "$1" host get pods -l "job-name=$job" -o 'jsonpath={..status.phase}'
}
