//! The choices that depend on the host: storage, port, address and users.

use crate::release::Version;
use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::Service;

use super::{LiveState, Nodes, Objections, read_nodes, storage};
use crate::config::ServiceType;
use crate::error::{Error, Result, Symptom};
use crate::kube::{Cluster, Meta, ServiceExt};
use crate::object::{Fields, Id, Kind, Object};
use crate::render::{PROMETHEUS_API, is_former_door};
use crate::spec::Spec;
use crate::users::Users;

pub const USUAL_PORT: u16 = 32443;
const LOWEST_NODE_PORT: u16 = 30000;

pub async fn choose(
    host: &Cluster,
    live: &LiveState,
    id: &str,
    spec: &mut Spec,
) -> Result<(Nodes, Objections)> {
    if spec.placement.has_data {
        spec.placement = live.with_running_tags(&spec.placement);
    }
    let service = live
        .objects
        .get(&spec.instance.id(Kind::SERVICE, "apiserver"));
    let service: Option<Service> = service.map(Object::typed).transpose()?;
    let (version, has_monitors, nodes, users, classes, taken) = tokio::try_join!(
        host.read("/version"),
        has_monitors(host, spec),
        read_nodes(host),
        Users::required_in(host, &spec.instance.namespace),
        host.list_as(None, &[]),
        taken_ports(host, live, service.as_ref(), spec)
    )?;
    let storage = storage::choose(live, &nodes, &classes, id, spec);
    let port = choose_port(wanted_port(spec), spec.has_fixed_port(), &taken);

    if spec.settings.access.service_type == ServiceType::NodePort {
        spec.node_addresses = nodes.addresses();
    }
    let placement = &mut spec.placement;
    placement.users = users;
    placement.has_monitors = has_monitors;
    placement.traffic_distribution =
        traffic_distribution(version.text("/gitVersion")).map(Into::into);
    placement.node_port = port.clone().unwrap_or_default();
    placement.address = match spec.settings.access.service_type {
        ServiceType::NodePort => placement
            .address
            .take()
            .filter(|known| nodes.with_address(known).is_some())
            .or(nodes.lasting_address()),
        ServiceType::LoadBalancer => service.and_then(|service| service.balancer_address()),
        ServiceType::ClusterIP => None,
    };
    let objections = Objections {
        storage: Vec::from_iter(storage.err()),
        port: Vec::from_iter(port.err()),
        ..Objections::default()
    };
    Ok((nodes, objections))
}

/// Each value is known to a host by default from the version that made it beta.
fn traffic_distribution(host_version: &str) -> Option<&'static str> {
    match Version::of_tag(host_version)?.minor() {
        (1, ..31) => None,
        (1, ..34) => Some("PreferClose"),
        _ => Some("PreferSameNode"),
    }
}

async fn has_monitors(host: &Cluster, spec: &Spec) -> Result<bool> {
    if !spec.settings.monitoring.enabled {
        return Ok(false);
    }
    let served = match host.read(&format!("/apis/{PROMETHEUS_API}")).await {
        Err(error) if error.has(Symptom::NotFound) => return Ok(false),
        served => served?,
    };
    let is_served = |kind| {
        served
            .items("/resources")
            .iter()
            .any(|resource| resource["kind"] == kind)
    };
    Ok(is_served("ServiceMonitor") && is_served("PrometheusRule"))
}

fn wanted_port(spec: &Spec) -> Option<u16> {
    let access = &spec.settings.access;
    match access.service_type {
        ServiceType::NodePort => access
            .node_port
            .or(spec.placement.node_port)
            .or(Some(USUAL_PORT)),
        ServiceType::LoadBalancer => access.node_port,
        ServiceType::ClusterIP => None,
    }
}

/// Finds other Services' node ports. Listing them is slow on a large host, and needless once `own` holds ours.
async fn taken_ports(
    host: &Cluster,
    live: &LiveState,
    own: Option<&Service>,
    spec: &Spec,
) -> Result<BTreeMap<u16, Id>> {
    let mut taken = BTreeMap::new();
    let wanted = wanted_port(spec);
    if wanted.is_none() || wanted == own.and_then(Service::node_port) {
        return Ok(taken);
    }
    let own = spec.instance.id(Kind::SERVICE, "apiserver");
    let note = |service: Service| {
        if service.id() != own && !live.objects.get(&service.id()).is_some_and(is_former_door) {
            taken.extend(node_ports(&service).map(|port| (port, service.id())));
        }
    };
    host.scan_as(None, &[], note).await?;
    Ok(taken)
}

fn node_ports(service: &Service) -> impl Iterator<Item = u16> {
    let for_health = service
        .spec
        .as_ref()
        .and_then(|spec| spec.health_check_node_port);
    let for_traffic = service.ports().iter().filter_map(|port| port.node_port);
    for_traffic
        .chain(for_health)
        .filter_map(|port| port.try_into().ok())
}

/// Gives the wanted port if it is free, and else the nearest to the usual one. A fixed port has no substitute.
fn choose_port(
    wanted: Option<u16>,
    is_fixed: bool,
    taken: &BTreeMap<u16, Id>,
) -> Result<Option<u16>> {
    let Some((port, holder)) = wanted.and_then(|port| taken.get_key_value(&port)) else {
        return Ok(wanted);
    };
    let mut nearby = (USUAL_PORT..=32767).chain((LOWEST_NODE_PORT..USUAL_PORT).rev());
    match nearby.find(|port| !taken.contains_key(port)) {
        Some(free) if !is_fixed => Ok(Some(free)),
        _ => Err(Error::refused(format!("holds node port {port}"))
            .about(holder)
            .fix("choose another with --port")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn traffic_stays_as_close_as_the_host_can_keep_it() {
        for (version, value) in [
            ("v1.30.9", None),
            ("v1.31.2-eks-7f9249a", Some("PreferClose")),
            ("v1.33.4+k3s1", Some("PreferClose")),
            ("v1.34.0", Some("PreferSameNode")),
            ("unknown", None),
        ] {
            assert_eq!(traffic_distribution(version), value, "{version}");
        }
    }

    #[test]
    fn a_taken_port_is_replaced_unless_it_is_fixed() {
        let usual = Some(USUAL_PORT);
        for (wanted, is_fixed, taken, chosen) in [
            (None, false, 32443..=32443, Ok(None)),
            (usual, true, 30000..=30010, Ok(usual)),
            (usual, false, 32443..=32444, Ok(Some(32445))),
            (usual, false, 32443..=32767, Ok(Some(32442))),
            (usual, false, 30000..=32767, Err(())),
            (usual, true, 32443..=32443, Err(())),
        ] {
            let holder = Kind::SERVICE.id(Some("ns"), "other");
            let holders = taken.clone().map(|port| (port, holder.clone())).collect();
            let found = choose_port(wanted, is_fixed, &holders).map_err(drop);
            assert_eq!(found, chosen, "{wanted:?} with {taken:?} taken");
        }
    }
}
