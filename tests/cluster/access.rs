use crate::support::Lab;

const SERVERS: &str = "{ cat $ADMIN; karmada -n kube-public get configmap cluster-info -o jsonpath={.data.kubeconfig} \
                       --server https://$(testcluster address):$port --tls-server-name $name; } | grep -o 'https://[^\"]*' | uniq";

scenarios! {
    fn a_cluster_ip_is_reached_by_a_tunnel_and_every_endpoint_agrees() {
        let lab = Lab::new("access");
        lab.ok("karmadm init $NEW $PIN --service-type ClusterIP").says("karmadm connect");
        lab.ok("$KARMADM -n $NS connect >tunnel & trap 'kill $!' EXIT; eventually grep KUBECONFIG tunnel; works $(cut -d= -f2 tunnel)");

        lab.ok("karmadm init --service-type NodePort --port 32100 --endpoint https://k.example.test:8443");
        assert_eq!(lab.out(&format!("port=32100 name=k.example.test; {SERVERS}")), "https://k.example.test:8443");

        lab.ok(r#"karmadm init --service-type LoadBalancer --set access.endpoint=null --set access.serviceAnnotations.example.test/lb=inner &
            eventually eval 'host get service karmada-apiserver | grep LoadBalancer'
            host patch service karmada-apiserver --subresource status -p '{"status": {"loadBalancer": {"ingress": [{"hostname": "lb.example.test"}]}}}'
            wait $!; host get service karmada-apiserver -o yaml"#)
            .says("example.test/lb: inner");
        assert_eq!(lab.out(&format!("port=32100 name=lb.example.test; {SERVERS}")), "https://lb.example.test:5443");
    }

    fn long_a_dual_stack_host_serves_both_families() {
        let mut lab = Lab::new("dual");
        lab.start_other("TESTCLUSTER_FAMILY=ipv4,ipv6", "");
        lab.move_to_other();
        lab.set("V6", lab.out("kubectl get node other-1 -o jsonpath={.status.addresses[1].address}"));
        lab.ok("karmadm init $NEW $PIN --cert-external-ip $V6 \
                  --set 'patches=[{kind: Service, name: karmada-apiserver, patch: {spec: {ipFamilyPolicy: PreferDualStack}}}]'
                works; karmadm check")
            .says("https://10.");
        lab.ok(r#"sed -E "s#https://[0-9.]*#https://[$V6]#" $ADMIN | tee by-v6 | grep server:; works by-v6"#).says("https://[fd");
    }

    fn long_an_ipv6_host_with_another_domain_works() {
        let mut lab = Lab::new("team-a");
        lab.start_other("TESTCLUSTER_FAMILY=ipv6 TESTCLUSTER_DOMAIN=corp.test", "");
        lab.move_to_other();
        lab.ok("karmadm init $NEW $PIN --host-cluster-domain corp.test; works; karmadm check").says("https://[fd");
        lab.exits(1, "{ host get deployments,statefulsets -o yaml; karmada get crds,apiservices,validatingwebhookconfigurations -o yaml; } |
                      grep -F -e cluster.local: -e .karmada-system.");
    }
}
