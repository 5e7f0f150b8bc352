//! `member upgrade` gives pull members an agent of the hub's version.

use serde_json::json;

use super::{Fleet, check_agent_is_ours, chosen};
use crate::engine::{Operation, OperationPlan, Report, Writer};
use crate::error::{Error, Result};
use crate::fleet::{Hub, Member, WantedAgent, roll_out};
use crate::plan::{LiveState, Session};
use crate::record::Record;
use crate::spec::Spec;
use crate::ui::text::some_of;

pub struct Upgrade {
    pub names: Vec<String>,
}

impl Operation for Upgrade {
    fn can_follow(&self, record: &Record) -> bool {
        record.is_between_steps()
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let fleet = Fleet::to_change(session, live).await?;
        let chosen = chosen(&fleet, &self.names, Member::has_agent)?;
        Error::any(chosen.iter().map(|member| {
            member.has_agent().ok_or_else(|| {
                Error::refused("is in push mode, and has no agent").about(member.label())
            })?;
            check_agent_is_ours(member)
        }))?;
        let target = WantedAgent::of(&fleet.spec, &live.keys)?;
        let due = Vec::from_iter(
            chosen
                .into_iter()
                .filter(|member| target.is_missed_by(member))
                .cloned(),
        );
        Ok(new_agents(due, &fleet.spec, "No agent needs a change."))
    }
}

/// A plan that gives these members new agents, or else says `otherwise`.
pub fn new_agents<'a>(due: Vec<Member>, spec: &Spec, otherwise: &str) -> OperationPlan<'a> {
    let version = &spec.release.version;
    let names = Vec::from_iter(due.iter().map(|member| member.name.clone()));
    let data = json!({ "version": version, "steps": [], "members": names });
    if due.is_empty() {
        return OperationPlan::new(Report::new(data, otherwise));
    }
    OperationPlan::new(Report::new(
        data,
        format!("These get a new agent of {version}: {}.", some_of(&names)),
    ))
    .step(async move |writer: &Writer| roll_out(&Hub::open(writer).await?, &due).await)
    .ending(format!(
        "Each of them that is online has an agent of {version}."
    ))
}
