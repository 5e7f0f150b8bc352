//! Has the nodes pull images ahead of the pods that run them. Each image gets a pod, which is judged by its pull alone.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use futures::future::{join_all, try_join_all};
use futures::{StreamExt, TryStreamExt, stream};
use k8s_openapi::api::core::v1::Pod;
use serde_json::json;
use tracing::debug;

use super::judge::Judge;
use crate::checks::diagnosis::{SLOW, Trouble, diagnose};
use crate::engine::Writer;
use crate::error::{Error, Result};
use crate::instance::{COMPONENT, PULLER};
use crate::kube::{EventExt, LiveWorkload, Meta, PodExt, Unmet, Wait, Watch, Writable};
use crate::object::{Fields, Id, Object};
use crate::plan::LiveState;

/// A kubelet pulls one image at a time, in the order of asking. One more in its queue keeps the link busy, and any
/// further one would stand before the pod that is needed next.
const QUEUED: usize = 2;
/// Kubernetes gives a new namespace its default ServiceAccount within moments.
const UNTIL_ADMITTED: Duration = Duration::from_secs(1);
/// A workload that has lacked a pod for this long may lack the room that a puller has.
const UNTIL_CROWDED: Duration = Duration::from_secs(2);

pub struct Pulls<'a> {
    writer: &'a Writer,
    host: Writable,
    queues: BTreeMap<String, Vec<Object>>,
    watch: Watch,
    judge: Judge<'a>,
    /// The pods that are there, or may be.
    started: RefCell<Vec<Id>>,
}

impl<'a> Pulls<'a> {
    /// Gives nothing if there is nothing to pull.
    pub fn new(
        writer: &'a Writer,
        live: &LiveState,
        queues: BTreeMap<String, Vec<Object>>,
    ) -> Option<Self> {
        (!queues.is_empty() && !writer.skips("images")).then(|| Self {
            writer,
            host: writer.host_for_scratch(),
            queues,
            watch: Watch::start(&writer.host, &writer.instance, live.cache()),
            judge: Judge::new(writer),
            started: RefCell::default(),
        })
    }

    /// Returns once the nodes have the images, and fails for one that they can't get.
    pub async fn finish(&self) -> Result {
        let pulled = self.pull_all(true).await;
        self.clear().await;
        pulled.map_err(|error| {
            let mut error = error.fix("the same command goes on from here");
            error
                .problems
                .extend(Error::failed("nothing was changed").problems);
            error
        })
    }

    /// Pulls for as long as `work` goes on and its own pods have room. Those pods tell of any image that is amiss.
    pub async fn beside<T>(&self, work: impl Future<Output = T>) -> T {
        let pulling = async {
            tokio::select! {
                _ = self.pull_all(false) => {}
                () = self.crowding() => debug!("the pullers make room"),
            }
            self.clear().await;
            std::future::pending().await
        };
        let outcome = tokio::select! {
            outcome = work => outcome,
            never = pulling => never,
        };
        self.clear().await;
        outcome
    }

    async fn pull_all(&self, is_judged: bool) -> Result {
        let queues = self.queues.values().map(|queue| {
            let pulls = stream::iter(queue).map(move |pod| self.pull(pod, is_judged));
            pulls.buffer_unordered(QUEUED).try_collect::<()>()
        });
        try_join_all(queues).await.map(drop)
    }

    async fn pull(&self, pod: &Object, is_judged: bool) -> Result {
        let (id, image) = (pod.id(), pod.text("/spec/containers/0/image"));
        let mut pod = pod.clone();
        pod["metadata"]["ownerReferences"] = json!(Vec::from_iter(self.writer.owner_reference()));
        self.started.borrow_mut().push(id.clone());
        let create = async || Ok(self.host.apply(&pod).await?);
        if let Err(refusal) = Wait::up_to(UNTIL_ADMITTED).until(create).await {
            self.writer.ui.detail(format!(
                "{image} is not pulled ahead: {}",
                Error::from(refusal).headline()
            ));
            return Ok(());
        }
        let start = Instant::now();
        let is_over = async || {
            let pulling = || Error::failed(format!("has not pulled {image}")).about(&id);
            let live = self
                .watch
                .cache()
                .pods()
                .find(|live| live.id() == id)
                .cloned();
            let Some(live) = live else {
                // Somebody may have deleted it.
                return (start.elapsed() > SLOW).ok_or_else(|| Unmet::NotYet(pulling()));
            };
            match diagnose(&live) {
                Some(diagnosis) if diagnosis.trouble == Trouble::Image && is_judged => {
                    let verdict = self.judge.trouble(&live, &diagnosis).await;
                    let node = live.node_name().unwrap_or_default();
                    verdict.map_err(|error| {
                        Unmet::Never(error.prefixed(&format!("the node {node}")))
                    })?
                }
                Some(_) => return Ok(()),
                None if live.is_running() || live.exit().is_some() => return Ok(()),
                None if start.elapsed() > SLOW && self.is_stuck(&live).await => return Ok(()),
                None => {}
            }
            Err(Unmet::NotYet(
                self.judge.last_told(&live).unwrap_or_else(pulling),
            ))
        };
        let wait = Wait::up_to(self.writer.timeout).woken_by(&self.watch);
        wait.until(is_over).await?;
        self.remove(&id).await;
        Ok(())
    }

    /// Whether a pod that is slow has yet to get as far as its pull.
    async fn is_stuck(&self, pod: &Pod) -> bool {
        if !self.judge.may_inquire(pod) {
            return false;
        }
        let events = self.host.events(pod).await;
        events.is_ok_and(|events| events.iter().all(|event| event.reason() != "Pulling"))
    }

    /// Returns once one of the instance's own pods seems to be kept out by a quota or a full node.
    async fn crowding(&self) {
        let mut roomy = Instant::now();
        while roomy.elapsed() < UNTIL_CROWDED {
            tokio::time::sleep(UNTIL_CROWDED / 10).await;
            let cache = self.watch.cache();
            let has_node =
                |pod: &Pod| pod.label(COMPONENT) == Some(PULLER) || pod.node_name().is_some();
            let has_pods = |workload: &LiveWorkload| workload.counts().all >= workload.replicas();
            if cache.pods().all(has_node) && cache.workloads().all(has_pods) {
                roomy = Instant::now();
            }
        }
    }

    /// One that can't be deleted goes with the lock.
    async fn remove(&self, id: &Id) {
        if self.host.end_at_once(id).await.is_ok() {
            self.started.borrow_mut().retain(|other| other != id);
        }
    }

    async fn clear(&self) {
        let started = self.started.borrow().clone();
        join_all(started.iter().map(|id| self.remove(id))).await;
    }
}
