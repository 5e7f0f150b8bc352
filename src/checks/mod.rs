//! Checks as data, shared by preflight, `wait`, `status` and `check`.

pub mod access;
pub mod cause;
pub mod diagnosis;
pub mod drift;
pub mod guards;
pub mod health;
pub mod needs;
pub mod pods;
pub mod preflight;
pub mod probes;
pub mod proof;
pub mod rules;
pub mod volumes;
mod weak_spots;

use std::fmt::{self, Display};

use futures::FutureExt;
use futures::future::{LocalBoxFuture, join_all};
use serde::Serialize;

use crate::error::{Error, Exit, Problem, Result};
use crate::ui::Ui;
use crate::ui::text::{self, Mark};

/// What `--skip-check` takes. The version lock, and the checks that protect data, are not here.
pub const SKIPPABLE: &[&str] = &[
    "host-version",
    "permissions",
    "nodes",
    "service-accounts",
    "references",
    "pod-security",
    "admission",
    "karmada-admission",
    "agents",
    "membership",
    "original",
    "operator",
    "etcd-prefix",
    "health",
    "images",
    "lost-fields",
];

pub struct Check<'a> {
    name: &'static str,
    /// What is true if it passes.
    claim: &'static str,
    /// The mark that it gets otherwise.
    otherwise: Mark,
    test: LocalBoxFuture<'a, Result>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    pub name: &'static str,
    pub claim: &'static str,
    pub result: Mark,
    pub problems: Vec<Problem>,
    #[serde(skip)]
    exit: Exit,
}

impl<'a> Check<'a> {
    pub fn new(
        name: &'static str,
        claim: &'static str,
        test: impl Future<Output = Result> + 'a,
    ) -> Self {
        Self {
            name,
            claim,
            otherwise: Mark::Fail,
            test: test.boxed_local(),
        }
    }

    pub fn warning(self) -> Self {
        Self {
            otherwise: Mark::Warn,
            ..self
        }
    }

    /// For a check that can't run, because what it needs is known to be down.
    pub fn only_if(self, can_run: bool) -> Self {
        if can_run { self } else { self.skipped() }
    }

    fn skipped(self) -> Self {
        Self {
            otherwise: Mark::Skip,
            ..self
        }
    }

    async fn run(self) -> Finding {
        match self.otherwise {
            Mark::Skip => Finding::skipped(self.name, self.claim),
            otherwise => Finding::new(self.name, self.claim, otherwise, self.test.await),
        }
    }
}

/// Runs the checks together.
pub async fn run(checks: Vec<Check<'_>>, skipped: &[String]) -> Vec<Finding> {
    let is_skipped =
        |name: &str| SKIPPABLE.contains(&name) && skipped.iter().any(|skipped| skipped == name);
    join_all(checks.into_iter().map(|check| {
        if is_skipped(check.name) {
            check.skipped()
        } else {
            check
        }
        .run()
    }))
    .await
}

/// Shows the warnings, and refuses with every failure.
pub fn require(findings: &[Finding], ui: &Ui) -> Result {
    let marked = |mark: Mark| {
        findings
            .iter()
            .filter(move |finding| finding.result == mark)
    };
    for problem in marked(Mark::Warn).flat_map(|finding| &finding.problems) {
        ui.warn(text::problems(std::slice::from_ref(problem)).trim_start());
    }
    Error::all(marked(Mark::Fail).map(|finding| {
        let exit = if finding.exit == Exit::BadInput {
            Exit::BadInput
        } else {
            Exit::Refused
        };
        Error {
            exit,
            phase: None,
            problems: finding.problems.clone(),
        }
    }))
}

impl Finding {
    fn new(name: &'static str, claim: &'static str, otherwise: Mark, outcome: Result) -> Self {
        let (result, problems, exit) = match outcome {
            Ok(()) => (Mark::Pass, Vec::new(), Exit::Refused),
            Err(error) => (otherwise, error.problems, error.exit),
        };
        Self {
            name,
            claim,
            result,
            problems,
            exit,
        }
    }

    fn skipped(name: &'static str, claim: &'static str) -> Self {
        Self {
            result: Mark::Skip,
            ..Self::new(name, claim, Mark::Skip, Ok(()))
        }
    }

    pub fn is_warning(&self) -> bool {
        self.result == Mark::Warn
    }
}

impl Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {} {}",
            self.result.styled(),
            self.claim,
            console::style(format!("[{}]", self.name)).dim()
        )?;
        text::problems(&self.problems)
            .lines()
            .try_for_each(|line| write!(f, "\n  {line}"))
    }
}
