//! Takes a failed change back, and says what became of it.

use super::plan::Step;
use super::{Failure, Rehearsal, Undone, Writer, steps};
use crate::error::{Error, Result};
use crate::pki::{EXTERNAL_ETCD, Keys};
use crate::plan::{Desired, LiveState, Purpose, route};
use crate::record::{Goal, Journal, LastWorking, Revision, State};

/// What a failed run of the pipeline returns to.
pub(super) struct WayBack {
    /// The start of the upgrade, if it is one.
    upgraded_from: Option<Revision>,
    /// The login to an external etcd. It is the one key that can't be checked before it is used.
    login: Keys,
}

impl WayBack {
    /// There is none if nothing ran before, or if the plan has a goal that only its own command can reach.
    pub fn of(before: &LiveState, steps: &[Step]) -> Option<Self> {
        let goal = steps.iter().find_map(|step| match step {
            Step::Open(goal, _) => Some(&**goal),
            _ => None,
        });
        let upgraded_from = match (goal, before.record.as_ref()?.state) {
            (Some(Goal::Upgrade { from, .. }), _) => Some(from.clone()),
            (None | Some(Goal::RotateCa), State::Installed | State::Installing) => None,
            _ => return None,
        };
        Some(Self {
            upgraded_from,
            login: before.keys.only(EXTERNAL_ETCD),
        })
    }

    pub async fn take(self, writer: &Writer, cause: &Error) -> Result<Undone> {
        let live = writer.live().await?;
        let record = live.require_record()?;
        let has_new_login = self.login.or(&live.keys) != live.keys;
        let (what, next, earlier) = match (&self.upgraded_from, &record.last_working) {
            (Some(from), _) => ("upgrade", "rollback", from),
            _ if record.goal().is_some_and(|goal| *goal != Goal::RotateCa) => {
                return Ok(Undone::Needless);
            }
            (None, LastWorking::Earlier(earlier)) => ("change", "init", &**earlier),
            (None, LastWorking::Current) if has_new_login => ("change", "init", &record.revision),
            _ => return Ok(Undone::Needless),
        };
        writer
            .ui
            .warn(format!("the {what} failed: {}", cause.headline()));
        let undone = self.go_back(writer, &live, earlier).await;
        undone.map_err(|error| error.fix(format!("run `{}`", writer.instance.command(next))))?;
        let version = &earlier.release.version;
        Ok(Undone::Back(format!(
            "the {what} was undone, and Karmada {version} works"
        )))
    }

    async fn go_back(&self, writer: &Writer, live: &LiveState, earlier: &Revision) -> Result {
        let record = live.require_record()?;
        let to = route::undone(
            earlier,
            &record.revision,
            &live.with_running_tags(&record.placement),
        )?;
        writer
            .ui
            .step(&format!("Back to Karmada {}", to.release.version));
        // A way back that is refused leaves the upgrade open, so that it can still go either way.
        let desired = Desired::new(to.clone(), Purpose::Undo(self.login.clone()));
        let vetted = Rehearsal::new(writer, live).vet(desired).await?;
        if self.upgraded_from.is_none() {
            return steps::follow(writer, steps::converge(writer, vetted).await?)
                .await
                .map(drop);
        }
        let journal = Journal::new(Goal::Rollback { to });
        writer
            .update(|record| record.journal = Some(journal))
            .await?;
        steps::follow(writer, steps::converge(writer, vetted).await?).await?;
        writer.update(|record| record.journal = None).await
    }
}

/// Joins a failure's cause with what became of undoing it.
pub(super) fn failure(mut cause: Error, undone: Result<Undone>) -> Failure {
    let is_traceless = matches!(undone, Ok(Undone::Traceless));
    let outcome = match undone {
        Ok(Undone::Needless | Undone::Traceless) => Vec::new(),
        Ok(Undone::Back(outcome)) => Error::failed(outcome).problems,
        Err(error) => error.prefixed("undoing it failed too").problems,
    };
    cause.problems.extend(outcome);
    Failure {
        error: cause,
        is_traceless,
    }
}
