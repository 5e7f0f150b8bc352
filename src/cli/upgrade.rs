use clap::Args;

use super::global::{Choice, Global};
use super::settings::Settings;
use crate::backup::{Place, Precaution};
use crate::error::{Error, Result};
use crate::operations::upgrade::{self, targets};

/// Move to a newer version, with no failed request. With no flag, list the possible ones
#[derive(Args)]
#[command(after_help = "Examples:
  karmadm upgrade --version v1.20.0 --dry-run
  karmadm upgrade --version v1.20.0 --crds crds-v1.19.tar.gz --crds crds-v1.20.tar.gz
  karmadm upgrade --dependencies
  karmadm upgrade --version v1.20.0 --kube-image-tag v1.36.4 --kube-image-tag v1.37.1")]
pub struct Upgrade {
    /// Also bring etcd and Kubernetes to the release's versions, by way of every minor
    #[arg(long)]
    dependencies: bool,
    #[command(flatten)]
    backup: BackupFirst,
    #[command(flatten)]
    settings: Settings,
}

impl Upgrade {
    pub async fn run(mut self, global: &Global) -> Result {
        let kube_tags = self.settings.take("images.kubeTag");
        let given = self.settings.given_without_members(global)?;
        let has_settings = given.overlay != global.overlay()?
            || !given.overlay.stored().is_empty()
            || !kube_tags.is_empty();
        let backup = self.backup.precaution()?;
        let has_flags = self.dependencies || given.pins_digests || backup != Precaution::Usual;
        if given.overlay.get("version").is_none() && !has_settings && !has_flags {
            let session = global.session(&given.overlay, Choice::Reading).await?;
            let targets = targets(&session).await?;
            return global.ui().result(&targets.data, targets.text);
        }
        let upgrade = upgrade::Upgrade {
            given,
            dependencies: self.dependencies,
            kube_tags,
            backup,
        };
        global.change(&upgrade.given.overlay, &upgrade).await
    }
}

#[derive(Args)]
pub struct BackupFirst {
    /// The file, folder or prefix (s3://, gs://, az://) for the backup before an upgrade [default: your state folder]
    #[arg(long, value_name = "TARGET")]
    backup_to: Option<Place>,
    /// Make no backup before an upgrade
    #[arg(long, conflicts_with = "backup_to")]
    no_backup: bool,
}

impl BackupFirst {
    pub fn precaution(self) -> Result<Precaution> {
        match self.backup_to {
            Some(Place::Pipe) => {
                Err(Error::bad_input("can't be standard output").about("--backup-to"))
            }
            Some(place) => Ok(Precaution::To(place)),
            None if self.no_backup => Ok(Precaution::None),
            None => Ok(Precaution::Usual),
        }
    }
}
