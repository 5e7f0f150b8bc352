//! Makes the plan, and reports all that stands in its way. It writes nothing.

use std::time::Duration;

use k8s_openapi::api::core::v1::Namespace;

use crate::checks::access::permissions;
use crate::checks::preflight::Preflight;
use crate::checks::rules::Rules;
use crate::checks::{self, Finding};
use crate::error::{Error, Result, Symptom};
use crate::kube::{Meta, Unmet, Wait};
use crate::object::Kind;
use crate::plan::{Desired, LiveState, Plan, Session};

pub async fn read(session: &Session) -> Result<LiveState> {
    match session.read().await {
        Ok(live) => Ok(live),
        Err(error) => Err(with_missing_permissions(session, error).await),
    }
}

pub async fn examine(
    session: &Session,
    live: &LiveState,
    desired: &Desired,
) -> Result<(Plan, Vec<Finding>)> {
    let (plan, namespace) =
        match tokio::try_join!(Plan::new(session, live, desired), namespace(session)) {
            Ok(both) => both,
            Err(error) => return Err(with_missing_permissions(session, error).await),
        };
    let inspection = Preflight {
        host: &session.host,
        live,
        desired,
        plan: &plan,
        namespace,
        rules: Rules::new(&session.host, live, &plan),
    };
    let findings = checks::run(inspection.checks(), &session.skipped_checks).await;
    Ok((plan, findings))
}

/// Adds all that karmadm may not do to a refused read. A read that is forbidden is seldom the only one.
async fn with_missing_permissions(session: &Session, mut error: Error) -> Error {
    if error.has(Symptom::Forbidden) {
        let findings = checks::run(
            vec![permissions(
                &session.host,
                &session.instance.namespace,
                None,
            )],
            &[],
        )
        .await;
        error
            .problems
            .extend(findings.into_iter().flat_map(|finding| finding.problems));
    }
    error.refusing()
}

/// Gives a namespace that is being deleted, as after a purge, the time that this usually takes.
async fn namespace(session: &Session) -> Result<Option<Namespace>> {
    let id = Kind::NAMESPACE.id(None, &session.instance.namespace);
    let ending = Error::refused("is being deleted")
        .about(&id)
        .fix("wait until it is gone, or use another namespace");
    let is_settled = async || match session
        .host
        .get_as::<Namespace>(&id)
        .await
        .map_err(Unmet::Never)?
    {
        Some(namespace) if namespace.is_terminating() => Err(Unmet::NotYet(ending.clone())),
        namespace => Ok(namespace),
    };
    let limit = session.timeout.min(Duration::from_secs(30));
    Ok(Wait::up_to(limit).until(is_settled).await?)
}
