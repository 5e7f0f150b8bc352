#!/usr/bin/env bash
# An instance that the operator made is adopted, and the operator can then neither undo nor delete it.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

karmada_object() {
  cat <<END
{apiVersion: operator.karmada.io/v1alpha1, kind: Karmada, metadata: {name: karmada}, spec: {
  crdTarball: {httpSource: {url: "http://$(testcluster address):8098/crds.tar.gz"}},
  components: {etcd: {local: {imageTag: 3.5.16-0}}, kubeControllerManager: {imageTag: v1.34.3},
    karmadaMetricsAdapter: {replicas: 0}, karmadaAPIServer: {imageTag: v1.34.3, serviceType: NodePort}}}}
END
}

step "The operator makes an instance, with CRDs from an address that names no version."
start_other
other releases load v1.18.2
archive=$(lab-crds v1.18.2)
testcluster enter busybox httpd -p 8098 -h "${archive%/*}" || true
karmadm operator install --version v1.18.2 --crds "$KARMADA_LAB/v1.18.2/operator.karmada.io_karmadas.yaml"
on_exit karmadm operator uninstall --purge --yes
karmadm operator apply -f <(karmada_object)
karmadm kubeconfig >old

step "karmadactl registers a member with it."
read -ra register < <(karmadactl token create --print-register-command --kubeconfig old)
"${register[@]}" --kubeconfig "$(other testcluster kubeconfig)" --cluster-name member1
eventually kubectl --kubeconfig old wait cluster/member1 --for condition=Ready --timeout 1s
ADMIN=old propagate web
pods=$(member_pods)

step "It is adopted with its objects, and its kubeconfig and agent keep working."
karmadm adopt "${NEW[@]}" --yes
equals "$(host get karmadas -o name)" ""
works old
karmadm check
propagate later
matches "$pods" member_pods

step "Removing the operator leaves it alone."
karmadm operator uninstall --purge --yes
karmadm check
