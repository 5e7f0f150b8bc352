//! Where etcd keeps its data, and how its members find each other.

use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::{
    ConfigMap, EmptyDirVolumeSource, HostPathVolumeSource, NodeSelector, NodeSelectorRequirement,
    NodeSelectorTerm, PersistentVolumeClaim, PersistentVolumeClaimSpec,
    PersistentVolumeClaimVolumeSource, PodSpec, Volume, VolumeResourceRequirements,
};
use k8s_openapi::apimachinery::pkg::api::resource::Quantity;
use serde_json::json;

use super::pods::mount;
use crate::object::{Kind, Object};
use crate::spec::{Spec, Storage};

pub const DATA_MOUNT: &str = "/var/lib/etcd";
pub(super) const DATA_VOLUME: &str = "data";

/// Makes what etcd's pods need before they start: the list of members, and their claims.
pub fn objects(spec: &Spec) -> Vec<Object> {
    let count = spec.placement.members.len();
    let mut objects = Vec::new();
    if count > 0 {
        objects.push(members(spec));
    }
    if let Storage::Claim { class } = &spec.placement.storage {
        objects.extend((0..count).map(|index| claim(spec, class, index)));
    }
    objects
}

/// Makes a member's claim. With an empty `class` it gets the host's default.
fn claim(spec: &Spec, class: &str, index: usize) -> Object {
    let size = spec.settings.etcd.size.as_deref().unwrap_or("5Gi");
    let claim = PersistentVolumeClaim {
        spec: Some(PersistentVolumeClaimSpec {
            access_modes: Some(vec!["ReadWriteOnce".into()]),
            storage_class_name: (!class.is_empty()).then(|| class.into()),
            resources: Some(VolumeResourceRequirements {
                requests: Some([("storage".into(), Quantity(size.into()))].into()),
                limits: None,
            }),
            ..PersistentVolumeClaimSpec::default()
        }),
        ..PersistentVolumeClaim::default()
    };
    Object::new(&spec.etcd_claim(index), json!(claim))
}

/// Makes the ConfigMap that tells a member with no data yet of the others.
fn members(spec: &Spec) -> Object {
    let peers = spec.etcd_peers();
    // A member that lost its disk must not found a second cluster.
    let state = if spec.placement.has_data && peers.len() > 1 {
        "existing"
    } else {
        "new"
    };
    let members = ConfigMap {
        data: Some(BTreeMap::from([
            ("ETCD_INITIAL_CLUSTER".into(), peers.join(",")),
            ("ETCD_INITIAL_CLUSTER_STATE".into(), state.into()),
        ])),
        ..ConfigMap::default()
    };
    spec.instance
        .object(Kind::CONFIG_MAP, "etcd-members", json!(members))
}

/// Gives a pod the volume of one member.
pub fn mount_data(spec: &Spec, pod: &mut PodSpec, index: usize) {
    let mut volume = Volume {
        name: DATA_VOLUME.into(),
        ..Volume::default()
    };
    match &spec.placement.storage {
        Storage::HostPath { path } => {
            let node = spec.placement.members[index].node.as_deref();
            return mount_host_path(pod, path, node.unwrap_or_default());
        }
        Storage::Claim { .. } => {
            volume.persistent_volume_claim = Some(PersistentVolumeClaimVolumeSource {
                claim_name: spec.etcd_claim(index).name,
                read_only: None,
            });
        }
        Storage::EmptyDir | Storage::External { .. } => {
            volume.empty_dir = Some(EmptyDirVolumeSource::default());
        }
    }
    mount(pod, volume, DATA_MOUNT);
}

/// Gives a pod a folder of a node as its data, and keeps it on that node.
fn mount_host_path(pod: &mut PodSpec, path: &str, node: &str) {
    let volume = Volume {
        name: DATA_VOLUME.into(),
        host_path: Some(HostPathVolumeSource {
            path: path.into(),
            type_: Some("DirectoryOrCreate".into()),
        }),
        ..Volume::default()
    };
    mount(pod, volume, DATA_MOUNT);
    pin(pod, node);
}

/// Requires one node, in place of any that the user's affinity requires.
/// Terms are alternatives, so one that stayed could take the pod away from its data.
fn pin(pod: &mut PodSpec, node: &str) {
    let by_name = NodeSelectorTerm {
        match_fields: Some(vec![NodeSelectorRequirement {
            key: "metadata.name".into(),
            operator: "In".into(),
            values: Some(vec![node.into()]),
        }]),
        match_expressions: None,
    };
    let affinity = pod.affinity.get_or_insert_default();
    let nodes = affinity.node_affinity.get_or_insert_default();
    nodes.required_during_scheduling_ignored_during_execution = Some(NodeSelector {
        node_selector_terms: vec![by_name],
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::from_yaml;

    #[test]
    fn pinning_replaces_only_the_required_nodes() {
        let pod = |terms: &str| -> PodSpec {
            let nodes = format!(
                "requiredDuringSchedulingIgnoredDuringExecution: {{nodeSelectorTerms: [{terms}]}},
                 preferredDuringSchedulingIgnoredDuringExecution: [{{weight: 1}}]"
            );
            from_yaml(&format!(
                "affinity: {{podAffinity: {{}}, nodeAffinity: {{{nodes}}}}}"
            ))
            .unwrap()
        };
        let mut pinned = pod("{matchExpressions: [{key: disk, operator: Exists}]}");
        pin(&mut pinned, "node-1");
        let wanted = pod("{matchFields: [{key: metadata.name, operator: In, values: [node-1]}]}");
        assert_eq!(pinned, wanted);
    }
}
