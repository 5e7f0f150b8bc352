//! What the user must agree to, and the backup before a move that can't be taken back.

use super::plan::{Backup, Step};
use super::{Consent, Engine, OperationPlan};
use crate::error::{Error, Result};
use crate::plan::{LiveState, Session};
use crate::ui::text::some_of;

impl Engine {
    pub(super) fn ask(&self, session: &Session, plan: &OperationPlan) -> Result {
        let Some(consent) = &plan.consent else {
            return Ok(());
        };
        self.ui.note(plan.overview.text.trim_end());
        if self.has_consent {
            return Ok(());
        }
        self.ui.can_prompt().ok_or_else(|| {
            Error::refused("this needs your consent, and there is no terminal").fix("pass --yes")
        })?;
        let name = &session.instance.name;
        let agrees = match consent {
            Consent::Confirm(question) => {
                let answer = self.ui.ask(&format!("{question} [y/N]"))?;
                ["y", "yes"].contains(&answer.to_lowercase().as_str())
            }
            Consent::TypeName(warning) => {
                self.ui
                    .ask(&format!("{warning} Type the instance's name, {name}"))?
                    == *name
            }
        };
        agrees.ok_or_else(|| Error::refused("you did not agree, so nothing was changed"))
    }
}

/// Adds a backup and a question to a plan that moves etcd or Kubernetes for good, whichever command made it.
pub(super) fn with_precautions<'a>(
    mut plan: OperationPlan<'a>,
    live: &LiveState,
) -> OperationPlan<'a> {
    let moves = plan.steps.iter().flat_map(|step| match step {
        Step::Converge(_, vetted) => vetted.irreversible(),
        _ => Vec::new(),
    });
    let moves = Vec::from_iter(moves);
    if let (Backup::AsNeeded(precaution), Some(record), [_, ..]) =
        (&plan.backup, &live.record, moves.as_slice())
    {
        let place = precaution.place(record);
        plan.overview.text += &format!("\nThis can't be taken back: {}.", some_of(moves));
        if let Some(place) = &place {
            plan.overview.text += &format!("\nA backup goes to {place} first.");
        }
        plan.backup = Backup::Chosen(place);
        plan.consent
            .get_or_insert(Consent::Confirm("Go on?".into()));
    }
    plan
}
