use std::time::Duration;

use clap::Args;

use super::Healthy;
use super::global::{Choice, Global};
use crate::error::{Error, Result};
use crate::kube::{Unmet, Wait};
use crate::operations::status::{managed_status, status_of};

/// Show what is installed, and whether it is ready
#[derive(Args)]
#[command(after_help = "Examples:\n  karmadm status\n  karmadm status --wait --timeout 2m -o json")]
pub struct Status {
    /// Wait until it is ready, for up to --timeout
    #[arg(long)]
    wait: bool,
}

impl Status {
    pub async fn run(self, global: &Global) -> Result<Healthy> {
        let session = global.session(&global.overlay()?, Choice::Reading).await?;
        let look = async || match global.managed(&session).await? {
            Some(managed) => Ok(managed_status(&session.host, &managed).await),
            None => status_of(&session).await,
        };
        let mut unready = None;
        let is_ready = async || {
            let status = look().await.inspect_err(|_| unready = None)?;
            if status.ready {
                return Ok(status);
            }
            unready = Some(status);
            Err(Unmet::NotYet(
                Error::failed("is not ready").about(&session.instance),
            ))
        };
        let limit = if self.wait {
            global.timeout()
        } else {
            Duration::ZERO
        };
        let wait = Wait::up_to(limit).every(Duration::from_millis(500));
        let status = wait.until(is_ready).await;
        let status = status.or_else(|unmet| unready.ok_or_else(|| Error::from(unmet).failing()))?;
        global.ui().result(&status, &status).map(|()| status.ready)
    }
}
