//! What an adoption does to the original's objects.

use std::collections::BTreeSet;
use std::time::Duration;

use futures::future::try_join_all;
use futures::{StreamExt, TryStreamExt};
use k8s_openapi::api::core::v1::{Pod, Secret};
use serde_json::json;

use super::original::Original;
use crate::component::Component;
use crate::engine::Writer;
use crate::error::{Error, Result};
use crate::kube::{LiveWorkload, Meta, Unmet, Wait};
use crate::object::{Kind, Object};
use crate::operations::operator;
use crate::operations::stop::dismiss;
use crate::plan::Plan;
use crate::render::{ENCRYPTED, schema};

const UNTIL_OPERATOR_LETS_GO: Duration = Duration::from_secs(20);

/// Takes the instance from its operator, which would otherwise put each stopped part back.
pub async fn dismiss_operator(writer: &Writer, original: &Original) -> Result {
    let Some(karmada) = &original.karmada else {
        return Ok(());
    };
    let (host, id) = (&writer.host, karmada.id());
    let orphaning = json!({ "metadata": { "labels": { "operator.karmada.io/disable-cascading-deletion": "true" } } });
    let Some(live) = host.patch(&id, &orphaning).await? else {
        return Ok(());
    };
    host.delete(&live).await?;
    // An operator that runs first ends what it is doing. One that doesn't would hold the object for good.
    let is_installed = operator::namespace(host)
        .await
        .is_ok_and(|namespace| namespace.is_some());
    let limit = if is_installed {
        writer.timeout
    } else {
        UNTIL_OPERATOR_LETS_GO
    };
    if host.until_gone(&live, limit).await.is_err() {
        host.patch(&id, &json!({ "metadata": { "finalizers": null } }))
            .await?;
    }
    Ok(())
}

/// Stops all of the original but its etcd. Gives the names of the pods that ended.
pub async fn stop_writers(writer: &Writer, original: &Original) -> Result<BTreeSet<String>> {
    let stopped = try_join_all(original.writers().map(|workload| stop(writer, workload)));
    Ok(stopped.await?.into_iter().flatten().collect())
}

async fn stop(writer: &Writer, workload: &LiveWorkload) -> Result<BTreeSet<String>> {
    let mut ended = BTreeSet::new();
    let has_ended = async || {
        let live = writer.host.get(&workload.id()).await?;
        if live.as_ref().is_some_and(|live| writer.instance.owns(live)) {
            return Ok(());
        }
        let pods = dismiss(
            writer,
            &Vec::from_iter(&live),
            &workload.selector(),
            workload.name(),
        )
        .await?;
        ended.extend(pods.iter().map(|pod| pod.name().to_owned()));
        match pods.first().map(Pod::id).or(live.as_ref().map(Object::id)) {
            Some(left) => Err(Unmet::NotYet(Error::failed("does not end").about(left))),
            None => Ok(()),
        }
    };
    Wait::up_to(writer.timeout).until(has_ended).await?;
    Ok(ended)
}

/// Whether it is a Service that can become ours, with its address.
pub fn is_taken_over(object: &Object) -> bool {
    object.is(Kind::SERVICE) && object["spec"]["clusterIP"] != "None"
}

/// The Services become ours, and keep their addresses. The other namesakes go.
pub async fn clear_the_way(writer: &Writer, original: &Original) -> Result {
    // The operator's etcd has the name of ours, and so has its pod.
    if let Some(etcd) = original
        .workload(Component::Etcd)
        .filter(|_| original.is_operated)
    {
        stop(writer, etcd).await?;
    }
    for object in &original.namesakes {
        match is_taken_over(object) {
            true => drop(
                writer
                    .host
                    .patch(
                        &object.id(),
                        &json!({ "metadata": { "labels": writer.instance.labels() } }),
                    )
                    .await?,
            ),
            false => writer.host.delete(object).await?,
        }
    }
    Ok(())
}

/// Gets what should be encrypted written again.
///
/// The API server stores an object anew on any write, if it was stored unencrypted.
pub async fn rewrite_encrypted(writer: &Writer, plan: &Plan) -> Result {
    let karmada = writer.karmada(&plan.spec, &plan.keys).await?;
    let custom = plan
        .manifests
        .crds
        .iter()
        .filter(|crd| ENCRYPTED.contains(&crd.name()))
        .map(schema::collection_path);
    let mut ids = Vec::new();
    for path in custom.chain([Kind::SECRET.all(None).path()]) {
        karmada
            .scan(&path, &[], |object| ids.push(object.id()))
            .await?;
    }
    let nothing = json!({});
    futures::stream::iter(&ids)
        .map(|id| karmada.patch(id, &nothing))
        .buffer_unordered(16)
        .try_for_each(async |_| Ok(()))
        .await
}

/// Stops the old etcd, and makes Helm forget the release without running its hooks, which would delete data.
pub async fn retire(writer: &Writer, original: &Original) -> Result {
    let host = &writer.host;
    let releases = original
        .workloads
        .iter()
        .filter_map(|(_, workload)| workload.annotation("meta.helm.sh/release-name"));
    for release in BTreeSet::from_iter(releases) {
        let namespace = Some(writer.instance.namespace.as_str());
        let query = [("labelSelector", &*format!("owner=helm,name={release}"))];
        for record in host.list_as::<Secret>(namespace, &query).await? {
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
            .filter(|object| is_taken_over(object))
            .map(async |service| host.patch(&service.id(), &marks).await),
    )
    .await?;
    try_join_all(
        original
            .workload(Component::Etcd)
            .map(|etcd| host.delete(etcd)),
    )
    .await
    .map(drop)
}

/// Removes the saved original, which holds its keys.
pub async fn forget(writer: &Writer) -> Result {
    try_join_all(
        writer
            .host
            .get(&Original::stored_id(&writer.instance))
            .await?
            .iter()
            .map(|saved| writer.host.delete(saved)),
    )
    .await
    .map(drop)
}
