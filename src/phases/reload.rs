//! Gets new certificates to the programs that keep running.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures::future::try_join_all;
use k8s_openapi::api::core::v1::Pod;
use serde_json::json;

use super::Run;
use crate::checks::pods;
use crate::component::Component;
use crate::error::{Error, Result};
use crate::files;
use crate::kube::{Meta, PodExt, Tunnel, certificates};
use crate::object::{Kind, Object};
use crate::pki::CERT;
use crate::record::State;
use crate::render::SECRET_MOUNTS;
use crate::spec::ETCD_PORT;

/// The kubelet may hear of the pod's change before that of its Secret.
const BETWEEN_NUDGES: Duration = Duration::from_millis(1500);
const KUBE_CONTROLLER_MANAGER_PORT: u16 = 10257;

/// The pods from before this run that mount a Secret which it has changed.
fn concerned<'a>(run: &'a Run<'_>) -> Vec<(Component, &'a Object, Pod)> {
    let namespace = Some(&*run.writer.instance.namespace);
    // A run that was stopped may have stored any of them.
    let was_stopped = run
        .before
        .as_ref()
        .is_some_and(|record| record.state == State::Installing);
    let is_concerned = |pod: &&Pod| {
        let volumes = pod
            .spec
            .iter()
            .flat_map(|spec| spec.volumes.iter().flatten());
        let mut secrets = volumes.filter_map(|volume| volume.secret.as_ref()?.secret_name.as_ref());
        let is_old = run
            .live(&pod.id())
            .is_some_and(|old| old.uid() == pod.uid());
        is_old
            && pod.is_running()
            && secrets.any(|name| was_stopped || run.has_written(&Kind::SECRET.id(namespace, name)))
    };
    let cache = run.watch.cache();
    let mut concerned = Vec::new();
    for (component, workload) in run.plan.manifests.programs() {
        let pods = pods::current(&cache, workload).filter(is_concerned);
        concerned.extend(pods.map(|pod| (component, workload, pod.clone())));
    }
    concerned
}

pub async fn start(run: &Run<'_>) -> Result {
    try_join_all(concerned(run).iter().map(|(_, _, pod)| nudge(run, pod)))
        .await
        .map(drop)
}

/// A kubelet refreshes a Secret's volume only every minute or so, or when the pod changes.
async fn nudge(run: &Run<'_>, pod: &Pod) -> Result {
    let mark =
        json!({ "metadata": { "annotations": { "karmadm/refreshed": files::random_id() } } });
    run.writer.host.patch(&pod.id(), &mark).await.map(drop)
}

/// Waits until each pod that stays has its new certificate. The workloads must have been applied.
pub async fn finish(run: &Run<'_>) -> Result {
    let waits = concerned(run)
        .into_iter()
        .map(async |(component, workload, pod)| {
            let nudged = Cell::new(Instant::now());
            run.until(async || {
                let stays = pods::current(&run.watch.cache(), workload)
                    .any(|it| it.uid() == pod.uid() && it.is_ready());
                if !stays || has_taken_up(run, component, workload, &pod).await? {
                    return Ok(());
                }
                if nudged.get().elapsed() > BETWEEN_NUDGES {
                    nudged.set(Instant::now());
                    nudge(run, &pod).await?;
                }
                Err(Error::failed("still has its old certificate").about(pod.id()))
            })
            .await
        });
    try_join_all(waits).await.map(drop)
}

/// Asks a server for its certificate, and reads a client's from its volume.
async fn has_taken_up(
    run: &Run<'_>,
    component: Component,
    workload: &Object,
    pod: &Pod,
) -> Result<bool> {
    let (host, keys) = (&run.writer.host, &run.plan.keys);
    let secret = |flag: &str| {
        workload
            .flag(flag)?
            .strip_prefix(SECRET_MOUNTS)?
            .split('/')
            .nth(1)
    };
    let port = match component {
        Component::Etcd => Some(ETCD_PORT),
        _ => workload
            .flag("secure-port")
            .map_or(Some(KUBE_CONTROLLER_MANAGER_PORT), |port| port.parse().ok()),
    };
    let serving = ["cert-file", "tls-cert-file", "cert-dir"]
        .into_iter()
        .find_map(secret);
    if let (Some(serving), Some(port @ 1..)) = (serving, port) {
        let served = Tunnel::to_pod(host, pod, component, port)
            .await?
            .served_certificate()
            .await;
        return Ok(served.as_ref() == certificates(keys.get(serving, CERT)).first());
    }
    let Some(login) = secret("kubeconfig").filter(|login| keys.has(login, CERT)) else {
        return Ok(true);
    };
    // An image may have no `cat`. The old login then still holds for longer than the kubelet takes.
    let read = host
        .exec(pod, &["cat", &format!("{SECRET_MOUNTS}/{login}/{CERT}")])
        .await;
    Ok(read.ok().is_none_or(|read| read == keys.get(login, CERT)))
}
