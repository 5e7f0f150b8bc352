use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::global::Global;
use super::settings::Settings;
use crate::error::{Error, Result};
use crate::files;
use crate::object::to_yaml_stream;
use crate::operations::export::{Stage, stages};

/// Write the manifests that `init` would apply, in the order of applying. Needs no cluster
#[derive(Args)]
#[command(after_help = "Examples:
  karmadm render --version v1.20.0
  karmadm render -f settings.yaml --keys keys.yaml --to manifests")]
pub struct Render {
    /// Write a file for each stage into this folder [default: standard output]
    #[arg(long, value_name = "FOLDER")]
    to: Option<PathBuf>,
    /// The file of Secrets that the manifests go with; it is made if it doesn't exist
    #[arg(long, value_name = "FILE")]
    keys: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
}

const HEADING: &str = "# From `karmadm render`, for";

impl Render {
    pub async fn run(self, global: &Global) -> Result {
        let given = self.settings.given_offline(global)?;
        let locked = global
            .sources()
            .lock(&global.release(&given).await?, |_| None)
            .await?;
        let engine = global.engine();
        let stages = stages(&engine, &given, &locked, self.keys.as_deref())?;
        if self.keys.is_none() {
            global.ui().warn(
                "without --keys the CA bundles are empty, so these manifests are only for reading",
            );
        }
        let text = |stage: &Stage| {
            let place = if stage.is_for_host {
                "the host"
            } else {
                "Karmada's API server"
            };
            format!(
                "{HEADING} {place}: {}\n{}",
                stage.name,
                to_yaml_stream(&stage.objects)
            )
        };
        let Some(folder) = &self.to else {
            let objects = |for_host: bool| {
                stages
                    .iter()
                    .filter(move |stage| stage.is_for_host == for_host)
                    .flat_map(|stage| &stage.objects)
            };
            return match global.ui().is_json() {
                true => global.ui().result(
                    &json!({ "host": Vec::from_iter(objects(true)), "karmada": Vec::from_iter(objects(false)) }),
                    "",
                ),
                false => global.ui().print(stages.iter().map(text).collect::<String>()),
            };
        };
        let path = |stage: &Stage| folder.join(format!("{}.yaml", stage.name));
        let is_earlier_output = |path: &PathBuf| {
            std::fs::read(path).is_ok_and(|content| content.starts_with(HEADING.as_bytes()))
        };
        Error::any(
            stages
                .iter()
                .map(path)
                .filter(|path| !is_earlier_output(path))
                .map(|path| files::require_absent(&path)),
        )?;
        stages
            .iter()
            .try_for_each(|stage| engine.write_file(&path(stage), text(stage)))
    }
}
