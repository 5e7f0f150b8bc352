//! What must hold before an upgrade starts.

use crate::checks::health::{Aspect, Depth, Examination};
use crate::checks::{self, Check};
use crate::error::{Error, Result};
use crate::fleet::Member;
use crate::kube::Cluster;
use crate::object::Fields;
use crate::plan::{LiveState, Plan, Session};
use crate::release::LockedRelease;

/// Refuses to start from an unhealthy control plane. Gives the members.
pub async fn examine(
    session: &Session,
    live: &LiveState,
    installed: &Plan,
    target: &LockedRelease,
) -> Result<Vec<Member>> {
    let examination = Examination::new(&session.host, live, installed, Depth::Vital);
    let health = async {
        let findings = examination.findings().await.into_iter();
        let problems = findings
            .filter(|finding| !finding.is_warning())
            .flat_map(|finding| finding.problems);
        Error::all(problems.map(|problem| {
            let repair = problem.fix.as_deref().unwrap_or("repair it");
            Error::refused(&problem).fix(format!(
                "{repair}; if the upgrade is the cure, --skip-check health"
            ))
        }))
    };
    let is_up = examination.api().await.is_ok();
    let all = vec![
        Check::new("health", "Karmada works", health).only_if(installed.record.journal.is_none()),
        Check::new("stored-versions", "stored versions are served", async {
            check_stored_versions(examination.karmada().await?, target).await
        })
        .only_if(is_up),
        Check::new(
            "members",
            "the members are ready",
            examination.test(Aspect::Members),
        )
        .warning()
        .only_if(is_up),
    ];
    checks::require(
        &checks::run(all, &session.skipped_checks).await,
        &session.ui,
    )?;
    Ok(examination.members().await.unwrap_or_default().to_vec())
}

/// Objects that etcd holds in a version that is no longer served could never be read again.
async fn check_stored_versions(karmada: &Cluster, target: &LockedRelease) -> Result {
    let wanted = Vec::from_iter(&target.crds().definitions);
    let live = karmada.counterparts(&wanted).await?;
    let verdicts = wanted.into_iter().zip(live).map(|(wanted, existing)| {
        let Some(existing) = existing else { return Ok(()) };
        let is_served = |name: &str| {
            wanted.items("/spec/versions").iter().any(|version| version["name"] == name && version["served"] == true)
        };
        Error::all(existing.texts("/status/storedVersions").filter(|name| !is_served(name)).map(|name| {
            Error::refused(format!(
                "has objects stored as {name}, which {} doesn't serve",
                target.release().version
            ))
            .about(existing.id())
            .fix("rewrite them in the current version, and take that one out of status.storedVersions")
        }))
    });
    Error::any(verdicts)
}
