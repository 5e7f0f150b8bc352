//! `init`: one run of the pipeline.

use std::path::PathBuf;
use std::time::Instant;

use super::rest::{self, AtRest};
use super::{ending, pki_folder, preview, uninstall};
use crate::engine::{Consent, Disk, Operation, OperationPlan, Report, Undone, Vetted, Writer};
use crate::error::{Error, Result, Symptom};
use crate::kube::Outcome;
use crate::phases::Done;
use crate::plan::{Given, LiveState, Plan, Session};
use crate::record::{Goal, Record, State};

const UNCHANGED: &str = "works, and nothing had to change";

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
        let (vetted, rest) = rest::vet(session, live, &self.given).await?;
        let plan = plan_for(session, live, vetted.clone());
        if let Some(AtRest { endpoint }) = rest {
            let preview = preview::listed(vetted.plan(), &[], &[]);
            return Ok(plan
                .details(async { Ok(preview) })
                .only_locally(move |disk| {
                    let plan = vetted.plan();
                    self.write_keys(disk, plan)?;
                    let headline = headline(plan, UNCHANGED, start);
                    ending::login_at(disk, plan, &[], &endpoint, &self.given, &headline)
                }));
        }
        Ok(plan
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
pub(super) fn plan_for<'a>(
    session: &'a Session,
    live: &LiveState,
    vetted: Vetted,
) -> OperationPlan<'a> {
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
    if claims_a_prefix {
        plan.undone_by(withdraw)
    } else {
        plan
    }
}

impl Init {
    fn write_keys(&self, disk: Disk, plan: &Plan) -> Result {
        self.pki_out
            .iter()
            .try_for_each(|folder| pki_folder::write(disk, folder, &plan.keys))
    }

    async fn end(&self, writer: &Writer, done: &Done, start: Instant) -> Result<Report> {
        self.write_keys(writer.disk(), &done.plan)?;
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
                UNCHANGED
            }
            _ => "works",
        };
        let headline = headline(&done.plan, outcome, start);
        ending::login(writer, done, &self.given, &headline).await
    }
}

fn headline(plan: &Plan, outcome: &str, start: Instant) -> String {
    let (version, seconds) = (&plan.spec.release.version, start.elapsed().as_secs_f32());
    format!("Karmada {version} {outcome} ({seconds:.1}s).")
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
