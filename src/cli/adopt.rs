use std::path::PathBuf;

use clap::Args;

use super::global::{Choice, Global, several};
use super::init::KubeconfigOut;
use super::settings::Settings;
use crate::backup::Place;
use crate::error::{Error, Result};
use crate::operations::adopt;
use crate::operations::adopt::candidates;

/// Take over what `karmadactl init`, the Helm chart or the operator installed
#[derive(Args)]
#[command(after_help = "Examples:\n  karmadm adopt --dry-run\n  karmadm adopt --version v1.20.0")]
pub struct Adopt {
    /// The file or folder for the backup [default: your state folder]
    #[arg(long, value_name = "PATH", value_parser = local_path)]
    backup_to: Option<PathBuf>,
    #[command(flatten)]
    out: KubeconfigOut,
    #[command(flatten)]
    settings: Settings,
}

impl Adopt {
    pub async fn run(self, global: &Global) -> Result {
        let given = self.out.added_to(self.settings.given(global)?)?;
        let host = global.host().await?;
        let mut found = candidates(&host).await.map_err(Error::refusing)?;
        found.retain(|instance| {
            instance.fits(given.overlay.get("name"), given.overlay.get("namespace"))
        });
        let session = match found.as_slice() {
            [only] => global.session_on(host, only.clone()),
            [] => global.session(&given.overlay, Choice::Changing).await?,
            found => return Err(several(found)),
        };
        let adopt = adopt::Adopt {
            given,
            backup_to: self.backup_to,
        };
        global.engine().run(&session, &adopt).await
    }
}

/// The adoption restores from that file.
fn local_path(text: &str) -> Result<PathBuf, String> {
    match text.parse()? {
        Place::File(path) => Ok(path),
        _ => Err("give a file or a folder of this workstation".into()),
    }
}
