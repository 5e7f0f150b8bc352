use crate::support::Lab;

scenarios! {
    fn long_a_bundle_carries_an_install_and_an_upgrade_to_a_node_with_no_images() {
        let mut lab = Lab::new("airgap");
        lab.start_other("", "");
        let images = lab.out("for v in v1.17.5 v1.18.2; do karmadm images --version $v $PIN; done | sort -u | xargs");
        lab.set("FROM", lab.out("registry start $((5000 + RANDOM % 5000))"));
        lab.ok(&format!("registry fill ${{FROM#*:}} {images}"));
        lab.set("TO", lab.out("other registry start 5002"));
        lab.set("SSL_CERT_FILE", lab.out("echo ~/registry.crt"));
        lab.set("TAGS", "--kube-image-tag v1.34.3 --etcd-image");

        lab.ok("karmadm images --check $NEW $TAGS $FROM/etcd:3.5.16-0 --private-image-registry $FROM").says("linux/");
        lab.exits(1, "karmadm images --check $NEW --private-image-registry $FROM").says("✘");
        let create = "karmadm bundle create $OLD $NEW $TAGS $FROM/etcd:3.5.16-0 --private-image-registry $FROM --to b.tar";
        lab.exits(3, &format!("{create} --platform linux/s390x")).says("is not built for linux/s390x");
        lab.ok(&format!("{create}; tar tf b.tar")).says("oci-layout");
        lab.exits(2, "head -c 3000000 b.tar >cut.tar; karmadm bundle push cut.tar --registry $TO/k");
        lab.exits(1, "DOCKER_CONFIG=/nonexistent karmadm bundle push b.tar --registry $TO/k");
        lab.ok("karmadm bundle push b.tar --registry $TO/k").says("; 0 of");
        assert_eq!(lab.out("karmadm bundle push b.tar --registry $TO/k -o json | jq .sent"), "0");

        lab.set("KUBECONFIG", lab.out("other testcluster kubeconfig"));
        lab.set("TESTCLUSTER_NAME", "other");
        lab.ok("for image in etcd:3.5.16-0 kube-{apiserver,controller-manager}:v1.34.3; do testcluster untag registry.k8s.io/$image; done
                trusted=$(dirname $KUBECONFIG)/certs.d/$TO; mkdir -p $trusted; cp registry.crt $trusted/ca.crt
                kubectl create namespace $NS
                host create secret docker-registry login --from-file .dockerconfigjson=.docker/config.json");
        lab.ok("karmadm init --bundle b.tar --version v1.17 $TAGS $TO/k/etcd:3.5.16-0 --private-image-registry $TO/k \
                  --image-pull-secrets login --pin-digests; works");
        lab.exits(3, "karmadm upgrade --bundle b.tar --version v1.18 --yes").says("pinned by digest");
        lab.ok("karmadm upgrade --bundle b.tar --version v1.18 --pin-digests --yes; works; karmadm check");
        let running = lab.out("host get deployments,statefulsets -o jsonpath={..image} | xargs -n1 | sed 's/@sha256:.*/@/' | sort");
        assert_eq!(running, lab.out("karmadm images $NEW $TAGS $TO/k/etcd:3.5.16-0 --private-image-registry $TO/k | sed s/$/@/"));
    }

    fn rendered_manifests_make_a_working_karmada_with_kubectl_alone() {
        let lab = Lab::new("gitops");
        let render = "karmadm render $NEW $PIN --storage-classes-name $NS --karmada-apiserver-advertise-address $(testcluster address) \
                      --port 32200 --keys keys.yaml --to";
        lab.ok(&format!("volume; {render} out; {render} again; diff -r out again; ! grep -r -e 'PRIVATE KEY' -e 'kind: Secret' out"));
        lab.ok("kubectl apply --server-side -f out/1-host-servers.yaml -f keys.yaml
                host rollout status deployment/karmada-apiserver
                mkdir -p .kube; secret admin-config karmada.config >$ADMIN
                eventually karmada apply --server-side -f out/2-karmada.yaml
                karmada wait apiservice/v1alpha1.cluster.karmada.io --for condition=Available
                kubectl apply --server-side -f out/3-host-controllers.yaml; works");
    }
}
