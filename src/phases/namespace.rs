//! Fills the namespace with all else that must be there before the first pod.

use k8s_openapi::api::core::v1::Service;
use serde_json::json;
use tracing::debug;

use super::Run;
use crate::component::Component;
use crate::config::ServiceType;
use crate::error::{Error, Result, Symptom};
use crate::kube::ServiceExt;
use crate::object::{Kind, Object};
use crate::plan::{is_doomed, purged_addresses};
use crate::render::is_former_door;

pub async fn run(run: &mut Run<'_>) -> Result {
    let_doomed_claims_go(run).await?;
    for id in run.plan.surplus_in_host() {
        if let Some(door) = run.live(&id).filter(is_former_door) {
            run.delete(&door).await?;
        }
    }
    take_addresses_back(run).await;
    // A former door takes the port that the Service gives up, and only an admin may bind a role that isn't there yet.
    let is_late = |object: &&Object| {
        is_former_door(object) || object.is(Kind::ROLE_BINDING) || object.is(Kind::CRON_JOB)
    };
    let foundation = run.plan.manifests.foundation.iter();
    match run
        .apply(foundation.filter(|object| !is_late(object)))
        .await
    {
        Err(error) if error.has(Symptom::PortRefused) && !run.plan.spec.has_fixed_port() => {
            any_port(run).await?
        }
        applied => applied?,
    }
    run.apply(run.plan.manifests.foundation.iter().filter(is_late))
        .await?;

    let access = &run.plan.spec.settings.access;
    if access.service_type == ServiceType::LoadBalancer && access.endpoint.is_none() {
        let address = balancer(run).await?;
        run.revise(|placement| placement.address = Some(address))
            .await?;
    }
    Ok(())
}

/// Makes each Service at the address that it had, which cluster DNS may still give out. Another may have that by now.
async fn take_addresses_back(run: &Run<'_>) {
    let mut addresses = purged_addresses::recall(run.writer).unwrap_or_default();
    addresses.extend(run.plan.record.service_addresses.clone());
    let foundation = run.plan.manifests.foundation.iter();
    let missing =
        foundation.filter(|object| object.is(Kind::SERVICE) && run.live(&object.id()).is_none());
    let placed = Vec::from_iter(missing.filter_map(|service| {
        let address = addresses.get(service.name())?;
        let mut service = service.clone();
        service["spec"]["clusterIP"] = json!(address);
        Some(service)
    }));
    if let Err(error) = run.apply(&placed).await {
        debug!("a Service gets another address: {}", error.headline());
    }
}

/// Ends the pod of each doomed claim. A new claim can then take its name.
async fn let_doomed_claims_go(run: &Run<'_>) -> Result {
    for (index, member) in run
        .workloads(|component| component == Component::Etcd)
        .into_iter()
        .enumerate()
    {
        if let Some(claim) = run.live(&run.plan.spec.etcd_claim(index)).filter(is_doomed) {
            run.delete(&claim).await?;
            let pod = run.watch.cache().pods_of(member).next().cloned();
            if let Some(pod) = pod {
                run.writer.host.delete(&pod).await?;
            }
            run.writer
                .host
                .until_gone(&claim, run.writer.timeout)
                .await?;
        }
    }
    Ok(())
}

/// Lets the host choose the node port. One that no Service has can still be outside the host's range,
/// or be held for a request that was cut off.
async fn any_port(run: &mut Run<'_>) -> Result {
    run.revise(|placement| placement.node_port = None).await?;
    let id = run.writer.instance.id(Kind::SERVICE, "apiserver");
    let service: Service = run.writer.host.require_as(&id).await?;
    run.revise(|placement| placement.node_port = service.node_port())
        .await
}

/// Waits for the load balancer's address. The API server's certificate must name it.
async fn balancer(run: &Run<'_>) -> Result<String> {
    let id = run.writer.instance.id(Kind::SERVICE, "apiserver");
    run.until(async || {
        let service: Service = run.writer.host.require_as(&id).await?;
        service.balancer_address().ok_or_else(|| {
            Error::failed("has no load balancer address")
                .about(&id)
                .fix("check the host's load balancers, or pass --endpoint")
        })
    })
    .await
}
