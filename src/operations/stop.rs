//! Ends an instance's pods, quickly and in bounded time.

use std::collections::BTreeSet;
use std::time::Duration;

use futures::future::try_join_all;
use k8s_openapi::api::apps::v1::ReplicaSet;
use k8s_openapi::api::core::v1::Pod;

use crate::engine::Writer;
use crate::error::{Error, Result};
use crate::instance::{COMPONENT, HELPER, WORKLOAD};
use crate::kube::{Meta, NodeExt, PodExt, Unmet, Wait, Watch};
use crate::object::{Kind, Object};
use crate::plan::{LiveState, Nodes};

/// Nothing is left to hand over to, and etcd's data survives any kind of end.
const GRACE: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub struct Stopped {
    /// The names of the pods that were seen to end.
    pub ended: BTreeSet<String>,
    /// One for each pod that hasn't.
    pub left: Vec<Error>,
}

pub async fn stop(writer: &Writer, live: &LiveState, nodes: &Nodes) -> Result<Stopped> {
    let host = &writer.host;
    let watch = Watch::start(host, &writer.instance, live.cache());
    let prefix = writer.instance.object_name("");
    let own = || {
        live.objects
            .values()
            .filter(|object| object.name().starts_with(&prefix))
    };
    let of = |kind: Kind| own().filter(move |object| object.is(kind));
    let workloads: Vec<_> = of(Kind::DEPLOYMENT)
        .chain(of(Kind::STATEFUL_SET))
        .chain(of(Kind::CRON_JOB))
        .collect();
    dismiss(writer, &workloads, &writer.instance.selector(), &prefix).await?;

    // Helpers that this run starts meanwhile are not to be waited for.
    let counts = |pod: &&Pod| {
        let is_awaited = live.objects.contains_key(&pod.id()) || pod.label(WORKLOAD).is_some();
        is_awaited && pod.name().starts_with(&prefix)
    };
    let is_stranded = |pod: &Pod| {
        let node = pod.node_name().and_then(|name| nodes.named(name));
        node.is_some_and(|node| !node.is_ready())
    };
    let remaining = || Vec::from_iter(watch.cache().pods().filter(counts).cloned());
    let mut hurried = BTreeSet::new();
    let have_ended = async || {
        let pods = remaining();
        let has_owners = of(Kind::DEPLOYMENT)
            .any(|deployment| watch.cache().workload(&deployment.id()).is_some());
        if pods.iter().all(is_stranded) && !has_owners {
            return Ok(());
        }
        let due = pods.iter().filter_map(|pod| Some((pod, grace_for(pod)?)));
        let due = due.filter(|(pod, grace)| hurried.insert((pod.uid().to_owned(), *grace)));
        let hurrying = try_join_all(due.map(|(pod, grace)| host.end_pod(pod, grace)));
        hurrying.await.map_err(Unmet::Never)?;
        Err(Unmet::NotYet(
            Error::failed("still has pods").about(&writer.instance),
        ))
    };
    let wait = Wait::up_to(writer.timeout.min(LONGEST_WAIT)).woken_by(&watch);
    if let Err(Unmet::Never(error)) = wait.until(have_ended).await {
        return Err(error);
    }

    let left = |pod: &Pod| {
        Error::failed(format!(
            "is still on node {}",
            pod.node_name().unwrap_or_default()
        ))
        .about(pod.id())
        .fix("bring the node back or delete it, and run the same command again")
    };
    let ended = watch.cache().ended.clone();
    Ok(Stopped {
        ended,
        left: remaining().iter().map(left).collect(),
    })
}

/// The time to give a pod that has not been hurried enough.
fn grace_for(pod: &Pod) -> Option<Duration> {
    match pod.phase() {
        // It was made in the meantime, or is a killed run's helper.
        _ if !pod.is_terminating() => Some(GRACE),
        // All its containers have ended, and the kubelet would take most of a second more to remove it.
        Some("Succeeded" | "Failed") => Some(Duration::ZERO),
        _ => None,
    }
}

/// Deletes the workloads, and hurries their pods: those with these labels, whose name has this start. Gives the pods.
pub async fn dismiss(
    writer: &Writer,
    workloads: &[&Object],
    labels: &str,
    name_start: &str,
) -> Result<Vec<Pod>> {
    let host = &writer.host;
    let namespace = Some(writer.instance.namespace.as_str());
    let query = [("labelSelector", labels)];
    // The kubelet keeps to the first grace period that it hears of, and the collector's would be long. So the
    // owners go without their pods. A StatefulSet can follow its pod, which it replaces only once that is gone.
    let (deployments, sets): (Vec<&Object>, Vec<_>) =
        workloads.iter().partition(|each| each.is(Kind::DEPLOYMENT));
    try_join_all(
        deployments
            .into_iter()
            .map(|deployment| host.delete_alone(deployment)),
    )
    .await?;
    let mut replica_sets: Vec<ReplicaSet> = host.list_as(namespace, &query).await?;
    replica_sets.retain(|set| set.name().starts_with(name_start));
    try_join_all(replica_sets.iter().map(|set| host.delete_alone(set))).await?;
    let mut pods: Vec<Pod> = host.list_as(namespace, &query).await?;
    pods.retain(|pod| pod.name().starts_with(name_start) && pod.label(COMPONENT) != Some(HELPER));
    try_join_all(pods.iter().map(|pod| host.end_pod(pod, GRACE))).await?;
    try_join_all(sets.into_iter().map(|set| host.delete(set))).await?;
    Ok(pods)
}
