//! The one way to change anything. A command plans, and the engine previews, asks, locks, guards, journals and undoes.

mod consent;
mod lock;
mod permit;
mod plan;
mod rehearsal;
mod report;
mod steps;
mod undo;
mod writer;

use std::any::type_name;
use std::path::Path;
use std::rc::Rc;

use tracing::debug;

pub use lock::is_unlocked;
pub use permit::{Disk, Permit};
pub use plan::{Consent, OperationPlan, Undone};
pub use rehearsal::{Rehearsal, Vetted};
pub use report::Report;
pub use writer::Writer;

use crate::error::{Error, Exit, Result};
use crate::phases::preflight;
use crate::plan::{LiveState, Session};
use crate::record::Record;
use crate::ui::Ui;
use lock::{Arrival, Lock};
use plan::Ending;
use steps::Outcome;

/// A command that changes an instance.
pub trait Operation {
    /// Whether it is about one of karmadm's own control planes, whose state the engine then reads for it.
    const HAS_RECORD: bool = true;

    /// Whether it may run while `record` has unfinished work.
    fn can_follow(&self, _record: &Record) -> bool {
        false
    }

    /// Decides what to do. It has no means to write.
    fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> impl Future<Output = Result<OperationPlan<'a>>>;
}

#[derive(Clone)]
pub struct Engine {
    pub ui: Ui,
    pub is_dry_run: bool,
    /// Whether the user has given consent in advance.
    pub has_consent: bool,
}

impl Engine {
    /// Carries an operation out, and prints its ending.
    pub async fn run(&self, session: &Session, operation: &impl Operation) -> Result {
        let lock = Rc::new(Lock::new(&session.host, &session.instance));
        let result = tokio::select! {
            result = Box::pin(self.carry_out(session, operation, &lock)) => result,
            lost = lock.lost() => Err(lost.into()),
            interrupted = interruption() => Err(interrupted.fix("the same command goes on from here").into()),
        };
        let Err(Failure {
            error,
            is_traceless,
        }) = result
        else {
            lock.release().await;
            return Ok(());
        };
        let error = lock.explain(error).await;
        lock.release().await;
        // Exit codes 2 and 3 promise that nothing was changed.
        let has_changed = lock.permit.writes() > 0 && !is_traceless;
        Err(if has_changed {
            error.exit(Exit::Failed)
        } else {
            error
        })
    }

    async fn carry_out<O: Operation>(
        &self,
        session: &Session,
        operation: &O,
        lock: &Rc<Lock>,
    ) -> Result<(), Failure> {
        let mut live = read(session, operation).await?;

        let mut agreed = None;
        loop {
            let mut plan = plan(session, operation, &live).await?;
            if plan.is_idle() {
                return Ok(plan.overview.show(&self.ui)?);
            }
            if self.is_dry_run {
                let preview = match plan.details.take() {
                    Some(details) => details.await?,
                    None => plan.overview,
                };
                return Ok(preview.show_as_preview(&self.ui)?);
            }
            if let Some(Ending::Local(end)) = plan.ending {
                return Ok(end(lock.permit.disk())?.show(&self.ui)?);
            }
            match agreed.take() {
                Some(agreed) if agreed != plan.overview.data => {
                    return Err(changed_meanwhile(session).into());
                }
                Some(_) => {}
                None => self.ask(session, &plan)?,
            }

            let arrival = match lock.is_held() {
                true => Arrival::Alone,
                false => lock.acquire(&self.ui, session.timeout, &live).await?,
            };
            if arrival != Arrival::Alone {
                let seen = std::mem::replace(&mut live, read(session, operation).await?);
                // Where the record can't tell what has changed, only a second plan can.
                if !O::HAS_RECORD || arrival == Arrival::Confined {
                    agreed = plan.consent.is_some().then_some(plan.overview.data);
                    continue;
                }
                match (live.is_same_as(&seen), &plan.consent) {
                    // The record doesn't tell of members or logins either.
                    (true, None) if arrival == Arrival::Waited => continue,
                    (true, _) => {}
                    (false, None) => continue,
                    (false, Some(_)) => return Err(changed_meanwhile(session).into()),
                }
            }
            debug!("{} takes its steps", type_name::<O>());
            let writer = Rc::new(Writer::new(session, lock.clone(), &live));
            match steps::run(&writer, plan).await? {
                Outcome::Ended(report) => return Ok(report.show(&self.ui)?),
                Outcome::PlanAgain => live = read(session, operation).await?,
            }
        }
    }

    /// Carries out work that changes no instance, and so needs no lock.
    pub async fn run_unlocked(
        &self,
        preview: Report,
        work: impl AsyncFnOnce(&Permit) -> Result<Report>,
    ) -> Result {
        let Some(permit) = self.permit() else {
            return preview.show_as_preview(&self.ui);
        };
        // Dropping the work removes its unfinished file.
        tokio::select! {
            report = work(&permit) => report?.show(&self.ui),
            interrupted = interruption() => Err(interrupted),
        }
    }

    /// Writes a file that a command is about. The caller has made sure that it is ours to replace.
    pub fn write_file(&self, path: &Path, content: impl AsRef<[u8]>) -> Result {
        let Some(disk) = self.disk() else {
            self.ui
                .note(format!("A dry run leaves {} as it is.", path.display()));
            return Ok(());
        };
        disk.replace(path, content.as_ref())
    }

    /// Gives permission for what a command writes by the way, such as a cache or a probe. A dry run does without.
    pub fn permit(&self) -> Option<Permit> {
        (!self.is_dry_run).then(Permit::unlimited)
    }

    pub fn disk(&self) -> Option<Disk> {
        self.permit().as_ref().map(Permit::disk)
    }
}

async fn read<O: Operation>(session: &Session, _: &O) -> Result<LiveState> {
    match O::HAS_RECORD {
        true => preflight::read(session).await,
        false => Ok(LiveState::empty(&session.instance)),
    }
}

async fn plan<'a>(
    session: &'a Session,
    operation: &'a impl Operation,
    live: &LiveState,
) -> Result<OperationPlan<'a>> {
    if let Some(record) = &live.record
        && let Some(goal) = record.goal()
        && !operation.can_follow(record)
    {
        return Err(goal.unfinished(&session.instance));
    }
    let plan = operation.plan(session, live).await?;
    Ok(consent::with_precautions(plan, live))
}

fn changed_meanwhile(session: &Session) -> Error {
    Error::refused("was changed by another run meanwhile")
        .about(&session.instance)
        .fix("run the command again")
}

struct Failure {
    error: Error,
    /// Whether all that was written has been taken away again.
    is_traceless: bool,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self {
            error,
            is_traceless: false,
        }
    }
}

/// Waits for Ctrl-C, a request to terminate, or the end of the terminal.
pub async fn interruption() -> Error {
    #[cfg(unix)]
    {
        use std::io::{IsTerminal, stderr};
        use tokio::signal::unix::{SignalKind, signal};

        // A handler would undo `nohup`, which also takes the terminal away.
        let hangup = stderr().is_terminal().then(SignalKind::hangup);
        let kinds = [SignalKind::interrupt(), SignalKind::terminate()];
        let mut signals = Vec::from_iter(kinds.into_iter().chain(hangup).flat_map(signal));
        futures::future::select_all(signals.iter_mut().map(|it| Box::pin(it.recv()))).await;
    }
    #[cfg(not(unix))]
    let _ = tokio::signal::ctrl_c().await;
    Error::failed("interrupted")
}
