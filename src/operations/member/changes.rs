//! The steps that every change of members shares. One member's failure stops no other.

use std::cell::RefCell;
use std::rc::Rc;

use futures::{StreamExt, stream};

use crate::config::Overlay;
use crate::engine::{OperationPlan, Report, Writer};
use crate::error::{Error, Exit, Result};
use crate::files;
use crate::fleet::{AT_ONCE, Hub, Join, Leave, TokenChange};
use crate::plan::{Desired, Given, Purpose};

#[derive(Default)]
pub struct Changes {
    pub joins: Vec<Join>,
    pub leaves: Vec<Leave>,
    /// The members that were refused before any work.
    pub failures: Vec<Error>,
    /// The estimators that had to wait for their members, by name.
    pub estimators: Vec<(String, Overlay)>,
}

#[derive(Default)]
struct Progress {
    started: Vec<(Join, TokenChange)>,
    left: Vec<String>,
    failures: Vec<Error>,
    estimators: Vec<(String, Overlay)>,
}

pub fn estimator_key(member: &str) -> String {
    format!("addons.schedulerEstimator.{member}")
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.joins.is_empty() && self.leaves.is_empty() && self.failures.is_empty()
    }

    pub fn into_plan<'a>(self, overview: Report) -> OperationPlan<'a> {
        let progress = Rc::new(RefCell::new(Progress::default()));
        let (started, decided) = (progress.clone(), progress.clone());
        OperationPlan::new(overview)
            .step(async move |writer: &Writer| {
                started.replace(self.start(writer).await?);
                Ok(())
            })
            .converge_if(async move |writer: &Writer| {
                let progress = decided.take();
                let desired = progress.for_the_control_plane(writer).await;
                decided.replace(progress);
                desired
            })
            .step(async move |writer: &Writer| progress.take().finish(writer).await)
    }

    async fn start(self, writer: &Writer) -> Result<Progress> {
        let mut progress = Progress {
            failures: self.failures,
            estimators: self.estimators,
            ..Progress::default()
        };
        if self.joins.is_empty() && self.leaves.is_empty() {
            return Ok(progress);
        }
        let hub = Hub::open(writer).await?;
        // A cluster may leave under one name, and join under another.
        let left = each(
            &self.leaves,
            |leave| &leave.member.name,
            async |leave| leave.run(&hub).await,
        )
        .await;
        for (leave, outcome) in self.leaves.iter().zip(left) {
            match outcome {
                Ok(()) => progress.left.push(leave.member.name.clone()),
                Err(error) => progress.failures.push(error),
            }
        }
        let started = each(
            &self.joins,
            |join| &join.name,
            async |join| join.start(&hub).await,
        )
        .await;
        for (join, outcome) in self.joins.into_iter().zip(started) {
            match outcome {
                Ok(change) => progress.started.push((join, change)),
                Err(error) => progress.failures.push(error),
            }
        }
        Ok(progress)
    }
}

impl Progress {
    /// What the control plane must do for its members: drop old tokens, and keep the estimators in step.
    async fn for_the_control_plane(&self, writer: &Writer) -> Result<Option<Desired>> {
        let Some(record) = writer.record() else {
            return Ok(None);
        };
        let has_estimator = |name: &str| record.revision.settings.has(&estimator_key(name));
        let has_started = |name: &str| self.started.iter().any(|(join, _)| join.name == name);
        let mut overlay = Overlay::default();
        for name in self.left.iter().filter(|name| has_estimator(name)) {
            overlay.set(&estimator_key(name), &["null"])?;
        }
        for (_, estimator) in self.estimators.iter().filter(|(name, _)| has_started(name)) {
            overlay.lay(estimator);
        }
        let is_watched =
            |join: &Join| !join.has_agent() && record.revision.release.keeps_first_token();
        let must_restart = self
            .started
            .iter()
            .any(|(join, change)| change.has_replaced && is_watched(join));
        let has_new_login = self
            .started
            .iter()
            .any(|(join, _)| join.visits() && has_estimator(&join.name));
        if !must_restart && !has_new_login && overlay.is_empty() {
            return Ok(None);
        }
        if let Some(goal) = record.goal().filter(|_| record.is_moving()) {
            return Err(goal.unfinished(&record.instance));
        }
        let purpose = if must_restart {
            Purpose::NewTokens(files::random_id())
        } else {
            Purpose::Configure
        };
        let given = Given {
            overlay,
            ..Given::default()
        };
        Desired::given(writer, &writer.live().await?, &given, purpose)
            .await
            .map(Some)
    }

    async fn finish(self, writer: &Writer) -> Result {
        let mut failures = self.failures;
        if !self.started.is_empty() {
            let hub = Hub::open(writer).await?;
            let finish =
                async |(join, change): &(Join, TokenChange)| join.finish(&hub, change).await;
            let finished = each(&self.started, |(join, _)| &join.name, finish).await;
            failures.extend(finished.into_iter().filter_map(Result::err));
        }
        Error::all(failures).map_err(|error| error.exit(Exit::Failed))
    }
}

/// Works on some members at a time, and gives the outcomes in their order.
async fn each<M, T>(
    members: &[M],
    name: impl Fn(&M) -> &String,
    work: impl AsyncFn(&M) -> Result<T>,
) -> Vec<Result<T>> {
    let outcomes = stream::iter(members).map(async |member| {
        work(member)
            .await
            .map_err(|error| super::of_member(name(member), error))
    });
    outcomes.buffered(AT_ONCE).collect().await
}
