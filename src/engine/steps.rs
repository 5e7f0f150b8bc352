//! Runs a plan's steps, and notes in the record how far they have got.

use std::rc::Rc;

use super::plan::{Backup, Ending, Step};
use super::{Failure, OperationPlan, Rehearsal, Report, Vetted, Writer, undo};
use crate::backup;
use crate::error::Result;
use crate::fleet;
use crate::phases::images::Pulls;
use crate::phases::{self, Done};
use crate::pki::Renewal;
use crate::plan::{Desired, LiveState, Plan, Purpose, Timing, pulls};
use crate::record::{Goal, Journal, LastWorking, Record, State};

pub(super) enum Outcome {
    Ended(Report),
    PlanAgain,
}

pub(super) async fn run(writer: &Rc<Writer>, plan: OperationPlan<'_>) -> Result<Outcome, Failure> {
    let live = writer.live().await?;
    let timing = timing(&live, &plan.steps);
    let runs = plan.steps.iter().filter_map(|step| match step {
        Step::Converge(_, vetted) => Some(vetted.plan()),
        _ => None,
    });
    let queues = pulls(&live, &Vec::from_iter(runs), timing);
    let work = Box::pin(take_all(writer, plan));
    match (Pulls::new(writer, &live, queues), timing) {
        (None, _) => work.await,
        (Some(pulls), Timing::Beside) => pulls.beside(work).await,
        (Some(pulls), Timing::Before) => {
            writer.ui.phase("images", pulls.finish()).await?;
            drop(pulls);
            work.await
        }
    }
}

/// A control plane that works, ours or another installer's, is left alone until its new images have come.
fn timing(live: &LiveState, steps: &[Step]) -> Timing {
    let has_worked = |record: &Record| {
        record.last_working != LastWorking::Never && record.state != State::Uninstalled
    };
    let adopts = |step: &Step| matches!(step, Step::Open(goal, _) if **goal == Goal::Adopt);
    match live.record.as_ref().is_some_and(has_worked) || steps.iter().any(adopts) {
        true => Timing::Before,
        false => Timing::Beside,
    }
}

async fn take_all(writer: &Rc<Writer>, plan: OperationPlan<'_>) -> Result<Outcome, Failure> {
    let way_back = undo::WayBack::of(&writer.live().await?, &plan.steps);
    if let Backup::Chosen(Some(place)) = &plan.backup {
        let saved = backup::take(writer, place).await;
        saved.map_err(|error| {
            error.fix("`karmadm upgrade` takes --backup-to, or goes without: --no-backup")
        })?;
    }

    let mut done = None;
    for (index, step) in plan.steps.into_iter().enumerate() {
        let is_pipeline = matches!(step, Step::Converge(..) | Step::ConvergeIf(_));
        let kept = plan
            .agent_failures
            .filter(|_| matches!(step, Step::Follow(_)));
        let cause = match take(writer, step, &mut done).await {
            Ok(None) => continue,
            Ok(Some(pause)) => return Ok(Outcome::Ended(pause)),
            Err(cause) if let Some(kept) = kept => {
                kept.borrow_mut().push(cause);
                continue;
            }
            Err(cause) => cause,
        };
        let undone = match (plan.undo, way_back) {
            (Some((covered, undo)), _) if index < covered => {
                undo(writer.clone(), cause.clone()).await
            }
            (_, Some(way_back)) if is_pipeline => way_back.take(writer, &cause).await,
            _ => return Err(cause.into()),
        };
        return Err(undo::failure(cause, undone));
    }
    Ok(match plan.ending {
        Some(Ending::Report(report)) => Outcome::Ended(report(writer.clone(), done).await?),
        Some(Ending::Local(end)) => Outcome::Ended(end(writer.disk())?),
        Some(Ending::PlanAgain) => Outcome::PlanAgain,
        None => Outcome::Ended(plan.overview),
    })
}

async fn take(
    writer: &Rc<Writer>,
    step: Step<'_>,
    done: &mut Option<Done>,
) -> Result<Option<Report>> {
    match step {
        Step::Task(work) => return work(writer.clone(), ()).await,
        Step::Open(goal, record) => {
            if let Some(mut record) = record.map(|record| *record).or(writer.record()) {
                record.journal.take_if(|journal| journal.goal != *goal);
                record.journal.get_or_insert(Journal::new(*goal));
                writer.save(&record).await?;
            }
        }
        Step::Converge(name, vetted) => {
            name.iter().for_each(|name| writer.ui.step(name));
            *done = Some(converge(writer, *vetted).await?);
        }
        Step::ConvergeIf(decide) => {
            if let Some(desired) = decide(writer.clone(), ()).await? {
                *done = Some(vet_and_converge(writer, desired).await?);
            }
        }
        Step::Follow(name) => {
            *done = Some(follow(writer, done.take().expect("it follows a run")).await?);
            if let Some(name) = name {
                writer.update(|record| note(record, name)).await?;
            }
        }
        Step::Commit(new) => writer.update(|record| commit(record, *new)).await?,
        Step::Close(change) => {
            let close = |record: &mut Record| {
                change(record);
                record.journal = None;
            };
            writer.update(close).await?;
        }
    }
    Ok(None)
}

pub(super) async fn converge(writer: &Writer, vetted: Vetted) -> Result<Done> {
    let live = writer.live().await?;
    let plan = vetted.for_now(writer, &live).await?;
    fleet::go_ahead(writer, &live, &plan).await?;
    phases::install(writer, live, plan).await
}

async fn vet_and_converge(writer: &Writer, desired: Desired) -> Result<Done> {
    let vetted = Rehearsal::new(writer, &writer.live().await?)
        .vet(desired)
        .await?;
    converge(writer, vetted).await
}

/// Carries the agents along, and then closes the endpoints that they have left.
pub(super) async fn follow(writer: &Writer, mut done: Done) -> Result<Done> {
    fleet::follow(writer, &done).await?;
    let Plan { record, spec, .. } = &done.plan;
    let open = &spec.placement.former_doors;
    if !open.is_empty()
        && fleet::former_doors(&writer.host, &writer.live().await?, spec).await != *open
    {
        let desired = Desired::new(record.revision.clone(), Purpose::Move(Renewal::None));
        done.plan = vet_and_converge(writer, desired).await?.plan;
    }
    Ok(done)
}

fn note(record: &mut Record, step: String) {
    if let Some(journal) = &mut record.journal {
        journal.done.push(step);
    }
}

/// Puts `new` in the record's place, and keeps what the steps since the plan have noted.
fn commit(record: &mut Record, new: Record) {
    let old = std::mem::replace(record, new);
    record.keep_notes_of(&old);
    note(record, Journal::COMMIT.into());
}
