#!/usr/bin/env bash
# Each command connects only to the host's API and to what it is about, and works with nothing else in reach.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/store.sh"

# Prints each address that karmadm has connected to, but for its own tunnels on loopback.
destinations() {
  sed -nE 's/.*sin6?_port=htons\(([0-9]+)\).*"([0-9a-f.:]+)".*/\2:\1/p' trace | { grep -vxFf <(tunnels) || true; } | sort
}

tunnels() { sed -nE 's/.*getsockname.*htons\(([0-9]+)\).*"127\.0\.0\.1".*/127.0.0.1:\1/p' listened; }

# reaches_only NAME,... ARGUMENT...: the names stand for addresses.
reaches_only() {
  local found
  strace --follow-forks --seccomp-bpf --output calls --trace connect,getsockname \
    "$KARMADM" -n "$NS" --timeout 100s "${@:2}" >printed 2>said || { cat said && fail "karmadm $2 has failed"; }
  grep ' connect(' calls >trace || true
  grep -v ' connect(' calls >listened || true
  found=$(destinations | sed -e "s/^$HOST$/host/; s/^$(testcluster address):32443$/endpoint/; s/.*:9070$/store/; s/.*:53$/dns/")
  echo "karmadm ${*:2:2}: $(sort <<<"$found" | uniq -c | xargs)"
  equals "$(sort -u <<<"$found" | grep -vxE "|${1//,/|}" || true)" ""
}

# firewall -I|-D: keeps the workstation from every node port.
firewall() { iptables "$1" OUTPUT -p tcp --dport 30000:32767 -j REJECT --reject-with tcp-reset; }

HOST=$(kubectl config view -o 'jsonpath={..server}' | cut -d/ -f3)
start_store

step "Commands that need no cluster connect to nothing."
reaches_only nothing images "${NEW[@]}"
reaches_only nothing render "${NEW[@]}" "${PIN[@]}"
reaches_only nothing rbac
reaches_only nothing config

step "The others connect to the host, and some try the endpoint, which is closed."
firewall -I
on_exit iptables -D OUTPUT -p tcp --dport 30000:32767 -j REJECT --reject-with tcp-reset
reaches_only host check "${OLD[@]}" "${PIN[@]}"
reaches_only host,endpoint init "${OLD[@]}" "${PIN[@]}" --port 32443
grep -q . trace
for command in status list check "check --deep" init "certs renew" "certs rotate-ca --yes"; do
  read -ra words <<<"$command"
  reaches_only host,endpoint "${words[@]}"
done
for command in kubeconfig "certs check" "member list" "etcd status" "etcd defrag --yes" "access grant ada --role view --ttl 1d" \
  "access list" "access revoke ada --yes" "addon list" "config --stored" "backup --to b --plaintext"; do
  read -ra words <<<"$command"
  reaches_only host "${words[@]}"
done
karmadm config --stored >karmada.yaml
reaches_only host,endpoint diff -f karmada.yaml
reaches_only host,endpoint apply -f karmada.yaml
reaches_only host,endpoint upgrade "${NEW[@]}" --yes
reaches_only host,endpoint rollback --yes

step "A store is reached only by the commands that name one."
reaches_only host,store backup --to s3://bucket/karmada/ --plaintext
reaches_only store backup verify --from s3://bucket/karmada/
reaches_only host,endpoint,store restore --from s3://bucket/karmada/ --yes
reaches_only host uninstall --purge --yes
