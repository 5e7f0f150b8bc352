use std::path::PathBuf;

use clap::Args;

use super::global::{Choice, Global};
use super::settings::Settings;
use crate::error::Result;
use crate::operations::upgrade::{self, targets};

/// Move to a newer version, with no failed request. With no flag, list the possible ones
#[derive(Args)]
#[command(after_help = "Examples:
  karmadm upgrade --version v1.18.2 --dry-run
  karmadm upgrade --version v1.18.2 --crds crds-v1.17.tar.gz --crds crds-v1.18.tar.gz
  karmadm upgrade --dependencies
  karmadm upgrade --version v1.18.2 --kube-image-tag v1.33.4 --kube-image-tag v1.34.3")]
pub struct Upgrade {
    /// Also bring etcd and Kubernetes to the release's versions, by way of every minor
    #[arg(long)]
    dependencies: bool,
    /// The file or folder for the backup [default: your state folder]
    #[arg(long, value_name = "PATH")]
    backup_to: Option<PathBuf>,
    /// Make no backup first
    #[arg(long, conflicts_with = "backup_to")]
    no_backup: bool,
    #[command(flatten)]
    settings: Settings,
}

impl Upgrade {
    pub async fn run(mut self, global: &Global) -> Result {
        let kube_tags = self.settings.take("images.kubeTag");
        let given = self.settings.given_without_members(global)?;
        let has_settings = given.overlay != global.overlay()? || !kube_tags.is_empty();
        let has_flags =
            self.dependencies || given.pins_digests || self.no_backup || self.backup_to.is_some();
        if given.overlay.get("version").is_none() && !has_settings && !has_flags {
            let session = global.session(&given.overlay, Choice::Reading).await?;
            let targets = targets(&session).await?;
            return global.ui().result(&targets.data, targets.text);
        }
        let upgrade = upgrade::Upgrade {
            given,
            dependencies: self.dependencies,
            kube_tags,
            backs_up: !self.no_backup,
            backup_to: self.backup_to,
        };
        global.change(&upgrade.given.overlay, &upgrade).await
    }
}
