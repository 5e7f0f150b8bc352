//! Karmada's controllers keep their Lease when they exit, so a successor would wait for it to expire.

use std::time::Duration;

use k8s_openapi::api::coordination::v1::Lease;
use serde_json::json;
use tokio::time::timeout;

use crate::checks::probes;
use crate::error::{Error, Result};
use crate::kube::{LeaseExt, Meta, Watch, Writable};
use crate::object::Id;
use crate::render::Manifests;

/// Each controller's Lease, by the name of its workload.
pub fn of(manifests: &Manifests) -> Vec<(String, Id)> {
    let programs = manifests.programs();
    programs
        .filter(|(component, _)| component.is_controller())
        .map(|(controller, workload)| (workload.name().into(), probes::lease(controller, workload)))
        .collect()
}

/// Clears each Lease whose holder was seen to end, and no other: there are never two leaders.
pub async fn keep_releasing(karmada: &Writable, leases: &[(String, Id)], watch: &Watch) -> ! {
    let karmada = karmada.polled();
    let mut settled = vec![0; leases.len()];
    loop {
        for ((workload, lease), settled) in leases.iter().zip(&mut settled) {
            let mut ended = Vec::from_iter(watch.cache().ended.iter().cloned());
            ended.retain(|pod| pod.starts_with(workload));
            if ended.len() > *settled && release(&karmada, lease, &ended).await.is_ok() {
                *settled = ended.len();
            }
        }
        let _ = timeout(Duration::from_millis(500), watch.changed()).await;
    }
}

async fn release(karmada: &Writable, id: &Id, ended: &[String]) -> Result {
    let lease: Option<Lease> = karmada.get_as(id).await?;
    let Some(lease) = lease.filter(|lease| ended.iter().any(|pod| pod == lease.holding_pod()))
    else {
        return Ok(());
    };
    let vacancy = json!({ "metadata": { "resourceVersion": lease.resource_version() }, "spec": { "holderIdentity": "" } });
    karmada
        .patch(id, &vacancy)
        .await?
        .map(drop)
        .ok_or_else(|| Error::failed("has changed").about(id))
}
