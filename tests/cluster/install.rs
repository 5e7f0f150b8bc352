use crate::support::Lab;

scenarios! {
    fn init_ends_with_a_working_karmada_that_keeps_its_data() {
        let lab = Lab::new("install");
        lab.ok("karmadm init $NEW $PIN --dry-run").says("+ Deployment").says("+ CustomResourceDefinition");
        lab.exits(1, "kubectl get namespace $NS");

        lab.write("s.yaml", "components:\n  all:\n    annotations: {note: \"a \\\"b\\\"\\n{{ x }}\"}\n    labels: {n: 1.10}\n");
        lab.ok("karmadm init $NEW $PIN -f s.yaml -v").lacks("PRIVATE KEY").lacks("LS0tLS1CRUdJTi");
        lab.ok("karmada-works $ADMIN 20");
        assert_eq!(lab.out("restarts"), "");
        assert_eq!(lab.out("stat -c %a $ADMIN"), "600");
        assert_eq!(lab.out("karmadm kubeconfig"), lab.out("cat $ADMIN"));
        let marks = lab.out("host get pod karmada-etcd-0 -o 'jsonpath={.metadata.labels.n} {.metadata.annotations.note}'");
        assert_eq!(marks, "1.10 a \"b\"\n{{ x }}");
        lab.ok("host get pod karmada-etcd-0 -o 'jsonpath={.spec.affinity}'").says("host-1");

        let versions = "host get deployments,statefulsets,services,secrets,configmaps -o 'jsonpath={.items[*].metadata.resourceVersion}'";
        let before = lab.out(versions);
        assert_eq!(lab.out("karmadm init -o json | jq -c .changes"), "[]");
        assert_eq!(lab.out(versions), before);
        lab.exits(3, "karmadm init $OLD").says("never changes the version");

        lab.ok("policy kept; host delete pods --all --grace-period 1; karmadm status --wait --timeout 3m");
        lab.ok("eventually karmada get propagationpolicy kept");
    }

    fn preflight_reports_every_problem_and_writes_nothing() {
        let lab = Lab::new("preflight");
        lab.ok("kubectl create namespace $NS
                kubectl label namespace $NS pod-security.kubernetes.io/enforce=baseline
                host create deployment karmada-scheduler --image localhost/pause:1 --replicas 0
                host annotate deployment karmada-scheduler meta.helm.sh/release-name=theirs
                host create service nodeport squatter --tcp 80 --node-port 32001");
        let objects = "host get deployments,services,secrets,leases -o name";
        let before = lab.out(objects);
        lab.exits(3, "karmadm init $NEW $PIN --port 32001 --karmada-webhook-image example.test/karmada-webhook:latest \
                      --karmada-controller-manager-image example.test/karmada-controller-manager:v1.17.5 \
                      --set components.scheduler.serviceAccountName=absent --karmada-apiserver-priority-class unknown \
                      --set components.webhook.nodeSelector.pool=none")
            .says("has the tag latest")
            .says("has the tag v1.17.5")
            .says("/squatter: holds node port 32001")
            .says("the Helm release theirs")
            .says("/absent: does not exist, and is needed by karmada-scheduler")
            .says("PriorityClass unknown")
            .says("lacks the label pool=none")
            .says("forbids etcd's hostPath");
        lab.exits(1, "karmadm check $NEW $PIN").says("✘ no object of another's").says("✔ the node port is free");
        lab.exits(3, "echo mine > mine; karmadm init $NEW $PIN --kubeconfig-out mine").says("not this instance's");
        assert_eq!(lab.out("cat mine"), "mine");
        assert_eq!(lab.out(objects), before);
    }

    fn init_killed_in_any_phase_is_finished_by_the_same_command() {
        let lab = Lab::new("killed");
        let kill_in = |phase: &str| drop(lab.ok(&format!(r#"killed_at '"phaseStarted","name":"{phase}"' init $NEW $PIN"#)));
        ["certificates", "namespace", "api-server"].into_iter().for_each(kill_in);
        let ca = lab.out("secret ca tls.crt");
        ["rbac", "crds", "components", "wait"].into_iter().for_each(kill_in);
        lab.ok("karmadm init $NEW $PIN; works");
        assert_eq!(lab.out("secret ca tls.crt"), ca);

        lab.ok(r#"SIGNAL=INT killed_at '"phaseStarted","name":"wait"' init --karmada-scheduler-extra-args=--v=1"#);
        lab.exits(1, "host get lease karmada-lock");
    }

    fn two_runs_at_once_leave_one_ca() {
        let lab = Lab::new("twice");
        lab.ok("karmadm init $NEW $PIN --kubeconfig-out a & karmadm init $NEW $PIN --kubeconfig-out b; wait $!");
        assert_eq!(lab.out("cat a"), lab.out("cat b"));
        lab.ok("works a");
    }

    fn a_pod_that_cannot_start_ends_the_run_with_its_reason() {
        let lab = Lab::new("failing");
        lab.exits(1, "karmadm init $NEW $PIN --karmada-webhook-image example.test/karmada-webhook:v1.18.2")
            .says("can't get the image example.test/karmada-webhook:v1.18.2")
            .lacks("after 1m");
        lab.ok("karmadm init --set components.webhook.image=null; works");

        lab.exits(1, "karmadm init --karmada-scheduler-extra-args=--no-such=1").says("unknown flag: --no-such");
        lab.exits(1, "karmadm init --set components.scheduler.extraArgs=null --set components.scheduler.resources.requests.cpu=900")
            .says("Insufficient cpu");
        lab.ok("testcluster tag docker.io/karmada/karmada-scheduler:v1.17.5 example.test/liar:v1.18.2");
        lab.exits(1, "karmadm init --set components.scheduler.resources=null --karmada-scheduler-image example.test/liar:v1.18.2")
            .says("reports v1.17.5, not v1.18.2");
        lab.exits(1, "karmadm check").says("reports v1.17.5");
    }

    fn an_account_that_comes_later_and_a_ca_in_a_secret_are_used() {
        let lab = Lab::new("account");
        lab.ok("kubectl create namespace $NS; authority issuer; host create secret tls issuer --cert issuer.crt --key issuer.key");
        let init = "karmadm init $NEW $PIN --ca-secret issuer \
                    --set components.webhook.serviceAccountName=late --skip-check service-accounts";
        lab.ok(&format!("{init} 2>log & eventually grep 'serviceaccount \"late\" not found' log; host create sa late; wait $!"));
        lab.ok("host get pod $(pod webhook) -o 'jsonpath={.spec.serviceAccountName}'").says("late");
        lab.ok("secret apiserver-cert tls.crt | openssl verify -CAfile issuer.crt");
    }

    fn real_every_release_has_the_flags_that_are_rendered_for_it() {
        let lab = Lab::new("flags");
        let checked = lab.out(r#"
            for release in "$KARMADA_LAB"/v1.*/; do
              karmadm render $(releases flags "$(basename "$release")") -o json |
                jq -r '.host[] | .spec.template.spec.containers[0]? // empty | .name + " " + (.args[] | split("=")[0])' |
                while read -r program flag; do
                  [[ -x $release/bin/$program ]] || continue
                  help=$HOME/$(basename "$release")-$program
                  [[ -e $help ]] || "$release/bin/$program" --help >"$help" 2>&1
                  grep -q -- "$flag\b" "$help" && echo ok || echo "$release $program lacks $flag"
                done
            done | sort -u"#);
        assert_eq!(checked, "ok");
    }

    fn real_the_oldest_release_installs_and_refuses_a_newer_ones_crds() {
        let lab = Lab::new("oldest");
        lab.exits(3, "karmadm init --version v1.18.2 --crds $(lab-crds v1.9.1) $PIN").says("CRDs of v1.9").says("WorkloadRebalancer");
        lab.ok("releases load v1.9.1; karmadm init $(releases flags v1.9.1) $PIN; works; karmadm check");
        assert_eq!(lab.out("restarts"), "");
    }
}
