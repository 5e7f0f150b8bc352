# shellcheck shell=bash
# For the scenarios that start from another installer's Karmada.

# installed_by INSTALLER: installs v1.17.5 as the benchmarks do. Its admin kubeconfig is `old`.
installed_by() {
  step "Karmada is installed by $1."
  export NS=karmada-system
  namespace_goes
  # The next install by karmadactl would find this one's data.
  on_exit testcluster enter rm -rf /var/lib/karmada-etcd
  mkdir -p scratch/home .kube
  # The benchmarks' functions stay in a subshell, because one has the name of one of ours.
  (
    export SCRATCH=$HOME/scratch
    # shellcheck source=/dev/null
    source "$SCENARIOS/../benchmark/installers.sh"
    prepare "$1" v1.17.5
    install_with "$1" v1.17.5
    wait_until_working
    cp "$ADMIN_KUBECONFIG" old
  )
  kubectl --kubeconfig old create serviceaccount robot
  kubectl --kubeconfig old create token robot >robot.token
  kubectl --kubeconfig old create secret generic old --from-literal k=needle-needle
}

# The Secret `old` as etcd stores it.
stored_secret() { etcd get /registry/secrets/default/old | tr -cd '[:print:]'; }

# adopted_and_upgradable PODS: PODS is what `member_pods` printed before the adoption.
adopted_and_upgradable() {
  step "The adopted instance keeps its kubeconfig, objects, member and tokens."
  works old
  karmadm check
  karmada get secret old
  run karmadm status
  says "member1  Push  ready"
  run whoami_with robot.token
  says robot

  step "Its Secrets are now encrypted."
  run stored_secret
  says k8s:enc:secretbox
  lacks needle

  step "It is upgraded with no failed request, and the member's pods are untouched."
  karmada-load old "$KARMADM" upgrade "${NEW[@]}" --yes
  works old
  equals "$(member_pods)" "$1"
}
