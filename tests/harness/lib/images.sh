# shellcheck shell=bash
# Builds images from local programs and loads them onto the nodes.

IMAGE_CACHE=$HOME_DIR/image-cache

ctr_on_all_nodes() {
  local node job jobs=()
  for node in $(seq "$NODES"); do
    if is_running "$node"; then
      on_machine "$node" ctr --namespace k8s.io "$@" >/dev/null &
      jobs+=($!)
    else
      echo "testcluster: node $node is not running, and is left out" >&2
    fi
  done
  for job in "${jobs[@]}"; do wait "$job"; done
}

# Prints the path of the archive for these arguments of mkimage, and builds it if a source changed.
cached_archive() {
  local argument key archive sources=(/bin/busybox)
  for argument; do [[ $argument != /*=* ]] || sources+=("${argument#*=}"); done
  key=$({ printf '%s\n' "$@" && cat "$HARNESS/mkimage" && stat --dereference --format '%i %s %y' "${sources[@]}"; } | sha256sum)
  archive=$IMAGE_CACHE/${key:0:32}.tar
  if [[ ! -e $archive ]]; then
    mkdir -p "$IMAGE_CACHE"
    find "$IMAGE_CACHE" -type f -mmin +1440 -delete
    "$HARNESS/mkimage" "$@" >"$archive.$$"
    mv "$archive.$$" "$archive"
  fi
  touch "$archive"
  echo "$archive"
}

load_image() {
  local archive
  archive=$(cached_archive "$@")
  ctr_on_all_nodes images import "$archive"
}

load_bundle() {
  local file names name full
  file=$(realpath --canonicalize-existing "$1")
  names=$(tar --extract --to-stdout --occurrence --file "$file" index.json |
    jq --raw-output '.manifests[].annotations["org.opencontainers.image.ref.name"]')
  # This unpacks the node's own platform, so an index needs no other.
  ctr_on_all_nodes images import "$file"
  for name in $names; do
    full=$(full_name "$name")
    [[ $full == "$name" ]] || ctr_on_all_nodes images tag --force "$name" "$full"
  done
}

# A bundle has each name as it was typed, but containerd looks for a pod's image under this form.
full_name() {
  local name=${1%@*} digest=
  [[ $1 != *@* ]] || digest=@${1#*@}
  [[ $name =~ ^([^/]*[.:][^/]*|localhost)/ ]] || name=docker.io/$name
  [[ ! $name =~ ^docker\.io/[^/]*$ ]] || name=docker.io/library/${name#*/}
  if [[ ${name##*/} == *:* ]]; then
    [[ -z $digest ]] || name=${name%:*}
  elif [[ -z $digest ]]; then
    name+=:latest
  fi
  echo "$name$digest"
}

load_karmada() {
  local program
  compgen -G "$1/karmada-*" >/dev/null || fail "$1 holds no karmada-* program" 2
  for program in "$1"/karmada-*; do
    load_image --shell "docker.io/karmada/${program##*/}:$2" "/bin/${program##*/}=$program"
  done
}

load_stand_ins() {
  local name
  for name in karmada-{webhook,aggregated-apiserver,controller-manager,scheduler,agent}; do
    load_image --shell --text "/etc/stand-in-version:${3:-$2}" "docker.io/karmada/$name:$2" "/bin/$name=$1"
  done
}

# Like the published ones, the kube-* and etcd images have no shell.
# load_kube VERSION [DIR]
load_kube() {
  local program version=${1#v} folder=${2:-$HOME_DIR/conda/bin}
  if [[ -z ${2:-} && $version != "$KUBE_VERSION" ]]; then
    folder=$HOME_DIR/kube-$version/bin
    locked setup install_kube "$version"
  fi
  require_programs "$folder" kube-apiserver kube-controller-manager
  for program in kube-apiserver kube-controller-manager; do
    load_image "registry.k8s.io/$program:v$version" "/usr/local/bin/$program=$folder/$program"
  done
}

# load_etcd VERSION DIR
load_etcd() {
  local program files=()
  require_programs "$2" etcd etcdctl etcdutl
  for program in etcd etcdctl etcdutl; do files+=("/usr/local/bin/$program=$2/$program"); done
  load_image "registry.k8s.io/etcd:$1-0" "${files[@]}"
}

# require_programs DIR NAME...
require_programs() {
  local program
  for program in "${@:2}"; do [[ -f $1/$program ]] || fail "$1 holds no $program" 2; done
}

load_base_images() {
  load_image --entrypoint "/sleep 2147483647" localhost/pause:1 /sleep=/bin/busybox
  load_etcd "$ETCD_VERSION" "$HOME_DIR/debian/usr/bin"
  load_kube "$KUBE_VERSION"
}
