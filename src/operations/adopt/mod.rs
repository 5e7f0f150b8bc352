//! `adopt`: stops another installer's control plane, and restores its data into our layout.
//!
//! The old etcd's data is left as it is, so up to the end the original can be started again.

mod contents;
mod discovery;
mod handover;
mod original;
mod planning;
mod settings;
mod undo;
mod verbatim;

use std::path::PathBuf;
use std::rc::Rc;

use serde_json::json;

use super::ending;
use super::restore::{Source, staging};
use crate::admin_file;
use crate::backup::file::{FORMAT, Manifest, Opener};
use crate::backup::{self, Place};
use crate::engine::{Consent, Operation, OperationPlan, Report, Vetted, Writer};
use crate::error::{Error, Result};
use crate::object::{base64, to_yaml};
use crate::plan::{Given, LiveState, Plan, Session};
use crate::record::{Goal, Journal, Record};
use crate::ui::text::some_of;
pub use discovery::candidates;
use original::Original;

pub struct Adopt {
    pub given: Given,
    pub backup_to: Option<PathBuf>,
}

impl Operation for Adopt {
    fn can_follow(&self, _: &Record) -> bool {
        true
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let Session { host, instance, .. } = session;
        let report = move |text: &str| {
            Report::new(
                json!({ "instance": instance }),
                format!("{instance} {text}"),
            )
        };
        let saying = |text: &str| OperationPlan::new(report(text));
        let mut original = match (
            live.record.as_ref().map(Record::goal),
            Original::saved(host, instance).await?,
        ) {
            (Some(Some(Goal::Adopt)), Some(saved)) => saved,
            // It was stopped at its very end.
            (Some(Some(Goal::Adopt)), None) => {
                return Ok(saying("is karmadm's already.")
                    .close(|_| {})
                    .then_plan_again());
            }
            // It was stopped while it was being undone.
            (None | Some(Some(Goal::Purge)), Some(saved)) => {
                return Ok(saying(
                    "first goes back to its original, as a failed adoption had begun to.",
                )
                .step(async move |writer: &Writer| undo::give_back(writer, &saved).await)
                .then_plan_again());
            }
            (Some(_), _) => {
                let (record, keys) = (live.require_record()?.clone(), live.keys.clone());
                // A run that was stopped at its very end has not written the kubeconfig.
                return Ok(saying("is karmadm's already.").only_locally(move |disk| {
                    let chosen = self.given.admin_file.as_ref();
                    admin_file::write(disk, chosen, &record, &record.spec()?, &keys)?;
                    Ok(report("is karmadm's already."))
                }));
            }
            (None, None) => discovery::read(session).await.map_err(Error::refusing)?,
        };
        let vetted = session
            .ui
            .phase(
                "plan",
                planning::vet(session, live, &mut original, &self.given),
            )
            .await?;
        let was_committed = live.has_done(&Goal::Adopt, Journal::COMMIT);
        if live.record.is_some() {
            original.contents.forget_members();
        }
        let original = Rc::new(original);
        let mut plan = OperationPlan::new(overview(vetted.plan(), &original)).consent(
            live.record
                .is_none()
                .then(|| Consent::Confirm("Adopt it?".into())),
        );

        let with_original = |work: Work| {
            let (original, vetted) = (original.clone(), vetted.clone());
            async move |writer: &Writer| self.work(work, writer, &original, &vetted).await
        };

        if !was_committed {
            plan = plan
                .step(with_original(Work::SaveOriginal))
                .journal_in(vetted.plan().record_until_commit(live), Goal::Adopt)
                .step(with_original(Work::MoveData))
                .commit(&vetted);
        }
        let with_undo = |plan: OperationPlan<'a>| {
            let original = original.clone();
            plan.undone_by(async move |writer: &Writer, _: &Error| {
                undo::undo(writer, &original, self.backup_to.as_deref()).await
            })
        };
        // Between two runs, users may have written to the new data.
        if !was_committed {
            plan = with_undo(plan);
        }
        plan = plan
            .journal(Goal::Adopt)
            .step(with_original(Work::ClearTheWay))
            .converge(vetted.clone())
            .step(with_original(Work::Compare));
        if !was_committed && original.outlasts_ours() {
            plan = with_undo(plan);
        }
        let version = &vetted.plan().spec.release.version;
        let headline = format!(
            "Karmada {version} is adopted, and works. Its old Secrets and etcd's old data stay."
        );
        Ok(plan
            .step(staging::discard_old_data)
            .step(with_original(Work::Retire))
            .close(|_| {})
            .report(ending::with_login(&self.given, headline)))
    }
}

