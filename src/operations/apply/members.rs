//! The last stage of `apply`, which makes the members what the file says.

use super::{Apply, Stage, removal};

use futures::{StreamExt, stream};
use serde_json::json;

use crate::admin_file;
use crate::config::MemberSettings;
use crate::engine::{Consent, Disk, OperationPlan, Report, Writer};
use crate::error::{Error, Result};
use crate::fleet::{AT_ONCE, Access, Join, Leave};
use crate::operations::member::changes::Changes;
use crate::operations::member::{Fleet, of_member};
use crate::plan::{LiveState, Session};
use crate::ui::text::some_of;

impl Apply {
    pub(super) async fn plan_members<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let record = live.require_record()?;
        let mut changes = Changes {
            estimators: self.new_estimators(&record.revision.settings),
            failures: self.agent_failures.borrow().clone(),
            ..Changes::default()
        };
        let mut fleet = Fleet::to_change(session, live).await?;
        let doomed = Vec::from_iter(
            self.unlisted(&fleet.members)
                .into_iter()
                .filter(|_| self.prunes)
                .cloned(),
        );
        // Karmada may not have been there to name them when the user was asked.
        let is_agreed = doomed
            .iter()
            .all(|name| self.doomed.borrow().contains(name));
        let question = (!is_agreed).then(|| Consent::Confirm("Remove them?".into()));
        for member in fleet
            .members
            .iter()
            .filter(|member| doomed.contains(&member.name))
        {
            match Leave::vet(
                &fleet.karmada,
                &fleet.members,
                member,
                &MemberSettings::default(),
                false,
            )
            .await
            {
                Ok(leave) => changes.leaves.push(leave),
                Err(error) => changes.failures.push(of_member(&member.name, error)),
            }
        }
        fleet.members.retain(|member| {
            !changes
                .leaves
                .iter()
                .any(|leave| leave.member.name == member.name)
        });

        let vetted = stream::iter(&self.members)
            .map(async |(name, settings)| (name, vet(session, live, &fleet, name, settings).await));
        for (name, join) in vetted.buffered(AT_ONCE).collect::<Vec<_>>().await {
            let twin = |join: &Join| {
                changes.joins.iter().find(|other| {
                    join.cluster_id().is_some() && other.cluster_id() == join.cluster_id()
                })
            };
            match join {
                Ok(Some(join)) if let Some(twin) = twin(&join) => {
                    changes.failures.push(of_member(
                        name,
                        Error::refused(format!("is the same cluster as {}", twin.name)),
                    ));
                }
                Ok(join) => changes.joins.extend(join),
                Err(error) => changes.failures.push(of_member(name, error)),
            }
        }

        let unlisted = self.unlisted(&fleet.members);
        if !unlisted.is_empty() && !self.prunes {
            session.ui.warn(format!(
                "not in the file, and kept without --prune: {}",
                some_of(&unlisted)
            ));
        }
        let version = &record.revision.release.version;
        let data = json!({
            "instance": record.instance,
            "version": version,
            "endpoint": fleet.spec.endpoint(),
            "members": Vec::from_iter(self.members.keys()),
            "unlisted": unlisted,
        });
        let headline = format!("Karmada {version} is as the file says");
        let (record, keys) = (record.clone(), live.keys.clone());
        let overview = Report::new(&data, removal(&doomed));
        let end = move |disk: Disk, has_written: bool| {
            match &self.given.admin_file {
                Some(chosen) => admin_file::write(disk, Some(chosen), &record, &fleet.spec, &keys)?,
                None => admin_file::refresh(disk, &record, &fleet.spec, &keys)?,
            };
            let outcome = if has_written {
                ""
            } else {
                ", and nothing had to change"
            };
            let seconds = self.start.elapsed().as_secs_f32();
            let login = record.instance.command("kubeconfig --merge");
            Ok(Report::new(
                data,
                format!(
                    "{headline}{outcome} ({seconds:.1}s).\nFor the admin's kubeconfig: {login}"
                ),
            ))
        };
        if self.stage.get() == Stage::ControlPlane && changes.is_empty() {
            return Ok(OperationPlan::new(overview).only_locally(|disk| end(disk, false)));
        }
        Ok(changes
            .into_plan(overview)
            .consent(question)
            .report(async move |writer: &Writer, _| end(writer.disk(), writer.has_written())))
    }
}

/// Gives the work on one member, if there is any.
async fn vet(
    session: &Session,
    live: &LiveState,
    fleet: &Fleet,
    name: &str,
    settings: &MemberSettings,
) -> Result<Option<Join>> {
    let existing = fleet.get(name);
    let differs = Join::difference(name, settings, existing).is_some();
    let access = match existing {
        _ if Join::needs_access(settings, existing) => Some(Access::open(name, settings).await?),
        Some(member) if !member.ready => {
            // One that is only offline is no failure of the file's.
            let access = Access::open(name, settings).await.ok();
            if access.is_none() {
                session.ui.warn(format!(
                    "{} is not ready: {}",
                    member.label(),
                    member.reason
                ));
            }
            access
        }
        _ => None,
    };
    if !differs && access.is_none() {
        return Ok(None);
    }
    Join::vet(
        session,
        (&fleet.spec, &live.keys),
        &fleet.members,
        name,
        settings.clone(),
        access,
    )
    .await
    .map(Some)
}
