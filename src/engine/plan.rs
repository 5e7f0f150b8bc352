//! What a command hands to the engine: what to show, what consent it needs, and its steps.

use std::cell::RefCell;
use std::rc::Rc;

use futures::FutureExt;
use futures::future::LocalBoxFuture;

use super::{Disk, Report, Vetted, Writer};
use crate::backup::{Place, Precaution};
use crate::error::{Error, Result};
use crate::phases::Done;
use crate::plan::Desired;
use crate::record::{Goal, Record};

type Work<'a, Input, Output> =
    Box<dyn FnOnce(Rc<Writer>, Input) -> LocalBoxFuture<'a, Result<Output>> + 'a>;

pub enum Consent {
    Confirm(String),
    /// For what discards data. It carries the warning.
    TypeName(String),
}

/// What became of a failure.
pub enum Undone {
    /// There was nothing to undo.
    Needless,
    /// All that the run made is gone again, so a refusal stays a refusal.
    Traceless,
    /// The earlier state is back, as this says.
    Back(String),
}

pub(super) enum Step<'a> {
    /// Work that is safe to repeat. If it gives a report, the run ends there and its journal stays open.
    Task(Work<'a, (), Option<Report>>),
    /// Opens the journal, in the stored record or in this one.
    Open(Box<Goal>, Option<Box<Record>>),
    /// A run of the pipeline, with the name that it is shown under.
    Converge(Option<String>, Box<Vetted>),
    /// A run that earlier steps have made necessary, if they have. It is vetted when its turn comes.
    ConvergeIf(Work<'a, (), Option<Desired>>),
    /// The agents follow the run before. Its name, if it has one, is then noted in the journal.
    Follow(Option<String>),
    Commit(Box<Record>),
    Close(Box<dyn FnOnce(&mut Record) + 'a>),
}

pub(super) enum Ending<'a> {
    /// It is given what the last run of the pipeline left, if there was one.
    Report(Work<'a, Option<Done>, Report>),
    PlanAgain,
    /// It follows no step and changes no cluster, so it needs no lock.
    Local(Box<dyn FnOnce(Disk) -> Result<Report> + 'a>),
}

/// Whether a backup comes before the steps.
pub(super) enum Backup {
    /// Only before a move that can't be taken back.
    AsNeeded(Precaution),
    Chosen(Option<Place>),
}

pub struct OperationPlan<'a> {
    pub(super) overview: Report,
    pub(super) details: Option<LocalBoxFuture<'a, Result<Report>>>,
    pub(super) consent: Option<Consent>,
    pub(super) backup: Backup,
    pub(super) steps: Vec<Step<'a>>,
    /// The command's own way back, and how many steps it covers.
    pub(super) undo: Option<(usize, Work<'a, Error, Undone>)>,
    pub(super) ending: Option<Ending<'a>>,
    /// Where a failure of the agents goes, if it is not to end the run.
    pub(super) agent_failures: Option<&'a RefCell<Vec<Error>>>,
}

impl<'a> OperationPlan<'a> {
    /// `overview` comes before a question, and is a dry run's result. A plan with no step has only that to say.
    pub fn new(overview: Report) -> Self {
        Self {
            overview,
            details: None,
            consent: None,
            backup: Backup::AsNeeded(Precaution::Usual),
            steps: Vec::new(),
            undo: None,
            ending: None,
            agent_failures: None,
        }
    }

    /// Gives a dry run a result that costs more than the overview.
    pub fn details(mut self, details: impl Future<Output = Result<Report>> + 'a) -> Self {
        self.details = Some(details.boxed_local());
        self
    }

    pub fn consent(mut self, consent: impl Into<Option<Consent>>) -> Self {
        self.consent = consent.into();
        self
    }

    /// Adds to the overview, and asks this in place of any other question.
    pub fn also_asking(mut self, text: &str, question: String) -> Self {
        self.overview.text += text;
        self.consent(Consent::Confirm(question))
    }

    /// Goes on after an agent has failed to follow, and leaves the failure here.
    pub fn keeping_agent_failures(mut self, failures: &'a RefCell<Vec<Error>>) -> Self {
        self.agent_failures = Some(failures);
        self
    }

    /// Starts with a backup to this place, or on purpose with none.
    pub fn backup(mut self, place: Option<Place>) -> Self {
        self.backup = Backup::Chosen(place);
        self
    }

    /// Says what becomes of the backup that the engine may find necessary.
    pub fn backup_if_needed(mut self, precaution: Precaution) -> Self {
        self.backup = Backup::AsNeeded(precaution);
        self
    }

    fn then(mut self, step: Step<'a>) -> Self {
        self.steps.push(step);
        self
    }

    /// Adds work that is safe to repeat.
    pub fn step(self, work: impl AsyncFnOnce(&Writer) -> Result + 'a) -> Self {
        self.pause_if(async |writer: &Writer| work(writer).await.map(|()| None))
    }

    /// Ends the run here if `test` gives a report. The same command goes on later.
    pub fn pause_if(self, test: impl AsyncFnOnce(&Writer) -> Result<Option<Report>> + 'a) -> Self {
        let task = |writer: Rc<Writer>, ()| async move { test(&writer).await }.boxed_local();
        self.then(Step::Task(Box::new(task)))
    }

    /// Notes in the record that `goal` is under way, which bars other work until [`Self::close`].
    pub fn journal(self, goal: Goal) -> Self {
        self.then(Step::Open(goal.into(), None))
    }

    /// The same in one write with a new or changed record.
    pub fn journal_in(self, record: Record, goal: Goal) -> Self {
        self.then(Step::Open(goal.into(), Some(record.into())))
    }

    /// Runs the pipeline.
    pub fn converge(self, vetted: Vetted) -> Self {
        self.then(Step::Converge(None, vetted.into()))
            .then(Step::Follow(None))
    }

    /// Runs the pipeline if `decide` gives something to bring about.
    pub fn converge_if(
        self,
        decide: impl AsyncFnOnce(&Writer) -> Result<Option<Desired>> + 'a,
    ) -> Self {
        let decide = |writer: Rc<Writer>, ()| async move { decide(&writer).await }.boxed_local();
        self.then(Step::ConvergeIf(Box::new(decide)))
    }

    /// Runs the pipeline as a step that the journal notes.
    pub fn converge_as(self, name: &str, vetted: Vetted) -> Self {
        self.then(Step::Converge(Some(name.into()), vetted.into()))
            .then(Step::Follow(Some(name.into())))
    }

    /// Switches to the data that earlier steps have put in place, with one write of the record.
    pub fn commit(self, vetted: &Vetted) -> Self {
        self.then(Step::Commit(vetted.plan().record.clone().into()))
    }

    /// Ends the journal, in one write with `change`.
    pub fn close(self, change: impl FnOnce(&mut Record) + 'a) -> Self {
        self.then(Step::Close(Box::new(change)))
    }

    /// Gives the steps so far a way back, in place of a return to the revision that last worked.
    pub fn undone_by(
        mut self,
        undo: impl AsyncFnOnce(&Writer, &Error) -> Result<Undone> + 'a,
    ) -> Self {
        let undo =
            |writer: Rc<Writer>, cause| async move { undo(&writer, &cause).await }.boxed_local();
        self.undo = Some((self.steps.len(), Box::new(undo)));
        self
    }

    /// Ends with this text, and the overview's data.
    pub fn ending(self, text: impl Into<String>) -> Self {
        let report = Report::new(&self.overview.data, text);
        self.report(async |_: &Writer, _| Ok(report))
    }

    /// Ends with the report that `last_step` makes.
    pub fn report(
        mut self,
        last_step: impl AsyncFnOnce(&Writer, Option<Done>) -> Result<Report> + 'a,
    ) -> Self {
        let work =
            |writer: Rc<Writer>, done| async move { last_step(&writer, done).await }.boxed_local();
        self.ending = Some(Ending::Report(Box::new(work)));
        self
    }

    /// For a command that has found nothing to change: it drops the steps, and writes only files of the workstation.
    pub fn only_locally(mut self, end: impl FnOnce(Disk) -> Result<Report> + 'a) -> Self {
        self.steps.clear();
        self.ending = Some(Ending::Local(Box::new(end)));
        self
    }

    /// For steps that only clear the way: the command plans anew after them.
    pub fn then_plan_again(mut self) -> Self {
        self.ending = Some(Ending::PlanAgain);
        self
    }

    pub fn into_overview(self) -> Report {
        self.overview
    }

    pub(super) fn is_idle(&self) -> bool {
        self.steps.is_empty() && self.ending.is_none()
    }
}
