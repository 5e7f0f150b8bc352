# shellcheck shell=bash
# For the scenarios with an etcd that is not the instance's own.

outside_etcdctl() {
  host exec outside -- etcdctl --cacert /tls/ca.crt --cert /tls/tls.crt --key /tls/tls.key --endpoints https://localhost:2379 "$@"
}

# Starts it as the Service `outside` in a new $NS. Its login is in the Secret `theirs`, and in ca.crt, tls.crt and tls.key.
start_outside_etcd() {
  cat >etcd.yaml <<END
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
END
  kubectl create namespace "$NS"
  authority ca
  openssl req -x509 -newkey rsa:2048 -nodes -keyout tls.key -out tls.crt -days 90 -subj /CN=etcd -CA ca.crt -CAkey ca.key \
    -addext "subjectAltName=DNS:outside.$NS.svc,DNS:localhost" -addext basicConstraints=CA:FALSE
  host create secret generic theirs --from-file ca.crt --from-file tls.crt --from-file tls.key
  eventually host apply -f etcd.yaml
  host expose pod outside --port 2379
  host wait pod/outside --for condition=Ready
  eventually outside_etcdctl endpoint health
}
