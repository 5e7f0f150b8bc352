# shellcheck shell=bash
# How each installer is run, for the benchmarks to source. All run in the test cluster's sealed network.
#
#   fresh_cluster [--nodes N]         a new cluster, and an empty $SCRATCH
#   prepare INSTALLER VERSION         what is not timed: images on the nodes, pinned charts, CRDs
#   install_with INSTALLER VERSION    installs, and writes $ADMIN_KUBECONFIG
#   upgrade_with_INSTALLER VERSION    helm or karmadm: upgrades under `karmada-load`; `prepare` first
#   remove_with INSTALLER VERSION     removes it, until the last pod of the control plane is gone
#   wait_until_working                `karmada-works`, without its garbage-collector step
#
# INSTALLER is karmadactl, helm, operator, karmadm or floor. The last only starts karmadm's pods anew, after `stop_pods`.
# The caller exports:
#
#   KARMADA_LAB   VERSION/bin has karmadactl and the karmada-* programs, VERSION/charts the two charts
#   SCRATCH       an empty folder of its own
#   KARMADM       the path of karmadm, if that is to be run
#   HA            if set: three of etcd, the API servers and the webhook, and two of the rest. With karmadactl,
#                 `etcd` means only the first, which fits on one node.
#   COLD          if set: the node has no image, and pulls at this many megabits a second
#   DELAY         if set: the milliseconds of round trip between the installer and the cluster

HARNESS=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../harness")
ADMIN_KUBECONFIG=${SCRATCH:?}/admin.config
NAMESPACE=karmada-system
# The chart's default, ClusterIP, can't be reached from a workstation. The others use a NodePort too.
HELM_NODE_PORT=32443
HELM_VALUES=(--set apiServer.serviceType=NodePort --set "apiServer.nodePort=$HELM_NODE_PORT")
CRD_SERVER_PORT=8099
MIRROR_PORT=5000
# shellcheck source=SCRIPTDIR/../harness/lib/versions.sh
source "$HARNESS/lib/versions.sh"
PINNED_IMAGES=(--kube-image-tag "v$KUBE_VERSION" --etcd-image "registry.k8s.io/etcd:$ETCD_VERSION-0")

cluster() { "$HARNESS/testcluster" "$@"; }
near() { cluster exec env HOME="$SCRATCH/home" "$@"; }
sealed() { if [[ -n ${DELAY:-} ]]; then cluster far "$DELAY" env HOME="$SCRATCH/home" "$@"; else near "$@"; fi; }
secret() { near kubectl -n "$NAMESPACE" get secret "$1" -o "jsonpath={.data.$2}" | base64 -d; }
wait_until_working() { SKIP_COLLECTOR=1 near karmada-works "$ADMIN_KUBECONFIG"; }
install_with() { "install_with_$1" "$2"; }

# shellcheck disable=SC2120 # the options are optional
fresh_cluster() {
  cluster up "$@"
  rm -rf "${SCRATCH:?}"/{home,releases,karmadactl,admin.config}
  mkdir "$SCRATCH/home"
}

prepare() {
  local release=$SCRATCH/releases/$2
  mkdir -p "$release"
  cp "$("$HARNESS/lab-crds" "$2")" "$release/crds.tar.gz"
  cluster karmada "$KARMADA_LAB/$2/bin" "$2"
  case $1 in
    helm) load_hook_images; pin_chart karmada "$2" ;;
    operator) load_hook_images; pin_chart karmada-operator "$2"; serve_crds ;;
  esac
  if [[ -n ${COLD:-} ]]; then
    near registry mirror "$MIRROR_PORT" "$COLD"
  elif [[ $1 == karmadm ]]; then
    # A node lists an image up to a minute after it has got it, and only karmadm reads that list.
    until (($(near kubectl get nodes -o name | wc -l) == $(nodes_with "karmada-webhook:$2"))); do sleep 1; done
  fi
}

nodes_with() { near kubectl get nodes -o 'jsonpath={range .items[*]}{.status.images}{"\n"}{end}' | grep -c "$1"; }

scale() { near kubectl -n "$NAMESPACE" scale --replicas "$@"; }
SERVERS=(statefulset/karmada-etcd deployment/karmada-{apiserver,aggregated-apiserver,webhook})
CONTROLLERS=(deployment/karmada-{kube-controller-manager,controller-manager,scheduler})

