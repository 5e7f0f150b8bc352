//! The only code that prints or prompts. Data goes to standard output, everything else to standard error.

mod event;
mod live;
mod log;
pub mod text;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{ErrorKind, IsTerminal, Write};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use indicatif::ProgressBar;
use serde::Serialize;

use crate::error::{Context, Error, Result};
use event::Event;
use live::Live;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verbosity {
    Quiet,
    Normal,
    Verbose,
    /// Also the log.
    Debug,
}

#[derive(Clone)]
pub struct Ui {
    json: bool,
    verbosity: Verbosity,
    /// Spinners, where there is a terminal to draw them on.
    live: Option<Arc<Live>>,
    warned: Arc<Mutex<BTreeSet<String>>>,
}

impl Ui {
    pub fn new(json: bool, verbosity: Verbosity) -> Self {
        let animates = !json && verbosity == Verbosity::Normal && console::Term::stderr().is_term();
        let animates =
            animates && std::env::var_os("TERM").is_none_or(|terminal| terminal != "dumb");
        Self {
            json,
            verbosity,
            live: animates.then(Arc::default),
            warned: Arc::default(),
        }
    }

    fn emit(&self, event: &Event) {
        if self.verbosity < event.shown_from() {
            return;
        }
        let line = match &self.live {
            Some(live) => return live.show(event),
            None if self.json => serde_json::to_string(event).ok(),
            None => event.line(),
        };
        if let Some(line) = line {
            // With standard error gone there is nowhere to complain, and the work must go on.
            let _ = writeln!(std::io::stderr(), "{line}");
        }
    }

    /// Shows `work` as a phase, and names the phase in its error.
    pub async fn phase<T>(&self, name: &str, work: impl Future<Output = Result<T>>) -> Result<T> {
        let start = Instant::now();
        self.emit(&Event::PhaseStarted { name });
        let result = work.await;
        self.emit(&Event::PhaseEnded {
            name,
            ok: result.is_ok(),
            seconds: start.elapsed().as_secs_f32(),
        });
        result.map_err(|error| error.in_phase(name))
    }

    /// Heads the phases of one step of a longer operation.
    pub fn step(&self, name: &str) {
        self.emit(&Event::StepStarted { name });
    }

    pub fn component_starting(&self, name: &str) {
        self.emit(&Event::ComponentStarting { name });
    }

    pub fn component_ready(&self, name: &str, since: Instant) {
        self.emit(&Event::ComponentReady {
            name,
            seconds: since.elapsed().as_secs_f32(),
        });
    }

    pub fn note(&self, text: impl Display) {
        self.emit(&Event::Note {
            text: &text.to_string(),
        });
    }

    /// Says each thing once, however often a command plans or looks.
    pub fn warn(&self, text: impl Display) {
        let text = text.to_string();
        if self
            .warned
            .lock()
            .expect("no holder panics")
            .insert(text.clone())
        {
            self.emit(&Event::Warning { text: &text });
        }
    }

    /// Shown only with `-v`.
    pub fn detail(&self, text: impl Display) {
        self.emit(&Event::Detail {
            text: &text.to_string(),
        });
    }

    pub fn error(&self, error: &Error) {
        if let Some(live) = &self.live {
            live.clear();
        }
        self.emit(&Event::Error(error));
    }

    /// A bar that counts bytes, and vanishes when dropped.
    pub fn transfer(&self, name: &str, size: Option<u64>) -> ProgressBar {
        self.live
            .as_ref()
            .map_or_else(ProgressBar::hidden, |live| live.transfer(name, size))
    }

    /// Prints a command's result: `data` with `-o json`, and otherwise `text`.
    pub fn result(&self, data: &impl Serialize, text: impl Display) -> Result {
        self.print(if self.json {
            serde_json::to_string_pretty(data).or_failed("the result")?
        } else {
            text.to_string()
        })
    }

    /// Ends a command that changes things. Only with `-o json` is its summary data.
    pub fn ending(&self, data: &impl Serialize, text: impl Display) -> Result {
        if self.json {
            return self.result(data, "");
        }
        if let Some(live) = &self.live {
            live.clear();
        }
        self.note(format!("\n{text}"));
        Ok(())
    }

    pub fn print(&self, text: impl Display) -> Result {
        match writeln!(std::io::stdout(), "{}", text.to_string().trim_end()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => written.or_failed("standard output"),
        }
    }

    pub fn is_json(&self) -> bool {
        self.json
    }

    pub fn can_prompt(&self) -> bool {
        std::io::stdin().is_terminal() && std::io::stderr().is_terminal()
    }

    pub fn ask(&self, question: &str) -> Result<String> {
        let input = dialoguer::Input::<String>::new()
            .with_prompt(question)
            .allow_empty(true);
        input
            .interact_text()
            .map(|answer| answer.trim().to_owned())
            .map_err(no_answer)
    }

    pub fn choose(&self, question: &str, options: &[impl ToString]) -> Result<usize> {
        dialoguer::Select::new()
            .with_prompt(question)
            .items(options.iter().map(ToString::to_string))
            .default(0)
            .interact()
            .map_err(no_answer)
    }

    pub fn choose_several(&self, question: &str, options: &[impl ToString]) -> Result<Vec<usize>> {
        dialoguer::MultiSelect::new()
            .with_prompt(question)
            .items(options.iter().map(ToString::to_string))
            .interact()
            .map_err(no_answer)
    }

    pub fn ask_secret(&self, question: &str, twice: bool) -> Result<String> {
        let input = dialoguer::Password::new().with_prompt(question);
        if twice {
            input.with_confirmation("Once more", "They differ")
        } else {
            input
        }
        .interact()
        .map_err(no_answer)
    }
}

fn no_answer(error: dialoguer::Error) -> Error {
    Error::refused(format!("no answer was given: {error}"))
}
