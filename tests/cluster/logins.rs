//! The ways in which a kubeconfig reaches the host.

use crate::support::Lab;

/// `with_user USER [CLUSTER-FIELDS]` prints a kubeconfig for the host.
const ACCOUNT: &str = r#"with_user() {
      kubectl config view --raw --flatten -o json | jq ".users[0].user = $1 | .clusters[0].cluster += ${2:-{\}}"
    }
    token() { host create token robot --bound-object-kind Secret --bound-object-name "$1"; }
"#;

fn with_account(name: &str) -> Lab {
    let lab = Lab::new(name);
    lab.ok("kubectl create namespace $NS; host create serviceaccount robot; host create secret generic session
            karmadm rbac --serviceaccount $NS:robot | kubectl apply -f -");
    lab
}

scenarios! {
    fn a_token_that_ends_midway_stops_the_run_and_a_new_one_finishes_it() {
        let lab = with_account("token");
        lab.exits(3, &format!(r#"{ACCOUNT}with_user '{{token: "ended"}}' >login; karmadm --kubeconfig login init $NEW $PIN"#))
            .says("log in again");
        lab.exits(1, &format!(r#"{ACCOUNT}with_user "{{token: \"$(token session)\"}}" >login
            karmadm --kubeconfig login init $NEW $PIN --set components.webhook.serviceAccountName=late --skip-check service-accounts &
            eventually host get deployment karmada-webhook; host delete secret session; wait $!"#))
            .says("log in again")
            .lacks("after 1m");
        let ca = lab.out("secret ca tls.crt");

        lab.write("plugin", r#"echo called >>calls; jq -n --rawfile token token '{apiVersion: "client.authentication.k8s.io/v1", kind: "ExecCredential",
            status: {token: ($token | rtrimstr("\n")), expirationTimestamp: (now + 3 | todate)}}'"#);
        lab.ok(&format!(r#"{ACCOUNT}host create token robot >token
            with_user '{{exec: {{apiVersion: "client.authentication.k8s.io/v1", command: "sh", args: ["plugin"], interactiveMode: "Never"}}}}' >login
            karmadm --kubeconfig login init --set components.webhook.serviceAccountName=null; works; [[ $(wc -l <calls) -gt 3 ]]"#));
        assert_eq!(lab.out("secret ca tls.crt"), ca);
    }

    fn an_ordinary_user_behind_a_proxy_and_a_pod_s_own_account_reach_the_host() {
        let lab = with_account("proxy");
        lab.write("proxy.conf", "Port 3128\nListen 127.0.0.1\nLogLevel Connect");
        lab.ok(&format!(r#"{ACCOUNT}tinyproxy -d -c proxy.conf >proxy.log & trap "kill $!" EXIT
            with_user "{{token: \"$(token session)\"}}" '{{"proxy-url": "http://127.0.0.1:3128"}}' >login
            chown -R nobody .; cp $KARMADM program
            setpriv --reuid nobody --regid nogroup --clear-groups ./program -n $NS --kubeconfig login init $NEW $PIN
            works; grep CONNECT proxy.log
            HTTPS_PROXY=http://127.0.0.1:3128 NO_PROXY= no_proxy= karmadm status"#));

        lab.ok("testcluster image localhost/karmadm:1 /karmadm=$KARMADM
                host run inside --image localhost/karmadm:1 --restart Never --overrides '{\"spec\": {\"serviceAccountName\": \"robot\"}}' \
                  --command -- /karmadm status -n $NS
                eventually eval 'host get pod inside | grep -e Completed -e Error'; host logs inside")
            .says("is ready");
    }
}
