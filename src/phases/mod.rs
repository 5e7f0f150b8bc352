//! The pipeline. Each phase applies its objects together, and waits only for what the next one needs.

mod api_server;
mod certificates;
mod components;
mod crds;
mod etcd;
pub mod helper;
pub mod images;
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
mod wait;

pub use judge::Judge;
pub use run::{Done, Run};

use crate::component::Component;
use crate::engine::Writer;
use crate::error::Result;
use crate::object::Object;
use crate::pki::{Keys, Renewal};
use crate::plan::{LiveState, Plan};
use crate::render::revision_of;

/// Makes the instance what a plan says, from whatever state it is in. The preflight came with the plan.
pub async fn install(writer: &Writer, live: LiveState, plan: Plan) -> Result<Done> {
    let mut run = Run::new(writer, live, plan).await?;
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
    // A run that was stopped may have stored the certificates, and left their restarts.
    let is_behind = |wanted: &&Object| {
        live.objects
            .get(&wanted.id())
            .is_some_and(|live| revision_of(live) != revision_of(wanted))
    };
    let workloads = plan
        .manifests
        .workloads_of(|component| component != Component::Etcd);
    let restarted = Vec::from_iter(workloads.into_iter().filter(is_behind).cloned());
    if plan.keys == live.keys && restarted.is_empty() {
        return Ok(live.keys);
    }
    let mut run = Run::new(writer, live, plan).await?;
    let work = async |run: &mut Run| {
        certificates::run(run).await?;
        run.apply(&restarted).await?;
        run.rolled_out(&Vec::from_iter(&restarted)).await?;
        if !restarted.is_empty() {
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
