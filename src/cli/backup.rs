use std::num::NonZero;

use clap::{Args, Subcommand};

use super::global::{Choice, Global};
use super::opening::{Opening, Passphrase};
use crate::backup::Place;
use crate::backup::file::{Opener, Seal};
use crate::backup::series::{self, Listed};
use crate::error::{Error, Result};
use crate::operations::backup;
use crate::pki::Keys;
use crate::ui::text::{age, size, table};

/// Save etcd's data, all keys and the record in one encrypted file
#[derive(Args)]
#[command(
    subcommand_negates_reqs = true,
    after_help = "Examples:
  karmadm backup --to karmada.backup
  karmadm backup --to s3://bucket/karmada/ --keep 14 --recipient age1…

A store takes its endpoint and credentials from the usual AWS_*, GOOGLE_* or AZURE_* variables."
)]
pub struct Backup {
    #[command(subcommand)]
    command: Option<Stored>,
    /// A new file, a folder, an object or prefix (s3://, gs://, az://), or - for standard output
    #[arg(long, value_name = "TARGET", required = true)]
    to: Option<Place>,
    /// Verify the new backup, and then keep only so many of this instance's in the folder or prefix
    #[arg(long, value_name = "COUNT")]
    keep: Option<NonZero<usize>>,
    /// Encrypt to this age public key instead of a passphrase
    #[arg(long, value_name = "KEY", conflicts_with = "passphrase_file")]
    recipient: Vec<String>,
    /// Don't encrypt
    #[arg(long, conflicts_with_all = ["recipient", "passphrase_file"])]
    plaintext: bool,
    #[command(flatten)]
    passphrase: Passphrase,
}

#[derive(Subcommand)]
enum Stored {
    /// List the backups in a folder or under a prefix. Needs no cluster
    #[command(after_help = "Example:\n  karmadm backup list --from s3://bucket/karmada/")]
    List {
        /// The folder, or the prefix (s3://, gs://, az://)
        #[arg(long, value_name = "SOURCE")]
        from: Place,
    },
    /// Read a whole backup, and say what it holds. Needs no cluster
    #[command(
        after_help = "Example:\n  karmadm backup verify --from s3://bucket/karmada/ --identity backup.key"
    )]
    Verify {
        /// A file, an object, - for standard input, or a folder or prefix for its newest
        #[arg(long, value_name = "SOURCE")]
        from: Place,
        #[command(flatten)]
        opening: Opening,
    },
}

impl Backup {
    pub async fn run(self, global: &Global) -> Result {
        let is_bare = self.keep.is_none()
            && self.recipient.is_empty()
            && !self.plaintext
            && !self.passphrase.has_file();
        match (&self.command, &self.to) {
            (None, Some(to)) => self.save(global, to.clone()).await,
            (Some(Stored::List { from }), None) if is_bare => list(global, from).await,
            (Some(Stored::Verify { from, opening }), None) if is_bare => {
                let place = series::choose(global.ui(), from, &[]).await?;
                let source = opening
                    .verify(global, &place, &Keys::default())
                    .await
                    .map_err(Error::failing)?;
                let contents = source.contents();
                global.ui().result(&contents.data, contents.text)
            }
            _ => Err(Error::bad_input(
                "`list` and `verify` take none of the flags for a new backup",
            )),
        }
    }

    async fn save(&self, global: &Global, to: Place) -> Result {
        (to != Place::Pipe || !global.ui().is_json())
            .ok_or_else(|| Error::bad_input("--to - and -o json both need standard output"))?;
        if !to.is_folder() {
            self.keep.is_none().ok_or_else(|| {
                Error::bad_input("needs a folder or a prefix")
                    .about("--keep")
                    .fix("end --to with /")
            })?;
            // Nobody should type a passphrase in vain.
            to.require_free().await?;
        }
        let opener = |passphrase| Some(Opener::new(Vec::new(), passphrase));
        let (seal, opener) = match self.recipient.as_slice() {
            [] if self.plaintext => (Seal::None, opener(None)),
            [] => {
                let passphrase = self.passphrase.read(global, true)?;
                (Seal::for_passphrase(&passphrase), opener(Some(passphrase)))
            }
            recipients => (Seal::for_recipients(recipients)?, None),
        };
        let session = global.session(&global.overlay()?, Choice::Changing).await?;
        let backup = backup::Backup {
            to,
            seal,
            opener,
            keep: self.keep.map(NonZero::get),
        };
        backup.run(&global.engine(), &session).await
    }
}

async fn list(global: &Global, from: &Place) -> Result {
    from.is_folder().ok_or_else(|| {
        Error::bad_input("is no folder or prefix")
            .about(from)
            .fix("end a prefix with /")
    })?;
    let listed = series::list(from).await?;
    let heading = ["INSTANCE", "ID", "VERSION", "AGE", "SIZE", "PATH"].map(String::from);
    let row = |backup: &Listed| {
        let Listed {
            instance,
            id,
            version,
            created,
            bytes,
            path,
            ..
        } = backup.clone();
        [instance, id, version, age(created), size(bytes), path]
    };
    global.ui().result(
        &listed,
        table([heading].into_iter().chain(listed.iter().map(row))),
    )
}
