//! Pods that do nothing but have a node pull an image.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::helper::least_resources;
use super::template::drop_unset;
use crate::component::Component;
use crate::files;
use crate::instance::{COMPONENT, PULLER};
use crate::object::{Fields, Kind, Object};
use crate::spec::Spec;

/// What decides whether a pod is admitted, where it may run, and how its image is pulled.
const KEPT: [&str; 7] = [
    "affinity",
    "imagePullSecrets",
    "nodeSelector",
    "priorityClassName",
    "runtimeClassName",
    "securityContext",
    "tolerations",
];

/// Makes a pod on `node` that has a workload's program print its version. The images have no shell.
///
/// An `account` may bring pull secrets of its own.
pub fn puller(
    spec: &Spec,
    component: Component,
    workload: &Object,
    node: &str,
    account: Option<&str>,
) -> Object {
    let program = workload.program().unwrap_or(&Value::Null);
    let asks = if component.is_karmada() {
        "version"
    } else {
        "--version"
    };
    let resources = spec.settings.pods(component).resources;
    let mut pod = json!({
        "containers": [{
            "name": PULLER,
            "image": program["image"],
            "imagePullPolicy": program["imagePullPolicy"],
            "command": [program["command"][0], asks],
            "resources": resources.unwrap_or_else(least_resources),
            "securityContext": program["securityContext"],
        }],
        "serviceAccountName": account,
        "automountServiceAccountToken": false,
        "enableServiceLinks": false,
        "restartPolicy": "Never",
        "terminationGracePeriodSeconds": 1,
    });
    for field in KEPT {
        pod[field] = workload.pod_spec()[field].clone();
    }
    pod["affinity"] = json!({ "nodeAffinity": also_on(pod.at("/affinity/nodeAffinity"), node) });

    let mut body = json!({ "metadata": { "labels": { COMPONENT: PULLER } }, "spec": pod });
    drop_unset(&mut body);
    let name = format!("{PULLER}-{}", files::random_id());
    spec.instance.object(Kind::POD, &name, body)
}

/// Makes a puller of the first workload's image that names the Secrets of the others. The first starts as soon as it does.
pub fn herald(spec: &Spec, workloads: &[(Component, &Object)], node: &str) -> Object {
    let (component, first) = workloads[0];
    let mut pod = puller(spec, component, first, node, None);
    let volumes = workloads[1..]
        .iter()
        .flat_map(|(_, workload)| workload.pod_spec().items("/volumes"));
    let secrets = BTreeSet::from_iter(volumes.filter_map(|it| it["secret"]["secretName"].as_str()));
    let volume = |(index, secret)| json!({ "name": format!("secret-{index}"), "secret": { "secretName": secret } });
    pod["spec"]["volumes"] = secrets.into_iter().enumerate().map(volume).collect();
    pod
}

/// Narrows a node affinity to one node. The scheduler still decides, so the pod takes no room that another was given.
fn also_on(affinity: &Value, node: &str) -> Value {
    const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
    let by_name = json!({ "key": "metadata.name", "operator": "In", "values": [node] });
    let mut terms = affinity[REQUIRED].items("/nodeSelectorTerms").to_vec();
    if terms.is_empty() {
        terms.push(json!({}));
    }
    for term in &mut terms {
        let fields = term.items("/matchFields").iter().chain([&by_name]);
        term["matchFields"] = fields.cloned().collect();
    }
    json!({ REQUIRED: { "nodeSelectorTerms": terms } })
}
