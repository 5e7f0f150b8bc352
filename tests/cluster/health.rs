use crate::support::Lab;

scenarios! {
    fn check_finds_drift_and_init_repairs_it() {
        let lab = Lab::installed("drift");
        lab.ok("karmadm check --deep").lacks("✘");
        assert_eq!(lab.out("karmada get propagationpolicies,resourcebindings -o name | grep karmadm-check || true"), "");
        assert_eq!(lab.out("karmadm status -o json | jq -c '[.version, .ready]'"), r#"["v1.18.2",true]"#);

        lab.ok(r#"authority stale; stale=$(base64 -w0 stale.crt)
            replace() { karmada patch "$1" --type json -p "[{op: replace, path: $2, value: $stale}]"; }
            replace crd/resourcebindings.work.karmada.io /spec/conversion/webhook/clientConfig/caBundle
            replace mutatingwebhookconfiguration/mutating-config /webhooks/0/clientConfig/caBundle
            replace apiservice/v1alpha1.cluster.karmada.io /spec/caBundle
            karmada delete --wait=false crd/works.work.karmada.io clusterrolebinding/system:karmada:karmada-webhook
            eventually eval '! karmada get crd works.work.karmada.io'
            host delete service karmada-apiserver
            host set image deployment/karmada-scheduler '*=docker.io/karmada/karmada-scheduler:v1.17.5'"#);
        lab.exits(1, "karmadm check")
            .says("has the image docker.io/karmada/karmada-scheduler:v1.17.5")
            .says("works.work.karmada.io: is missing")
            .says("resourcebindings.work.karmada.io: differs")
            .says("mutating-config: differs")
            .says("v1alpha1.cluster.karmada.io: differs")
            .says("/karmada-apiserver: is missing")
            .says("system:karmada:karmada-webhook: may not")
            .says("✘ the webhooks admit and deny");
        lab.ok("karmadm init").says("Put right: APIService").says("Put right: Deployment").says("Put right: Service");
        lab.ok("eventually karmadm check; works");
    }

    fn long_a_full_etcd_is_named_and_can_be_backed_up() {
        let lab = Lab::new("full");
        lab.ok("karmadm init $NEW $PIN --etcd-extra-args=--quota-backend-bytes=12000000
                n=0; while head -c 1000000 /dev/urandom | etcd put /litter/$((n++)); do :; done");
        lab.exits(1, "karmadm check").says("has the alarm NOSPACE").says("--quota-backend-bytes");
        lab.ok("karmadm backup --to b --plaintext");
    }

    fn status_and_check_work_while_the_api_is_down() {
        let lab = Lab::new("down");
        lab.ok("karmadm init $NEW $PIN --set 'components.all.env=[{name: PRIVATE, value: hunter2}]'");
        lab.ok("host scale deployment/karmada-apiserver --replicas 0; host wait --for delete pod -l karmadm/workload=apiserver");
        lab.exits(1, "karmadm status").says("is not ready").says("✘ apiserver");
        lab.exits(1, "karmadm check --report report.tar.gz").says("no apiserver pod is running").says("✔ etcd has room");
        lab.ok("tar tf report.tar.gz").says("logs/karmada-etcd-0-etcd.log").says("events.yaml");
        let secrets = "-e 'PRIVATE KEY' -e LS0tLS1CRUdJTi -e hunter2 -e AGE-SECRET -e \"$(secret encryption-key key)\"";
        lab.exits(1, &format!("mkdir report; tar xf report.tar.gz -C report; grep -rF {secrets} report"));
        lab.ok("karmadm list").says("not ready");
        lab.ok("karmadm init; karmadm status");
    }
}
