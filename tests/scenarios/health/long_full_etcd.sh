#!/usr/bin/env bash
# A full etcd is named, and can be backed up.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"
source "${0%/*}/../lib/advice.sh"

step "etcd is filled to its quota."
karmadm init "${NEW[@]}" "${PIN[@]}" --etcd-extra-args=--quota-backend-bytes=12000000
count=0
while head -c 1000000 /dev/urandom | etcd put "/litter/$count"; do count=$((count + 1)); done

step "status names the alarm and its remedy."
exits 1 karmadm status
says "has the alarm NOSPACE" quota-backend-bytes

step "A backup still works."
karmadm backup --to b --plaintext

step "The advice clears the alarm, and writes work again."
problems
take_advice
policy later
karmadm check

step "Filled again, it is in the end still full after a defragmentation."
while
  while head -c 200000 /dev/urandom | etcd put "/litter/$count"; do count=$((count + 1)); done
  exits 1 karmadm etcd status
  says leader NOSPACE
  karmadm etcd defrag 2>defrag.log
do :; done
matches "still holds" cat defrag.log

step "With the litter deleted, a defragmentation frees its room and clears the alarm."
etcd del --prefix /litter/
run karmadm etcd defrag
says "NOSPACE is cleared"
karmadm etcd status
policy again

step "check warns well before the quota."
while (($(karmadm etcd status -o json | jq '.members[0] | .bytes * 100 / .quota | floor') < 76)); do
  head -c 1000000 /dev/urandom | etcd put "/litter/$((count += 1))"
done
run karmadm check
says "of its quota of"
