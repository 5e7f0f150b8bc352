//! Starts Karmada's own programs, and tells the API server of each once it can answer.

use std::time::Duration;

use futures::future::try_join_all;
use k8s_openapi::api::core::v1::Pod;
use tokio::time::sleep;

use super::Run;
use crate::checks::{pods, probes};
use crate::component::Component::{self, AggregatedApiServer, ApiServer, Etcd, Webhook};
use crate::error::{Error, Result};
use crate::kube::PodExt;
use crate::object::{Fields, Kind, Object};
use crate::render::trusted_by;

/// kube-proxy writes its rules at most once a second.
pub const SERVICE_LAG: Duration = Duration::from_millis(1200);

pub async fn run(run: &mut Run<'_>) -> Result {
    let run = &*run;
    let dependents = async {
        dependencies(run).await?;
        try_join_all(
            run.plan
                .spec
                .settings
                .components()
                .filter(|each| is_dependent(*each))
                .map(|each| server(run, each)),
        )
        .await
    };
    tokio::try_join!(webhook(run), server(run, AggregatedApiServer), dependents).map(drop)
}

/// Whether it exits unless the APIs of Karmada answer.
fn is_dependent(component: Component) -> bool {
    component != Etcd && !component.takes_requests()
}

/// Waits for the APIs that the other programs need.
///
/// A program that exits because one is late would sit out a back-off of ten seconds or more.
async fn dependencies(run: &Run<'_>) -> Result {
    let api = run.workloads(|component| component == ApiServer)[0];
    let karmada = run.karmada.polled();
    let reachable = async {
        run.until_seen(|cache| {
            cache
                .pods_of(api)
                .any(Pod::is_ready)
                .ok_or_else(|| Error::failed("has no ready pod").about(api.id()))
        })
        .await?;
        // For any user but the admin the aggregated server must ask the API server, through the Service that the
        // others will use. So an answer shows that a pod gets through, and that the built-in roles have come.
        let as_controller = karmada.as_user(Component::ControllerManager.identity());
        run.until(async || probes::clusters(&as_controller).await)
            .await
    };
    let kinds = async {
        let dependents = run.workloads(is_dependent);
        let is_settled = dependents.iter().all(|workload| run.is_settled(workload));
        if is_settled && !run.has_changed(Kind::CRD) {
            return Ok(());
        }
        run.until(async || probes::kinds(&karmada, &run.plan.manifests).await)
            .await
    };
    tokio::try_join!(reachable, kinds).map(drop)
}

/// Starts a component, and then registers its APIs.
///
/// An APIService with no server behind it would break every client's discovery.
async fn server(run: &Run<'_>, component: Component) -> Result {
    let workloads = run.workloads(|other| other == component);
    let has_old_pods = workloads.iter().any(|wanted| run.replaces_pods(wanted));
    run.apply(workloads.clone()).await?;
    let served = run
        .plan
        .manifests
        .api_services
        .iter()
        .filter(|(server, _)| *server == component);
    let (apis, services): (Vec<_>, Vec<_>) = served
        .map(|(_, object)| object)
        .partition(|object| object.is(Kind::API_SERVICE));
    if !apis.is_empty() {
        run.apply_in_karmada(services).await?;
        run.rolled_out(&workloads).await?;
        if has_old_pods {
            sleep(SERVICE_LAG).await;
        }
        run.apply_in_karmada(apis).await?;
    }
    Ok(())
}

/// Rolls out the webhook server and its configurations.
///
/// While two releases' webhook servers take turns, only the hooks that both have may be called.
async fn webhook(run: &Run<'_>) -> Result {
    let wanted = &run.plan.manifests.webhooks;
    let server = run.workloads(|component| component == Webhook)[0];
    let live = run.live_in_karmada(&Vec::from_iter(wanted)).await?;
    let shared = |keeps_connections| {
        wanted
            .iter()
            .zip(&live)
            .map(|(wanted, live)| shared_hooks(wanted, live.as_ref(), keeps_connections))
            .collect::<Vec<_>>()
    };
    let before = shared(true);
    let during = shared(false);
    run.apply_in_karmada(&before).await?;
    run.apply([server]).await?;
    if before != *wanted {
        run.rolled_out(&[server]).await?;
        sleep(SERVICE_LAG).await;
        run.apply_in_karmada(&during).await?;
    }
    if during != *wanted {
        run.until_seen(|cache| {
            (!pods::old(cache, server).any(Pod::is_running))
                .ok_or_else(|| Error::failed("still has an old pod").about(server.id()))
        })
        .await?;
        run.apply_in_karmada(wanted).await?;
    }
    Ok(())
}

fn shared_hooks(wanted: &Object, live: Option<&Object>, keeps_connections: bool) -> Object {
    let mut shared = wanted.clone();
    let Some(live) = live else { return shared };
    let hooks = wanted.items("/webhooks").iter().filter_map(|hook| {
        let old = live
            .items("/webhooks")
            .iter()
            .find(|old| old["name"] == hook["name"])?;
        let mut hook = hook.clone();
        if keeps_connections
            && trusted_by(&old["clientConfig"]) == trusted_by(&hook["clientConfig"])
        {
            hook["clientConfig"]["caBundle"] = old["clientConfig"]["caBundle"].clone();
        }
        Some(hook)
    });
    shared["webhooks"] = hooks.collect();
    shared
}
