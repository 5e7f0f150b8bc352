use clap::Args;
use futures::future::join_all;
use serde_json::json;

use super::Healthy;
use super::global::Global;
use super::settings::Settings;
use crate::error::Result;
use crate::operations::export::images;
use crate::registry::{Registries, reference};
use crate::ui::text::{Mark, table};

/// Print the images that a version and settings use. Needs no cluster
#[derive(Args)]
#[command(after_help = "Examples:
  karmadm images --version v1.20.0 --set addons.search=true
  karmadm images -f settings.yaml --check")]
pub struct Images {
    /// Ask the registries whether each exists, and for which platforms
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    settings: Settings,
}

impl Images {
    pub async fn run(self, global: &Global) -> Result<Healthy> {
        let given = self.settings.given_offline(global)?;
        let images = images(&given, global.release(&given).await?)?;
        if !self.check {
            return global
                .ui()
                .result(&images, images.join("\n"))
                .map(|()| true);
        }
        let registries = Registries::new()?;
        let answers = join_all(images.iter().map(async |image| {
            let image = reference(image)?;
            registries
                .platforms(&image, &registries.manifest(&image).await?)
                .await
        }));
        let (answers, mut data, mut rows) = (answers.await, Vec::new(), Vec::new());
        for (image, answer) in images.iter().zip(&answers) {
            let cause = answer
                .as_ref()
                .err()
                .map(|error| error.problems[0].cause.clone());
            data.push(json!({ "image": image, "platforms": answer.as_ref().ok(), "error": cause }));
            let mark = if answer.is_ok() {
                Mark::Pass
            } else {
                Mark::Fail
            }
            .styled();
            rows.push([
                format!("{mark} {image}"),
                answer
                    .as_ref()
                    .map_or(cause.unwrap_or_default(), |all| all.join(", ")),
            ]);
        }
        global
            .ui()
            .result(&data, table(rows))
            .map(|()| answers.iter().all(Result::is_ok))
    }
}
