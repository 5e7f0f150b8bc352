//! Removes what is no longer wanted, once Karmada works without it.

use crate::plan::Plan;
use futures::future::join_all;
use k8s_openapi::api::core::v1::Pod;

use super::Run;
use crate::error::{Error, Result};
use crate::instance::{COMPONENT, HELPER};
use crate::kube::{Meta, WorkloadCache};
use crate::object::{Id, Kind};
use crate::render::schema;

pub fn is_needed(plan: &Plan, cache: &WorkloadCache) -> bool {
    !plan.surplus_in_karmada().is_empty() || !surplus_in_host(plan, cache).is_empty()
}

fn surplus_in_host(plan: &Plan, cache: &WorkloadCache) -> Vec<Id> {
    // Only a run that was killed leaves a helper pod.
    let helpers = cache
        .pods()
        .filter(|pod| pod.label(COMPONENT) == Some(HELPER));
    let mut surplus = plan.surplus_in_host();
    surplus.extend(helpers.map(Pod::id));
    surplus
}

pub async fn run(run: &mut Run<'_>) -> Result {
    let instance = &run.writer.instance;
    for id in run.plan.surplus_in_karmada() {
        if let Some(object) = run
            .karmada
            .get(&id)
            .await?
            .filter(|object| instance.owns(object))
        {
            if id.is(Kind::CRD)
                && !run
                    .karmada
                    .sample(&schema::collection_path(&object))
                    .await?
                    .0
                    .is_empty()
            {
                run.writer.ui.warn(format!(
                    "{id} is not of this release, and stays because it holds objects"
                ));
                continue;
            }
            run.delete_in_karmada(&object).await?;
        }
        run.plan.record.karmada_objects.remove(&id);
    }
    let surplus = surplus_in_host(&run.plan, &run.watch.cache());
    let deleted = surplus
        .iter()
        .filter_map(|id| run.live(id))
        .map(async |object| run.delete(&object).await);
    Error::any(join_all(deleted).await)?;
    run.plan
        .record
        .host_objects
        .retain(|id| !surplus.contains(id));
    Ok(())
}
