//! `member remove` takes a member out of Karmada.

use serde_json::json;

use super::changes::Changes;
use super::{Fleet, of_member};
use crate::config::MemberSettings;
use crate::engine::{Consent, Operation, OperationPlan, Report};
use crate::error::{Error, Result};
use crate::fleet::{Leave, Member, named};
use crate::plan::{LiveState, Session};
use crate::record::Record;

pub struct Remove {
    pub name: String,
    /// Only its kubeconfig and context count.
    pub login: MemberSettings,
    pub deletes_workloads: bool,
    pub is_gone: bool,
}

impl Operation for Remove {
    fn can_follow(&self, record: &Record) -> bool {
        record.is_between_steps()
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let name = &self.name;
        let fleet = Fleet::to_change(session, live).await?;
        // A run that was stopped may have left only its estimator.
        let remnant = Member {
            name: name.clone(),
            ..Member::default()
        };
        let has_estimator = fleet
            .spec
            .settings
            .addons
            .scheduler_estimator
            .contains_key(name);
        let member = named(&fleet.members, name)
            .or_else(|error| has_estimator.then_some(&remnant).ok_or(error))?;
        (member.ready || member.is_leaving() || !self.deletes_workloads).ok_or_else(|| {
            Error::refused("is not ready, so its workloads can't be deleted").about(member.label())
        })?;
        let leave = Leave::vet(
            &fleet.karmada,
            &fleet.members,
            member,
            &self.login,
            self.is_gone,
        )
        .await;
        let mut leave = leave.map_err(|error| of_member(name, error))?;
        leave.deletes_workloads = self.deletes_workloads && member.ready && leave.has_a_way();
        let deletes = leave.deletes_workloads;

        let (will, did) = match deletes {
            false if self.deletes_workloads => (
                "It is out of reach by now, so any workload that an earlier run has left stays",
                "as an earlier run has left them",
            ),
            true => (
                "All that Karmada has put on it is deleted, namespaces with all that they hold",
                "deleted",
            ),
            false => (
                "Its workloads keep running, and Karmada places its own anew on the other members",
                "still running",
            ),
        };
        let text = format!(
            "Member {name} leaves Karmada, and loses Karmada's accounts and any agent.\n{will}."
        );
        let overview = Report::new(json!({ "name": name, "workloadsDeleted": deletes }), text);
        Ok(Changes {
            leaves: vec![leave],
            ..Changes::default()
        }
        .into_plan(overview)
        .consent(Consent::Confirm(format!("Remove {name}?")))
        .ending(format!(
            "Member {name} is removed, and its workloads are {did}."
        )))
    }
}
