#!/usr/bin/env bash
# apply makes the instance what a file says, and diff shows what it would do.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

# write_file LINE...
write_file() {
  printf '%s\n' "version: ${NEW[1]}" "crds: ${NEW[3]}" ${NEW[5]:+"releaseFile: ${NEW[5]}"} \
    'images: {kubeTag: v1.34.3, etcdTag: 3.5.16-0}' "$@" >karmada.yaml
}

step "On an empty host there is something to do, and diff writes nothing."
write_file 'components: {scheduler: {labels: {team: platform}}}'
exits 1 karmadm diff -f karmada.yaml
says "+ Deployment"
exits 1 kubectl get namespace "$NS"

step "apply installs it, and leaves no file."
karmadm apply -f karmada.yaml
equals "$(find . -type f -not -path '*/cache/*' -not -path './.cache/*')" ./karmada.yaml
equals "$(karmadm diff -f karmada.yaml -o json | jq .differs)" false
karmadm diff -f <(karmadm config --stored)

step "Drift is a difference."
host scale deployment karmada-webhook --replicas 2
exits 1 karmadm diff -f karmada.yaml
says "~ Deployment $NS/karmada-webhook"

step "A key that leaves the file leaves the instance, and the port stays."
port=$(record | jq .site.nodePort)
write_file 'members: {lost: {kubeconfig: absent.config}}'
exits 1 karmadm apply -f karmada.yaml
says "member lost" absent.config
equals "$(host get deployment karmada-scheduler -o 'jsonpath={..team}')" ""
equals "$(record | jq .site.nodePort)" "$port"

step "init doesn't take a file with members."
exits 2 karmadm init -f karmada.yaml
says "karmadm apply"
