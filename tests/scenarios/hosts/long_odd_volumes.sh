#!/usr/bin/env bash
# A volume that comes late is waited for, and one that is root's takes one setting, which the error names.
# shellcheck source-path=SCRIPTDIR
source "${0%/*}/../lib.sh"

step "A provisioner fails at first, and makes the volume after half a minute."
kubectl apply -f - <<<"{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: $NS}, provisioner: slow.example.test}"
testcluster enter mkdir -m 755 -p "/var/lib/volumes/$NS"
provision() {
  eventually host get pvc karmada-etcd-data
  host create -f - <<END
{apiVersion: v1, kind: Event, metadata: {name: failure}, type: Warning, reason: ProvisioningFailed, message: the cloud is busy,
 involvedObject: {kind: PersistentVolumeClaim, namespace: $NS, name: karmada-etcd-data,
  uid: $(host get pvc karmada-etcd-data -o 'jsonpath={.metadata.uid}')}}
END
  sleep 30
  kubectl apply -f - <<END
{apiVersion: v1, kind: PersistentVolume, metadata: {name: $NS}, spec: {storageClassName: $NS, capacity: {storage: 5Gi},
 accessModes: [ReadWriteOnce], hostPath: {path: /var/lib/volumes/$NS}, claimRef: {namespace: $NS, name: karmada-etcd-data}}}
END
}
provision &

step "init shows the claim's warning and waits. Then it names the setting for a volume that is root's."
exits 1 karmadm init "${NEW[@]}" "${PIN[@]}" --storage-classes-name "$NS"
says "still waiting for PersistentVolumeClaim" "the cloud is busy" "--set components.etcd.securityContext.runAsUser=0"
lacks "make room"

step "With that setting it works."
cat >patch.yaml <<END
patches: [{kind: StatefulSet, name: karmada-etcd, patch: {spec: {template: {spec: {hostAliases: [{ip: 192.0.2.1, hostnames: [patched]}]}}}}}]
END
karmadm init "${NEW[@]}" "${PIN[@]}" --storage-classes-name "$NS" --set components.etcd.securityContext.runAsUser=0 -f patch.yaml
policy kept

step "The helper pods of a restore have that setting, and etcd's patch."
karmadm backup --to b --plaintext
host get pods -l app.kubernetes.io/component=helper --watch -o 'jsonpath={..runAsUser} {..hostnames}{"\n"}' >helpers &
karmadm restore --from b --yes
karmada get propagationpolicy kept
equals "$(sort -u helpers)" '0 ["patched"]'
