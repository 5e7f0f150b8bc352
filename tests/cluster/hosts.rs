//! Hosts as they really are.

use crate::support::Lab;

/// Each command that needs helper pods or replaces pods.
const LIFE: &str = "karmadm check; policy kept; karmadm upgrade $NEW --yes; karmadm backup --to b --plaintext
                    karmadm restore --from b --yes; works; karmadm check; karmada get propagationpolicy kept
                    data=$(record | jq -r .site.storage.path); karmadm uninstall --purge --yes
                    testcluster enter test ! -e $data";

const MESH: &str = r#"
    for image in registry.k8s.io/{etcd:3.5.16-0,kube-{apiserver,controller-manager}:v1.34.3} \
      docker.io/karmada/karmada-{webhook,scheduler,controller-manager,aggregated-apiserver}:{v1.17.5,v1.18.2}; do
      testcluster tag $image mirror.test/${image##*/}
    done
    here=$(testcluster address workstation)
    openssl req -x509 -newkey rsa:2048 -nodes -keyout key -out crt -subj /CN=mesh -addext subjectAltName=IP:$here 2>/dev/null
    pod-webhook 9443 crt key 2>/dev/null &
    trap "kill $!; kubectl delete mutatingwebhookconfiguration $NS" EXIT
    kubectl apply -f - <<END
{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, metadata: {name: $NS}, webhooks: [{
  name: mesh.example.test, sideEffects: None, admissionReviewVersions: [v1],
  namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NS}},
  rules: [{apiGroups: [''], apiVersions: [v1], resources: [pods], operations: [CREATE]}],
  clientConfig: {url: 'https://$here:9443', caBundle: $(base64 -w0 crt)}}]}
END
"#;

scenarios! {
    fn long_a_quota_and_a_limit_range_are_named_and_can_be_met() {
        let lab = Lab::new("quota");
        lab.ok("kubectl create namespace $NS; host create quota team --hard limits.memory=20Gi,pods=7");
        lab.exits(1, "karmadm init $OLD $PIN").says("must specify limits.memory").says("components.all.resources");
        lab.ok("host apply -f - <<<'{apiVersion: v1, kind: LimitRange, metadata: {name: team},
                  spec: {limits: [{type: Container, default: {memory: 256Mi}, min: {memory: 64Mi}}]}}'");
        lab.exits(1, "karmadm init").says("karmada-apiserver: gets no pod").says("memory limit");
        lab.ok("karmadm init --set components.apiServer.resources.limits.memory=1Gi; works");

        lab.exits(1, "karmadm upgrade $NEW --yes").says("exceeded quota").says("undone, and Karmada v1.17.5 works");
        lab.ok(r#"allow() { host patch quota team -p "{\"spec\": {\"hard\": {\"pods\": $1}}}"; }
                  allow 14; karmadm upgrade $NEW --yes; karmadm check; allow 7; data=$(record | jq -r .site.storage.path)
                  karmadm uninstall --purge --yes; testcluster enter test ! -e $data"#);
    }

    fn long_tainted_nodes_are_named_and_a_toleration_reaches_every_pod() {
        let mut lab = Lab::new("taints");
        lab.start_other("", "");
        lab.move_to_other();
        lab.ok("releases load v1.17.5; kubectl taint node other-1 team=platform:NoSchedule team=platform:NoExecute");
        lab.exits(3, "karmadm init $OLD $PIN").says("other-1 has the taint team");
        lab.ok("karmadm init $OLD $PIN --set 'components.all.tolerations=[{key: team, operator: Exists}]'");
        lab.ok(LIFE);
    }

    fn long_a_node_that_an_autoscaler_promises_is_waited_for() {
        let lab = Lab::new("scaling");
        lab.ok(r#"karmadm init $NEW $PIN --set components.webhook.nodeSelector.pool=$NS --skip-check nodes 2>log &
            eventually eval '[[ -n $(pod webhook) ]]'
            host get pod $(pod webhook) -o json | jq '{apiVersion: "v1", kind: "Event", metadata: {name: "promise"},
              reason: "TriggeredScaleUp", involvedObject: (.metadata | {kind: "Pod", name, namespace, uid})}' | host create -f -
            eventually grep "still waiting" log
            kubectl label node host-1 pool=$NS; trap 'kubectl label node host-1 pool-' EXIT; wait $!; works"#);
    }

    fn long_admission_may_add_sidecars_and_rewrite_registries() {
        let lab = Lab::new("mesh");
        lab.ok(&format!("{MESH}karmadm init $OLD $PIN; host get pod karmada-etcd-0 -o jsonpath={{.spec.containers[*].image}}; {LIFE}"))
            .says("localhost/pause:1 mirror.test/etcd");
    }

    fn long_slow_pulls_are_waited_for() {
        let mut lab = Lab::new("pulls");
        lab.start_other("", "");
        lab.set("FROM", lab.out("registry start $((5000 + RANDOM % 5000))"));
        lab.ok("registry fill ${FROM#*:} $(karmadm images $NEW $PIN | grep /karmada/); registry slow ${FROM#*:} 25");
        lab.set("KUBECONFIG", lab.out("other testcluster kubeconfig"));
        lab.ok("trusted=$(dirname $KUBECONFIG)/certs.d/$FROM; mkdir -p $trusted; cp registry.crt $trusted/ca.crt
                kubectl create namespace $NS; host create secret docker-registry login --from-file .dockerconfigjson=.docker/config.json
                karmadm init $NEW $PIN --image-pull-secrets login --private-image-registry $FROM --kube-image-registry registry.k8s.io; works")
            .says("Pulling image");
        assert_eq!(lab.out("restarts"), "");
    }

    fn a_terminating_namespace_is_waited_for_or_refused() {
        let lab = Lab::new("ending");
        lab.ok(r#"kubectl create namespace $NS
                  host apply -f - <<<'{apiVersion: v1, kind: ConfigMap, metadata: {name: stuck, finalizers: [example.test/hold]}}'
                  kubectl delete namespace $NS --wait=false"#);
        lab.exits(3, "$KARMADM -n $NS init $NEW $PIN --timeout 2s").says("is being deleted");
        lab.ok(r#"karmadm init $NEW $PIN & sleep 1; host patch configmap stuck -p '{"metadata": {"finalizers": null}}' --type merge
                  wait $!; works"#);
    }

    fn long_a_clock_that_is_some_minutes_off_does_no_harm() {
        let lab = Lab::new("clock");
        // The test cluster's own certificates are only seconds old, so the proxy, whose clock is right, verifies them.
        let at = |offset: &str, command: &str| {
            lab.ok(&format!(
                "DONT_FAKE_MONOTONIC=1 fault-proxy --journal none --share 0 drop faketime -f {offset} $KARMADM -n $NS {command}"
            ))
        };
        at("+7m", "init $OLD $PIN");
        lab.ok("works");
        at("-7m", "check");
        at("-7m", "upgrade $NEW --yes");
        at("+7m", "certs check");
        lab.ok("works; karmadm check");
    }

    fn long_a_distant_workstation_can_do_everything() {
        let lab = Lab::new("far");
        lab.ok(&format!("karmadm() {{ testcluster far 150 $KARMADM -n $NS \"$@\"; }}; karmadm init $OLD $PIN; {LIFE}"));
    }
}
