# shellcheck shell=bash
# The fault campaign runs each command behind a proxy that spoils each of its requests in turn.

# survives FAULTS ARGUMENT...
survives() {
  local counts
  counts=$(faulty "$@")
  [[ -n $counts ]] || fail "no fault was injected into $2"
  echo "injected into $2: $counts"
}

# Prints what no command may change: two objects and the CA.
kept_state() {
  eventually karmada get propagationpolicy/kept secret/kept
  karmada get propagationpolicy/kept secret/kept -o 'jsonpath={..uid} {..data}'
  secret ca tls.crt
}

# life_with FAULTS SHARE: from install to purge, with the faults injected into that share of the requests.
life_with() {
  local before data certificate
  export SHARE=$2

  step "init survives the faults."
  survives "$1" init "${OLD[@]}" "${PIN[@]}"
  works
  karmadm check
  policy kept
  karmada create secret generic kept --from-literal k=v
  before=$(kept_state)
  data=$(data_folder)

  step "upgrade survives the faults."
  survives "$1" upgrade "${NEW[@]}" --yes
  works
  karmadm check
  run karmadm status
  says "Karmada v1.18.2"
  equals "$(kept_state)" "$before"

  step "certs renew survives the faults."
  certificate=$(secret apiserver-cert tls.crt)
  survives "$1" certs renew
  works
  karmadm check
  karmadm backup --to b --plaintext
  policy later
  differs "$(secret apiserver-cert tls.crt)" "$certificate"
  equals "$(kept_state)" "$before"

  step "restore survives the faults, and leaves one data folder."
  survives "$1" restore --from b --yes
  equals "$(kept_state)" "$before"
  works
  run karmadm check
  lacks later
  run karmada get propagationpolicies
  lacks later
  equals "$(testcluster enter ls "$data" | wc -l)" 1

  step "uninstall --purge survives the faults."
  survives "$1" uninstall --purge --yes
  namespace_goes
  exits 1 testcluster enter test -e "$data"
}

old_secret() { kubectl --kubeconfig old get secret old -o 'jsonpath={..uid} {..data}'; }

# adoption_with FAULTS: this needs adoption.sh too.
adoption_with() {
  local before
  installed_by karmadactl
  before=$(old_secret)

  step "adopt survives the faults."
  survives "$1" adopt "${OLD[@]}" --yes
  works old
  karmadm check

  step "The Secret is the same but encrypted, and the CA is the same."
  run stored_secret
  says k8s:enc:secretbox
  equals "$(old_secret)" "$before"
  equals "$(secret ca tls.crt)" "$(secret cert ca.crt)"
}
