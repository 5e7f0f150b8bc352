//! What works, but costs something that the user should know of.

use crate::component::Component;
use crate::config::ServiceType;
use crate::error::{Error, Result};
use crate::pki::{CERT, Ca};
use crate::plan::Plan;
use crate::spec::Storage;

pub fn check(plan: &Plan) -> Result {
    let Plan {
        spec,
        keys,
        objections,
        ..
    } = plan;
    let (settings, placement) = (&spec.settings, &spec.placement);
    let access = &settings.access;
    let has_one_door = access.service_type == ServiceType::NodePort
        && access.endpoint.is_none()
        && access.address.is_none();
    let is_chosen = objections.storage.is_empty();
    let shares_nodes = (1..placement.members.len()).contains(&placement.data_nodes.len());
    let webhook = settings.pods(Component::Webhook);
    let spots = [
        (
            is_chosen && placement.storage == Storage::EmptyDir,
            "etcd's data is on emptyDir, and ends with its pod",
        ),
        (
            shares_nodes,
            "etcd's members share a node, and may not survive its loss",
        ),
        (
            settings.ha && has_one_door,
            "the endpoint is one node's address: put a load balancer in front, and pass --endpoint",
        ),
        (
            keys.has(Ca::Karmada.name(), CERT) && !keys.can_sign(Ca::Karmada),
            "without the CA's key, pull-mode members can't register or renew their certificates",
        ),
        (
            !webhook.feature_gates.is_empty() && !spec.release.webhook_has_gates(),
            "the webhook of this release has no feature gates, and runs without those that are set",
        ),
    ];
    let spots = spots
        .into_iter()
        .filter(|(is_weak, _)| *is_weak)
        .map(|(_, spot)| Error::refused(spot));
    let crowded = placement.crowded.iter().map(|component| {
        let cost = match settings.replicas(*component) {
            1 => "it is down until the new one is ready".into(),
            replicas => format!("{} of its {replicas} pods serve meanwhile", replicas - 1),
        };
        Error::refused(format!(
            "has no node to spare, so a rollout ends an old pod first, and {cost}"
        ))
        .about(component)
    });
    Error::all(spots.chain(crowded))
}
