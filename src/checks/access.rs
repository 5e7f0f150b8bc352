//! What a cluster lets karmadm, or one of the components, do.

use std::collections::BTreeSet;

use futures::future::try_join_all;
use k8s_openapi::api::authorization::v1::{
    SelfSubjectAccessReview, SelfSubjectAccessReviewSpec, SubjectAccessReview,
    SubjectAccessReviewSpec,
};

use super::Check;
use crate::error::{Error, Result};
use crate::kube::Cluster;
use crate::object::Kind;
use crate::render::Manifests;
use crate::render::access::{Permission, host_permissions};
use crate::ui::text::some_of;

/// Checks karmadm's own permissions. It needs no plan, so it can also explain why none could be made.
pub fn permissions<'a>(
    host: &'a Cluster,
    namespace: &'a str,
    manifests: Option<&'a Manifests>,
) -> Check<'a> {
    Check::new(
        "permissions",
        "karmadm may do its work on the host",
        may_work(host, namespace, manifests),
    )
}

async fn may_work(host: &Cluster, namespace: &str, manifests: Option<&Manifests>) -> Result {
    if is_allowed(host, None, &Permission::everything()).await? {
        return Ok(());
    }
    let mut needed = host_permissions(namespace, manifests);
    // A restore can do without it, and roles that are already applied lack it.
    needed.retain(|permission| permission.resource != "pods/ephemeralcontainers");
    if let Ok(None) = host.get(&Kind::NAMESPACE.id(None, namespace)).await {
        needed.insert(Permission {
            resource: "namespaces".into(),
            group: String::new(),
            verb: "create",
            namespace: None,
        });
    }
    let denied = denied(host, None, &needed).await?;
    denied.is_empty().ok_or_else(|| {
        Error::refused(format!("you may not {}", some_of(denied)))
            .about(&host.name)
            .fix(format!(
                "have an admin create the namespace, and apply `karmadm rbac -n {namespace}`"
            ))
    })
}

/// Gives what `user`, or else karmadm itself, may not do.
pub async fn denied<'a>(
    cluster: &Cluster,
    user: Option<&str>,
    wanted: &'a BTreeSet<Permission>,
) -> Result<Vec<&'a Permission>> {
    let questions = wanted
        .iter()
        .map(|permission| is_allowed(cluster, user, permission));
    let answers = try_join_all(questions).await?;
    let refused = wanted.iter().zip(answers).filter(|(_, allowed)| !allowed);
    Ok(refused.map(|(permission, _)| permission).collect())
}

async fn is_allowed(
    cluster: &Cluster,
    user: Option<&str>,
    permission: &Permission,
) -> Result<bool> {
    let resource_attributes = Some(permission.attributes());
    let status = match user {
        Some(user) => {
            let spec = SubjectAccessReviewSpec {
                resource_attributes,
                user: Some(user.into()),
                groups: Some(vec!["system:authenticated".into()]),
                ..Default::default()
            };
            let review = SubjectAccessReview {
                spec,
                ..Default::default()
            };
            cluster.review(&review).await?.status
        }
        None => {
            let spec = SelfSubjectAccessReviewSpec {
                resource_attributes,
                ..Default::default()
            };
            let review = SelfSubjectAccessReview {
                spec,
                ..Default::default()
            };
            cluster.review(&review).await?.status
        }
    };
    Ok(status.is_some_and(|status| status.allowed))
}