# Leaves every object in the host and in Karmada, and no Lease that a controller would wait out.
stop_pods() {
  scale 0 "${CONTROLLERS[@]}"
  while near kubectl get pods -n "$NAMESPACE" -o name | grep -E 'controller-manager|scheduler'; do sleep 0.5; done
  near kubectl --kubeconfig "$ADMIN_KUBECONFIG" delete leases --all-namespaces --all
  scale 0 "${SERVERS[@]}"
  while near kubectl get pods -n "$NAMESPACE" -o name | grep .; do sleep 0.5; done
}

# A controller that starts before the API answers would exit, and sit out a back-off.
install_with_floor() {
  scale 1 "${SERVERS[@]}"
  near bash -c "until kubectl --kubeconfig '$ADMIN_KUBECONFIG' get --raw /readyz; do sleep 0.1; done"
  scale 1 "${CONTROLLERS[@]}"
}

# The time that the node takes to pull a control plane's images, one after another as a kubelet does.
pull_images() {
  local image
  for image in $("$KARMADM" images --version "$1" "${PINNED_IMAGES[@]}" | grep -v agent); do
    cluster enter ctr --namespace k8s.io images pull --plain-http "127.0.0.1:$MIRROR_PORT/${image#*/}"
  done
}

# The server runs on a node, so that it ends with the cluster.
serve_crds() {
  cluster enter pgrep -f "^busybox httpd -p $CRD_SERVER_PORT" >/dev/null ||
    cluster enter busybox httpd -p "$CRD_SERVER_PORT" -h "$SCRATCH/releases"
}

# Stands in for the images that the charts' hook Jobs run in.
load_hook_images() {
  local name programs=(/usr/lib/ssl/openssl.cnf=/etc/ssl/openssl.cnf)
  for name in bash cfssl cfssljson openssl curl sed; do programs+=("/usr/bin/$name=/usr/bin/$name"); done
  cluster image --shell docker.io/cfssl/cfssl:latest "${programs[@]}"
  cluster image --shell docker.io/bitnamisecure/kubectl:latest /bin/bash=/bin/bash \
    "/usr/bin/kubectl=$(cluster exec sh -c 'command -v kubectl')"
}

# pin_chart CHART VERSION: a copy with pinned images, and the few helpers it takes from a library chart.
pin_chart() {
  local copy=$SCRATCH/releases/$2/$1
  rm -rf "$copy"
  cp -r "$KARMADA_LAB/$2/charts/$1" "$copy"
  rm -f "$copy/Chart.lock"
  sed -i -E -e "s/(ImageVersion) latest/\1 $2/" \
    -e "s/tag: \"?v1\.3[0-9.]+\"?/tag: v$KUBE_VERSION/" \
    -e "s/tag: \"?3\.[56][0-9.]+-0\"?/tag: $ETCD_VERSION-0/" "$copy/values.yaml"
  mkdir -p "$copy/charts/common/templates"
  printf 'apiVersion: v2\nname: common\ntype: library\nversion: 2.0.0\n' >"$copy/charts/common/Chart.yaml"
  cat >"$copy/charts/common/templates/_helpers.tpl" <<'END'
{{- define "common.images.image" -}}{{ .imageRoot.registry }}/{{ .imageRoot.repository }}:{{ .imageRoot.tag }}{{- end -}}
{{- define "common.images.pullSecrets" -}}{{- end -}}
{{- define "common.names.fullname" -}}{{ .Release.Name }}{{- end -}}
{{- define "common.labels.standard" -}}app.kubernetes.io/name: {{ .Chart.Name }}{{- end -}}
{{- define "common.labels.matchLabels" -}}app.kubernetes.io/name: {{ .Chart.Name }}{{- end -}}
{{- define "common.tplvalues.render" -}}{{ .value | toYaml }}{{- end -}}
END
}

karmadm_flags() {
  echo --version "$1" --crds "$SCRATCH/releases/$1/crds.tar.gz" "${PINNED_IMAGES[@]}" --kubeconfig-out "$ADMIN_KUBECONFIG" \
    ${HA:+--ha --etcd-storage-mode hostPath}
}

install_with_karmadm() {
  local flags
  read -ra flags < <(karmadm_flags "$1")
  sealed "$KARMADM" init "${flags[@]}"
}

