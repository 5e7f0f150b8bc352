# shellcheck shell=bash
# For the scenarios with member clusters.

on() { TESTCLUSTER_NAME=$1 testcluster exec "${@:2}"; }

# start_member NAME: starts a cluster of that name with both releases' images, and copies its kubeconfig to NAME.config.
start_member() {
  on_exit env TESTCLUSTER_NAME="$1" testcluster down
  on "$1" testcluster up
  on "$1" releases load v1.17.5 v1.18.2
  on "$1" kubectl config view --raw --flatten >"$1.config"
}

listed() { karmadm member list -o json | jq -r --arg name "$1" ".[] | select(.name == \$name) | $2"; }
agent_pods() { on "$1" kubectl -n karmada-system get pods -l app=karmada-agent -o "jsonpath={range .items[*]}${2:-{.metadata.name\}}{\"\\n\"}{end}"; }
workload_pods() { on "$1" kubectl get pods -l app=web -o 'jsonpath={range .items[*]}{.metadata.uid} {..restartCount}{"\n"}{end}'; }

# reaches CLUSTER...: a new Secret arrives on each, which shows that Karmada still acts there.
reaches() {
  local name=sent-$RANDOM cluster
  karmada create secret generic "$name"
  policy "$name"
  for cluster; do eventually on "$cluster" kubectl get secret "$name"; done
}

# runs_web CLUSTER...: starts the Deployment `web` on each.
runs_web() {
  local cluster
  karmada create deployment web --image localhost/pause:1
  policy web
  for cluster; do eventually on "$cluster" kubectl wait deployment/web --for condition=Available --timeout 1s; done
}

# firewall -I|-D CLUSTER: keeps that cluster's pods from the host's node, or lets them through again.
firewall() { on "$2" testcluster enter iptables "$1" FORWARD -d "$(testcluster address)" -p tcp -j REJECT --reject-with tcp-reset; }
