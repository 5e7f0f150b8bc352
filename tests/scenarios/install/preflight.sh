#!/usr/bin/env bash
# The preflight checks report every problem at once, and write nothing.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

objects() { host get deployments,services,secrets,leases -o name; }

step "A namespace is full of obstacles."
kubectl create namespace "$NS"
kubectl label namespace "$NS" pod-security.kubernetes.io/enforce=baseline
host create deployment karmada-scheduler --image localhost/pause:1 --replicas 0
host annotate deployment karmada-scheduler meta.helm.sh/release-name=theirs
host create service nodeport squatter --tcp 80 --node-port 32001
before=$(objects)

step "init names all of them in one run."
exits 3 karmadm init "${NEW[@]}" "${PIN[@]}" --port 32001 \
  --karmada-webhook-image example.test/karmada-webhook:latest \
  --karmada-controller-manager-image example.test/karmada-controller-manager:v1.17.5 \
  --set components.scheduler.serviceAccountName=absent --karmada-apiserver-priority-class unknown \
  --set components.webhook.nodeSelector.pool=none
says "has the tag latest"
says "has the tag v1.17.5"
says "/squatter: holds node port 32001"
says "the Helm release theirs"
says "/absent: does not exist, and is needed by karmada-scheduler"
says "PriorityClass unknown"
says "lacks the label pool=none"
says "forbids etcd's hostPath"

step "check runs the same checks before an install."
exits 1 karmadm check "${NEW[@]}" "${PIN[@]}"
says "✘ no object of another's" "✔ the node port is free"

step "A file of the user's is not overwritten."
echo mine >mine
exits 3 karmadm init "${NEW[@]}" "${PIN[@]}" --kubeconfig-out mine
says "not this instance's"
equals "$(cat mine)" mine

step "With --ha, a kubelet that is too old for the sysctls is named, though the API server is new."
on_exit kubectl delete node "$NS"
kubectl create -f - <<END
{apiVersion: v1, kind: Node, metadata: {name: $NS}, status: {nodeInfo: {kubeletVersion: v1.28.9}, conditions: [{type: Ready, status: 'True'}]},
 spec: {taints: [{key: old, effect: NoSchedule}]}}
END
exits 3 karmadm init "${NEW[@]}" "${PIN[@]}" --ha --set 'components.all.tolerations=[{operator: Exists}]'
says "the kubelet of $NS: runs v1.28.9"

step "Nothing was written to the host."
equals "$(objects)" "$before"
