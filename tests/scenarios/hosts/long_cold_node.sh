#!/usr/bin/env bash
# A node with no image pulls them ahead of their pods, in the order of need.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

pullers() { host get pods -l app.kubernetes.io/component=puller -o name; }
# Prints the programs whose images the pullers asked for, in that order.
pulled_ahead() {
  host get events --field-selector reason=Pulling -o json |
    jq -r '[.items[] | select(.involvedObject.name | test("puller"))] | sort_by(.metadata.name | sub(".*[.]"; ""))[].message' |
    sed -E 's#.*/([^/]*):.*#\1#'
}

step "A first install pulls each image ahead, etcd's and the API server's first, and leaves no puller."
start_other
move_to_other
releases load v1.17.5
registry mirror 5000 800
karmadm init "${OLD[@]}" "${PIN[@]}"
works
equals "$(pulled_ahead | head -n 2 | sort | xargs)" "etcd kube-apiserver"
equals "$(pulled_ahead | tail -n 1 | grep -cE 'scheduler|controller-manager')" 1
equals "$(pullers)$(restarts)" ""

step "A wrong mirror is found before the backup, and no pod changes."
before=$(record && pod_ids)
exits 1 karmadm upgrade "${NEW[@]}" --yes --backup-to backup --private-image-registry example.test/wrong
says "the node other-1" "can't get the image example.test/wrong/"
equals "$(record && pod_ids)" "$before"
test ! -e backup

step "An upgrade has its images on the node before any of its pods asks for one."
host delete events --all
karmadm upgrade "${NEW[@]}" --yes
equals "$(pulled_ahead | wc -l)" 4
equals "$(host get events --field-selector reason=Pulling -o name | wc -l)" 4
equals "$(pullers)" ""

step "A host that forbids the pullers goes without."
kubectl create -f - <<'END'
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: no-bare-pods}, spec: {
  matchConstraints: {objectSelector: {matchLabels: {app.kubernetes.io/component: puller}},
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]},
  validations: [{expression: "false"}]}}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: no-bare-pods},
 spec: {policyName: no-bare-pods, validationActions: [Deny]}}
END
eventually not host run probe --image localhost/pause:1 -l app.kubernetes.io/component=puller --dry-run=server
testcluster tag docker.io/karmada/karmada-scheduler:v1.18.2 example.test/scheduler:v1.18.2
run karmadm init -v --karmada-scheduler-image example.test/scheduler:v1.18.2
says "is not pulled ahead"
works
