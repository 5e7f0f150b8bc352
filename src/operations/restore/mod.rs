//! `restore`: puts a backup's data beside the old, switches the record to it, and runs the pipeline.

mod keys_only;
mod outcome;
mod resume;
mod source;
pub(super) mod staging;

use serde_json::json;

pub use keys_only::RestoreKeys;
pub use resume::Resume;
pub use source::Source;

use super::stop::stop;
use crate::engine::{Consent, Operation, OperationPlan, Rehearsal, Report, Vetted, Writer};
use crate::error::{Error, Result};
use crate::phases::Done;
use crate::plan::{Desired, Given, LiveState, Purpose, Replacement, Session, read_nodes};
use crate::record::{Goal, Journal, Record};
use crate::spec::Storage;

/// Two more uploads of this size take as long, at 100 Mbit/s, as etcd makes one joining member wait.
const SMALL_SNAPSHOT: u64 = 32 << 20;

pub struct Restore {
    pub source: Source,
    pub given: Given,
}

impl Operation for Restore {
    fn can_follow(&self, _: &Record) -> bool {
        true
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let source = &self.source;
        let manifest = &source.manifest;
        let vetted = session
            .ui
            .phase("preflight", self.vet(session, live))
            .await?;
        let replaces = live
            .record
            .as_ref()
            .is_some_and(|record| record.placement.has_data)
            || live.check_record_is_there().is_err();
        let effect = if replaces {
            "replaces the data of"
        } else {
            "becomes the new instance"
        };
        let pause = source.hold().map_or(
            "",
            |_| "\nKarmada then stays held, and acts on no member, until `restore --resume`.",
        );
        let text = format!(
            "{}\nIt {effect} {}, on {}.{pause}",
            source.overview(),
            session.instance,
            session.host.name
        );
        let data = json!({ "created": manifest.created, "members": manifest.members, "instance": session.instance, "replaces": replaces });
        let mut plan = OperationPlan::new(Report::new(data, text));

        if !live.has_done(&self.goal(), Journal::COMMIT) {
            let staged = vetted.clone();
            plan = plan
                .consent(self.consent(live))
                .journal_in(vetted.plan().record_until_commit(live), self.goal())
                .step(async move |writer: &Writer| self.stop_and_stage(writer, &staged).await)
                .commit(&vetted);
        }

        Ok(plan
            .journal(self.goal())
            .converge(vetted)
            .step(staging::discard_old_data)
            .close(|_| {})
            .report(async |writer: &Writer, done: Option<Done>| {
                outcome::report(writer, &done.expect("the pipeline has run"), &self.given).await
            }))
    }
}

impl Restore {
    fn goal(&self) -> Goal {
        Goal::Restore {
            backup: self.source.digest.clone(),
        }
    }

    fn has_snapshot(&self) -> bool {
        self.source.manifest.snapshot_bytes.is_some()
    }

    async fn vet(&self, session: &Session, live: &LiveState) -> Result<Vetted> {
        let source = &self.source;
        source.check_is_of(live)?;
        session.sources.remember(source.crds()?);
        let base = match live.has_done(&self.goal(), Journal::COMMIT) {
            true => live.intended()?,
            false => source.manifest.record.revision.clone(),
        };
        let replacement = Replacement {
            goal: self.goal(),
            source: source.manifest.record.clone(),
            keys: source.manifest.keys.clone(),
            hold: source.hold(),
            is_small: source
                .manifest
                .snapshot_bytes
                .is_some_and(|bytes| bytes <= SMALL_SNAPSHOT),
            displaces: Vec::new(),
        };
        let desired = Desired::over(
            session,
            base,
            &self.given,
            Purpose::Replace(replacement.into()),
        )
        .await?;
        let vetted = Rehearsal::new(session, live).vet(desired).await?;
        let unfit = match (&vetted.plan().spec.placement.storage, self.has_snapshot()) {
            (Storage::EmptyDir, _) => "can't be restored onto emptyDir",
            (Storage::External { .. }, true) => {
                "can't be restored into an external etcd, which is not supported"
            }
            (Storage::Claim { .. } | Storage::HostPath { .. }, false) => {
                "holds no data, as it is of an external etcd"
            }
            _ => return Ok(vetted),
        };
        Err(Error::refused(unfit)
            .about("the backup")
            .fix("choose other storage, such as --etcd-storage-mode PVC"))
    }

    fn consent(&self, live: &LiveState) -> Option<Consent> {
        let has_data = match &live.record {
            Some(record) => record.placement.has_data,
            None => live.check_record_is_there().is_err(),
        };
        if has_data {
            return Some(Consent::TypeName(
                "All that Karmada has stored since will be gone.".into(),
            ));
        }
        let question = "This takes over the data in the external etcd, so it is no drill. Is the original off?";
        (!self.has_snapshot()).then(|| Consent::Confirm(question.into()))
    }

    async fn stop_and_stage(&self, writer: &Writer, vetted: &Vetted) -> Result {
        let spec = &vetted.plan().spec;
        if self.consent(vetted.live()).is_none() {
            writer.ui.note(self.source.overview());
        }
        if self.has_snapshot() {
            staging::check_tool(writer, spec).await?;
        }
        let (stopping, staging) = (
            self.stop_pods(writer, vetted),
            self.stage_snapshot(writer, vetted),
        );
        // Only a folder of the node can be in two pods at once.
        if matches!(spec.placement.storage, Storage::HostPath { .. }) {
            let (stopped, staged) = tokio::join!(stopping, staging);
            return stopped.and(staged);
        }
        stopping.await?;
        staging.await
    }

    /// Every program stops, so that none acts on a cache of the old data.
    async fn stop_pods(&self, writer: &Writer, vetted: &Vetted) -> Result {
        let nodes = read_nodes(&writer.host).await?;
        let stopped = writer
            .ui
            .phase("stop", stop(writer, vetted.live(), &nodes))
            .await?;
        Error::all(stopped.left)?;
        writer
            .update(|record| record.ended_pods.extend(stopped.ended))
            .await
    }

    async fn stage_snapshot(&self, writer: &Writer, vetted: &Vetted) -> Result {
        if !self.has_snapshot() {
            return Ok(());
        }
        let advice = match writer
            .record()
            .is_some_and(|record| record.placement.has_data)
        {
            true => format!(
                "the old data is untouched: run the same command again, or `{}`",
                writer.instance.command("init")
            ),
            false => "run the same command again".into(),
        };
        let staged = writer.ui.phase(
            "snapshot",
            staging::stage(writer, vetted.plan(), &self.source),
        );
        staged.await.map_err(|error| error.fix(advice))
    }
}
