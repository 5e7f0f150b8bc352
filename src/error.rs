//! The one error type: a list of problems, each with its object, cause and next step.

use std::fmt::{self, Display};

use serde::Serialize;

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Why a command ended without doing its job. The value is the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Exit {
    Failed = 1,
    BadInput = 2,
    Refused = 3,
}

/// The causes that some caller has an answer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// A connection failed, and the next one may not.
    Broken,
    /// One end of a connection has a certificate that has expired.
    Expired,
    /// The host opens no stream to a pod, as behind a proxy that passes no WebSocket.
    NoTunnel,
    /// An admission webhook said no.
    Denied,
    /// A policy, webhook or quota that the owner has put into Karmada stands in the way.
    OwnersRule,
    /// What was stored can't be read at all.
    Damaged,
    /// A restored instance waits to be resumed.
    Held,
    Forbidden,
    NotFound,
    OverQuota,
    PortRefused,
    PrefixTaken,
    NoImage,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Problem {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub object: Option<String>,
    pub cause: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<String>,
    #[serde(skip)]
    pub symptom: Option<Symptom>,
    /// Whether it is known not to pass with time.
    #[serde(skip)]
    pub is_lasting: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Error {
    pub exit: Exit,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<String>,
    pub problems: Vec<Problem>,
}

impl Error {
    fn new(exit: Exit, cause: impl Display) -> Self {
        Self {
            exit,
            phase: None,
            problems: vec![Problem {
                cause: cause.to_string(),
                ..Problem::default()
            }],
        }
    }

    pub fn failed(cause: impl Display) -> Self {
        Self::new(Exit::Failed, cause)
    }

    pub fn bad_input(cause: impl Display) -> Self {
        Self::new(Exit::BadInput, cause)
    }

    pub fn refused(cause: impl Display) -> Self {
        Self::new(Exit::Refused, cause)
    }

    /// Names the object, wherever a problem doesn't yet.
    pub fn about(mut self, object: impl Display) -> Self {
        for problem in &mut self.problems {
            problem.object.get_or_insert_with(|| object.to_string());
        }
        self
    }

    /// Names the next step, wherever a problem doesn't yet.
    pub fn fix(mut self, fix: impl Display) -> Self {
        for problem in &mut self.problems {
            problem.fix.get_or_insert_with(|| fix.to_string());
        }
        self
    }

    pub fn in_phase(mut self, phase: &str) -> Self {
        self.phase.get_or_insert_with(|| phase.to_owned());
        self
    }

    /// Puts `text` before each cause.
    pub fn prefixed(mut self, text: &str) -> Self {
        self.problems
            .iter_mut()
            .for_each(|problem| problem.cause = format!("{text}: {}", problem.cause));
        self
    }

    pub fn exit(self, exit: Exit) -> Self {
        Self { exit, ..self }
    }

    /// A failure that came before the first write is a refusal.
    pub fn refusing(self) -> Self {
        if self.exit == Exit::Failed {
            self.exit(Exit::Refused)
        } else {
            self
        }
    }

    /// A refusal is a failure where finding faults is the job.
    pub fn failing(self) -> Self {
        if self.exit == Exit::Refused {
            self.exit(Exit::Failed)
        } else {
            self
        }
    }

    pub fn with(mut self, symptom: impl Into<Option<Symptom>>) -> Self {
        let symptom = symptom.into();
        self.problems
            .iter_mut()
            .for_each(|problem| problem.symptom = symptom);
        self
    }

    pub fn has(&self, symptom: Symptom) -> bool {
        self.problems
            .iter()
            .any(|problem| problem.symptom == Some(symptom))
    }

    /// Marks it as one that time won't cure, so that it ends a wait at once.
    pub fn lasting(mut self) -> Self {
        for problem in &mut self.problems {
            problem.is_lasting = true;
        }
        self
    }

    pub fn is_lasting(&self) -> bool {
        self.problems.iter().any(|problem| problem.is_lasting)
    }

    /// Gives the first line of each problem, for the log. Later lines quote the output of other programs.
    pub fn headline(&self) -> String {
        let first_line =
            |problem: &Problem| problem.to_string().lines().take(1).collect::<String>();
        Vec::from_iter(self.problems.iter().map(first_line)).join("; ")
    }

    /// Fails with every problem of `errors`, if there is one.
    pub fn all(errors: impl IntoIterator<Item = Error>) -> Result {
        let merged = errors.into_iter().reduce(|mut all, next| {
            all.problems.extend(next.problems);
            all.problems.dedup();
            all
        });
        merged.map_or(Ok(()), Err)
    }

    /// Fails with every problem of `results`, if there is one.
    pub fn any<T>(results: impl IntoIterator<Item = Result<T>>) -> Result {
        Self::all(results.into_iter().filter_map(Result::err))
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.object {
            Some(object) => write!(f, "{object}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &self
                .problems
                .iter()
                .map(Problem::to_string)
                .collect::<Vec<_>>()
                .join("; "),
        )
    }
}

/// The innermost message of a library's error, which is the one that names the cause.
pub fn root_cause(error: &(dyn std::error::Error + 'static)) -> String {
    std::iter::successors(Some(error), |error| error.source())
        .last()
        .unwrap_or(error)
        .to_string()
}

/// Turns a library's error into ours, naming the object that it concerns.
pub trait Context<T> {
    fn or_failed(self, object: impl Display) -> Result<T>;
    fn or_bad_input(self, object: impl Display) -> Result<T>;
}

impl<T, E: std::error::Error> Context<T> for Result<T, E> {
    fn or_failed(self, object: impl Display) -> Result<T> {
        self.map_err(|error| Error::failed(error).about(object))
    }

    fn or_bad_input(self, object: impl Display) -> Result<T> {
        self.map_err(|error| Error::bad_input(error).about(object))
    }
}
