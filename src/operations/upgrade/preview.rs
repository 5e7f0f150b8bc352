//! What each step of an upgrade or a rollback would change.

use std::fmt::{self, Display};

use serde::Serialize;

use crate::component::Component;
use crate::kube::Change;
use crate::plan::Plan;
use crate::render::revision_of;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StepPreview {
    name: String,
    /// With one member, requests fail while it does.
    restarts_lone_etcd: bool,
    changes: Vec<Change>,
    notes: Vec<String>,
}

impl StepPreview {
    pub fn new(name: &str, before: &Plan, after: &Plan) -> Self {
        let release = &after.spec.release;
        let is_new_minor = release.version.minor() > before.spec.release.version.minor();
        let notes = release.notes.iter().filter(|_| is_new_minor);
        let caveat = release.caveat().filter(|_| *release != before.spec.release);
        let renewal = (after.keys != before.keys)
            .then(|| "The Secrets change because certificates are renewed.".into());
        Self {
            name: name.into(),
            restarts_lone_etcd: lone_etcd(after).is_some() && lone_etcd(after) != lone_etcd(before),
            changes: after.changes_from(before),
            notes: renewal
                .into_iter()
                .chain(caveat)
                .chain(notes.cloned())
                .collect(),
        }
    }
}

fn lone_etcd(plan: &Plan) -> Option<&str> {
    let [etcd] = plan
        .manifests
        .workloads_of(|component| component == Component::Etcd)[..]
    else {
        return None;
    };
    Some(revision_of(etcd))
}

impl Display for StepPreview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outage = if self.restarts_lone_etcd {
            " (restarts the only etcd member: requests fail for some seconds)"
        } else {
            ""
        };
        writeln!(f, "{}{outage}", self.name)?;
        self.changes
            .iter()
            .try_for_each(|change| writeln!(f, "  {}", change.to_string().replace('\n', "\n  ")))?;
        self.notes
            .iter()
            .try_for_each(|note| writeln!(f, "  Note: {note}"))
    }
}
