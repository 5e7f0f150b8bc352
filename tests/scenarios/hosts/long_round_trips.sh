#!/usr/bin/env bash
# No command asks one thing after another that it could ask at once. The count doesn't depend on the machine.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

# within COUNT ARGUMENT...: the delay is long, so that the requests of one round overlap on a busy machine too.
within() {
  local count
  testcluster far 400 "$KARMADM" -vv "${@:2}" 2>log >/dev/null
  count=$(round-trips <log)
  echo "karmadm ${*:2}: $count"
  ((count <= $1)) || too_many+=("${*:2}: $count")
}

step "An instance runs in the usual place, alone on its host."
start_other
move_to_other
releases load v1.17.5
"$KARMADM" init "${OLD[@]}" "${PIN[@]}"
"$KARMADM" config --stored >karmada.yaml

step "Each command that waits for no pod takes no more rounds of requests than this."
too_many=()
within 1 kubeconfig
within 1 certs check
within 2 member list
within 2 status
within 3 list
within 4 check
within 4 init
within 5 apply -f karmada.yaml
within 5 diff -f karmada.yaml
within 4 init --dry-run
within 6 upgrade "${NEW[@]}" --dry-run
within 6 backup --to backup --plaintext
equals "${too_many[*]}" ""
