# shellcheck shell=bash
# Shorthands for karmadm, the host, the instance and a second cluster.

karmadm() { "$KARMADM" -n "$NS" --timeout 100s "$@"; }
host() { kubectl -n "$NS" "$@"; }
karmada() { kubectl --kubeconfig "$ADMIN" "$@"; }
other() { TESTCLUSTER_NAME=other testcluster exec "$@"; }
karmadactl() { "$KARMADA_LAB/v1.18.2/bin/karmadactl" "$@"; }
works() { SKIP_COLLECTOR=1 karmada-works "${1:-$ADMIN}" 20; }
secret() { host get secret "karmada-$1" -o "jsonpath={.data.${2//./\\.}}" | base64 -d; }
record() { host get configmap karmada-record -o 'jsonpath={.data.record\.json}'; }
pod() { host get pods -l "karmadm/workload=$1" -o name | cut -d/ -f2; }
restarts() { host get pods -o 'jsonpath={..restartCount}' | tr -d '0 '; }
data_folder() { record | jq -r .site.storage.path; }
is_real() { [[ -n ${KARMADA_LAB:-} ]]; }
installed() { karmadm init "${NEW[@]}" "${PIN[@]}"; }

# needs_in_lab FOLDER...: skips the scenario if there is a lab, and it lacks one of them.
needs_in_lab() {
  local folder
  is_real || return 0
  for folder; do compgen -G "$KARMADA_LAB/$folder/*" >/dev/null || skip "the lab has no $folder"; done
}

# release_flags VERSION: `releases` rewrites the files that it names, so each scenario has its own copy of them.
release_flags() { TESTCLUSTER_HOME=$SCENARIO_FILES releases flags "$1"; }

# start_other [--nodes N]: starts the cluster that `other` reaches. TESTCLUSTER_FAMILY and TESTCLUSTER_DOMAIN apply.
# shellcheck disable=SC2120 # The options are optional.
start_other() { other testcluster up "$@"; }

# Makes that cluster the host from here on.
move_to_other() {
  KUBECONFIG=$(other testcluster kubeconfig)
  export TESTCLUSTER_NAME=other
  releases load v1.18.2
}

# killed_at TEXT ARGUMENT...: runs karmadm, and kills it as soon as it prints TEXT.
killed_at() {
  : >"$HOME/.progress"
  "$KARMADM" -n "$NS" "${@:2}" -o json 2>"$HOME/.progress" >/dev/null &
  until grep -qF -- "$1" "$HOME/.progress"; do
    kill -0 $! || { cat "$HOME/.progress" >&2; return 1; }
    sleep 0.02
  done
  kill "-${SIGNAL:-KILL}" $!
  wait $! || true
}

# killed_in PHASE ARGUMENT...: the same, as soon as that phase starts.
killed_in() { killed_at "\"phaseStarted\",\"name\":\"$1\"" "${@:2}"; }

# policy NAME [SPEC]: one that sends the objects named NAME to every member.
policy() {
  karmada apply -f - <<END
{apiVersion: policy.karmada.io/v1alpha1, kind: PropagationPolicy, metadata: {name: $1},
 spec: {resourceSelectors: [{apiVersion: apps/v1, kind: Deployment, name: $1}, {apiVersion: v1, kind: Secret, name: $1}],
        ${2:-placement: {\}}}}
END
}

# A StorageClass named $NS with one volume that an unprivileged etcd can write.
volume() {
  testcluster enter mkdir -m 777 -p "/var/lib/volumes/$NS"
  kubectl apply -f - <<END
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: $NS}, provisioner: kubernetes.io/no-provisioner}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: $NS},
 spec: {storageClassName: $NS, capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /var/lib/volumes/$NS}}}
END
}

# authority NAME [ISSUER]: an RSA CA with a subject as a company's has, in NAME.crt and NAME.key.
authority() {
  openssl req -x509 -newkey rsa:2048 -nodes -keyout "$1.key" -out "$1.crt" -days 90 -subj "/DC=test/DC=corp/CN=${1##*/}" \
    ${2:+-CA "$2.crt" -CAkey "$2.key"} 2>/dev/null
}

