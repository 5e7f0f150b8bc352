use crate::support::Lab;

const VOTERS: &str = "etcd member list | grep -c 'started.*false$'";

const OUTSIDE_ETCD: &str = "
apiVersion: v1
kind: Pod
metadata: {name: outside, labels: {app: outside}}
spec:
  volumes: [{name: tls, secret: {secretName: theirs}}]
  containers:
    - name: etcd
      image: registry.k8s.io/etcd:3.5.16-0
      volumeMounts: [{name: tls, mountPath: /tls}]
      command: [etcd, '--listen-client-urls=https://0.0.0.0:2379', '--advertise-client-urls=https://outside:2379',
        --client-cert-auth, --trusted-ca-file=/tls/ca.crt, --cert-file=/tls/tls.crt, --key-file=/tls/tls.key]
";

scenarios! {
    fn long_etcd_grows_heals_and_shrinks_with_no_write_lost() {
        let mut lab = Lab::new("growth");
        lab.start_other("", "--nodes 3");
        lab.move_to_other();
        lab.exits(3, "karmadm init $NEW $PIN").says("--storage-classes-name").says("--etcd-storage-mode hostPath");
        lab.ok("karmadm init $NEW $PIN --etcd-storage-mode hostPath");
        lab.exits(2, "karmadm init --etcd-replicas 2").says("must be 1, 3 or 5");
        lab.exits(3, "karmadm init --etcd-storage-mode emptyDir").says("can't move it");

        lab.run("karmada-load --report grow.json $ADMIN $KARMADM -n $NS init --etcd-replicas 3");
        lab.ok("jq -e '.command_status == 0' grow.json; none_lost grow.json");
        assert_eq!(lab.out(VOTERS), "3");
        let changes = lab.out("host logs karmada-etcd-0 | grep -oE '\"(added|promote) member\"' | tail -4 | xargs");
        assert_eq!(changes, "added member promote member added member promote member");
        assert_eq!(lab.out("host get pods -l app.kubernetes.io/component=etcd -o jsonpath={..nodeName}"), "other-1 other-2 other-3");

        lab.ok("testcluster enter --node 2 rm -r $(record | jq -r .site.storage.path); host delete pod karmada-etcd-1-0
                eventually eval 'host get pod karmada-etcd-1-0 | grep -e Error -e Crash'");
        lab.ok("karmadm init; karmadm check").says("karmada-etcd-1 has left");
        assert_eq!(lab.out(VOTERS), "3");

        lab.ok("karmadm init --etcd-replicas 5; karmadm check");
        assert_eq!(lab.out(VOTERS), "5");
        lab.ok("karmadm init --etcd-replicas 1; none_lost grow.json; works");
        assert_eq!(lab.out(VOTERS), "1");
    }

    fn real_ha_survives_the_loss_of_each_node() {
        let mut lab = Lab::new("ha");
        lab.start_other("", "--nodes 3");
        lab.move_to_other();
        lab.ok("karmadm init $NEW $PIN --ha --etcd-storage-mode hostPath; works; host get poddisruptionbudget karmada-etcd");
        for node in 1..=3 {
            // A load balancer in front would pick a living node.
            let door = node % 3 + 1;
            lab.ok(&format!(
                r#"sed -E "s#^( *)server: https://[^:]*(.*)#\1server: https://$(testcluster address {door})\2\n\1tls-server-name: localhost#" $ADMIN >door
                karmada-load --report load.json door bash -c 'sleep 2; testcluster kill-node {node}; sleep 75' || true
                jq -c '.longest_outage_s, .failures[-3:][]' load.json
                jq -e '([.failures[].at_s] | max // 0) < 62' load.json"#
            ));
            lab.exits(1, "karmadm check").says(&format!("Node other-{node}: is not ready"));
            lab.ok(&format!("testcluster start-node {node}; karmadm status --wait --timeout 3m; eventually none_lost load.json"));
        }
        lab.ok("testcluster kill-node 3; kubectl wait node/other-3 --for condition=Ready=Unknown --timeout 90s");
        lab.exits(1, "karmadm uninstall --purge --yes").says("on node other-3");
        lab.ok("testcluster start-node 3; karmadm uninstall --purge --yes");
    }

    fn real_ha_is_upgraded_renewed_and_restored() {
        let mut lab = Lab::new("ha-life");
        lab.start_other("", "--nodes 3");
        lab.move_to_other();
        lab.ok("releases load v1.17.5; karmadm init $OLD $PIN --ha --etcd-storage-mode hostPath; policy kept");
        lab.ok("karmada-load $ADMIN $KARMADM -n $NS upgrade $NEW --yes");
        lab.ok("karmadm certs renew; works; karmadm backup --to b --plaintext; policy later");
        lab.ok("karmadm restore --from b --yes; works; karmadm check");
        assert_eq!(lab.out("karmada get propagationpolicies -o name | grep -o -e kept -e later"), "kept");
        assert_eq!(lab.out(VOTERS), "3");
    }

    fn long_an_external_etcd_is_used_under_its_prefix_and_never_touched() {
        let mut lab = Lab::new("external");
        lab.write("etcd.yaml", OUTSIDE_ETCD);
        lab.ok("kubectl create namespace $NS; authority ca
                openssl req -x509 -newkey rsa:2048 -nodes -keyout tls.key -out tls.crt -subj /CN=etcd -CA ca.crt -CAkey ca.key \
                  -addext subjectAltName=DNS:outside.$NS.svc,DNS:localhost -addext basicConstraints=CA:FALSE
                host create secret generic theirs --from-file ca.crt --from-file tls.crt --from-file tls.key
                eventually host apply -f etcd.yaml; host expose pod outside --port 2379; host wait pod/outside --for condition=Ready
                eventually host exec outside -- etcdctl --cacert /tls/ca.crt --cert /tls/tls.crt --key /tls/tls.key \
                  --endpoints https://localhost:2379 put /registry/namespaces/default taken");
        lab.set("URL", lab.out("echo https://outside.$NS.svc:2379"));
        let (init, secret) = ("karmadm init $OLD $PIN --external-etcd-servers $URL", "host get secret theirs -o yaml");
        let before = lab.out(secret);
        lab.exits(3, &format!("{init} --external-etcd-ca-cert-path ca.crt --external-etcd-client-cert-path tls.crt \
                               --external-etcd-client-key-path tls.key"))
            .says("holds another control plane's data");
        assert_eq!(lab.out("host get secrets -o name"), "secret/theirs");

        lab.ok(&format!("{init} --set etcd.external.secret=theirs --external-etcd-key-prefix /$NS; works; policy kept"));
        assert_eq!(lab.out("host get deployments -o yaml | grep -c -- --etcd-prefix=/$NS"), "2");
        lab.ok("karmadm backup --to b --plaintext").says("holds no object of Karmada");
        lab.ok("karmadm upgrade $NEW --yes; karmadm backup --to newer --plaintext; karmadm certs renew; karmadm uninstall --purge --yes");
        assert_eq!(lab.out(secret), before);
        lab.exits(3, "karmadm restore --from newer").says("--yes");
        lab.ok("karmadm restore --from newer --yes; eventually karmada get propagationpolicy kept");
    }
}
