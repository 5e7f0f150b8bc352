# shellcheck shell=bash
# For the scenarios about the newest release, one that the catalog doesn't list, and a release's own etcd and Kubernetes.

NEXT=v1.21.0-alpha.0
# shellcheck disable=SC2034 # Only scenarios use it.
UNLISTED=(--version "$NEXT" --release-source "$HOME/source")

# Loads that release's images. The source is a copy, so that a scenario can spoil it or take it away.
prepare_unlisted() {
  needs_in_lab "$NEXT/bin" "sources/$NEXT"
  releases load "$NEXT"
  cp -r "$(releases source "$NEXT")" "$HOME/source"
}

# Loads the catalog's newest release, and sets NEWEST to its flags.
prepare_newest() {
  needs_in_lab v1.20.0/bin
  releases load v1.20.0
  # shellcheck disable=SC2034 # Only scenarios use it.
  read -ra NEWEST <<<"$(release_flags v1.20.0)"
}

# load_dependencies ETCD KUBERNETES
load_dependencies() {
  needs_in_lab "etcd/$1" "kubernetes/$2"
  releases load-etcd "$1"
  releases load-kubernetes "$2"
}

# serves ETCD KUBERNETES: the servers themselves report these versions.
serves() {
  equals "$(etcd endpoint status -w json | jq -r '.[].Status.version')" "$1"
  equals "$(karmada get --raw /version | jq -r .gitVersion)" "$2"
}
