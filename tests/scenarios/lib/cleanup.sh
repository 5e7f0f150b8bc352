# shellcheck shell=bash
# What happens when a scenario ends. A scenario calls `on_exit`, since an EXIT trap of its own would replace all this.

# on_exit COMMAND...: runs the command against the first host when the scenario ends.
on_exit() { echo "${*@Q}" >>"$SCENARIO_FILES/on-exit"; }

# discard_namespace NAME: frees its node ports and processors at once, and does not wait for the rest.
discard_namespace() {
  kubectl -n "$1" delete deployments,statefulsets,services --all --wait=false
  kubectl -n "$1" delete pods --all --force --grace-period 0 --wait=false
  kubectl delete namespace "$1" --ignore-not-found --wait=false
}

# end_tree PID: a function in the background is a shell with the real program below it.
end_tree() {
  local child children
  children=$(pgrep -P "$1")
  kill "$1"
  for child in $children; do end_tree "$child"; done
}

diagnose() {
  echo "--- The pods and warnings in $NS"
  host get pods -o wide --request-timeout 10s
  host logs -l app.kubernetes.io/component=etcd --prefix --tail 5 --request-timeout 10s | cut -c-300
  host get events --field-selector type=Warning,reason!=Unhealthy --request-timeout 10s | tail -20
  other kubectl -n karmada-system logs -l app=karmada-agent --prefix --tail 15 --request-timeout 10s 2>/dev/null | cut -c-300
}

finish() {
  local status=$? job failure="" skipped=""
  trap - ERR
  set +e
  ((status == 0)) || note_failure "the script exited with $status"
  [[ ! -e $SCENARIO_FILES/failure ]] || failure=$(<"$SCENARIO_FILES/failure")
  [[ ! -e $SCENARIO_FILES/skipped ]] || skipped=$(<"$SCENARIO_FILES/skipped")
  [[ -z $failure ]] || diagnose

  echo "--- [${SECONDS}s] Cleaning up"
  for job in $(jobs -pr); do end_tree "$job" 2>/dev/null; done
  export KUBECONFIG=$HOST_KUBECONFIG TESTCLUSTER_NAME=host
  # shellcheck source=/dev/null
  [[ ! -e $SCENARIO_FILES/on-exit ]] || source "$SCENARIO_FILES/on-exit"
  discard_namespace "$NS" &>/dev/null
  other testcluster down
  rm -rf "$SCENARIO_FILES"

  [[ -z $skipped ]] || { echo "$skipped" && exit 77; }
  [[ -n $failure ]] || exit 0
  printf 'FAILED: %s\n%s\n' "${0#"$SCENARIOS"/}" "$failure"
  exit 1
}
