//! How the clusters differ from what `init` would make them.

use std::collections::BTreeMap;

use futures::future::{join_all, try_join_all};

use super::access::denied;
use crate::error::{Error, Result, Symptom};
use crate::kube::{Change, Cluster, Outcome};
use crate::object::{Fields, Id, Object};
use crate::plan::Plan;
use crate::release::Image;
use crate::render::access::karmada_declarations;
use crate::ui::text::some_of;

pub async fn host_changes(
    host: &Cluster,
    live: &BTreeMap<Id, Object>,
    plan: &Plan,
) -> Result<Vec<Change>> {
    let changes = plan
        .manifests
        .host()
        .map(|wanted| host.compare(wanted, live.get(&wanted.id())));
    Ok(try_join_all(changes).await?.into_iter().flatten().collect())
}

pub async fn karmada_changes(
    karmada: &Cluster,
    wanted: impl Iterator<Item = &Object>,
) -> Result<Vec<Change>> {
    let wanted = Vec::from_iter(wanted);
    let live = karmada.counterparts(&wanted).await?;
    let changes = try_join_all(wanted.into_iter().zip(live).map(async |(wanted, live)| {
        match karmada.compare(wanted, live.as_ref()).await {
            // It differs, or the server would not have been asked what an apply makes of it.
            Err(error) if error.has(Symptom::OwnersRule) => {
                Ok(Some(Change::new(wanted.id(), Outcome::Repaired)))
            }
            change => change,
        }
    }))
    .await?;
    Ok(changes.into_iter().flatten().collect())
}

pub fn none(changes: impl IntoIterator<Item = Change>) -> Result {
    Error::all(changes.into_iter().map(|change| {
        let cause = match change.outcome {
            Outcome::Created => "is missing".into(),
            _ => format!("differs from what it should be\n{}", change.diff)
                .trim_end()
                .to_owned(),
        };
        Error::failed(cause).about(change.id)
    }))
}

/// Each Karmada program's workload names the image that was asked for.
pub fn images(live: &BTreeMap<Id, Object>, plan: &Plan) -> Result {
    let image = |workload: &Object| workload.pod_spec().text("/containers/0/image").to_owned();
    Error::any(plan.manifests.programs().filter_map(|(_, wanted)| {
        let found = image(live.get(&wanted.id())?);
        let version = &plan.spec.release.version;
        let tag = |image: &str| Image::parse(image).ok().and_then(|image| image.tag);
        // Admission may rewrite the registry.
        Some((tag(&found) == tag(&image(wanted))).ok_or_else(|| {
            Error::failed(format!(
                "has the image {found}, but this {version} instance has {}",
                image(wanted)
            ))
            .about(wanted.id())
        }))
    }))
}

/// Asks the API server whether each component may do what is declared for it.
pub async fn roles(karmada: &Cluster, plan: &Plan) -> Result {
    let namespace = &plan.spec.instance.namespace;
    let declared = karmada_declarations(&plan.spec)
        .filter_map(|role| Some((role.component?, role.permissions(namespace))));
    let verdicts = declared.map(async |(component, permissions)| {
        let denied = denied(karmada, Some(&component.identity()), &permissions).await?;
        denied.is_empty().ok_or_else(|| {
            Error::failed(format!("may not {}", some_of(denied))).about(component.identity())
        })
    });
    Error::any(join_all(verdicts).await)
}