# Joins the cluster `other` as member1, and runs a Deployment named web there.
join_member() {
  karmadactl join member1 --kubeconfig "$ADMIN" --cluster-kubeconfig "$(other testcluster kubeconfig)"
  karmada wait cluster/member1 --for condition=Ready --timeout 60s
  propagate web
}

propagate() {
  karmada create deployment "$1" --image localhost/pause:1
  policy "$1"
  eventually other kubectl wait "deployment/$1" --for condition=Available --timeout 1s
}

member_pods() { other kubectl get pods -o 'jsonpath={range .items[*]}{.metadata.uid} {..restartCount}{"\n"}{end}'; }

# etcdctl against the instance's own etcd, from its node.
etcd() {
  local key
  for key in ca.crt tls.crt tls.key; do secret apiserver-etcd-client-cert "$key" >"$HOME/etcd-$key"; done
  testcluster enter etcdctl --cacert "$HOME/etcd-ca.crt" --cert "$HOME/etcd-tls.crt" --key "$HOME/etcd-tls.key" \
    --insecure-skip-tls-verify --endpoints "https://$(host get pod karmada-etcd-0 -o 'jsonpath={.status.podIP}'):2379" "$@"
}

# none_lost REPORT: every write that karmada-load saw acknowledged is there.
none_lost() {
  karmada get configmaps -o name | cut -d/ -f2 | sort >"$HOME/.stored"
  jq -r '.acknowledged[]' "$1" | sort | comm -23 - "$HOME/.stored" | not grep .
}

# served_certificate [X509-OPTION...]: the certificate that the instance's endpoint presents.
served_certificate() {
  local address
  address=$(karmadm status -o json | jq -r '.endpoint[8:]' || true)
  openssl s_client -connect "$address" </dev/null 2>/dev/null | openssl x509 "$@"
}

# whoami_with TOKEN-FILE: who the instance takes the bearer of the token for.
whoami_with() {
  sed '/^users:/,$d' "$ADMIN" >anonymous
  kubectl --kubeconfig anonymous --token "$(<"$1")" auth whoami
}

# with_user USER [CLUSTER-FIELDS]: prints a kubeconfig for the host. Both arguments are objects in jq's syntax.
with_user() {
  kubectl config view --raw --flatten -o json | jq ".users[0].user = $1 | .clusters[0].cluster += ${2:-null}"
}

# The names and UIDs of the instance's pods.
pod_ids() { host get pods -o 'jsonpath={range .items[*]}{.metadata.name} {.metadata.uid}{"\n"}{end}'; }

# Lists every object on the host and the labels of its nodes.
everything() {
  local kinds
  kinds=$(kubectl api-resources --verbs list -o name | grep -v -e event -e componentstatus | paste -sd,)
  kubectl get "$kinds" -A -o name 2>/dev/null | sort
  kubectl get nodes --show-labels | awk '{print $NF}'
}

# A purge deletes the namespace, and does not wait for Kubernetes to take it away.
namespace_goes() { eventually not kubectl get namespace "$NS"; }

# Earlier scenarios do not wait for their namespaces to go, and `everything` would see them shrink.
wait_for_quiet_host() { eventually not matches Terminating kubectl get namespaces; }

# pull_from ADDRESS: makes the host trust that registry, and puts its login into the Secret `login` of a new $NS.
pull_from() {
  local trusted=${KUBECONFIG%/*}/certs.d/$1
  mkdir -p "$trusted"
  cp registry.crt "$trusted/ca.crt"
  kubectl create namespace "$NS"
  host create secret docker-registry login --from-file .dockerconfigjson=.docker/config.json
}

# Counts the members of etcd that are started and are not learners.
voters() { etcd member list | grep -c 'started.*false$'; }
