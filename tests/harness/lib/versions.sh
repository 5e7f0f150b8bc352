# shellcheck shell=bash disable=SC2034
# What the clusters run, and the tags of the kube-* and etcd images on their nodes.

KUBE_VERSION=1.34.3
ETCD_VERSION=3.5.16
