use crate::support::Lab;

const TENANT: &str = r#"tenant() { cat <<END
{apiVersion: operator.karmada.io/v1alpha1, kind: Karmada, metadata: {name: $1}, spec: {
  crdTarball: {httpSource: {url: "http://$(testcluster address):8099/$2/crds.tar.gz"}}, ${3:-}
  components: {etcd: {local: {imageTag: 3.5.16-0}}, kubeControllerManager: {imageTag: v1.34.3},
    karmadaMetricsAdapter: {replicas: 0}, karmadaAPIServer: {imageTag: v1.34.3, serviceType: NodePort}}}}
END
}; crd() { echo "--version $1 --crds $KARMADA_LAB/$1/operator.karmada.io_karmadas.yaml"; }
karmadm() { "$KARMADM" --kubeconfig limited -n "$NS" --timeout 100s "$@"; }
"#;

scenarios! {
    fn real_the_operator_is_installed_upgraded_with_its_instance_and_removed() {
        let mut lab = Lab::new("operator");
        lab.start_other("", "");
        lab.ok(r#"other releases load v1.18.2; served=$(dirname "$(dirname "$(lab-crds v1.17.5)")")
                  testcluster enter busybox httpd -p 8099 -h "$served" || true"#);
        lab.ok("kubectl create namespace $NS; host create serviceaccount installer
                karmadm rbac --operator --serviceaccount $NS:installer | kubectl apply -f -
                kubectl config view --raw --flatten -o json | jq --arg token $(host create token installer) '.users[0].user = {$token}' >limited");
        let with = |command: &str| format!("{TENANT}{command}");
        lab.exits(3, &with("karmadm operator install $(crd v1.17.5) --set operator.image.tag=latest")).says("has the tag latest");
        lab.exits(3, &with("karmadm operator install $(crd v1.16.8 | sed s/v1.16.8/v1.18.2/)")).says("not the operator's CRD");
        lab.ok(&with("sed s/latest/v1.17.5/ $KARMADA_LAB/v1.17.5/charts/karmada-operator/values.yaml >values.yaml
                      karmadm operator install $(crd v1.17.5) --values values.yaml --set operator.podLabels.team=1.10"));

        lab.exits(3, &with("karmadm operator apply -f <(tenant tenant1 v1.18.2)")).says("but the operator is v1.17.5");
        lab.ok(&with("karmadm operator apply -f <(tenant tenant1 v1.17.5)")).says("tenant1-karmada-admin-config");
        lab.ok("mkdir -p .kube; karmadm kubeconfig >$ADMIN; works; policy kept; karmadm check; karmadm list").says("v1.17.5  ready");
        lab.exits(3, "karmadm operator uninstall --yes").says("still has instances");

        lab.ok(&with("tenant volatile v1.17.5 'suspend: true,' | host apply -f -"));
        lab.exits(3, &with("karmadm operator upgrade $(crd v1.18.2) --yes")).says("/volatile: keeps its data in emptyDir");
        lab.ok("host delete karmada volatile");
        lab.ok(&with("karmadm operator upgrade $(crd v1.18.2) --yes; karmadm check; karmadm status")).says("Karmada v1.18.2");
        lab.ok("works; karmada get propagationpolicy kept; karmada get crd propagationpolicies.policy.karmada.io -o yaml").says("overflowAffinities");
        lab.ok("host get pods -l team=1.10 -o name").says("karmada-operator");
        lab.exits(3, "karmadm operator delete tenant1 --yes").says("--purge");
        lab.ok("karmadm operator delete tenant1 --purge --yes");

        lab.ok(&with(r#"host create secret generic remote --from-file kubeconfig=$(other testcluster kubeconfig)
            karmadm operator apply -f <(tenant tenant2 v1.18.2 "hostCluster: {secretRef: {name: remote, namespace: $NS}},")"#));
        lab.ok("karmadm kubeconfig >$ADMIN; works; other kubectl -n $NS get deployment tenant2-karmada-apiserver");
        lab.ok(&with("karmadm operator delete tenant2 --purge --yes; karmadm operator uninstall --purge --yes"));
        lab.ok("karmadm rbac --operator --serviceaccount $NS:installer | kubectl delete -f -");
        assert_eq!(lab.out("kubectl get crds,clusterroles,clusterrolebindings -o name | grep karmada-op || true"), "");
    }
}
