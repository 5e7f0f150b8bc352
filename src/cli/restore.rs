use clap::Args;

use super::global::{Choice, Global};
use super::init::KubeconfigOut;
use super::opening::Opening;
use super::settings::Settings;
use crate::backup::{Place, series};
use crate::error::Result;
use crate::instance::Instance;
use crate::record::Record;

use crate::operations::restore::{self, RestoreKeys, Resume};
use crate::phases::preflight;

/// Bring a control plane back from a backup, in place or on another host
#[derive(Args)]
#[command(
    after_help = "Examples:\n  karmadm restore --from karmada.backup\n  karmadm restore --resume"
)]
pub struct Restore {
    /// A file, an object (s3://, gs://, az://), - for standard input, or a folder or prefix for its newest
    #[arg(long, value_name = "SOURCE", required_unless_present = "resume")]
    from: Option<Place>,
    /// Put back only the keys and the record that the instance has lost, and keep its data
    #[arg(long, conflicts_with = "resume")]
    keys_only: bool,
    /// Confirm that the original is off, and let the restored one act on its members
    #[arg(long, conflicts_with_all = ["from", "identity", "passphrase_file"])]
    resume: bool,
    #[command(flatten)]
    opening: Opening,
    #[command(flatten)]
    out: KubeconfigOut,
    #[command(flatten)]
    settings: Settings,
}

impl Restore {
    pub async fn run(self, global: &Global) -> Result {
        let given = self.out.added_to(self.settings.given(global)?)?;
        let engine = global.engine();

        let mut session = global.session(&given.overlay, Choice::AmongCopies).await?;
        let Some(place) = &self.from else {
            return engine.run(&session, &Resume(given)).await;
        };

        let live = preflight::read(&session).await?;
        let own = live.record.as_ref().map_or_default(Record::lineage);
        let place = series::choose(global.ui(), place, &own).await?;
        let source = self.opening.verify(global, &place, &live.keys).await?;
        if live.record.is_none() && live.objects.is_empty() {
            let Instance { name, namespace } = &source.manifest.record.instance;
            let instance = Instance::new(
                given.overlay.get("name").or(Some(name)),
                given.overlay.get("namespace").or(Some(namespace)),
            )?;
            session = global.session_on(session.host, instance);
        }
        match self.keys_only {
            true => engine.run(&session, &RestoreKeys { source, given }).await,
            false => {
                engine
                    .run(&session, &restore::Restore { source, given })
                    .await
            }
        }
    }
}
