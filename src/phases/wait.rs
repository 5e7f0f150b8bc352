//! Ends when Karmada works, by the checks that `status` and `check` use.

use std::time::Duration;

use futures::future::try_join_all;
use k8s_openapi::api::core::v1::Pod;

use super::{Run, needs, reload};
use crate::checks::health::{Aspect, Examination};
use crate::checks::{probes, proof};
use crate::component::Component;
use crate::error::{Error, Result, Symptom};
use crate::kube::{Meta, PodExt, Wait};
use crate::record::{LastWorking, State};

/// kube-proxy needs a moment to open a node port. After that, waiting longer won't give a node the address.
const UNTIL_ENDPOINT_ANSWERS: Duration = Duration::from_secs(10);

pub async fn run(run: &mut Run<'_>) -> Result {
    tokio::try_join!(programs(run), work(run))?;
    needs::are_met(&run.writer.host, &run.karmada, &run.plan.spec, &run.watch).await
}

async fn look(run: &Run<'_>, aspect: Aspect) -> Result {
    let cache = run.watch.cache().clone();
    let examination =
        Examination::in_a_run(&run.writer.host, &run.karmada.polled(), &run.plan, cache);
    examination.verdict(aspect).await.unwrap_or(Ok(()))
}

async fn until_all(run: &Run<'_>, aspects: &[Aspect]) -> Result {
    let waits = aspects
        .iter()
        .map(|aspect| run.until(async || look(run, *aspect).await));
    try_join_all(waits).await.map(drop)
}

async fn programs(run: &Run<'_>) -> Result {
    run.rolled_out(&run.workloads(|_| true)).await?;
    // An old API server would still answer some clients, with its old certificate.
    let api = run.workloads(|component| component == Component::ApiServer)[0];
    run.until_seen(|cache| {
        let serves = |pod: &Pod| pod.is_terminating() && pod.has_condition("Ready");
        (!cache.pods_of(api).any(serves))
            .ok_or_else(|| Error::failed("still has an old pod").about(api.id()))
    })
    .await?;
    let endpoint = async {
        reload::finish(run).await?;
        // A node that is down must not fail the renewal or the restore that has nothing to do with it.
        let worked = run
            .before
            .as_ref()
            .filter(|record| record.last_working != LastWorking::Never);
        if worked
            .and_then(|record| record.spec().ok())
            .is_some_and(|before| before.endpoint() == run.plan.spec.endpoint())
        {
            return Ok(());
        }
        let wait = Wait::up_to(UNTIL_ENDPOINT_ANSWERS);
        Ok(wait
            .until(async || Ok(look(run, Aspect::Endpoint).await?))
            .await?)
    };
    tokio::try_join!(until_all(run, &[Aspect::Versions]), endpoint).map(drop)
}

async fn work(run: &Run<'_>) -> Result {
    let karmada = run.karmada.polled();
    tokio::try_join!(
        run.until(async || probes::api(&karmada).await),
        until_all(run, &[Aspect::Etcd, Aspect::ApiServices, Aspect::Webhooks]),
    )?;
    let leaders = until_all(run, &[Aspect::Leaders]);
    // Their health endpoints always say yes, so only work done shows that new controllers are well.
    let is_proven = run.plan.record.state == State::Installed && !run.has_changed_anything();
    if is_proven || run.plan.spec.placement.hold.is_some() {
        leaders.await
    } else if run.is_first_start() {
        // No old controller could do the work in the new ones' place.
        let (leaders, proof) = tokio::join!(leaders, prove(run));
        leaders.and(proof)
    } else {
        leaders.await?;
        prove(run).await
    }
}

async fn prove(run: &Run<'_>) -> Result {
    match proof::work(&run.karmada, &run.plan, "probe", run.deadline).await {
        Err(refusal) if refusal.has(Symptom::OwnersRule) => {
            run.writer.ui.note(
                "  the controllers lead; a rule in Karmada keeps out the proof that they work",
            );
            Ok(())
        }
        verdict => verdict,
    }
}
