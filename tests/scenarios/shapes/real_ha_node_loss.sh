#!/usr/bin/env bash
# A highly available instance survives the loss of each node.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "A highly available instance runs on three nodes."
start_other --nodes 3
move_to_other
karmadm init "${NEW[@]}" "${PIN[@]}" --ha --etcd-storage-mode hostPath
works
host get poddisruptionbudget karmada-etcd

for node in 1 2 3; do
  step "Requests succeed again within half a minute of the loss of node $node, and check names it."
  # A load balancer in front would pick a living node.
  living=$(testcluster address $((node % 3 + 1)))
  sed -E "s#^( *)server: https://[^:]*(.*)#\1server: https://$living\2\n\1tls-server-name: localhost#" "$ADMIN" >door
  karmada-load --report load.json door bash -c "sleep 2; testcluster kill-node $node; sleep 65" || true
  jq -c '.longest_outage_s, .failures[-3:][]' load.json
  jq -e '([.failures[].at_s] | max // 0) < 2 + 30' load.json
  exits 1 karmadm check
  says "Node other-$node: is not ready"

  step "Node $node comes back, and no write is lost."
  testcluster start-node "$node"
  karmadm status --wait --timeout 3m
  eventually none_lost load.json
done

step "A purge names the dead node that holds data, and finishes when it is back."
testcluster kill-node 3
kubectl wait node/other-3 --for condition=Ready=Unknown --timeout 90s
exits 1 karmadm uninstall --purge --yes
says "on node other-3"
testcluster start-node 3
karmadm uninstall --purge --yes
