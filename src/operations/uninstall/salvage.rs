//! What a purge can still learn of an instance whose record is gone.

use serde_json::json;

use crate::component::Component;
use crate::config::Overlay;
use crate::error::Result;
use crate::instance::COMPONENT;
use crate::kube::LiveWorkload;
use crate::object::{Kind, Object};
use crate::plan::{HOST_PATH, LiveState};
use crate::record::{Record, Revision};
use crate::release::catalog;
use crate::spec::Storage;

/// Makes a record that is good for a purge, if etcd's workloads tell of data on a node.
pub fn record(live: &LiveState, inventory: &[&Object]) -> Result<Option<Record>> {
    let members = live.etcd_members().map(Object::typed::<LiveWorkload>);
    let members: Vec<_> = members.collect::<Result<_>>()?;
    let pods = Vec::from_iter(members.iter().filter_map(LiveWorkload::pod_spec));
    let mut volumes = pods.iter().flat_map(|pod| pod.volumes.iter().flatten());
    let data = volumes.find(|volume| volume.name == "data");
    let Some(folder) = data.and_then(|data| data.host_path.as_ref()) else {
        return Ok(None);
    };

    // The pod that wipes a node runs one of Karmada's images, as etcd's pods would.
    let mut settings = Overlay::default();
    settings.add("components.etcd.tolerations", json!(pods[0].tolerations));
    for component in Component::in_host().filter(|each| each.is_karmada() && !each.row().addon) {
        let is_its = |object: &&&Object| {
            object.is(Kind::DEPLOYMENT) && object.label(COMPONENT) == Some(component.name())
        };
        let Some(workload) = inventory.iter().find(is_its) else {
            continue;
        };
        let workload: LiveWorkload = workload.typed()?;
        let secrets = workload
            .pod_spec()
            .and_then(|pod| pod.image_pull_secrets.as_ref());
        let secrets = Vec::from_iter(secrets.into_iter().flatten().map(|secret| &secret.name));
        settings.add(&component.image_key(), json!(workload.image()));
        settings.add(
            &format!("components.{}.imagePullSecrets", component.row().key),
            json!(secrets),
        );
    }

    let release = catalog::newest_stable().clone();
    let mut record = Record::new(&live.instance, Revision { release, settings });
    record.host_objects = inventory.iter().map(|object| object.id()).collect();
    record.placement.has_data = true;
    record.placement.storage = Storage::HostPath {
        path: folder.path.clone(),
    };
    let required = pods.iter().filter_map(|pod| {
        let nodes = pod.affinity.as_ref()?.node_affinity.as_ref()?;
        nodes
            .required_during_scheduling_ignored_during_execution
            .as_ref()
    });
    let terms = required.flat_map(|required| &required.node_selector_terms);
    let names = terms.flat_map(|term| term.match_fields.iter().flatten());
    record.placement.data_nodes = names
        .flat_map(|name| name.values.clone())
        .flatten()
        .collect();
    Ok(Some(record))
}

/// A line that names where data may stay, if nothing is left to tell where it is.
pub fn unfound_data(live: &LiveState) -> String {
    let has_claim = live.objects.keys().any(|id| id.is(Kind::CLAIM));
    if live.record.is_some() || has_claim || live.etcd_members().next().is_some() {
        return String::new();
    }
    let folder = format!(
        "{HOST_PATH}/{}-{}-*",
        live.instance.namespace, live.instance.name
    );
    format!("\nThe record is gone, so any data on a node stays. Its usual folder is {folder}.")
}
