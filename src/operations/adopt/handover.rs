//! What an adoption does to the original's objects, and how that is undone.

use std::collections::BTreeSet;

use futures::future::try_join_all;
use futures::{StreamExt, TryStreamExt};
use serde_json::{Value, json};

use super::original::{Original, selector};
use crate::cluster::{Seen, poll};
use crate::component::Component;
use crate::error::{Error, Result};
use crate::instance::{INSTANCE, MANAGED_BY};
use crate::object::{Fields, Kind, Object};
use crate::operations::stop::dismiss;
use crate::operations::uninstall;
use crate::plan::{Plan, Target};
use crate::render::{DIGEST, ENCRYPTED, schema};

fn writers(original: &Original) -> impl Iterator<Item = &Object> {
    original.workloads.iter().filter(|(component, _)| *component != Component::Etcd).map(|(_, workload)| workload)
}

/// Gives the names of the pods that ended.
pub async fn stop_writers(target: &Target, original: &Original) -> Result<BTreeSet<String>> {
    let stopped = try_join_all(writers(original).map(async |workload| {
        let mut ended = BTreeSet::new();
        let ending = poll(target.timeout, async || {
            let live = target.host.get(&workload.id()).await?;
            let pods = dismiss(target, &Vec::from_iter(&live), &selector(workload), workload.name()).await?;
            ended.extend(pods.iter().map(|pod| pod.name().to_owned()));
            let left = pods.first().or(live.as_ref());
            Ok(left.map_or(Seen::Done(()), |left| Seen::NotYet(Error::failed("does not end").about(left.id()))))
        });
        ending.await.map(|()| ended)
    }));
    Ok(stopped.await?.into_iter().flatten().collect())
}

/// The Services become ours, and keep their addresses. The other namesakes go.
pub async fn clear_the_way(target: &Target, original: &Original) -> Result {
    for object in &original.namesakes {
        match object.is(Kind::SERVICE) {
            true => drop(
                target.host.patch(&object.id(), &json!({ "metadata": { "labels": target.instance.labels() } })).await?,
            ),
            false => target.host.delete(object).await?,
        }
    }
    Ok(())
}

/// Takes our objects away, and starts the original again on its own data.
pub async fn give_back(target: &Target, original: &Original, cause: Error) -> Error {
    let undoing = async {
        let (services, others): (Vec<_>, Vec<_>) =
            original.namesakes.iter().partition(|object| object.is(Kind::SERVICE));
        for service in services {
            let live = target.host.require(&service.id()).await?;
            let mut selector =
                Value::Object(live.entries("/spec/selector").map(|(key, _)| (key.clone(), Value::Null)).collect());
            service.entries("/spec/selector").for_each(|(key, value)| selector[key] = value.clone());
            let labels = json!({ MANAGED_BY: service.label(MANAGED_BY), INSTANCE: service.label(INSTANCE) });
            let spec = json!({ "selector": selector, "ports": service["spec"]["ports"] });
            target
                .host
                .patch(
                    &service.id(),
                    &json!({ "metadata": { "labels": labels, "annotations": { DIGEST: null } }, "spec": spec }),
                )
                .await?;
        }
        let withdrawn = uninstall::withdraw(target).await;
        for object in others.into_iter().chain(writers(original)) {
            target.host.create(&Object::new(&object.id(), object.content())).await?;
        }
        withdrawn.and(forget(target).await)
    };
    let outcome = match undoing.await {
        Ok(()) => Error::failed("the adoption was undone, and the original is starting again"),
        Err(error) => error
            .prefixed("undoing it failed too")
            .fix(format!("the original's objects are in {}", Original::stored_id(&target.instance))),
    };
    Error::all([cause, outcome]).expect_err("there are two errors")
}

/// The API server stores an object anew on any write, if it was stored unencrypted.
pub async fn rewrite_encrypted(target: &Target, plan: &Plan) -> Result {
    let karmada = target.host.karmada(&plan.blueprint, &plan.keys).await?;
    let custom = plan.manifests.crds.iter().filter(|crd| ENCRYPTED.contains(&crd.name())).map(schema::collection_path);
    let mut ids = Vec::new();
    for path in custom.chain([Kind::SECRET.all(None).path()]) {
        karmada.scan(&path, &[], |object| ids.push(object.id())).await?;
    }
    let nothing = json!({});
    futures::stream::iter(&ids)
        .map(|id| karmada.patch(id, &nothing))
        .buffer_unordered(16)
        .try_for_each(async |_| Ok(()))
        .await
}

/// Stops the old etcd, and makes Helm forget the release without running its hooks, which would delete data.
pub async fn retire(target: &Target, original: &Original) -> Result {
    let (host, namespace) = (&target.host, Some(target.instance.namespace.as_str()));
    if let Some(release) = &original.helm_release {
        for record in
            host.list(&Kind::SECRET.all(namespace), &[("labelSelector", &format!("owner=helm,name={release}"))]).await?
        {
            host.delete(&record).await?;
        }
    }
    let marks = json!({ "metadata": {
        "labels": { "karmada.io/bootstrapping": null },
        "annotations": { "meta.helm.sh/release-name": null, "meta.helm.sh/release-namespace": null },
    } });
    try_join_all(
        original
            .namesakes
            .iter()
            .filter(|object| object.is(Kind::SERVICE))
            .map(async |service| host.patch(&service.id(), &marks).await),
    )
    .await?;
    try_join_all(original.workload(Component::Etcd).map(|etcd| host.delete(etcd))).await.map(drop)
}

/// Removes the saved original, which holds its keys.
pub async fn forget(target: &Target) -> Result {
    try_join_all(
        target.host.get(&Original::stored_id(&target.instance)).await?.iter().map(|saved| target.host.delete(saved)),
    )
    .await
    .map(drop)
}
