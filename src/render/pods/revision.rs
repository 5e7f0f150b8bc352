//! The annotation that restarts a pod when a key changes that its program reads only once.
//!
//! etcd reads its certificates for each connection. Kubernetes' server library and controller-runtime watch
//! theirs, and client-go reloads one that a kubeconfig names as a file. Not all of them reload a CA.

use k8s_openapi::api::core::v1::Volume;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::component::Component;
use crate::instance::APP;
use crate::object::Object;
use crate::pki::{CERT, KEY, TRUST};
use crate::render::short_digest;
use crate::spec::{Spec, Storage, Workload};

/// A pod annotation that changes whenever the pod must restart.
pub const REVISION: &str = "karmadm/revision";

/// Annotates a workload's pods with their revision.
/// It runs after the patches, which may add fields that no type here has, so it edits the JSON.
pub fn stamp_revision(spec: &Spec, workload: &Workload, object: &mut Object, secrets: &[Object]) {
    let reloads = reloads(spec, workload.component);
    let is_read_once = |secret: &str, key: &str| {
        !(reloads && secret.ends_with("-cert") && [CERT, KEY].contains(&key))
    };
    let mut mounted = mounted(object, secrets, is_read_once);
    // etcd checks a certificate only when a connection opens.
    let late = spec
        .placement
        .late_renewal
        .filter(|_| workload.component != Component::Etcd)
        .map(|end| json!(end));
    mounted.extend(&late);

    let revision = short_digest(&json!([object["spec"]["template"], mounted]));
    let kept = spec.placement.kept_revisions.get(&revision);
    if kept.is_some() {
        object["spec"]["template"] = template_in_0_1(spec, object);
    }
    let revision = kept.unwrap_or(&revision);
    let metadata = json!({ "annotations": { REVISION: revision } });
    object.merge(&json!({ "spec": { "template": { "metadata": metadata } } }));
}

pub fn revision_of(workload: &Object) -> &str {
    workload["spec"]["template"]["metadata"]["annotations"][REVISION]
        .as_str()
        .unwrap_or_default()
}

/// Both ends of a connection to an estimator load their certificates once.
fn reloads(spec: &Spec, component: Component) -> bool {
    match component {
        Component::SchedulerEstimator => false,
        Component::Scheduler | Component::Descheduler => {
            !spec.settings.runs(Component::SchedulerEstimator)
        }
        _ => true,
    }
}

/// The revision that 0.1.0 gave the same member of etcd, with these Secrets.
pub fn revision_in_0_1(spec: &Spec, member: &Object, secrets: &[Object]) -> String {
    let counts = |_: &str, key: &str| spec.placement.storage != Storage::EmptyDir || key == TRUST;
    short_digest(&json!([
        template_in_0_1(spec, member),
        mounted(member, secrets, counts)
    ]))
}

/// The pods of a member of etcd, without their revision and upstream's label.
fn template_in_0_1(spec: &Spec, member: &Object) -> Value {
    let mut template = member["spec"]["template"].clone();
    let labels = json!({ APP: spec.settings.pods(Component::Etcd).labels.get(APP) });
    json_patch::merge(
        &mut template,
        &json!({ "metadata": { "labels": labels, "annotations": { REVISION: null } } }),
    );
    template
}

/// The contents of those mounted files that `counts` picks, by the Secret's name and the key.
fn mounted<'a>(
    workload: &Object,
    secrets: &'a [Object],
    counts: impl Fn(&str, &str) -> bool,
) -> Vec<&'a Value> {
    let volumes = Vec::<Volume>::deserialize(&workload.pod_spec()["volumes"]).unwrap_or_default();
    let mut mounted = Vec::new();
    for source in volumes.into_iter().filter_map(|volume| volume.secret) {
        let name = source.secret_name.unwrap_or_default();
        let Some(secret) = secrets.iter().find(|secret| secret.name() == name) else {
            continue;
        };
        let keys = source.items.into_iter().flatten().map(|item| item.key);
        mounted.extend(
            keys.filter(|key| counts(&name, key))
                .map(|key| &secret["data"][key]),
        );
    }
    mounted
}
