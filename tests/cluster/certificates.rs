use crate::support::Lab;

const SERVED: &str = "openssl s_client -connect $(karmadm status -o json | jq -r '.endpoint[8:]' || true) </dev/null 2>/dev/null | openssl x509";

scenarios! {
    fn an_intermediate_ca_works_in_a_restricted_namespace_under_the_least_role() {
        let mut lab = Lab::new("least");
        lab.ok("kubectl create namespace $NS; kubectl label namespace $NS pod-security.kubernetes.io/enforce=restricted
                volume; authority root; authority team root; cat root.crt >>team.crt; host create serviceaccount installer
                kubectl config view --raw --flatten | sed '/client-/d; s/^  user:$/  user: {token: '$(host create token installer)'}/' >limited");
        lab.set("AS", "--kubeconfig limited");
        let init = "karmadm $AS init $NEW $PIN --storage-classes-name $NS --ca-cert-file team.crt";
        lab.exits(3, &format!("{init} --ca-key-file team.key")).says("you may not").says("karmadm rbac");
        lab.ok("karmadm rbac --serviceaccount $NS:installer | kubectl apply -f -");
        lab.exits(3, &format!("authority stranger; {init} --ca-key-file stranger.key")).says("the key does not belong");
        lab.ok(&format!("{init} --ca-key-file team.key; works; karmadm $AS check --deep --report r.tgz; karmadm $AS list"));
        lab.ok(&format!("{SERVED} -noout -issuer")).says("CN = team");
        lab.ok("policy kept; karmadm $AS backup --to b --plaintext; karmadm $AS restore --from b --yes");
        lab.ok("eventually karmada get propagationpolicy kept; karmadm $AS uninstall --purge --yes");
        assert_eq!(lab.out("host get secrets,persistentvolumeclaims,pods -o name"), "");
    }

    fn certificates_signed_elsewhere_need_no_ca_key() {
        let lab = Lab::new("custom");
        let sign = r#"karmadm certs request $PIN --to $dir -o json | jq -r '.certificates[] | .name + " " + .ca' | while read -r name ca; do
              openssl x509 -req -in $dir/$name.csr -CA $ca.crt -CAkey $ca.key -copy_extensions copy -days 20 -out $dir/$name.crt
            done; cp ca.crt etcd-ca.crt front-proxy-ca.crt $dir"#;
        lab.ok(&format!("authority ca; authority etcd-ca; authority front-proxy-ca; dir=first; {sign}"));
        lab.exits(3, "cp -r first wrong; cp first/admin.* wrong/; for e in crt key; do cp first/webhook.$e wrong/apiserver.$e; done
                      karmadm init $NEW $PIN --cert-dir wrong")
            .says("apiserver.crt: lacks the name");
        lab.ok("karmadm init $NEW $PIN --cert-dir first; works").says("pull-mode members can't register");
        lab.exits(1, "karmadm certs check").says("certs");
        lab.ok("karmadm certs check --within 10d");
        lab.exits(3, "karmadm certs renew").says("--cert-dir");
        lab.ok(&format!("dir=second; {sign}; karmadm certs renew --cert-dir second; works"));
        assert_eq!(lab.out(SERVED), lab.out("cat second/apiserver.crt"));
    }

    fn long_expired_certificates_are_renewed_through_the_host_alone() {
        let lab = Lab::new("expired");
        lab.ok("karmadm init $NEW $PIN --cert-validity-period 45s --cert-external-dns k.example.test
                karmada create serviceaccount robot; karmada create token robot >token");
        lab.ok("eventually eval '! karmada get namespaces'; sleep 2; host delete pod $(pod apiserver) --grace-period 1");
        lab.exits(1, "karmadm certs check").says("expired on");
        lab.exits(1, "karmadm check").says("certs renew");
        lab.ok("karmadm certs renew --set certificates.validity=null; works; karmadm certs check");
        lab.ok(&format!("{SERVED} -noout -ext subjectAltName")).says("k.example.test");
        lab.ok("sed '/^users:/,$d' $ADMIN >anonymous; kubectl --kubeconfig anonymous --token $(cat token) auth whoami").says("robot");
    }

    fn long_a_new_name_changes_one_certificate_and_a_new_ca_changes_all() {
        let lab = Lab::installed("rotation");
        let changed = lab.out("cp $ADMIN old; karmadm init --cert-external-dns k.example.test -o json | jq -r '.changes[].name' | sort");
        assert_eq!(changed, "karmada-apiserver\nkarmada-apiserver-cert");
        lab.ok("works old; policy kept");

        let ca = lab.out("secret ca tls.crt");
        lab.exits(3, "karmadm certs rotate-ca").says("--yes");
        lab.ok(r#"killed_at '"name":"Reissue' certs rotate-ca --yes; eventually works old"#);
        lab.exits(3, "karmadm certs renew").says("a CA rotation is unfinished");
        lab.ok("karmadm certs rotate-ca; works; karmadm check; karmada get propagationpolicy kept");
        assert!(!lab.out("secret apiserver-cert ca.crt").contains(&ca));
        lab.ok("eventually eval '! kubectl --kubeconfig old --insecure-skip-tls-verify get namespaces'");
    }
}
