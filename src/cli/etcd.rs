use clap::Subcommand;

use super::Healthy;
use super::global::{Choice, Global};
use crate::error::Result;
use crate::operations::etcd::{Defrag, members, status};
use crate::phases::preflight;

/// Look at the instance's etcd, and reclaim its space
#[derive(Subcommand)]
pub enum Etcd {
    /// Show each member with its size, its use of the quota and its alarms
    #[command(after_help = "Example:\n  karmadm etcd status -o json")]
    Status,
    /// Defragment the members one by one, and clear NOSPACE once there is room
    #[command(after_help = "Example:\n  karmadm etcd defrag")]
    Defrag,
}

impl Etcd {
    pub async fn run(self, global: &Global) -> Result<Healthy> {
        let overlay = global.overlay()?;
        if let Self::Defrag = self {
            return global.change(&overlay, &Defrag).await.map(|()| true);
        }
        let session = global.session(&overlay, Choice::Reading).await?;
        let live = preflight::read(&session).await?;
        let (report, is_well) = status(&members(&session, &live).await?);
        global
            .ui()
            .result(&report.data, report.text)
            .map(|()| is_well)
    }
}
