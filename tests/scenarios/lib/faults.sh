# shellcheck shell=bash
# The fault campaign runs each command behind a proxy that spoils each of its requests in turn.
# A test that needs no cluster requires that each of the engine's operations is named after `survives` in lib/campaign.sh.

MOST_RUNS=400
# shellcheck disable=SC2034 # Only scenarios use it.
PASSING=drop,lose,429,500,409,expire

# inject FAULTS [SHARE]: the faults for the rest of the scenario, and the share of the requests that meet one.
inject() {
  PROXY=(--journal "$HOME/.injected" --share "${2:-1}" --seed "${SEED:-1}")
  FAULTS=$1
  # A tunnel can be broken only while it is left encrypted.
  [[ $FAULTS != *cut* ]] || return 0
  PROXY+=(--karmada)
  testcluster pod-route replace
  on_exit testcluster pod-route delete
}

# survives OPERATION ARGUMENT...: runs karmadm behind the proxy, and again after each kill. `-` is for no operation.
survives() {
  local runs=0 status
  step "karmadm ${*:2:2} survives the faults."
  truncate --size 0 .injected .authorities .logged
  until RUST_LOG=karmadm::engine=debug fault-proxy "${PROXY[@]}" "$FAULTS" "$KARMADM" -n "$NS" --timeout 100s "${@:2}" >.printed 2>.said; do
    status=$?
    # The kill came at the last write, and now there is nothing to undo, revoke or remove.
    if ((status == 3 && runs > 0)) && grep -E 'has no upgrade to undo|no such login|no such member' .said; then break; fi
    ((status == 137)) || { tail -n 5 .injected && cat .said && fail "it has failed"; }
    ((++runs < MOST_RUNS)) || { tail -n 5 .injected && fail "it gets no further"; }
    cat .said >>.logged
    # The next run would wait five seconds for them to expire.
    host delete leases -l app.kubernetes.io/managed-by=karmadm --wait=false >/dev/null
    host get secret karmada-ca --ignore-not-found -o 'jsonpath={.data.tls\.crt}{"\n"}' >>.authorities
  done
  cat .said .printed
  [[ $1 == - ]] || grep -qF "operations::$1 takes its steps" .logged .said || fail "the engine didn't run $1"
  [[ $1 == certs::RotateCa ]] || (($(sort -u .authorities | grep -c . || true) <= 1)) || fail "the CA has changed"
  [[ -s .injected ]] || fail "no fault was injected"
  echo "injected into $1: $(cut -d' ' -f1,2 .injected | sort | uniq -c | xargs)"
}

# met SERVER: the last command met a fault at that server.
met() { matches "^[^ ]* $1 " cat .injected >/dev/null; }
