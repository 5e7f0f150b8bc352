use std::path::PathBuf;

use clap::Args;

use super::global::{Choice, Global};
use crate::error::Result;
use crate::operations::uninstall;

/// Remove what runs. The data, the keys and the record stay unless --purge is given
#[derive(Args)]
#[command(
    after_help = "Examples:\n  karmadm uninstall --dry-run\n  karmadm uninstall --name tenant1 --purge"
)]
pub struct Uninstall {
    /// Remove the data, the keys and the record too
    #[arg(long)]
    purge: bool,
}

impl Uninstall {
    pub async fn run(self, global: &Global) -> Result {
        let session = global
            .session(&global.overlay()?, Choice::AmongCopies)
            .await?;
        global
            .engine()
            .run(&session, &uninstall::Uninstall { purge: self.purge })
            .await
    }
}

/// The same, with karmadactl's flags
#[derive(Args)]
#[command(after_help = "Example:\n  karmadm deinit --force")]
pub struct Deinit {
    /// The same as --yes
    #[arg(short, long)]
    force: bool,
    /// A settings file that names the instance
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Remove the namespace too, which only a purge can
    #[arg(long)]
    purge_namespace: bool,
    #[command(flatten)]
    uninstall: Uninstall,
}

impl Deinit {
    pub async fn run(self, global: &Global) -> Result {
        let session = global
            .session(&global.overlay()?, Choice::AmongCopies)
            .await?;
        let mut engine = global.engine();
        engine.has_consent |= self.force;
        if self.purge_namespace && !self.uninstall.purge {
            global
                .ui()
                .warn("the namespace stays, for it holds the data's keys; --purge removes both");
        }
        let purge = self.uninstall.purge;
        engine.run(&session, &uninstall::Uninstall { purge }).await
    }
}