/// The steps that need both the original and the plan.
enum Work {
    SaveOriginal,
    MoveData,
    ClearTheWay,
    Compare,
    Retire,
}

impl Adopt {
    async fn work(
        &self,
        work: Work,
        writer: &Writer,
        original: &Original,
        vetted: &Vetted,
    ) -> Result {
        let plan = vetted.plan();
        match work {
            Work::SaveOriginal => writer
                .host
                .apply(&original.to_stored(&writer.instance))
                .await
                .map(drop),
            Work::MoveData => {
                let has_snapshot = !original.has_external_etcd();
                if has_snapshot {
                    staging::check_tool(writer, &plan.spec).await?;
                }
                handover::dismiss_operator(writer, original).await?;
                let ended = writer
                    .ui
                    .phase("stop", handover::stop_writers(writer, original))
                    .await?;
                writer
                    .update(|record| record.ended_pods.extend(ended))
                    .await?;
                let source = writer
                    .ui
                    .phase("backup", self.save(writer, original, plan))
                    .await?;
                if has_snapshot {
                    writer
                        .ui
                        .phase("snapshot", staging::stage(writer, plan, &source))
                        .await?;
                }
                Ok(())
            }
            Work::ClearTheWay => handover::clear_the_way(writer, original).await,
            Work::Compare => {
                original
                    .contents
                    .check_arrived(&*writer.karmada(&plan.spec, &plan.keys).await?)
                    .await
            }
            Work::Retire => {
                writer
                    .ui
                    .phase("encrypt", handover::rewrite_encrypted(writer, plan))
                    .await?;
                handover::retire(writer, original).await?;
                handover::forget(writer).await
            }
        }
    }

    async fn save(&self, writer: &Writer, original: &Original, plan: &Plan) -> Result<Source> {
        let mut record = plan.record.clone();
        record.placement.data_id = original.contents.data_id.clone();
        let path = backup::path_for(&record, self.backup_to.as_deref());
        let manifest = Manifest {
            format: FORMAT,
            created: jiff::Timestamp::now(),
            record,
            keys: plan.keys.clone(),
            crds: base64(&plan.crds.archive),
            members: None,
            snapshot_bytes: None,
        };
        let etcd = match original.has_external_etcd() {
            true => None,
            false => Some(original.etcd(&writer.host).await?),
        };
        let seal = backup::keys::seal(writer.disk(), &plan.keys)?;
        let note = backup::write(
            writer,
            writer.permit(),
            etcd,
            manifest,
            &Place::File(path.clone()),
            &seal,
        )
        .await?;
        writer
            .update(|record| record.last_backup = Some(note))
            .await?;
        let opener = Opener::new(backup::keys::identities(&plan.keys), None);
        Source::verify(&Place::File(path.clone()), path.into(), opener).await
    }
}

fn overview(Plan { record, spec, .. }: &Plan, original: &Original) -> Report {
    let version = &spec.release.version;
    let settings = record.revision.settings.masked();
    let warning = match original.outlasts_ours() {
        true => "",
        false => {
            "\nIts etcd keeps no copy of the data as it is now, so a failure is not undone: the same command goes on."
        }
    };
    let text = format!(
        "{} becomes Karmada {version} on {}, with these settings:\n\n{}\n\
         Its CA, tokens, address and objects stay. Its API is down for some seconds. Members: {}.{warning}",
        spec.instance,
        spec.placement.storage,
        to_yaml(&settings),
        original
            .contents
            .members
            .as_ref()
            .map_or("unknown".into(), some_of),
    );
    Report::new(json!({ "version": version, "settings": settings }), text)
}
