//! Which of a workload's pods are current, and whether it has rolled out.

use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::jiff::Timestamp;

use crate::error::{Error, Result};
use crate::kube::{LiveWorkload, Meta, PodExt, WorkloadCache};
use crate::object::Object;
use crate::render::REVISION;

/// Whether a pod is made from the workload as it is now.
pub fn is_current(pod: &Pod, workload: &LiveWorkload) -> bool {
    let has_args = pod.program().map(|it| &it.args) == workload.program().map(|it| &it.args);
    let has_revision = pod.annotation(REVISION) == workload.pod_annotation(REVISION);
    has_args && has_revision && !pod.is_terminating()
}

/// The pods that are made from a workload as the host has it now.
pub fn current<'a>(cache: &'a WorkloadCache, wanted: &Object) -> impl Iterator<Item = &'a Pod> {
    let live = cache.workload(&wanted.id());
    cache
        .pods_of(wanted)
        .filter(move |pod| live.is_some_and(|live| is_current(pod, live)))
}

/// A workload's other pods: those of an earlier template, and those that are ending.
pub fn old<'a>(cache: &'a WorkloadCache, wanted: &Object) -> impl Iterator<Item = &'a Pod> {
    let live = cache.workload(&wanted.id());
    cache
        .pods_of(wanted)
        .filter(move |pod| live.is_none_or(|live| !is_current(pod, live)))
}

/// Whether an old pod is about to give up its place: it is ending, or will once a new one that has a node is ready.
pub fn frees_room(cache: &WorkloadCache, wanted: &Object) -> bool {
    let is_starting =
        |pod: &Pod| pod.node_name().is_some() && !pod.is_ready() && pod.phase() != Some("Failed");
    let has_successor = current(cache, wanted).any(is_starting);
    old(cache, wanted).any(|pod| match &pod.metadata.deletion_timestamp {
        // One that is overdue is on a node that has died.
        Some(due) => due.0 > Timestamp::now(),
        None => has_successor,
    })
}

/// Passes when all of a workload's pods are current and ready.
pub fn rollout(cache: &WorkloadCache, wanted: &Object) -> Result {
    let behind = |cause: &str| Error::failed(cause).about(wanted.id());
    let live = cache.workload(&wanted.id());
    let live = live.ok_or_else(|| behind("does not exist"))?;
    let replicas = live.replicas().max(1);
    let ready = current(cache, wanted).filter(|pod| pod.is_ready()).count();
    if ready < replicas as usize {
        let place = |pod: &Pod| Some(format!("; {} on {} is not", pod.name(), pod.node_name()?));
        let unready = cache.pods_of(wanted).filter(|pod| !pod.is_ready());
        let places: String = unready.filter_map(place).collect();
        return Err(behind(&format!(
            "{ready} of {replicas} pods are ready{places}"
        )));
    }
    let counts = live.counts();
    let is_replaced = counts.all == replicas && counts.updated == replicas;
    (live.is_observed() && is_replaced).ok_or_else(|| behind("is still rolling out"))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::instance::WORKLOAD;
    use crate::object::Kind;

    /// An object of the workload "web", changed by a merge patch.
    fn object(kind: Kind, change: &Value) -> Object {
        let template = json!({
            "metadata": { "labels": { WORKLOAD: "web" }, "annotations": { REVISION: "2" } },
            "spec": { "nodeName": "a", "containers": [{ "name": "web", "args": ["--v=1"] }] },
        });
        let mut object = Object::new(&kind.id(Some("ns"), "web"), template.clone());
        object.merge(&match kind {
            Kind::POD => {
                json!({ "status": { "conditions": [{ "type": "Ready", "status": "True" }] } })
            }
            _ => json!({
                "metadata": { "generation": 2 },
                "spec": { "replicas": 1, "template": template },
                "status": { "observedGeneration": 2, "replicas": 1, "updatedReplicas": 1 },
            }),
        });
        object.merge(change);
        object
    }

    #[test]
    fn a_rollout_needs_current_ready_pods_and_a_current_status() {
        let same = json!({});
        let none_ready = Some("0 of 1 pods are ready");
        let rolling = Some("is still rolling out");
        let unready = json!({ "status": null });
        let earlier = json!({ "metadata": { "annotations": { REVISION: "1" } } });
        let edited = json!({ "spec": { "containers": [{ "name": "web" }] } });
        let ending = json!({ "metadata": { "deletionTimestamp": "2026-01-01T00:00:00Z" } });
        let named = Some("0 of 1 pods are ready; web on a is not");
        for (workload, pod, cause) in [
            (&same, &same, None),
            (&same, &unready, named),
            (&same, &ending, named),
            (&same, &earlier, none_ready),
            (&same, &edited, none_ready),
            (
                &json!({ "spec": { "replicas": 2 } }),
                &same,
                Some("1 of 2 pods are ready"),
            ),
            (&json!({ "metadata": { "generation": 3 } }), &same, rolling),
            (&json!({ "status": { "replicas": 2 } }), &same, rolling),
        ] {
            for kind in [Kind::DEPLOYMENT, Kind::STATEFUL_SET] {
                let workload = object(kind, workload);
                let cache = WorkloadCache::of([&workload, &object(Kind::POD, pod)]);
                let error = rollout(&cache, &workload).err();
                let found = error.as_ref().map(|error| error.problems[0].cause.as_str());
                assert_eq!(found, cause, "{kind:?} with the pod {pod}");
            }
        }
    }

    #[test]
    fn room_comes_only_from_an_old_pod_that_is_on_its_way_out() {
        let earlier = json!({ "metadata": { "annotations": { REVISION: "1" } } });
        let ending = |time| json!({ "metadata": { "deletionTimestamp": time } });
        let starting = json!({ "metadata": { "name": "new" }, "status": null });
        let mut unplaced = starting.clone();
        unplaced["spec"] = json!({ "nodeName": null });
        for (changes, frees) in [
            (vec![ending("2999-01-01T00:00:00Z")], true),
            (vec![ending("2026-01-01T00:00:00Z")], false),
            (vec![earlier.clone(), starting.clone()], true),
            (vec![earlier, unplaced], false),
            (vec![starting], false),
        ] {
            let workload = object(Kind::DEPLOYMENT, &json!({}));
            let pods = Vec::from_iter(changes.iter().map(|change| object(Kind::POD, change)));
            let cache = WorkloadCache::of(pods.iter().chain([&workload]));
            assert_eq!(frees_room(&cache, &workload), frees, "{changes:?}");
        }
    }

    #[test]
    fn the_pods_of_a_workload_that_is_gone_are_old() {
        let wanted = object(Kind::DEPLOYMENT, &json!({}));
        let cache = WorkloadCache::of([&object(Kind::POD, &json!({}))]);
        assert_eq!(current(&cache, &wanted).count(), 0);
        assert_eq!(old(&cache, &wanted).count(), 1);
        assert!(rollout(&cache, &wanted).is_err());
    }
}
