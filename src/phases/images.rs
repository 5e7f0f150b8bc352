//! Has the nodes pull images ahead of the pods that run them. Each image gets a pod, which is judged by its pull alone.

use std::collections::BTreeMap;
use std::time::Instant;

use futures::future::try_join_all;
use futures::{StreamExt, TryStreamExt, stream};
use k8s_openapi::api::core::v1::Pod;

use super::judge::Judge;
use super::scratch::ScratchPods;
use crate::checks::diagnosis::{SLOW, Trouble, diagnose};
use crate::engine::Writer;
use crate::error::{Error, Result};
use crate::kube::{EventExt, Meta, PodExt, Unmet, Wait, Watch};
use crate::object::{Fields, Object};
use crate::plan::LiveState;

/// A kubelet pulls one image at a time, in the order of asking. One more in its queue keeps the link busy, and any
/// further one would stand before the pod that is needed next.
const QUEUED: usize = 2;

pub struct Pulls<'a> {
    writer: &'a Writer,
    pods: ScratchPods<'a>,
    queues: BTreeMap<String, Vec<Object>>,
    watch: Watch,
    judge: Judge<'a>,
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
            pods: ScratchPods::new(writer),
            queues,
            watch: Watch::start(&writer.host, &writer.instance, live.cache()),
            judge: Judge::new(writer),
        })
    }

    /// Returns once the nodes have the images, and fails for one that they can't get.
    pub async fn finish(&self) -> Result {
        let pulled = self.pull_all(true).await;
        self.pods.clear().await;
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
        self.pods
            .beside(self.pull_all(false), &self.watch, work)
            .await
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
        if let Err(refusal) = self.pods.start(pod).await {
            self.writer.ui.detail(format!(
                "{image} is not pulled ahead: {}",
                refusal.headline()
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
        self.pods.remove(&id).await;
        Ok(())
    }

    /// Whether a pod that is slow has yet to get as far as its pull.
    async fn is_stuck(&self, pod: &Pod) -> bool {
        if !self.judge.may_inquire(pod) {
            return false;
        }
        let events = self.writer.host.events(pod).await;
        events.is_ok_and(|events| events.iter().all(|event| event.reason() != "Pulling"))
    }
}
