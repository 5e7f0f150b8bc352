//! Pods that only make a run faster. They are no change of the instance, and go with the lock at the latest.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use futures::future::{join_all, pending};
use k8s_openapi::api::core::v1::Pod;
use serde_json::json;
use tracing::debug;

use crate::engine::Writer;
use crate::error::Result;
use crate::instance::{COMPONENT, PULLER};
use crate::kube::{LiveWorkload, Meta, PodExt, Wait, Watch, Writable, meanwhile};
use crate::object::{Id, Object};

/// Kubernetes gives a new namespace its default ServiceAccount within moments.
const UNTIL_ADMITTED: Duration = Duration::from_secs(1);
/// A workload that has lacked a pod for this long may lack the room that a puller has.
const UNTIL_CROWDED: Duration = Duration::from_secs(2);

pub struct ScratchPods<'a> {
    writer: &'a Writer,
    host: Writable,
    /// The pods that are there, or may be.
    started: RefCell<Vec<Id>>,
}

impl<'a> ScratchPods<'a> {
    pub fn new(writer: &'a Writer) -> Self {
        Self {
            writer,
            host: writer.host_for_scratch(),
            started: RefCell::default(),
        }
    }

    pub async fn start(&self, pod: &Object) -> Result {
        let mut pod = pod.clone();
        pod["metadata"]["ownerReferences"] = json!(Vec::from_iter(self.writer.owner_reference()));
        self.started.borrow_mut().push(pod.id());
        let create = async || Ok(self.host.apply(&pod).await?);
        Wait::up_to(UNTIL_ADMITTED).until(create).await?;
        Ok(())
    }

    pub async fn remove(&self, id: &Id) {
        if self.host.end_at_once(id).await.is_ok() {
            self.started.borrow_mut().retain(|other| other != id);
        }
    }

    pub async fn clear(&self) {
        let started = self.started.borrow().clone();
        join_all(started.iter().map(|id| self.remove(id))).await;
    }

    /// Starts those of `pods` that the host admits, and never returns.
    pub async fn keep(&self, pods: &[Object]) -> ! {
        join_all(pods.iter().map(|pod| self.start(pod))).await;
        pending().await
    }

    /// Lets `job` have pods for as long as `work` goes on, and the instance's own pods have room.
    pub async fn beside<T>(
        &self,
        job: impl Future,
        watch: &Watch,
        work: impl Future<Output = T>,
    ) -> T {
        let aside = async {
            tokio::select! {
                _ = job => {}
                () = crowding(watch) => debug!("the pullers make room"),
            }
            self.clear().await;
        };
        let outcome = meanwhile(aside, work).await;
        self.clear().await;
        outcome
    }
}

/// Returns once one of the instance's own pods seems to be kept out by a quota or a full node.
async fn crowding(watch: &Watch) {
    let mut roomy = Instant::now();
    while roomy.elapsed() < UNTIL_CROWDED {
        tokio::time::sleep(UNTIL_CROWDED / 10).await;
        let cache = watch.cache();
        let has_node =
            |pod: &Pod| pod.label(COMPONENT) == Some(PULLER) || pod.node_name().is_some();
        let has_pods = |workload: &LiveWorkload| workload.counts().all >= workload.replicas();
        if cache.pods().all(has_node) && cache.workloads().all(has_pods) {
            roomy = Instant::now();
        }
    }
}
