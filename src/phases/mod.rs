//! The pipeline. Each phase applies its objects together, and waits only for what the next one needs.

mod api_server;
mod certificates;
mod components;
mod crds;
mod etcd;
pub mod helper;
pub mod images;
mod in_karmada;
mod judge;
mod leases;
mod membership;
mod monitor;
mod namespace;
mod needs;
pub mod preflight;
mod prune;
mod rbac;
mod reload;
mod run;
mod scratch;
mod wait;

pub use judge::Judge;
pub use run::{Done, Run};

use crate::component::Component;
use crate::engine::Writer;
use crate::error::Result;
use crate::kube::meanwhile;
use crate::pki::{Keys, Renewal};
use crate::plan::{LiveState, Plan, heralds};
use scratch::ScratchPods;

/// Makes the instance what a plan says, from whatever state it is in. The preflight came with the plan.
pub async fn install(writer: &Writer, live: LiveState, plan: Plan) -> Result<Done> {
    let mut heralds = heralds(&live, &plan);
    heralds.retain(|_| !writer.skips("images"));
    let run = Run::new(writer, live, plan).await?;
    let (pods, watch) = (ScratchPods::new(writer), run.watch.clone());
    let work = Box::pin(meanwhile(run.read_ahead(), pipeline(run)));
    pods.beside(pods.keep(&heralds), &watch, work).await
}

async fn pipeline(mut run: Run<'_>) -> Result<Done> {
    run.phase("certificates", certificates::run).await?;
    run.phase("namespace", namespace::run).await?;
    run.phase("api-server", api_server::run).await?;
    run.phase("rbac", rbac::run).await?;
    run.phase("crds", crds::run).await?;
    run.phase("components", components::run).await?;
    run.phase("wait", wait::run).await?;
    let has_surplus = prune::is_needed(&run.plan, &run.watch.cache());
    if has_surplus {
        run.phase("prune", prune::run).await?;
    }
    run.finish().await
}

/// Whether the phases could do no more for this plan than repair what a health check would find broken.
pub fn only_repair(live: &LiveState, plan: &Plan) -> bool {
    let is_stored = live.record.as_ref() == Some(&plan.record) && live.keys == plan.keys;
    is_stored
        && plan.record.newer_crds.is_none()
        && plan.spec.placement.former_doors.is_empty()
        && etcd::is_labelled(&live.cache())
        && membership::is_settled(&plan.spec)
        && !prune::is_needed(plan, &live.cache())
}

/// Replaces only certificates, and restarts only what can't reload them. It reads nothing outside the namespace.
pub async fn renew(writer: &Writer, renewal: Renewal) -> Result<Keys> {
    let live = writer.live().await?;
    let plan = Plan::renewing(&live, renewal)?;
    let has_new_keys = plan.keys != live.keys;
    let mut run = Run::new(writer, live, plan).await?;
    // A run that was stopped may have stored the certificates, and left their restarts.
    let mut restarted = run.workloads(|component| component != Component::Etcd);
    restarted.retain(|wanted| run.replaces_pods(wanted));
    let restarted = Vec::from_iter(restarted.into_iter().cloned());
    if !has_new_keys && restarted.is_empty() {
        return Ok(run.plan.keys);
    }
    let work = async |run: &mut Run| {
        certificates::run(run).await?;
        run.apply(&restarted).await?;
        run.rolled_out(&Vec::from_iter(&restarted)).await?;
        if !restarted.is_empty() {
            tokio::time::sleep(components::SERVICE_LAG).await;
            // They name their servers' pods.
            let manifests = &run.plan.manifests;
            let apis = manifests.api_services.iter().map(|(_, object)| object);
            run.apply_in_karmada(apis.chain(&manifests.webhooks))
                .await?;
        }
        reload::finish(run).await
    };
    run.phase("certificates", work).await?;
    Ok(run.plan.keys)
}
