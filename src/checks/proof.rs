//! Proves that Karmada's webhooks and controllers do their work, however its owner has configured it.
//!
//! The proof is a policy and a binding in the instance's own namespace. No policy can select either kind, and both name
//! a ConfigMap that can't exist, so no Work is ever made and nothing reaches a member.
//!
//! They are applied, because the API server delays a plain create by two seconds while its CRD is new.

use std::time::Duration;

use futures::future::{join_all, try_join_all};
use serde_json::{Value, json};
use tokio::time::Instant;

use crate::component::Component;
use crate::error::{Error, Result, Symptom};
use crate::files;
use crate::kube::{Cluster, Unmet, Wait, Writable};
use crate::object::{Fields, Kind, Object};
use crate::plan::Plan;
use crate::spec::Spec;

const LABEL: &str = "karmadm/probe";
/// Kubernetes refuses a ConfigMap with an underscore in its name.
const SUBJECT: &str = "karmadm_probe";
const DRY_RUN: &str = "karmadm-dry-run";

fn no_cluster() -> Value {
    json!({ "clusterAffinity": { "labelSelector": { "matchLabels": { LABEL: "none" } } } })
}

fn policy(spec: &Spec, name: &str) -> Object {
    let selector = json!({ "apiVersion": "v1", "kind": "ConfigMap", "name": SUBJECT });
    let body = json!({ "spec": { "resourceSelectors": [selector], "placement": no_cluster() } });
    Object::new(&Kind::POLICY.id(Some(&spec.instance.namespace), name), body)
}

fn binding(plan: &Plan, name: &str) -> Object {
    let namespace = &plan.spec.instance.namespace;
    let scheduler = plan
        .manifests
        .workloads_of(|each| each == Component::Scheduler)
        .pop();
    let body = json!({
        "metadata": {
            // The scheduler takes only a binding that is some policy's: up to v1.9 by name, and then by id.
            "labels": { "propagationpolicy.karmada.io/name": name, "propagationpolicy.karmada.io/permanent-id": name },
            "finalizers": ["karmada.io/binding-controller"],
        },
        "spec": {
            "resource": { "apiVersion": "v1", "kind": "ConfigMap", "namespace": namespace, "name": SUBJECT },
            "placement": no_cluster(),
            "schedulerName": scheduler.and_then(|scheduler| scheduler.flag("scheduler-name")).unwrap_or("default-scheduler"),
        },
    });
    Object::new(&Kind::RESOURCE_BINDING.id(Some(namespace), name), body)
}

/// Says of a refusal by one of the owner's rules that it is no fault of Karmada's.
fn explained(error: Error) -> Error {
    match error.has(Symptom::OwnersRule) {
        true => error
            .prefixed("a proof is left out, because a rule in Karmada refuses it")
            .fix("exempt the instance's namespace from that rule"),
        false => error,
    }
}

/// A good policy comes back with its selector's namespace filled in, and a bad one is denied.
pub async fn webhooks(karmada: &Cluster, spec: &Spec) -> Result {
    let good = policy(spec, DRY_RUN);
    let mut bad = good.clone();
    bad["spec"]["placement"]["spreadConstraints"] =
        json!([{ "spreadByField": "cluster", "spreadByLabel": "zone" }]);
    let (good, bad) = tokio::join!(karmada.try_apply(&good), karmada.try_apply(&bad));
    let is_mutated = good
        .map_err(explained)?
        .text("/spec/resourceSelectors/0/namespace")
        == spec.instance.namespace;
    is_mutated.ok_or_else(|| Error::failed("the mutating webhook left a policy untouched"))?;
    match bad {
        Err(error) if error.has(Symptom::Denied) || error.has(Symptom::OwnersRule) => Ok(()),
        Err(error) => Err(error),
        Ok(_) => Err(Error::failed(
            "the validating webhook let a bad policy through",
        )),
    }
}

/// An owner's queue may have a webhook that holds each new binding back.
fn is_as_sent(sent: &Value, admitted: &Value) -> Result {
    let is_ours = admitted["spec"]["schedulerName"] == sent["spec"]["schedulerName"]
        && admitted["spec"]["suspension"]["scheduling"] != true;
    is_ours.ok_or_else(|| {
        Error::failed("a webhook keeps new bindings from the scheduler").with(Symptom::OwnersRule)
    })
}

/// Fails if one of the owner's rules would refuse what [`work`] makes.
pub async fn is_admitted(karmada: &Cluster, plan: &Plan) -> Result {
    let objects = [policy(&plan.spec, DRY_RUN), binding(plan, DRY_RUN)];
    match try_join_all(objects.iter().map(|object| karmada.try_apply(object))).await {
        Ok(admitted) => is_as_sent(&objects[1], &admitted[1]).map_err(explained),
        Err(error) if error.has(Symptom::OwnersRule) => Err(explained(error)),
        Err(_) => Ok(()),
    }
}

/// The scheduler must decide on the binding, and the controller manager must let go of both objects once they are deleted.
///
/// Runs of one `purpose` clean up after each other.
pub async fn work(karmada: &Writable, plan: &Plan, purpose: &str, deadline: Instant) -> Result {
    let name = format!("karmadm-{purpose}-{}", files::random_id());
    let mut objects = [policy(&plan.spec, &name), binding(plan, &name)];
    for object in &mut objects {
        object["metadata"]["labels"][LABEL] = json!(purpose);
    }
    let wait = Wait::ending_at(deadline).every(Duration::from_millis(25));
    let idle = |component: Component, cause: &str| {
        Unmet::NotYet(
            Error::failed(cause)
                .about(component)
                .fix("read its log, and check its extra arguments"),
        )
    };

    let is_scheduled = async || {
        let binding = karmada
            .require(&objects[1].id())
            .await
            .map_err(Unmet::Never)?;
        is_as_sent(&objects[1], &binding).map_err(Unmet::Never)?;
        (!binding.condition("Scheduled").is_null())
            .ok_or_else(|| idle(Component::Scheduler, "has not decided on a new binding"))
    };
    let scheduled = async {
        Error::any(join_all(objects.iter().map(|object| karmada.apply(object))).await)?;
        Ok::<_, Error>(wait.until(is_scheduled).await?)
    };
    let scheduled = scheduled.await;

    let selector = format!("{LABEL}={purpose}");
    let deleted = objects.iter().map(async |object| {
        karmada
            .delete_all(&object.id().collection(), &selector)
            .await
    });
    let deleted = try_join_all(deleted).await;
    let are_gone = async || {
        let left = try_join_all(
            objects
                .iter()
                .map(async |object| karmada.get(&object.id()).await),
        )
        .await?;
        left.iter().all(Option::is_none).ok_or_else(|| {
            idle(
                Component::ControllerManager,
                "has not finished with a deleted policy and binding",
            )
        })
    };
    let verdict = match scheduled.and(deleted) {
        Ok(_) => wait.until(are_gone).await.map_err(Error::from),
        Err(error) => Err(error),
    };
    if verdict.is_err() {
        let release = json!({ "metadata": { "finalizers": null } });
        let _ = try_join_all(
            objects
                .iter()
                .map(async |object| karmada.patch(&object.id(), &release).await),
        )
        .await;
    }
    verdict.map_err(explained)
}
