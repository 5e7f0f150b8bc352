//! The flags that open a backup.

use std::path::PathBuf;

use clap::Args;

use super::global::Global;
use crate::backup::file::{self, Opener};
use crate::backup::{Place, keys};
use crate::error::{Error, Result};
use crate::files;
use crate::operations::restore::Source;
use crate::pki::Keys;

#[derive(Args)]
pub struct Opening {
    /// An age identity file that opens the backup; this workstation's key is always tried, and in a restore the instance's
    #[arg(long, value_name = "FILE")]
    identity: Vec<PathBuf>,
    #[command(flatten)]
    passphrase: Passphrase,
}

impl Opening {
    /// Reads a backup to its end.
    pub async fn verify(&self, global: &Global, place: &Place, own: &Keys) -> Result<Source> {
        let identities = self.identity.iter().map(|path| files::read_text(path));
        let mut identities: Vec<_> = identities.collect::<Result<_>>()?;
        identities.extend(keys::identities(own));
        let file = place.fetch().await.map_err(Error::refusing)?;
        let passphrase =
            file::needs_passphrase(&file.path).then(|| self.passphrase.read(global, false));
        let opener = Opener::new(identities, passphrase.transpose()?);
        global
            .ui()
            .phase("verify", Source::verify(place, file, opener))
            .await
    }
}

#[derive(Args)]
pub struct Passphrase {
    /// A file whose first line is the passphrase [default: $KARMADM_PASSPHRASE, or a prompt]
    #[arg(long, value_name = "FILE")]
    passphrase_file: Option<PathBuf>,
}

impl Passphrase {
    pub fn has_file(&self) -> bool {
        self.passphrase_file.is_some()
    }

    pub fn read(&self, global: &Global, is_new: bool) -> Result<String> {
        let others = if is_new {
            ", --recipient or --plaintext"
        } else {
            ""
        };
        let passphrase = match (&self.passphrase_file, std::env::var("KARMADM_PASSPHRASE")) {
            (Some(path), _) => files::read_text(path)?
                .lines()
                .next()
                .unwrap_or_default()
                .into(),
            (None, Ok(passphrase)) => passphrase,
            (None, Err(_)) if global.ui().can_prompt() => {
                global.ui().ask_secret("The backup's passphrase", is_new)?
            }
            (None, Err(_)) => String::new(),
        };
        (!passphrase.is_empty()).ok_or_else(|| {
            Error::bad_input("the backup needs a passphrase").fix(format!(
                "give --passphrase-file, KARMADM_PASSPHRASE{others}"
            ))
        })?;
        Ok(passphrase)
    }
}
