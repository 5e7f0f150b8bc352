# shellcheck shell=bash
# The stories of the fault campaign. Together they run every operation of the engine.
# shellcheck source-path=SCRIPTDIR/..
source "$SCENARIOS/lib/faults.sh"
source "$SCENARIOS/lib/adoption.sh"
source "$SCENARIOS/lib/members.sh"
source "$SCENARIOS/lib/operator.sh"
source "$SCENARIOS/lib/store.sh"

# Makes the objects that no command may change.
keep_some() {
  policy kept
  karmada create secret generic kept --from-literal k=v
  KEPT=$(kept)
}

kept() { karmada get propagationpolicy/kept secret/kept -o 'jsonpath={..uid} {..data}'; }

# is_whole VERSION
is_whole() {
  # A run that is killed at its last write leaves the next nothing to do, not even a new kubeconfig.
  karmadm kubeconfig >"$ADMIN"
  works
  karmadm check
  equals "$(karmadm status -o json | jq -r .version)" "$1"
  equals "$(kept)" "$KEPT"
}

# restores ARGUMENT...: the backup that these name comes back, and leaves one data folder for each member of etcd.
restores() {
  policy later
  survives restore::Restore restore "$@" --yes
  is_whole "$(karmadm status -o json | jq -r .version)"
  exits 1 karmada get propagationpolicy later
  equals "$(testcluster enter ls "$(data_folder)" | wc -l)" "$(host get statefulsets -o name | wc -l)"
}

life() {
  local before data
  survives init::Init init "${OLD[@]}" "${PIN[@]}"
  keep_some
  is_whole v1.17.5

  survives upgrade::Upgrade upgrade "${NEW[@]}" --yes
  is_whole v1.18.2
  survives rollback::Rollback rollback --yes
  is_whole v1.17.5

  before=$(secret apiserver-cert tls.crt)
  survives certs::Renew certs renew
  differs "$(secret apiserver-cert tls.crt)" "$before"
  is_whole v1.17.5

  before=$(secret ca tls.crt)
  survives certs::RotateCa certs rotate-ca --yes
  differs "$(secret ca tls.crt)" "$before"
  is_whole v1.17.5

  karmadm backup --to b --plaintext
  restores --from b

  data=$(data_folder)
  survives uninstall::Uninstall uninstall --purge --yes
  namespace_goes
  exits 1 testcluster enter test -e "$data"
}

upkeep() {
  installed
  keep_some
  karmadm config --stored | sed '$a monitoring: {enabled: true}' >karmada.yaml
  survives apply::Apply apply -f karmada.yaml --yes
  karmadm diff -f karmada.yaml

  survives access::Grant access grant ada --role view --ttl 1d
  cp .printed ada.config
  kubectl --kubeconfig ada.config get deployments
  survives access::Revoke access revoke ada --yes
  not kubectl --kubeconfig ada.config get deployments
  survives etcd::Defrag etcd defrag --yes

  start_store
  prepare_maintenance
  karmadm init "${MAINTAINED[@]}"
  survives maintain::Maintain maintain
  met store
  survives - backup --to s3://bucket/karmada/ --keep 2 --plaintext
  equals "$(backups_in s3://bucket/karmada/ | wc -l)" 2
  restores --from s3://bucket/karmada/

  host delete secret karmada-encryption-key
  survives restore::keys_only::RestoreKeys restore --keys-only --from s3://bucket/karmada/
  is_whole v1.18.2

  survives uninstall::Uninstall uninstall --purge --yes
  survives restore::Restore restore --from s3://bucket/karmada/ --yes
  survives restore::resume::Resume restore --resume --yes
  is_whole v1.18.2
}

high_availability() {
  karmadm init "${OLD[@]}" "${PIN[@]}"
  keep_some
  # With three of each starting on the one node, etcd's members can get too little time to keep a leader.
  survives init::Init init --ha --set=components.{apiServer,aggregatedApiServer}.replicas=2
  equals "$(voters)" 3
  survives upgrade::Upgrade upgrade "${NEW[@]}" --yes
  is_whole v1.18.2

  karmadm backup --to b --plaintext
  restores --from b
  equals "$(voters)" 3
  survives init::Init init --etcd-replicas 1
  equals "$(voters)" 1
  is_whole v1.18.2
}

fleet() {
  local pods address member=(--member-kubeconfig other.config.faulty)
  start_member other
  address=$(other kubectl config view -o 'jsonpath={..server}')
  PROXY+=(--member other.config)
  karmadm init "${OLD[@]}" "${PIN[@]}"

  survives member::add::Add member add paris "${member[@]}" --api-endpoint "$address"
  met member
  runs_web other
  pods=$(workload_pods other)
  survives member::renew::Renew member renew paris "${member[@]}"
  reaches other
  survives member::remove::Remove member remove paris "${member[@]}" --yes
  eventually not other kubectl get namespace karmada-cluster

  survives member::add::Add member add store "${member[@]}" --api-endpoint "$address" --pull
  karmadm upgrade "${NEW[@]}" --yes --no-backup --skip-check agents
  survives member::upgrade::Upgrade member upgrade
  equals "$(listed store .agentVersion)" v1.18.2
  survives member::renew::Renew member renew store
  reaches other
  karmadm check
  survives member::remove::Remove member remove store "${member[@]}" --yes

  survives member::manifest::Manifest member manifest late --cluster-id "$(other kubectl get namespace kube-system -o 'jsonpath={.metadata.uid}')"
  eventually other kubectl apply -f .printed
  eventually matches true listed late .ready
  equals "$(workload_pods other)" "$pods"
}

adoption() {
  local before
  installed_by karmadactl
  before=$(old_secret)
  survives adopt::Adopt adopt "${OLD[@]}" --yes
  works old
  karmadm check

  step "The Secret is the same but encrypted, and the CA is the same."
  run stored_secret
  says k8s:enc:secretbox
  equals "$(old_secret)" "$before"
  equals "$(secret ca tls.crt)" "$(secret cert ca.crt)"
}

old_secret() { kubectl --kubeconfig old get secret old -o 'jsonpath={..uid} {..data}'; }

operator() {
  serve_crds
  tenant tenant1 v1.17.5 >tenant.yaml
  survives operator::Install operator install --version v1.17.5 --crds "$(operator_crd v1.17.5)"
  survives operator::apply::Apply operator apply -f tenant.yaml
  mkdir -p .kube
  karmadm kubeconfig >"$ADMIN"
  keep_some
  survives operator::Install operator upgrade --version v1.18.2 --crds "$(operator_crd v1.18.2)" --yes
  is_whole v1.18.2
  survives operator::delete::Delete operator delete tenant1 --purge --yes
  survives operator::uninstall::Uninstall operator uninstall --purge --yes
  run kubectl get crds,clusterroles,clusterrolebindings -o name
  lacks karmada-op
}
