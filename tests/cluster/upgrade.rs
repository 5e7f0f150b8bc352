use crate::support::{Lab, is_real};

/// What is the same in any two instances of one release and settings.
const SHAPE: &str = r#"
    { host get deployments,statefulsets -o json | jq -S '.items[].spec | del(.template.metadata.annotations)'
      karmada get crds,clusterroles,clusterrolebindings,mutatingwebhookconfigurations,validatingwebhookconfigurations,apiservices \
        -l app.kubernetes.io/managed-by=karmadm -o json | jq -S '.items[] | .metadata = .metadata.name | del(.status)'
    } | sed -E "/caBundle|karmada-etcd\/|member-/d; s/$NS/NS/g" | sha256sum"#;

fn policy_with_a_new_field() -> &'static str {
    match is_real() {
        true => {
            "policy newer 'placement: {clusterAffinities: [{affinityName: a, clusterNames: [a], overflowAffinities: [{affinityName: b, clusterNames: [b]}]}],
                 replicaScheduling: {replicaSchedulingType: Divided, replicaDivisionPreference: Aggregated}}'"
        }
        false => "policy newer 'placement: {}, priority: 3'",
    }
}

scenarios! {
    fn an_upgrade_fails_no_request_and_can_be_rolled_back() {
        let fresh = Lab::installed("fresh").out(SHAPE);
        let lab = Lab::new("upgrade");
        lab.ok("karmadm init $OLD $PIN; works; policy kept");
        assert_eq!(lab.out("restarts"), "");
        let (uid, etcd) = ("karmada get propagationpolicy kept -o jsonpath={..uid}", "host get pod karmada-etcd-0 -o jsonpath={..uid}");
        let before = [uid, etcd].map(|command| lab.out(command));
        lab.ok("karmadm upgrade").says("v1.18.2");
        lab.ok("karmadm upgrade $NEW --dry-run").says("karmada-scheduler:v1.18.2").says("+ fields").says("Note:").lacks("restarts");
        lab.exits(3, "karmadm upgrade $NEW").says("--yes");

        lab.ok("karmada-load $ADMIN $KARMADM -n $NS upgrade $NEW --yes; works; karmadm check").says("0 of ");
        assert_eq!([uid, etcd].map(|command| lab.out(command)), before);
        assert_eq!(lab.out(SHAPE), fresh);
        assert_eq!(lab.out("sha256sum <$(record | jq -r .lastBackup.path) | cut -c-64"), lab.out("record | jq -r .lastBackup.sha256"));
        lab.exits(3, "karmadm upgrade $OLD --yes").says("is older than");

        lab.ok(policy_with_a_new_field());
        lab.exits(3, "karmadm rollback --yes").says("PropagationPolicy default/newer: would lose");
        lab.ok("karmada delete propagationpolicy newer; policy later");
        lab.ok("karmada-load $ADMIN $KARMADM -n $NS rollback --yes; karmadm check; karmada get propagationpolicy later");
        lab.ok("karmadm status").says("Karmada v1.17.5");
        lab.ok("karmadm restore --from $(record | jq -r .lastBackup.path) --yes; works");
        lab.exits(1, "karmada get propagationpolicy later");
    }

    fn an_upgrade_that_fails_is_undone_and_one_that_is_killed_goes_on() {
        let lab = Lab::new("undo");
        lab.ok("testcluster tag docker.io/karmada/karmada-scheduler:v1.17.5 example.test/scheduler:v1.17.5
                karmadm init $OLD $PIN --karmada-scheduler-image example.test/scheduler:v1.17.5 \
                  --karmada-controller-manager-extra-args=--cluster-lease-duration=40s");
        lab.exits(3, "karmadm upgrade $NEW --yes").says("has no flag --cluster-lease-duration");
        let upgrade = "upgrade $NEW --yes --no-backup --set components.controllerManager.extraArgs=null";
        lab.exits(1, &format!("karmadm {upgrade}")).says("example.test/scheduler:v1.18.2").says("undone, and Karmada v1.17.5 works");
        lab.ok("karmadm check; works; karmadm config --stored").says("--cluster-lease-duration");

        lab.ok("host scale deployment/karmada-scheduler --replicas 0");
        lab.exits(3, &format!("karmadm {upgrade}")).says("--skip-check health");
        let upgrade = format!("{upgrade} --skip-check health --set components.scheduler.image=null");
        lab.ok(&format!(r#"killed_at '"phaseStarted","name":"components"' {upgrade}"#));
        lab.exits(1, "karmadm status").says("an upgrade from v1.17.5 to v1.18.2 is unfinished");
        lab.exits(3, "karmadm init").says("unfinished");
        lab.ok(&format!("karmadm {upgrade}; karmadm check; karmadm status")).says("Karmada v1.18.2");
    }

    fn real_a_walk_crosses_minors_of_karmada_and_kubernetes() {
        let mut lab = Lab::new("walk");
        lab.start_other("", "");
        lab.ok("releases load v1.13.10 v1.14.10 v1.15.9 v1.16.8; testcluster kube 1.32.3; testcluster kube 1.33.4
                karmadm init $(releases flags v1.13.10) $PIN --kube-image-tag v1.32.3; join_member");
        let pods = lab.out("member_pods");
        let bundles = "$(for v in v1.14.10 v1.15.9 v1.16.8 v1.17.5; do echo --crds $(lab-crds $v); done)";
        lab.ok(&format!("karmada-load $ADMIN $KARMADM -n $NS upgrade $NEW {bundles} --yes; karmadm check"));
        lab.exits(3, "karmadm init --kube-image-tag v1.34.3").says("one minor at a time");
        lab.ok("karmada-load $ADMIN $KARMADM -n $NS upgrade $NEW --kube-image-tag v1.33.4 --kube-image-tag v1.34.3 --yes");
        lab.ok("karmadm check; works; karmada version").says("Server Version: v1.34.3");
        assert_eq!(lab.out("member_pods"), pods);
    }
}
