//! No key or token in anything that karmadm says.

use crate::support::Lab;

/// Notes every line of every key, and the end of each Secret's value as the API encodes it.
const NOTE_KEYS: &str = r#"note_keys() {
      host get secrets -o json >secrets
      jq -r '.items[].data | to_entries[] | select(.key | test("key$|config")) | .value[-60:-4]' secrets >>needles
      jq -r '.items[].data | to_entries[] | select(.key | test("key$")) | .value | @base64d' secrets | grep -E '^[^-].{30}' >>needles
    }
    loudly() { local format; for format in text json; do karmadm "$@" -v -o $format &>>said || echo "exit $?" >>said; done; }
"#;

scenarios! {
    fn long_no_output_holds_a_key_or_a_token() {
        let lab = Lab::new("secrecy");
        lab.ok(&format!(r#"{NOTE_KEYS}export KARMADM_PASSPHRASE=open-sesame-passphrase
            printf '%s\n' 'PRIVATE KEY' AGE-SECRET $KARMADM_PASSPHRASE >needles
            kubectl create namespace $NS; host create serviceaccount robot
            kubectl create clusterrolebinding $NS --clusterrole cluster-admin --serviceaccount $NS:robot
            host create token robot | tee -a needles >token
            kubectl config view --raw --flatten -o json | jq --arg token $(cat token) '.users[0].user = {{$token}}' >login
            export KUBECONFIG=$HOME/login; authority ca; grep -v -- ----- ca.key | grep '.\{{30\}}' >>needles

            loudly init $OLD $PIN --ca-cert-file ca.crt --ca-key-file ca.key --dry-run
            loudly init $OLD $PIN --ca-cert-file ca.key --ca-key-file ca.key
            loudly init $OLD $PIN --ca-cert-file ca.crt --ca-key-file ca.key; note_keys
            loudly init -f ca.key; loudly init -f login; loudly status --kubeconfig ca.key; loudly init --release-file login
            loudly init -f token; loudly init --release-file token; loudly operator apply -f token

            host get secret karmada-webhook-cert -o yaml | kubectl apply -f - 2>/dev/null
            host patch secret karmada-webhook-cert -p "{{\"stringData\": {{\"ca.crt\": \"$(cat token)\"}}}}"
            loudly check; loudly init --dry-run; karmadm check --report report.tgz &>>said || true; tar xzOf report.tgz >>said
            loudly init; loudly status; loudly list; loudly certs check; loudly config --stored
            loudly certs renew --dry-run; karmadm certs renew -v -o json &>>said; note_keys
            loudly upgrade $NEW --dry-run; karmadm upgrade $NEW --yes -v -o json &>>said
            loudly backup --to b; loudly restore --from b --dry-run; loudly restore --from b --identity token
            loudly render $NEW $PIN --keys keys.yaml; loudly uninstall --purge --yes
            KUBECONFIG=$(testcluster kubeconfig) kubectl delete clusterrolebinding $NS"#));
        lab.ok("[[ $(wc -l <needles) -gt 100 ]]; grep -m1 -F '(hidden' said; grep -c 'is purged' said");
        lab.exits(1, "grep -F -f needles said | cut -c-200 | grep .");
    }
}
