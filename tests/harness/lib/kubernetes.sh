# shellcheck shell=bash
# The settings and programs of the control plane and of the nodes.

start() { "$@" >>"/var/log/$1.log" 2>&1 & }
kubeadm_sealed() { on_workstation kubeadm "$@" --config "$STATE/kubeadm.yaml"; }
answers() { on_workstation curl --silent --show-error --fail --noproxy '*' --max-time 2 "http://$(url_host_of "$1"):$2"; }
api() { on_workstation env -u HTTPS_PROXY -u https_proxy kubectl --cache-dir "$STATE/kubectl-cache" "$@"; }

configure_control_plane() {
  local address
  address=$(address_of control-plane)
  cat >"$STATE/kubeadm.yaml" <<END
apiVersion: kubeadm.k8s.io/v1beta4
kind: InitConfiguration
localAPIEndpoint: {advertiseAddress: "$address"}
nodeRegistration: {name: $NAME-control-plane, criSocket: "unix:///run/containerd/containerd.sock"}
---
apiVersion: kubeadm.k8s.io/v1beta4
kind: ClusterConfiguration
clusterName: "$NAME"
kubernetesVersion: v$KUBE_VERSION
certificatesDir: $PKI
encryptionAlgorithm: ECDSA-P256
networking: {dnsDomain: $DOMAIN, serviceSubnet: "$(each_family service_range)"}
END
  kubeadm_sealed init phase certs all
  kubeadm_sealed init phase kubeconfig super-admin --kubeconfig-dir "$STATE"
  # The same 30-second cache as a kubeadm cluster's CoreDNS: it caches "no such name" too.
  cat >"$STATE/Corefile" <<END
.:53 {
  bind $address
  ready
  kubernetes $DOMAIN in-addr.arpa ip6.arpa {
    kubeconfig $KUBECONFIG kubernetes-super-admin@$NAME
    pods insecure
    ttl 30
  }
  cache 30
}
END
}

run_control_plane() {
  start etcd --data-dir /var/lib/etcd
  # This machine has no kube-proxy, so aggregator routing sends webhook calls straight to pods.
  start kube-apiserver --etcd-servers=http://127.0.0.1:2379 --advertise-address="$(address_of control-plane)" \
    --allow-privileged --authorization-mode=Node,RBAC --service-cluster-ip-range="$(each_family service_range)" \
    --enable-aggregator-routing --client-ca-file="$PKI/ca.crt" \
    --tls-cert-file="$PKI/apiserver.crt" --tls-private-key-file="$PKI/apiserver.key" \
    --kubelet-client-certificate="$PKI/apiserver-kubelet-client.crt" \
    --kubelet-client-key="$PKI/apiserver-kubelet-client.key" --kubelet-preferred-address-types=InternalIP \
    --service-account-issuer="https://kubernetes.default.svc.$DOMAIN" \
    --service-account-key-file="$PKI/sa.pub" --service-account-signing-key-file="$PKI/sa.key"
  wait_for kubectl get --raw /readyz
  # The API server calls kubelets (exec, logs, port-forward) as a member of this group.
  kubectl create clusterrolebinding kubeadm:cluster-admins --clusterrole=cluster-admin --group=kubeadm:cluster-admins
  start kube-controller-manager --kubeconfig="$KUBECONFIG" --leader-elect=false --use-service-account-credentials \
    --root-ca-file="$PKI/ca.crt" --service-account-private-key-file="$PKI/sa.key" \
    --flex-volume-plugin-dir=/var/lib/volume-plugins
  start kube-scheduler --kubeconfig="$KUBECONFIG" --leader-elect=false
  start coredns -conf "$STATE/Corefile"
}

wait_for_control_plane() {
  wait_for api get serviceaccount default
  wait_for answers control-plane 8181/ready
}

ipam_range() { echo "[{\"subnet\": \"$(pod_range_of "$1")\"}]"; }

configure_node() {
  local dir=$STATE/$1
  mkdir -p "$dir/cni"
  kubeadm_sealed kubeconfig user --client-name "system:node:$NAME-$1" --org system:nodes >"$dir/kubelet.conf"
  cat >"$dir/containerd.toml" <<END
version = 2
disabled_plugins = ["io.containerd.internal.v1.opt"]
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "localhost/pause:1"
restrict_oom_score_adj = true
disable_apparmor = true
registry = {config_path = "$STATE/certs.d"}
cni = {bin_dir = "/usr/lib/cni", conf_dir = "$dir/cni"}
END
  cat >"$dir/cni/10-pods.conflist" <<END
{"cniVersion": "0.4.0", "name": "pods", "plugins": [
  {"type": "ptp", "ipam": {"type": "host-local", "ranges": [$(each_family ipam_range "$1")],
                           "routes": [$(each_family by_family '{"dst": "0.0.0.0/0"}' '{"dst": "::/0"}')]}},
  {"type": "portmap", "capabilities": {"portMappings": true}}]}
END
  cat >"$dir/kubelet.yaml" <<END
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
authentication: {x509: {clientCAFile: $PKI/ca.crt}}
clusterDNS: ["$(address_of control-plane)"]
clusterDomain: $DOMAIN
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
healthzBindAddress: "$(address_of "$1")"
resolvConf: ""
oomScoreAdj: 0
failSwapOn: false
imageGCHighThresholdPercent: 100
evictionHard: {nodefs.available: 0%, nodefs.inodesFree: 0%, imagefs.available: 0%}
featureGates: {KubeletInUserNamespace: true}
END
}

run_node() {
  local dir=$STATE/$1
  start containerd --config "$dir/containerd.toml"
  # The kubelet exits without containerd; it and kube-proxy back off for seconds without the API.
  wait_for ctr version
  wait_for kubectl get --raw /readyz
  start kubelet --kubeconfig="$dir/kubelet.conf" --config="$dir/kubelet.yaml" --node-ip="$(each_family address_of "$1")" \
    --node-labels="topology.kubernetes.io/zone=zone-$1" --volume-plugin-dir=/var/lib/volume-plugins
  wait_for kubectl get --raw "/api/v1/nodes/$NAME-$1"
  start kube-proxy --kubeconfig="$KUBECONFIG" --cluster-cidr="$(each_family pod_range)" --conntrack-max-per-core=0 --oom-score-adj=0
}

is_schedulable() {
  local status
  status=$(api get node "$NAME-$1" -o 'jsonpath={.status.conditions[?(@.type=="Ready")].status} {.spec.taints[*].key}')
  [[ $status == True* && ! $status =~ not-ready|unreachable ]]
}

# A node that was killed stays Ready for a while, so its programs are asked as well.
wait_for_node() {
  wait_for answers "$1" 10248/healthz
  wait_for answers "$1" 10256/healthz
  wait_for is_schedulable "$1"
}
