use std::path::PathBuf;

use clap::Args;

use super::global::{Choice, Global};
use super::settings::Settings;
use super::wizard;
use crate::error::{Context, Result};
use crate::operations::init::{self, Mode};
use crate::operations::versions::remark_on_default;
use crate::plan::Given;
use crate::record::AdminFile;

/// Install Karmada. Run again, it resumes, repairs, or applies changed settings
#[derive(Args)]
#[command(after_help = "Examples:
  karmadm init
  karmadm init --version v1.19 --ha --endpoint https://karmada.example.com
  karmadm init -f settings.yaml --dry-run")]
pub struct Init {
    /// Ask the few questions that matter, and show the plan
    #[arg(short, long)]
    interactive: bool,
    #[command(flatten)]
    out: KubeconfigOut,
    /// As karmadactl does, write the admin kubeconfig to FOLDER/karmada-apiserver.config
    #[arg(
        short = 'd',
        long,
        value_name = "FOLDER",
        conflicts_with_all = ["path", "no_kubeconfig"],
        hide_short_help = true
    )]
    karmada_data: Option<PathBuf>,
    /// As karmadactl does, write the CAs and the main certificates into this folder
    #[arg(long, value_name = "FOLDER", hide_short_help = true)]
    karmada_pki: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Args)]
pub struct KubeconfigOut {
    /// Where to write the admin kubeconfig; the instance remembers it [default: ~/.kube/karmada.config]
    #[arg(long = "kubeconfig-out", value_name = "FILE")]
    path: Option<PathBuf>,
    /// Write no admin kubeconfig, in this run or a later one
    #[arg(long, conflicts_with = "path")]
    no_kubeconfig: bool,
}

impl KubeconfigOut {
    pub fn added_to(self, given: Given) -> Result<Given> {
        let admin_file = match self.path {
            _ if self.no_kubeconfig => Some(AdminFile::Nowhere),
            Some(path) => Some(AdminFile::At(
                std::path::absolute(&path).or_bad_input(path.display())?,
            )),
            None => None,
        };
        Ok(Given {
            admin_file,
            ..given
        })
    }
}

impl Init {
    pub async fn run(mut self, global: &Global) -> Result {
        let mut given = self.settings.given_without_members(global)?;
        let file = global.file()?;
        let data = self.karmada_data.as_ref().or(file.data_folder.as_ref());
        self.out.path = self
            .out
            .path
            .or(data.map(|folder| folder.join("karmada-apiserver.config")));
        if self.interactive {
            wizard::choose_context(global)?;
        }
        let session = global.session(&given.overlay, Choice::Installing).await?;
        let engine = global.engine();
        if self.interactive {
            wizard::ask(&engine, &session, &mut given.overlay).await?;
        }
        let init = init::Init {
            given: self.out.added_to(given)?,
            mode: if self.interactive {
                Mode::Interactive
            } else {
                Mode::Install
            },
            pki_out: self.karmada_pki.or(file.pki_folder.clone()),
        };
        let remark = remark_on_default(&session, &init.given.overlay);
        tokio::join!(engine.run(&session, &init), remark).0
    }
}
