//! `rollback`: the previous version, with the objects that were written since.

use serde_json::json;

use super::upgrade::preview::StepPreview;
use crate::engine::{Consent, Operation, OperationPlan, Rehearsal, Report};
use crate::error::{Error, Result};
use crate::pki::Renewal;
use crate::plan::{Desired, LiveState, Plan, Purpose, Session, route};
use crate::record::{Goal, Record};

pub struct Rollback;

impl Operation for Rollback {
    fn can_follow(&self, record: &Record) -> bool {
        record.is_moving()
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let record = live.require_installed()?;
        let to = match (record.goal(), &record.previous) {
            (Some(Goal::Rollback { to }), _) => to.clone(),
            (Some(Goal::Upgrade { from, .. }), _) => route::undone(
                from,
                &record.revision,
                &live.with_running_tags(&record.placement),
            )?,
            (_, Some(previous)) => route::rolled_back(previous, &live.intended()?),
            (_, None) => {
                return Err(Error::refused("has no upgrade to undo").about(&session.instance));
            }
        };
        let desired = Desired::new(to.clone(), Purpose::Move(Renewal::None));
        let vetted = session
            .ui
            .phase("plan", Rehearsal::new(session, live).vet(desired))
            .await?;

        let from = &record.revision.release;
        let version = to.release.version.clone();
        let name = format!("Back to Karmada {version}");
        let installed = Plan::of_stored(live, live.crds(from).unwrap_or_default())?;
        let step = StepPreview::new(&name, &installed, vetted.plan());
        let data = json!({ "from": from.version, "version": version, "steps": [step] });
        Ok(OperationPlan::new(Report::new(data, step.to_string()))
            .consent(Consent::Confirm("Roll back?".into()))
            .journal(Goal::Rollback { to })
            .converge_as(&name, vetted)
            // Or the same command, repeated after a late kill, would go back once more.
            .close(|record| record.previous = None)
            .ending(format!("Karmada {version} works.")))
    }
}
