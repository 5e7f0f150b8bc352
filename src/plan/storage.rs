//! Where etcd's data lives: chosen once, and then held on to.

use k8s_openapi::api::core::v1::{Node, Pod};
use k8s_openapi::api::storage::v1::StorageClass;

use super::{LiveState, Nodes};
use crate::component::Component;
use crate::config::{Settings, StorageMode};
use crate::error::{Error, Result};
use crate::kube::{Meta, PodExt};
use crate::object::Object;
use crate::spec::{EtcdMember, Placement, Spec, Storage, Workload};

pub const HOST_PATH: &str = "/var/lib/karmada-etcd";

pub fn choose(
    live: &LiveState,
    nodes: &Nodes,
    classes: &[StorageClass],
    id: &str,
    spec: &mut Spec,
) -> Result {
    let Spec {
        instance,
        settings,
        placement,
        ..
    } = spec;
    let folder = format!("{}-{}-{id}", instance.namespace, instance.name);
    let current = placement.has_had_data().then_some(&placement.storage);
    let chosen = storage(
        settings,
        current,
        default_class(classes),
        nodes.0.len() == 1,
        &folder,
    );
    let verdict = match chosen {
        Ok(chosen) if placement.has_had_data() && chosen != placement.storage => {
            Err(immovable(&placement.storage, &chosen))
        }
        Ok(chosen) => {
            placement.storage = chosen;
            Ok(())
        }
        Err(error) => Err(error),
    };
    place_members(settings, placement, nodes);
    verdict.and_then(|()| check_members(live, nodes, spec))
}

fn immovable(from: &Storage, to: &Storage) -> Error {
    let is_external = |storage: &Storage| matches!(storage, Storage::External { .. });
    let fix = match is_external(from) || is_external(to) {
        true => {
            "moving data into, out of or within an external etcd is not supported: leave etcd.external as it was"
        }
        false => "back up, purge, and restore with the new storage settings",
    };
    Error::refused(format!("has its data on {from}, and can't move it to {to}"))
        .about("etcd")
        .fix(fix)
}

/// Decides where the data goes: by the settings, else by where it is, else by what the host offers.
pub fn storage(
    settings: &Settings,
    current: Option<&Storage>,
    default_class: Option<&str>,
    has_one_node: bool,
    folder: &str,
) -> Result<Storage> {
    let etcd = &settings.etcd;
    if settings.has_external_etcd() {
        return Ok(Storage::External {
            prefix: settings.etcd_prefix().into(),
        });
    }
    let kept_class = match current {
        Some(Storage::Claim { class }) => Some(class.as_str()),
        _ => None,
    };
    let class = etcd
        .storage_class
        .as_deref()
        .or(kept_class)
        .or(default_class);
    let host_path = || {
        let base = etcd
            .host_path
            .as_deref()
            .unwrap_or(HOST_PATH)
            .trim_end_matches('/');
        Storage::HostPath {
            path: format!("{base}/{folder}"),
        }
    };
    let named = etcd
        .storage_class
        .as_ref()
        .map(|_| StorageMode::Pvc)
        .or(etcd.host_path.as_ref().map(|_| StorageMode::HostPath));
    match (etcd.storage_mode.or(named), current, class) {
        (Some(StorageMode::EmptyDir), ..) => Ok(Storage::EmptyDir),
        (Some(StorageMode::HostPath), ..) | (None, Some(Storage::HostPath { .. }), _) => Ok(host_path()),
        (None, Some(Storage::EmptyDir), _) => Ok(Storage::EmptyDir),
        (.., Some(class)) => Ok(Storage::Claim { class: class.into() }),
        (None, _, None) if has_one_node => Ok(host_path()),
        _ => Err(Error::refused("the host has no default StorageClass, and data on a node is lost with that node")
            .about("etcd")
            .fix("name a class with --storage-classes-name, or accept that with --etcd-storage-mode hostPath")),
    }
}

/// Finds the host's default StorageClass. Of several defaults, Kubernetes takes the newest.
pub fn default_class(classes: &[StorageClass]) -> Option<&str> {
    let marks = [
        "storageclass.kubernetes.io/is-default-class",
        "storageclass.beta.kubernetes.io/is-default-class",
    ];
    let defaults = classes.iter().filter(|class| {
        marks
            .iter()
            .any(|mark| class.annotation(mark) == Some("true"))
    });
    defaults
        .max_by_key(|class| &class.metadata.creation_timestamp)
        .map(Meta::name)
}

/// Adds the members that are wanted, and moves those that can afford it off nodes that are gone.
/// Surplus members stay until etcd has let them go.
fn place_members(settings: &Settings, placement: &mut Placement, nodes: &Nodes) {
    let wanted = if settings.has_external_etcd() {
        0
    } else {
        settings.replicas(Component::Etcd).into()
    };
    if !placement.has_data {
        placement.members.truncate(wanted);
    }
    placement
        .members
        .resize_with(wanted.max(placement.members.len()), || {
            EtcdMember::new(None)
        });
    if !matches!(placement.storage, Storage::HostPath { .. }) {
        return placement
            .members
            .iter_mut()
            .for_each(|member| member.node = None);
    }
    let usable = nodes.usable_by(&settings.pods(Component::Etcd));
    let joined = placement.joined_members();
    let has_node = |member: &EtcdMember| {
        member
            .node
            .as_ref()
            .is_some_and(|node| nodes.named(node).is_some())
    };
    let has_quorum = joined
        .iter()
        .filter(|index| has_node(&placement.members[**index]))
        .count()
        > joined.len() / 2;
    for index in 0..placement.members.len() {
        let member = &placement.members[index];
        let stays = match placement.has_data && joined.contains(&index) {
            true => has_node(member) || !has_quorum,
            false => usable
                .iter()
                .any(|node| Some(node.name()) == member.node.as_deref()),
        };
        if !stays {
            placement.members[index] =
                EtcdMember::new(least_used(&usable, &placement.members, nodes));
        }
    }
    placement.data_nodes.extend(
        placement
            .members
            .iter()
            .filter_map(|member| member.node.clone()),
    );
}

