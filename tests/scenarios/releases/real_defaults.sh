#!/usr/bin/env bash
# The default release, with its own etcd and Kubernetes, lasts through an instance's life.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/releases.sh"

step "init takes the release of the CRDs, and its own etcd and Kubernetes."
prepare_newest
load_dependencies 3.7.5 v1.37.1
run karmadm init "${NEWEST[@]:2}"
says "Karmada v1.20.0 works"
works
serves 3.7.5 v1.37.1
policy kept

step "Nothing is outdated, and etcd can be defragmented."
run karmadm status
lacks --dependencies
karmadm etcd defrag --yes
karmadm check --deep

step "A restore brings back the objects of the backup."
karmadm backup --to b --plaintext
policy later
karmadm restore --from b --yes
works
equals "$(karmada get propagationpolicies -o name | grep -o -e kept -e later)" kept

step "The certificates are renewed."
before=$(served_certificate -noout -serial)
karmadm certs renew
works
differs "$(served_certificate -noout -serial)" "$before"

step "etcd grows to three members."
karmadm init --etcd-replicas 3
karmadm check
equals "$(voters)" 3

step "It shrinks to one, which replays those changes when it restarts."
karmadm init --etcd-replicas 1
host delete pod karmada-etcd-0
# The controllers lose their Leases meanwhile, and have to win them back.
eventually works
equals "$(voters)" 1
karmada get propagationpolicy kept
