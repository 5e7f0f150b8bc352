//! `init`: one run of the pipeline.

use std::path::PathBuf;
use std::time::Instant;

use super::{ending, pki_folder, preview, uninstall};
use crate::engine::{Consent, Operation, OperationPlan, Report, Undone, Vetted, Writer};
use crate::error::{Error, Result, Symptom};
use crate::kube::Outcome;
use crate::phases::Done;
use crate::plan::{Given, LiveState, Purpose, Session};
use crate::record::{Goal, Record, State};

pub struct Init {
    pub given: Given,
    pub mode: Mode,
    pub pki_out: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Install,
    /// The user has answered questions, and sees the plan before it runs.
    Interactive,
    /// It is for another command, which only changes what is installed.
    Change,
}

impl Operation for Init {
    fn can_follow(&self, record: &Record) -> bool {
        can_follow(record)
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let start = Instant::now();
        if self.mode == Mode::Change {
            live.require_installed()?;
        }
        if let Some(folder) = &self.pki_out {
            pki_folder::check(folder, &live.keys)?;
        }
        Ok(plan_for(session, live, &self.given)
            .await?
            .consent((self.mode == Mode::Interactive).then(|| Consent::Confirm("Install?".into())))
            .report(async move |writer: &Writer, done: Option<Done>| {
                self.end(writer, &done.expect("the pipeline has run"), start)
                    .await
            }))
    }
}

pub(super) fn can_follow(record: &Record) -> bool {
    // A rotation may wait for days, and settings can be changed meanwhile.
    record.can_drop_journal() || record.goal() == Some(&Goal::RotateCa)
}

/// Plans the run, and leaves its ending open.
pub(super) async fn plan_for<'a>(
    session: &'a Session,
    live: &LiveState,
    given: &Given,
) -> Result<OperationPlan<'a>> {
    let vetted = Vetted::given(session, live, given, Purpose::Configure).await?;
    let spec = &vetted.plan().spec;
    if live
        .record
        .as_ref()
        .is_none_or(|record| record.revision.release != spec.release)
    {
        spec.release
            .caveat()
            .inspect(|caveat| session.ui.note(caveat));
    }
    let claims_a_prefix = spec.settings.has_external_etcd() && !spec.placement.has_data;
    let plan = preview::single_run(session, vetted);
    Ok(if claims_a_prefix {
        plan.undone_by(withdraw)
    } else {
        plan
    })
}

impl Init {
    async fn end(&self, writer: &Writer, done: &Done, start: Instant) -> Result<Report> {
        if let Some(folder) = &self.pki_out {
            pki_folder::write(writer.disk(), folder, &done.plan.keys)?;
        }
        let repairs = done
            .changes
            .iter()
            .filter(|change| change.outcome == Outcome::Repaired);
        repairs.for_each(|change| writer.ui.note(format!("Put right: {}", change.id)));
        let outcome = match &done.before {
            _ if done.plan.spec.placement.hold.is_some() => {
                "is held until `karmadm restore --resume`"
            }
            Some(before) if before.state == State::Uninstalled && before.placement.has_data => {
                "is back, with its data"
            }
            Some(before) if before.state == State::Installed && done.changes.is_empty() => {
                "works, and nothing had to change"
            }
            _ => "works",
        };
        let version = &done.plan.spec.release.version;
        let headline = format!(
            "Karmada {version} {outcome} ({:.1}s).",
            start.elapsed().as_secs_f32()
        );
        ending::login(writer, done, &self.given, &headline).await
    }
}

/// Only a pod can find a prefix taken. Removing what was made for it keeps this a refusal.
async fn withdraw(writer: &Writer, cause: &Error) -> Result<Undone> {
    if !cause.has(Symptom::PrefixTaken) {
        return Ok(Undone::Needless);
    }
    uninstall::withdraw(writer)
        .await
        .map(|()| Undone::Traceless)
}
