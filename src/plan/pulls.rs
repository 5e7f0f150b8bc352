//! Which images to have each node pull ahead of the pods that run them.

use std::collections::{BTreeMap, BTreeSet};

use k8s_openapi::api::core::v1::{Node, Pod};

use super::{LiveState, Plan};
use crate::component::Component;
use crate::kube::{Meta, NodeExt, PodExt};
use crate::object::{Fields, Kind, Object};
use crate::registry::reference;
use crate::render::{herald, puller};
use crate::spec::Workload;

/// On a host with more nodes, a new image goes only to those that run the old one.
const FEW_NODES: usize = 5;

/// When the images come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// While the first pods start. An image on the wrong node would only hold the right ones up.
    Beside,
    /// Before anything changes that runs.
    Before,
}

/// The pods that pull what these runs need, for each node in the order of need.
pub fn pulls(live: &LiveState, runs: &[&Plan], timing: Timing) -> BTreeMap<String, Vec<Object>> {
    let mut queues: BTreeMap<String, Vec<Object>> = BTreeMap::new();
    let mut queued = BTreeSet::new();
    for plan in runs {
        let mut workloads = Vec::from_iter(&plan.manifests.workloads);
        workloads.sort_by_key(|(workload, _)| turn(workload.component));
        for (workload, wanted) in workloads {
            let image = image_of(wanted);
            if timing == Timing::Before
                && live
                    .objects
                    .get(&wanted.id())
                    .is_some_and(|live| image_of(live) == image)
            {
                continue;
            }
            // One of ours may not exist yet.
            let account = wanted.pod_spec().text("/serviceAccountName");
            let id = Kind::SERVICE_ACCOUNT.id(Some(&live.instance.namespace), account);
            let is_there =
                live.objects.contains_key(&id) || !plan.record.host_objects.contains(&id);
            // A running instance must not depend on a registry that turns the pull away.
            let is_always_pulled = timing == Timing::Before
                && wanted
                    .program()
                    .is_some_and(|program| program["imagePullPolicy"] == "Always");
            for node in nodes(live, plan, workload, wanted, timing) {
                if (is_always_pulled || !has_image(node, image))
                    && queued.insert((node.name(), image))
                {
                    let pod = puller(
                        &plan.spec,
                        workload.component,
                        wanted,
                        node.name(),
                        is_there.then_some(account),
                    );
                    queues.entry(node.name().into()).or_default().push(pod);
                }
            }
        }
    }
    queues
}

/// For each node that is about to start pods, one that names all their Secrets and mounts none.
///
/// A kubelet may read a Secret only once the host's authorizer has seen a pod of its node name it. One that hears of a
/// pod first is turned away, and tries again 1.6 s later. On a node that has yet to pull, that delay goes unnoticed.
pub fn heralds(live: &LiveState, plan: &Plan) -> Vec<Object> {
    let cache = live.cache();
    let mut starters: BTreeMap<&str, Vec<(Component, &Object)>> = BTreeMap::new();
    for (workload, wanted) in &plan.manifests.workloads {
        for node in nodes(live, plan, workload, wanted, Timing::Beside) {
            if cache.pods_of(wanted).next().is_none() && has_image(node, image_of(wanted)) {
                let starters = starters.entry(node.name()).or_default();
                starters.push((workload.component, wanted));
            }
        }
    }
    let several = starters.into_iter().filter(|(_, all)| all.len() > 1);
    several
        .map(|(node, starters)| herald(&plan.spec, &starters, node))
        .collect()
}

/// Follows the pipeline's phases.
fn turn(component: Component) -> impl Ord {
    let is_early = component == Component::Etcd || component.takes_requests();
    (!is_early, component)
}

fn image_of(workload: &Object) -> &str {
    workload
        .program()
        .map_or("", |program| program.text("/image"))
}

fn nodes<'a>(
    live: &LiveState,
    plan: &'a Plan,
    workload: &Workload,
    wanted: &Object,
    timing: Timing,
) -> Vec<&'a Node> {
    let (settings, placement) = (&plan.spec.settings, &plan.spec.placement);
    let cache = live.cache();
    let in_use = cache.pods_of(wanted).filter_map(Pod::node_name);
    let in_use = Vec::from_iter(
        in_use
            .filter_map(|name| plan.nodes.named(name))
            .filter(|node| node.is_ready()),
    );
    let pinned = workload
        .etcd_member
        .and_then(|index| plan.nodes.named(placement.members[index].node.as_ref()?));
    let mut usable = plan.nodes.usable_by(&settings.pods(workload.component));
    match timing {
        _ if let Some(node) = pinned => vec![node],
        Timing::Beside if usable.len() <= settings.replicas(workload.component).into() => usable,
        Timing::Beside => Vec::new(),
        Timing::Before if usable.len() <= FEW_NODES => usable,
        Timing::Before if !in_use.is_empty() => in_use,
        Timing::Before => {
            usable.truncate(1);
            usable
        }
    }
}

fn has_image(node: &Node, image: &str) -> bool {
    let Ok(image) = reference(image) else {
        return false;
    };
    let place = format!("{}/{}", image.registry(), image.repository());
    let name = match image.digest() {
        Some(digest) => format!("{place}@{digest}"),
        None => format!("{place}:{}", image.tag().unwrap_or_default()),
    };
    node.images().any(|listed| *listed == name)
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;
    use Component::*;

    #[test]
    fn a_node_lists_an_image_by_its_full_name() {
        let digest = format!("sha256:{}", "a".repeat(64));
        let names = [
            "docker.io/karmada/web:v1".to_owned(),
            format!("r.test:5000/etcd@{digest}"),
        ];
        let node = from_value(json!({ "status": { "images": [{ "names": names }] } })).unwrap();
        for (image, is_there) in [
            ("docker.io/karmada/web:v1", true),
            ("karmada/web:v1", true),
            ("karmada/web:v2", false),
            (&format!("karmada/web:v1@{digest}"), false),
            (&format!("r.test:5000/etcd:3@{digest}"), true),
            ("r.test:5000/etcd:3", false),
            ("not an image", false),
        ] {
            assert_eq!(has_image(&node, image), is_there, "{image}");
        }
    }

    #[test]
    fn images_are_needed_in_the_order_of_the_phases() {
        let mut components = [
            Scheduler,
            KubeControllerManager,
            Webhook,
            ApiServer,
            Search,
            Etcd,
        ];
        components.sort_by_key(|component| turn(*component));
        assert_eq!(
            components,
            [
                Etcd,
                ApiServer,
                Webhook,
                KubeControllerManager,
                Scheduler,
                Search
            ]
        );
    }
}
