use clap::Args;

use super::global::Global;
use super::settings::Settings;
use crate::error::Result;
use crate::operations::export::images;

/// Print the images that a version and settings use. Needs no cluster
#[derive(Args)]
#[command(after_help = "Example:\n  karmadm images --version v1.18.2 --set addons.search=true")]
pub struct Images {
    #[command(flatten)]
    settings: Settings,
}

impl Images {
    pub fn run(self, global: &Global) -> Result {
        let images = images(&self.settings.wish(global)?)?;
        global.ui().result(&images, images.join("\n"))
    }
}