# karmadactl starts an etcd member, and names it in DNS, only once the one before is ready. Three would never be.
let_etcd_form() {
  for _ in {1..100}; do near kubectl -n "$NAMESPACE" get service/etcd statefulset/etcd && break; sleep 0.2; done
  near kubectl -n "$NAMESPACE" patch service etcd -p '{"spec": {"publishNotReadyAddresses": true}}'
  near kubectl -n "$NAMESPACE" get statefulset etcd -o json | jq '.spec.podManagementPolicy = "Parallel"' |
    near kubectl replace --force --cascade=orphan -f -
}

# It empties the folder given with -d.
install_with_karmadactl() {
  local data=$SCRATCH/karmadactl shape=()
  if [[ -n ${HA:-} ]]; then
    # It refuses several members on hostPath.
    let_etcd_form &
    shape=(--etcd-replicas=3 --etcd-storage-mode=emptyDir)
    [[ $HA == etcd ]] || shape+=(--karmada-{apiserver,aggregated-apiserver,webhook}-replicas=3
      --karmada-{kube-controller-manager,controller-manager,scheduler}-replicas=2)
  fi
  [[ -z ${ETCD_PREFIX:-} ]] || shape+=("--karmada-"{,aggregated-}"apiserver-extra-args=--etcd-prefix=$ETCD_PREFIX")
  sealed "$KARMADA_LAB/$1/bin/karmadactl" init --crds "$SCRATCH/releases/$1/crds.tar.gz" "${PINNED_IMAGES[@]}" \
    -d "$data" --karmada-pki "$data/pki" "${shape[@]}"
  cp "$data/karmada-apiserver.config" "$ADMIN_KUBECONFIG"
}

install_with_helm() {
  sealed helm install karmada "$SCRATCH/releases/$1/karmada" -n "$NAMESPACE" --create-namespace "${HELM_VALUES[@]}"
  secret karmada-kubeconfig kubeconfig |
    sed -E "s#^( *)server: .*#\1server: https://$(cluster address):$HELM_NODE_PORT\n\1tls-server-name: localhost#" \
      >"$ADMIN_KUBECONFIG"
}

upgrade_with_helm() {
  under_load helm upgrade karmada "$SCRATCH/releases/$1/karmada" -n "$NAMESPACE" "${HELM_VALUES[@]}" --wait --timeout 300s
}

upgrade_with_karmadm() {
  under_load "$KARMADM" upgrade --version "$1" --crds "$SCRATCH/releases/$1/crds.tar.gz" --yes
}

# Failed requests are a result, and a failed command is not.
under_load() {
  sealed karmada-load --report "$SCRATCH/load.json" "$ADMIN_KUBECONFIG" "$@" || true
  jq -e '.command_status == 0' "$SCRATCH/load.json"
}

install_with_operator() {
  sealed helm install karmada-operator "$SCRATCH/releases/$1/karmada-operator" -n "$NAMESPACE" --create-namespace
  # kubectl fails, instead of waiting, while the CRD has no conditions at all.
  for _ in 1 2 3; do sealed kubectl wait --for=condition=Established crd/karmadas.operator.karmada.io && break; done
  sealed kubectl apply -f - <<END
apiVersion: operator.karmada.io/v1alpha1
kind: Karmada
metadata: {name: tenant1, namespace: $NAMESPACE}
spec:
  crdTarball: {httpSource: {url: "http://$(cluster address):$CRD_SERVER_PORT/$1/crds.tar.gz"}}
  components:
    etcd: {local: {imageTag: $ETCD_VERSION-0}}
    karmadaAPIServer: {imageTag: v$KUBE_VERSION, serviceType: NodePort}
    kubeControllerManager: {imageTag: v$KUBE_VERSION}
END
  sealed kubectl wait --for=condition=Ready karmada/tenant1 -n "$NAMESPACE" --timeout=200s
  secret tenant1-karmada-admin-config 'karmada\.config' >"$ADMIN_KUBECONFIG"
}

remove_with() {
  case $1 in
    karmadm) sealed "$KARMADM" uninstall --purge --yes ;;
    karmadactl) sealed "$KARMADA_LAB/$2/bin/karmadactl" deinit --force ;;
    # It fails at its end, because a hook of the chart has deleted its record.
    helm) sealed helm uninstall karmada -n "$NAMESPACE" || true ;;
    operator) sealed kubectl delete karmada/tenant1 -n "$NAMESPACE" ;;
  esac
  local deadline=$((SECONDS + 120))
  while near kubectl get pods -n "$NAMESPACE" -o name | grep -E 'etcd|apiserver|webhook|controller-manager|scheduler'; do
    ((SECONDS < deadline)) || return 1
    sleep 0.2
  done
}
