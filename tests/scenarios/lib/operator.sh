# shellcheck shell=bash
# For the scenarios with karmada-operator.

operator_crd() { echo "$KARMADA_LAB/$1/operator.karmada.io_karmadas.yaml"; }

# After a failure, no operator is left to take its finalizers off, and the namespace would never go.
release_tenants() {
  host get karmadas -o name 2>/dev/null | xargs -r kubectl -n "$NS" patch --type merge -p '{"metadata": {"finalizers": null}}'
}

# Serves both releases' CRDs from the node, where the operator downloads them.
serve_crds() {
  local archive
  on_exit release_tenants
  lab-crds v1.18.2
  archive=$(lab-crds v1.17.5)
  testcluster enter busybox httpd -p 8099 -h "${archive%/*/*}" || true
}

# tenant NAME VERSION [FIELDS]
tenant() {
  cat <<END
{apiVersion: operator.karmada.io/v1alpha1, kind: Karmada, metadata: {name: $1}, spec: {
  crdTarball: {httpSource: {url: "http://$(testcluster address):8099/$2/crds.tar.gz"}}, ${3:-}
  components: {etcd: {local: {imageTag: 3.5.16-0}}, kubeControllerManager: {imageTag: v1.34.3},
    karmadaMetricsAdapter: {replicas: 0}, karmadaAPIServer: {imageTag: v1.34.3, serviceType: NodePort}}}}
END
}
