//! Removes the namespace, if karmadm made it and nothing of anyone else's is in it.

use futures::future::try_join_all;
use k8s_openapi::api::core::v1::Namespace;
use serde_json::Value;

use crate::engine::Writer;
use crate::error::{Error, Result};
use crate::instance::MANAGED_BY;
use crate::kube::Meta;
use crate::object::{Fields, Kind, Object};
use crate::plan::Session;
use crate::ui::text::some_of;

/// What Kubernetes and its distributions put into every namespace.
const FURNITURE: [(&str, &str); 4] = [
    ("ServiceAccount", "default"),
    ("ConfigMap", "kube-root-ca.crt"),
    ("ConfigMap", "openshift-service-ca.crt"),
    ("ConfigMap", "istio-ca-root-cert"),
];

/// The instance's namespace, if karmadm made it.
pub async fn own(session: &Session) -> Result<Option<Namespace>> {
    let id = Kind::NAMESPACE.id(None, &session.instance.namespace);
    let namespace: Option<Namespace> = session.host.get_as(&id).await?;
    Ok(namespace.filter(|it| it.label(MANAGED_BY) == Some("karmadm")))
}

/// Kubernetes takes five seconds more over even an empty one. That is not waited for.
pub async fn remove_if_unused(writer: &Writer) -> Result {
    let host = &writer.host;
    let Some(namespace) = own(writer).await? else {
        return Ok(());
    };
    let id = namespace.id();
    let removal = async {
        match others(writer).await? {
            others if others.is_empty() => host.delete(&namespace).await,
            others => Err(Error::failed(format!("it holds {}", some_of(others)))),
        }
    };
    if let Err(reason) = removal.await {
        writer.ui.note(format!("{id} stays: {reason}"));
        return Ok(());
    }
    // The Lease would go with the namespace, and look as if it had been taken.
    writer.unlock().await;
    Ok(())
}

async fn others(writer: &Writer) -> Result<Vec<String>> {
    let collections = writer
        .host
        .collections_in(&writer.instance.namespace)
        .await?;
    let found = try_join_all(collections.iter().filter(|(kind, _)| kind != "Event").map(
        async |(kind, path)| {
            let (objects, has_more) = writer.host.sample(path).await?;
            let is_here =
                |owner: &Value| collections.iter().any(|(kind, _)| owner["kind"] == *kind);
            // What has an owner here goes or stays with it, and Endpoints follow their Service.
            let is_derived = |object: &Object| {
                object
                    .items("/metadata/ownerReferences")
                    .iter()
                    .any(is_here)
                    || (kind == "Endpoints" && writer.instance.owns(object))
            };
            let counts = |object: &&Object| {
                !object.is_terminating()
                    && (kind.as_str(), object.name()) != (Kind::LEASE.1, &writer.lease().name)
                    && !is_derived(object)
                    && !FURNITURE.contains(&(kind, object.name()))
            };
            let named = objects
                .iter()
                .filter(counts)
                .map(|object| format!("{kind} {}", object.name()));
            Ok::<_, Error>(
                named
                    .chain(has_more.then(|| format!("many of the kind {kind}")))
                    .collect::<Vec<_>>(),
            )
        },
    ));
    Ok(found.await?.concat())
}
