use crate::support::Lab;

pub const EVERYTHING: &str = r#"
    kinds=$(kubectl api-resources --verbs list -o name | grep -v -e event -e componentstatus | paste -sd,)
    kubectl get "$kinds" -A -o name 2>/dev/null | sort; kubectl get nodes --show-labels | awk '{print $NF}'"#;

scenarios! {
    fn uninstall_keeps_the_data_and_purge_leaves_the_host_as_it_was() {
        let lab = Lab::new("removal");
        lab.ok("eventually eval '! kubectl get namespaces | grep Terminating'; mkdir -p .kube; echo mine >.kube/config.bak");
        let before = lab.out(EVERYTHING);
        lab.ok("karmadm uninstall").says("Nothing");
        lab.ok("karmadm init $OLD $PIN; policy kept");
        let (ca, data) = (lab.out("secret ca tls.crt"), lab.out("record | jq -r .site.storage.path"));

        lab.exits(3, "karmadm uninstall").says("--yes");
        lab.ok("karmadm deinit --purge --dry-run; karmadm status").says("- Secret");
        lab.ok("karmadm uninstall --yes");
        assert_eq!(lab.out("host get pods,deployments,services -o name"), "");
        lab.ok("host get secret karmada-encryption-key -o yaml >key.yaml; host delete -f key.yaml");
        lab.exits(3, "karmadm init").says("karmada-encryption-key: is gone");
        lab.ok("host create -f key.yaml; karmadm init").says("v1.17.5 is back, with its data");
        lab.ok("eventually karmada get propagationpolicy kept");
        assert_eq!(lab.out("secret ca tls.crt"), ca);

        lab.ok(r#"killed_at '"phaseStarted","name":"pods"' uninstall --purge --yes"#);
        lab.exits(3, "karmadm init").says("a purge is unfinished");
        lab.ok("karmadm uninstall --purge --yes");
        assert_eq!(lab.out(EVERYTHING), before);
        lab.exits(1, &format!("testcluster enter test -e {data}"));
        assert_eq!(lab.out("cat .kube/*.*"), "mine");
    }

    fn an_etcd_that_comes_up_empty_stops_the_run() {
        let lab = Lab::installed("empty");
        lab.ok("host delete statefulset karmada-etcd --cascade=foreground
                testcluster enter rm -r $(record | jq -r .site.storage.path)
                host delete pod $(pod apiserver) --grace-period 1");
        lab.exits(1, "karmadm init").says("came up empty");
        lab.exits(1, "karmadm init").says("came up empty");
    }

    fn instances_live_side_by_side_and_spare_what_is_not_theirs() {
        let lab = Lab::new("several");
        lab.ok("karmadm init $NEW $PIN --name one; host create configmap theirs");
        lab.ok("karmadm status").says("/one) is ready");
        lab.ok("karmadm init $NEW $PIN --name two --etcd-storage-mode emptyDir").says("ends with its pod");
        let field = |name: &str, field: &str| lab.out(&format!("grep {field} .kube/{name}-karmada.config"));
        assert_ne!(field("one", "server:"), field("two", "server:"));
        assert_ne!(lab.out("host get secret one-karmada-ca -o jsonpath={.data}"), lab.out("host get secret two-karmada-ca -o jsonpath={.data}"));
        assert_eq!(lab.out("karmadm list -o json | jq -c 'map([.name, .ready])'"), r#"[["one",true],["two",true]]"#);
        lab.exits(2, "karmadm uninstall --yes").says("several instances");
        lab.exits(3, "karmadm uninstall --name two --yes").says("emptyDir");
        lab.exits(3, "karmadm init --name two --etcd-extra-args=--log-level=warn").says("lose the data");

        lab.ok("karmadm uninstall --name one --purge --yes; works .kube/two-karmada.config");
        lab.ok("karmadm uninstall --purge --yes").says("stays: it holds ConfigMap theirs");
        assert_eq!(lab.out("host get secrets,services,configmaps -o name"), "configmap/kube-root-ca.crt\nconfigmap/theirs");
    }

    fn purge_works_on_an_install_that_never_started() {
        let lab = Lab::new("half");
        lab.exits(1, "mkdir out; echo mine >out/notes; karmadm init $NEW $PIN -d out --etcd-image example.test/etcd:3.5.16-0");
        assert_eq!(lab.out("cat out/*"), "mine");
        lab.ok("karmadm uninstall --purge --yes");
        lab.exits(1, "kubectl get namespace $NS");
    }
}
