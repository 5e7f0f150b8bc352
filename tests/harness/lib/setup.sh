# shellcheck shell=bash
# Installs the programs that a cluster is made of, Helm and cfssl for the other installers, an S3 server and Prometheus.
# Each step is skipped once it is done.

# setup [KUBE_VERSION...]
setup() {
  local version
  install_debian_packages runc containernetworking-plugins iptables nftables conntrack iproute2 \
    busybox-static binutils jq time procps curl python3 debian-archive-keyring openssl golang-cfssl docker-registry skopeo apache2-utils \
    age tmux faketime tinyproxy-bin nghttp2-proxy strace
  [[ -x $HOME_DIR/debian/usr/bin/prometheus ]] || unpack_from_debian_13 etcd-server etcd-client containerd prometheus
  install_conda_packages conda coredns kubernetes-{server,node,client}="$KUBE_VERSION"
  install_conda_packages helm --no-deps kubernetes-helm=3
  install_conda_packages minio minio-server
  for version; do install_kube "${version#v}"; done
}

install_kube() {
  [[ $1 =~ ^1\.[0-9]+\.[0-9]+$ ]] || fail "'$1' is not a version such as $KUBE_VERSION" 2
  install_conda_packages "kube-$1" --no-deps "kubernetes-server==$1"
}

install_debian_packages() {
  [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>/dev/null | grep -cx installed) == "$#" ]] && return
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Debian 12's etcd lacks /livez and /readyz. The machine's own packages and sources stay as they are.
unpack_from_debian_13() {
  local apt mirror package
  apt=$(mktemp -d "$HOME_DIR/apt.XXXXXX")
  mkdir -p "$apt"/{lists/partial,cache/archives/partial,root}
  apt-get update -qq
  # shellcheck disable=SC2016 # apt's own placeholder
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  [[ -n $mirror ]] || fail "apt knows no Debian mirror"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >"$apt/trixie.list"
  local options=(-qq -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$apt"
    -o "Dir::State::lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o APT::Sandbox::User=root)
  apt-get "${options[@]}" update
  (cd "$apt" && apt-get "${options[@]}" download "$@")
  for package in "$apt"/*.deb; do dpkg-deb -x "$package" "$apt/root"; done
  rm -rf "${HOME_DIR:?}/debian"
  mv "$apt/root" "$HOME_DIR/debian"
  rm -rf "$apt"
}

# install_conda_packages FOLDER PACKAGE...
install_conda_packages() {
  local prefix=$HOME_DIR/$1
  [[ -d $prefix && ! -e $prefix.unfinished ]] && return
  command -v micromamba >/dev/null || fail "micromamba must be on PATH to install ${*:2}"
  touch "$prefix.unfinished"
  rm -rf "$prefix"
  micromamba create -y -q -p "$prefix" -c conda-forge "${@:2}" >&2 ||
    fail "cannot install ${*:2}; if this is under \`exec\`, run \`testcluster setup [KUBE_VERSION]\` outside it first"
  rm "$prefix.unfinished"
}
