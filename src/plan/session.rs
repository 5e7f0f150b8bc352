//! The instance that a command addresses, and the means to read it.

use super::LiveState;
use crate::error::Result;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use crate::instance::Instance;
use crate::kube::Cluster;
use crate::sources::Sources;
use crate::ui::Ui;

#[derive(Clone)]
pub struct Session {
    pub host: Cluster,
    pub instance: Instance,
    pub ui: Ui,
    pub sources: Rc<Sources>,
    pub skipped_checks: Vec<String>,
    /// For each run of the pipeline.
    pub timeout: Duration,
    /// What was read while the instance was being chosen, until somebody takes it.
    pub first_look: Rc<RefCell<Option<LiveState>>>,
}

impl Session {
    /// What the host holds of the instance.
    pub async fn read(&self) -> Result<LiveState> {
        match self.first_look.take() {
            Some(live) if live.instance == self.instance => Ok(live),
            _ => LiveState::read(&self.host, &self.instance).await,
        }
    }

    pub fn has_seen_record(&self) -> bool {
        self.first_look
            .borrow()
            .as_ref()
            .is_some_and(|live| live.record.is_some())
    }

    pub fn skips(&self, check: &str) -> bool {
        self.skipped_checks.iter().any(|skipped| skipped == check)
    }
}
