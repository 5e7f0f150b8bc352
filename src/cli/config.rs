use clap::Args;
use serde_json::json;

use super::global::{Choice, Global};
use crate::config::{DEFAULT_FILE, schema};
use crate::error::{Error, Result};
use crate::object::to_yaml;
use crate::operations::member::Fleet;
use crate::phases::preflight;

/// Print a commented settings file with the defaults, or with -f the settings that a file amounts to
#[derive(Args)]
#[command(
    after_help = "Examples:\n  karmadm config > settings.yaml\n  karmadm config --schema > settings.schema.json"
)]
pub struct Config {
    /// Print the file's JSON Schema instead
    #[arg(long)]
    schema: bool,
    /// Print the settings that are stored with the instance instead, as a file for `apply`
    #[arg(long, conflicts_with = "schema")]
    stored: bool,
}

impl Config {
    pub async fn run(self, global: &Global) -> Result {
        if self.stored {
            let session = global.session(&global.overlay()?, Choice::Reading).await?;
            let live = preflight::read(&session).await?;
            let mut settings = live.intended()?.settings;
            match Fleet::read(&session, &live).await {
                Ok(fleet) => {
                    for (name, note) in fleet
                        .members
                        .iter()
                        .filter_map(|member| Some((&member.name, member.note.as_ref()?)))
                    {
                        settings.add(&format!("members.{name}"), json!(note.settings));
                    }
                }
                Err(error) => global
                    .ui()
                    .warn(format!("the members are left out: {}", error.headline())),
            }
            return global.ui().result(&settings, to_yaml(&settings));
        }
        if global.config.is_some() {
            (!self.schema)
                .ok_or_else(|| Error::bad_input("has no effect with --schema").about("-f"))?;
            let settings = global.overlay()?;
            settings.check_given()?;
            return global.ui().result(&settings, to_yaml(&settings));
        }
        global.ui().result(
            schema(),
            if self.schema {
                format!("{:#}", schema())
            } else {
                DEFAULT_FILE.into()
            },
        )
    }
}
