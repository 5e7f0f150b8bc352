use std::path::PathBuf;

use clap::Args;

use super::Healthy;
use super::global::{Choice, Global};
use super::settings::Settings;
use super::upgrade::BackupFirst;
use crate::error::{Context, Error, Result};
use crate::operations::apply;
use crate::phases::preflight;
use crate::plan::Given;
use crate::record::AdminFile;

/// Make the instance and its members what a file says. A key that the file lacks has its default
#[derive(Args)]
#[command(
    after_help = "Examples:\n  karmadm apply -f karmada.yaml\n  karmadm apply -f karmada.yaml --prune --yes"
)]
pub struct Apply {
    /// Also write the admin kubeconfig, to this file
    #[arg(long, value_name = "FILE")]
    kubeconfig_out: Option<PathBuf>,
    #[command(flatten)]
    backup: BackupFirst,
    #[command(flatten)]
    file: File,
}

/// Show what `apply` would change. Exits 0 for nothing, and 1 for something
#[derive(Args)]
#[command(
    after_help = "Examples:\n  karmadm diff -f karmada.yaml\n  karmadm diff -f karmada.yaml --prune -o json"
)]
pub struct Diff {
    #[command(flatten)]
    file: File,
}

#[derive(Args)]
struct File {
    /// Remove the members that the file lacks. Their workloads keep running
    #[arg(long)]
    prune: bool,
    #[command(flatten)]
    settings: Settings,
}

impl File {
    fn given(&self, global: &Global) -> Result<Given> {
        global.config.is_some().ok_or_else(|| {
            Error::bad_input("this needs a file")
                .fix("give it with -f; `karmadm config --stored` prints an instance's")
        })?;
        self.settings.given(global)
    }
}

impl Apply {
    pub async fn run(self, global: &Global) -> Result {
        let mut given = self.file.given(global)?;
        if let Some(path) = self.kubeconfig_out {
            given.admin_file = Some(AdminFile::At(
                std::path::absolute(&path).or_bad_input(path.display())?,
            ));
        }
        let mut apply = apply::Apply::new(given, self.file.prune)?;
        apply.backup = self.backup.precaution()?;
        let session = global.session(apply.overlay(), Choice::Installing).await?;
        global.engine().run(&session, &apply).await
    }
}

impl Diff {
    pub async fn run(self, global: &Global) -> Result<Healthy> {
        let apply = apply::Apply::new(self.file.given(global)?, self.file.prune)?;
        let session = global.session(apply.overlay(), Choice::Installing).await?;
        // Exit 1 is for a difference alone.
        let difference = async {
            apply
                .difference(&session, &preflight::read(&session).await?)
                .await
        };
        let (report, differs) = difference.await.map_err(Error::refusing)?;
        global
            .ui()
            .result(&report.data, report.text)
            .map(|()| !differs)
    }
}
