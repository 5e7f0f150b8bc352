//! Questions to Karmada's APIs and programs, beyond their pods being ready.

use std::sync::LazyLock;

use futures::future::join_all;
use k8s_openapi::api::coordination::v1::Lease;
use k8s_openapi::api::core::v1::{Namespace, Pod};
use k8s_openapi::kube_aggregator::pkg::apis::apiregistration::v1::APIService;
use regex::Regex;

use super::pods;
use crate::component::Component;
use crate::error::{Error, Result};
use crate::instance::DEFAULT_NAMESPACE;

use crate::kube::{Cluster, LeaseExt, Meta, PodExt, WorkloadCache};
use crate::object::{Id, Kind, Object};
use crate::release::Version;
use crate::render::{Manifests, schema};
use crate::spec::{API_SERVES, Placement, Spec};

pub async fn api(karmada: &Cluster) -> Result {
    karmada.readiness("/readyz").await
}

pub async fn api_serves(karmada: &Cluster) -> Result {
    karmada.readiness(API_SERVES).await
}

/// Reads the UID that names the data in etcd. It is made with the first start, and travels with a snapshot.
pub async fn data_id(karmada: &Cluster) -> Result<String> {
    let id = Kind::NAMESPACE.id(None, "kube-system");
    let namespace: Namespace = karmada.require_as(&id).await?;
    Ok(namespace.uid().into())
}

pub fn is_own_data(placement: &Placement, data_id: &str) -> Result {
    placement.data_id.as_ref().is_none_or(|known| known == data_id).ok_or_else(|| {
        Error::failed(format!("came up empty, but it had this instance's data on {}", placement.storage))
            .about("etcd")
            .fix("put the data back, or `karmadm restore` a backup; `karmadm uninstall --purge` starts afresh")
    })
}

/// Each aggregated API is available, and the Cluster API answers.
pub async fn api_services(karmada: &Cluster, manifests: &Manifests) -> Result {
    let services = manifests
        .karmada()
        .filter(|object| object.is(Kind::API_SERVICE));
    let (services, clusters) = tokio::join!(
        join_all(services.map(|service| api_service(karmada, service))),
        clusters(karmada)
    );
    Error::any(services).and(clusters)
}

/// Each CRD can be listed. The API server fills its cache of a kind at the first request, and turns watchers
/// away for a second until then, so this also spares the controllers that wait.
pub async fn kinds(karmada: &Cluster, manifests: &Manifests) -> Result {
    let lists = manifests.crds.iter().map(async |crd| {
        karmada
            .read(&format!("{}?limit=1", schema::collection_path(crd)))
            .await
    });
    Error::any(join_all(lists).await)
}

pub async fn clusters(karmada: &Cluster) -> Result {
    karmada
        .read(&format!("{}?limit=1", Kind::CLUSTER.all(None).path()))
        .await
        .map(drop)
}

async fn api_service(karmada: &Cluster, service: &Object) -> Result {
    let live: APIService = karmada.require_as(&service.id()).await?;
    let conditions = live.status.and_then(|status| status.conditions);
    let available = conditions
        .into_iter()
        .flatten()
        .find(|condition| condition.type_ == "Available")
        .unwrap_or_default();
    (available.status == "True").ok_or_else(|| {
        let why = available.message.unwrap_or_default();
        Error::failed(format!("is not available: {why}")).about(service.id())
    })
}

/// The Lease that a controller's arguments name.
pub fn lease(controller: Component, workload: &Object) -> Id {
    let usual = match controller.is_karmada() {
        true => DEFAULT_NAMESPACE,
        false => "kube-system",
    };
    let namespace = workload.flag("leader-elect-resource-namespace");
    let name = workload.flag("leader-elect-resource-name");
    Kind::LEASE.id(
        namespace.or(Some(usual)),
        name.unwrap_or(controller.row().program),
    )
}

/// A current pod of each controller holds its Lease.
pub async fn leaders(karmada: &Cluster, manifests: &Manifests, cache: &WorkloadCache) -> Result {
    let elects = |(component, workload): &(Component, &Object)| {
        component.is_controller() && workload.flag("leader-elect") != Some("false")
    };
    let verdicts = manifests
        .programs()
        .filter(elects)
        .map(async |(controller, workload)| {
            let lease: Lease = karmada.require_as(&lease(controller, workload)).await?;
            // A pod's host name is its name, cut to 63 characters. On the node's network it is one that we can't know.
            let leads = |pod: &Pod| {
                let has_nodes_name = pod
                    .spec
                    .as_ref()
                    .is_some_and(|spec| spec.host_network == Some(true));
                has_nodes_name && !lease.holder().is_empty()
                    || console::truncate_str(pod.name(), 63, "").trim_end_matches('-')
                        == lease.holding_pod()
            };
            pods::current(cache, workload)
                .any(|pod| leads(pod) && pod.is_running())
                .ok_or_else(|| {
                    Error::failed(format!("no running {controller} holds it")).about(lease.id())
                })
        });
    Error::any(join_all(verdicts).await)
}

/// Each running Karmada program says that it is of the release. A tag can lie.
pub async fn versions(
    host: &Cluster,
    spec: &Spec,
    manifests: &Manifests,
    cache: &WorkloadCache,
) -> Result {
    let wanted = &spec.release.version;
    let pods = manifests
        .workloads_of(Component::is_karmada)
        .into_iter()
        .flat_map(|workload| cache.pods_of(workload));
    Error::any(
        join_all(
            pods.filter(|pod| pod.is_ready())
                .map(|pod| version(host, pod, wanted)),
        )
        .await,
    )
}

pub async fn version(host: &Cluster, pod: &Pod, wanted: &Version) -> Result {
    let reported = reported_version(host, pod).await?;
    (reported == wanted.to_string() || Version::of_tag(&reported).as_ref() == Some(wanted))
        .ok_or_else(|| {
            let image = pod.image().unwrap_or_default();
            Error::refused(format!(
                "reports {reported}, not {wanted}, from the image {image}"
            ))
            .about(pod.id())
            .fix("use an image that is built from that release")
            .lasting()
        })
}

pub async fn reported_version(host: &Cluster, pod: &Pod) -> Result<String> {
    static VERSION: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"GitVersion:\\?"([^"\\]+)"#).expect("a valid pattern"));
    let find = |text: &str| VERSION.captures(text).map(|found| found[1].to_owned());
    // The log is quicker to ask, but rotation takes its first line away.
    let log = host.log(pod, pod.program_name(), "limitBytes=4096").await?;
    if let Some(version) = find(&log) {
        return Ok(version);
    }
    let said = host.ask_version(pod).await?;
    find(&said).ok_or_else(|| {
        Error::refused("doesn't report a version")
            .about(pod.id())
            .lasting()
    })
}
