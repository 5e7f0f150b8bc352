//! Ends an instance's pods, quickly and in bounded time.

use std::collections::BTreeSet;
use std::time::Duration;

use futures::future::try_join_all;
use tokio::time::{Instant, timeout};

use crate::cluster::Watch;
use crate::error::{Error, Result};
use crate::instance::WORKLOAD;
use crate::object::{Fields, Kind, Object};
use crate::plan::{Nodes, Stored, Target};

/// Nothing is left to hand over to, and etcd's data survives any kind of end.
const GRACE: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub struct Stopped {
    /// The names of the pods that were seen to end.
    pub ended: BTreeSet<String>,
    /// One for each pod that hasn't.
    pub left: Vec<Error>,
}

pub async fn stop(target: &Target, stored: &Stored, nodes: &Nodes) -> Result<Stopped> {
    let host = &target.host;
    let watch = Watch::start(host, &target.instance, stored.scene());
    let is_own = |object: &&Object| object.name().starts_with(&target.instance.object_name(""));
    let of = |kind: Kind| stored.objects.values().filter(is_own).filter(move |object| object.is(kind));
    // The kubelet keeps to the first grace period that it hears of, and the collector's would be long. So the
    // owners go without their pods. A StatefulSet can follow its pod, which it replaces only once that is gone.
    try_join_all(of(Kind::DEPLOYMENT).map(|deployment| host.delete_alone(deployment))).await?;
    let sets = host
        .list(
            &Kind::REPLICA_SET.all(Some(&target.instance.namespace)),
            &[("labelSelector", &target.instance.selector())],
        )
        .await?;
    try_join_all(sets.iter().filter(is_own).map(|set| host.delete_alone(set))).await?;
    try_join_all(of(Kind::POD).map(|pod| host.end_pod(pod, GRACE))).await?;
    try_join_all(of(Kind::STATEFUL_SET).map(|set| host.delete(set))).await?;

    // Helpers that this run starts meanwhile are not to be waited for.
    let counts =
        |pod: &&Object| is_own(pod) && (stored.objects.contains_key(&pod.id()) || pod.label(WORKLOAD).is_some());
    let is_stranded = |pod: &Object| nodes.named(pod.text("/spec/nodeName")).is_some_and(|node| !node.is_ready());
    let deadline = Instant::now() + target.timeout.min(LONGEST_WAIT);
    let mut hurried = BTreeSet::new();
    loop {
        let pods: Vec<_> = watch.scene().pods().filter(counts).cloned().collect();
        let has_owners = of(Kind::DEPLOYMENT).any(|deployment| watch.scene().get(&deployment.id()).is_some());
        if (pods.iter().all(is_stranded) && !has_owners) || Instant::now() > deadline {
            let left = |pod: &Object| {
                Error::failed(format!("is still on node {}", pod.text("/spec/nodeName")))
                    .about(Kind::POD.id(Some(&target.instance.namespace), pod.name()))
                    .fix("bring the node back or delete it, and run the same command again")
            };
            return Ok(Stopped { ended: watch.scene().ended.clone(), left: pods.iter().map(left).collect() });
        }
        // Pods that were made in the meantime.
        let slow = pods.iter().filter(|pod| !pod.is_terminating() && hurried.insert(pod.uid().to_owned()));
        try_join_all(slow.map(|pod| host.end_pod(pod, GRACE))).await?;
        let _ = timeout(Duration::from_millis(100), watch.changed()).await;
    }
}
