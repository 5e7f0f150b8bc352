# shellcheck shell=bash
# For the scenarios that start from what karmadm 0.1.0 has made.

[[ -x ${KARMADM_0_1:-} ]] || skip "KARMADM_0_1 names no karmadm 0.1.0"

released() { KARMADM=$KARMADM_0_1 karmadm "$@"; }

# The first command may rewrite the admin kubeconfig, so the load has a copy.
under_load() {
  cp "$ADMIN" load.config
  karmada-load --report load.json load.config "$KARMADM" -n "$NS" "$@"
  none_lost load.json
}

# has_kept VERSION: the instance is well at that version, and has the policy `kept`.
has_kept() {
  karmadm check --deep
  equals "$(karmadm status -o json | jq -r .version)" "$1"
  karmada get propagationpolicy kept
}