fn least_used(usable: &[&Node], members: &[EtcdMember], nodes: &Nodes) -> Option<String> {
    let zone = |node: &Node| node.label("topology.kubernetes.io/zone").map(String::from);
    let used: Vec<_> = members
        .iter()
        .filter_map(|member| nodes.named(member.node.as_ref()?))
        .collect();
    let load = |node: &&&Node| {
        let count =
            |is_same: &dyn Fn(&Node) -> bool| used.iter().filter(|other| is_same(other)).count();
        (
            count(&|other| other.name() == node.name()),
            count(&|other| zone(other) == zone(node)),
        )
    };
    usable
        .iter()
        .min_by_key(load)
        .map(|node| node.name().into())
}

/// Whether a claim is being deleted, or has lost its volume.
pub fn is_doomed(claim: &Object) -> bool {
    claim.is_terminating() || claim["status"]["phase"] == "Lost"
}

fn check_members(live: &LiveState, nodes: &Nodes, spec: &Spec) -> Result {
    let placement = &spec.placement;
    let lost = |object: String| {
        Error::refused("held etcd's data, and is gone or being deleted")
            .about(object)
            .fix("bring it back, or back up if etcd still runs and `karmadm restore`; a purge starts afresh")
    };
    match &placement.storage {
        Storage::EmptyDir => (placement.members.len() <= 1).ok_or_else(|| {
            Error::refused("can't have several members on emptyDir: each restart would lose one")
                .about("etcd")
        }),
        Storage::Claim { .. } if placement.has_data => {
            let claim = |index: &usize| live.objects.get(&spec.etcd_claim(*index));
            let joined = placement.joined_members();
            let kept = joined
                .iter()
                .filter(|index| claim(index).is_some_and(|claim| !is_doomed(claim)));
            let cache = live.cache();
            let serves = |index: &&usize| {
                let member = live
                    .objects
                    .get(&Workload::etcd(**index).id(&spec.instance));
                member.is_some_and(|member| cache.pods_of(member).any(Pod::is_ready))
            };
            // A run ends the pod of a doomed claim, so the others must have a quorum without it.
            match joined.iter().filter_map(claim).any(is_doomed) {
                true => kept.filter(serves).count() > joined.len() / 2,
                false => kept.count() > 0,
            }
            .ok_or_else(|| lost(spec.etcd_claim(0).to_string()))
        }
        Storage::HostPath { .. } => Error::any(placement.members.iter().map(|member| {
            match &member.node {
                Some(node) => nodes
                    .named(node)
                    .is_some()
                    .ok_or_else(|| lost(format!("Node {node}"))),
                None => Err(Error::refused("has no node to keep its data on").about("etcd")),
            }
        })),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn settings_come_before_the_present_place_and_that_before_the_host() {
        let claim = |class: &str| {
            Some(Storage::Claim {
                class: class.into(),
            })
        };
        let folder = |base: &str| {
            Some(Storage::HostPath {
                path: format!("{base}/f"),
            })
        };
        let usual = Some("usual");
        for (etcd, current, default, nodes, chosen) in [
            (json!({}), None, usual, 1, claim("usual")),
            (json!({}), None, None, 1, folder(HOST_PATH)),
            (json!({}), None, None, 3, None),
            (json!({}), claim("kept"), usual, 3, claim("kept")),
            (json!({}), folder(HOST_PATH), usual, 3, folder(HOST_PATH)),
            (
                json!({}),
                Some(Storage::EmptyDir),
                usual,
                3,
                Some(Storage::EmptyDir),
            ),
            (
                json!({ "storageClass": "fast" }),
                claim("kept"),
                usual,
                3,
                claim("fast"),
            ),
            (
                json!({ "hostPath": "/data/" }),
                None,
                usual,
                3,
                folder("/data"),
            ),
            (
                json!({ "storageMode": "hostPath" }),
                None,
                usual,
                3,
                folder(HOST_PATH),
            ),
        ] {
            let settings = from_value(json!({ "etcd": etcd })).unwrap();
            let found = storage(&settings, current.as_ref(), default, nodes == 1, "f");
            assert_eq!(found.ok(), chosen, "{etcd}, now on {current:?}");
        }
    }

    #[test]
    fn the_newest_default_class_counts() {
        let class = |name: &str, year: u16, is_default: &str| {
            let metadata = json!({
                "name": name,
                "creationTimestamp": format!("{year}-01-01T00:00:00Z"),
                "annotations": { "storageclass.kubernetes.io/is-default-class": is_default },
            });
            from_value(json!({ "metadata": metadata })).unwrap()
        };
        let classes = [
            class("new", 2025, "true"),
            class("old", 2024, "true"),
            class("plain", 2026, "false"),
        ];
        assert_eq!(default_class(&classes), Some("new"));
        assert_eq!(default_class(&classes[2..]), None);
    }
}
