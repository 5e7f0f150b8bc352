//! Do the pods run, and on nodes that are well?

use std::collections::BTreeSet;

use futures::future::join_all;
use k8s_openapi::api::core::v1::{Node, Pod};

use super::Examination;
use crate::checks::diagnosis::{diagnose, explain_delay};
use crate::checks::pods;
use crate::component::Component;
use crate::error::{Error, Result};
use crate::kube::{NodeExt, PodExt};
use crate::object::Object;

impl Examination<'_> {
    /// Every other program fails without etcd or the API server, so those are named alone.
    pub(super) async fn rollouts(&self) -> Result {
        for basis in [Some(Component::Etcd), Some(Component::ApiServer), None] {
            let workloads = self
                .plan
                .manifests
                .workloads_of(|each| basis.is_none_or(|basis| each == basis));
            Error::any(
                join_all(workloads.into_iter().map(|workload| self.rollout(workload))).await,
            )?;
        }
        Ok(())
    }

    async fn rollout(&self, workload: &Object) -> Result {
        let Err(behind) = pods::rollout(&self.cache, workload) else {
            return Ok(());
        };
        let unready = || self.cache.pods_of(workload).filter(|pod| !pod.is_ready());
        let fault = match unready().find_map(|pod| Some((pod, diagnose(pod)?))) {
            Some((pod, diagnosis)) => Some(diagnosis.explain(self.host, pod).await),
            None => match unready().find(|pod| pod.phase() == Some("Pending")) {
                Some(pod) => explain_delay(self.host, pod).await,
                None => None,
            },
        };
        Err(fault.map_or(behind, |fault| fault.error))
    }

    pub(super) async fn nodes(&self) -> Result {
        let names = BTreeSet::from_iter(self.cache.pods().filter_map(Pod::node_name));
        let verdicts = names.into_iter().map(async |name| {
            // karmadm's role may list nodes, but not get them.
            let query = [("fieldSelector", &*format!("metadata.name={name}"))];
            let nodes: Vec<Node> = self.host.list_as(None, &query).await?;
            nodes.iter().any(Node::is_ready).ok_or_else(|| {
                let why = nodes.first().map_or(Some("it is gone"), |node| {
                    node.readiness()?.message.as_deref()
                });
                Error::failed(format!("is not ready: {}", why.unwrap_or_default()))
                    .about(format!("Node {name}"))
                    .fix(format!(
                        "bring it back, or delete the Node and {}",
                        self.repair()
                    ))
            })
        });
        Error::any(join_all(verdicts).await)
    }
}
