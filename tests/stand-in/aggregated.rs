//! karmada-aggregated-apiserver: a Cluster API with no clusters.

use serde_json::{Value, json};

use crate::Result;
use crate::flags::Flags;
use crate::server::{Server, TlsFiles};

const GROUP_VERSION: &str = "cluster.karmada.io/v1alpha1";

pub async fn run(flags: &Flags) -> Result {
    Server {
        port: flags.port("secure-port", 443)?,
        tls: Some(TlsFiles {
            certificate: flags.required("tls-cert-file")?.into(),
            key: flags.required("tls-private-key-file")?.into(),
        }),
        health_paths: &["/readyz", "/livez", "/healthz"],
        handler: read,
        shutdown_delay: flags.duration("shutdown-delay-duration", 0)?,
    }
    .run_until_terminated()
    .await
}

fn read(path: &str, _body: &Value) -> Option<Value> {
    match path.strip_prefix("/apis/")?.strip_prefix(GROUP_VERSION)? {
        "" => Some(json!({
            "apiVersion": "v1", "kind": "APIResourceList", "groupVersion": GROUP_VERSION,
            "resources": [{
                "name": "clusters", "singularName": "cluster", "kind": "Cluster",
                "namespaced": false, "verbs": ["get", "list"],
            }],
        })),
        "/clusters" => Some(json!({
            "apiVersion": GROUP_VERSION, "kind": "ClusterList",
            "metadata": {"resourceVersion": "1"}, "items": [],
        })),
        _ => None,
    }
}
