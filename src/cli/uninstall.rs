use clap::Args;

use super::global::{Choice, Global};
use crate::error::Result;
use crate::operations::uninstall::uninstall;

/// Remove what runs. The data, the keys and the record stay unless --purge is given
#[derive(Args)]
#[command(after_help = "Examples:\n  karmadm uninstall --dry-run\n  karmadm uninstall --name tenant1 --purge")]
pub struct Uninstall {
    /// Remove the data, the keys and the record too
    #[arg(long)]
    purge: bool,
}

impl Uninstall {
    pub async fn run(self, global: &Global) -> Result {
        let target = global.target(&global.overlay()?, Choice::Changing).await?;
        global.change(&target, uninstall(&target, self.purge)).await
    }
}
