//! Starts etcd and kube-apiserver.

use futures::future::try_join_all;
use k8s_openapi::api::core::v1::Pod;

use super::{Run, etcd, membership};
use crate::checks::{pods, probes};
use crate::component::Component::{self, ApiServer, Etcd};
use crate::error::{Error, Result};
use crate::kube::{PodExt, WorkloadCache};
use crate::object::{Kind, Object};

pub async fn run(run: &mut Run<'_>) -> Result {
    etcd::start(run).await?;
    // These wait for what they need instead of exiting, so they can start side by side.
    let starters = run.workloads(Component::takes_requests);
    run.apply(
        starters
            .into_iter()
            .filter(|workload| run.live(&workload.id()).is_none()),
    )
    .await?;
    membership::settle(run).await?;
    let (data_id, ()) = tokio::try_join!(serve(run), etcd::clear_space_alarms(run))?;

    probes::is_own_data(&run.plan.spec.placement, &data_id)?;
    let kubernetes_tag = run.plan.manifests.tag(ApiServer);
    let etcd_tag = run.plan.manifests.tag(Etcd);
    run.revise(|placement| {
        placement.has_data = true;
        placement.data_id = Some(data_id);
        placement.kubernetes_tag = kubernetes_tag;
        placement.etcd_tag = etcd_tag;
    })
    .await
}

/// Rolls kube-apiserver out, and gives the id of the data that it serves.
async fn serve(run: &Run<'_>) -> Result<String> {
    let servers = run.workloads(|component| component == ApiServer);
    run.apply(servers.clone()).await?;
    run.until_seen(|cache| is_served_by_current_pods(cache, servers[0]))
        .await?;
    let karmada = run.karmada.polled();
    let (_, data_id, _) = run
        .until(async || {
            let namespaces = ["default", "kube-public"].map(|name| Kind::NAMESPACE.id(None, name));
            let namespaces = try_join_all(
                namespaces
                    .iter()
                    .map(|namespace| karmada.require(namespace)),
            );
            tokio::try_join!(
                probes::api_serves(&karmada),
                probes::data_id(&karmada),
                namespaces
            )
        })
        .await?;
    Ok(data_id)
}

/// Passes once the tunnel leads to a current pod. That can be asked sooner than the kubelet reports on it.
fn is_served_by_current_pods(cache: &WorkloadCache, server: &Object) -> Result {
    let has_new = pods::current(cache, server).any(Pod::is_running);
    let has_old = pods::old(cache, server).any(Pod::is_ready);
    (has_new && !has_old)
        .ok_or_else(|| Error::failed("its new pods are not ready").about(server.id()))
}
