use std::path::PathBuf;

use clap::Args;

use super::global::{Choice, Global};
use super::settings::Settings;
use crate::error::Result;
use crate::operations::init::init;

/// Install Karmada. Run again, it resumes, repairs, or applies changed settings
#[derive(Args)]
#[command(after_help = "Examples:
  karmadm init
  karmadm init --version v1.17 --ha --endpoint https://karmada.example.com
  karmadm init -f settings.yaml --dry-run")]
pub struct Init {
    #[command(flatten)]
    out: KubeconfigOut,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Args)]
pub struct KubeconfigOut {
    /// Where to write the admin kubeconfig [default: ~/.kube/karmada.config]
    #[arg(long = "kubeconfig-out", value_name = "FILE")]
    pub path: Option<PathBuf>,
}

impl Init {
    pub async fn run(self, global: &Global) -> Result {
        let wish = self.settings.wish(global)?;
        let target = global.target(&wish.overlay, Choice::Installing).await?;
        global.change(&target, init(&target, &wish, self.out.path.as_deref())).await
    }
}
