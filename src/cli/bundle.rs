use std::path::PathBuf;

use clap::Subcommand;

use super::global::Global;
use super::settings::Settings;
use crate::error::Result;
use crate::operations::bundle::{Request, create, push};

/// Carry releases to a site with no internet access
#[derive(Subcommand)]
pub enum Bundle {
    /// Write one file with the CRDs and images of one or more versions
    #[command(after_help = "Example:
  karmadm bundle create --version v1.19 --version v1.20 --platform linux/amd64 --to karmada.tar")]
    Create {
        /// The file to write; it must not exist
        #[arg(long, value_name = "FILE")]
        to: PathBuf,
        /// Keep only this platform [default: all]
        #[arg(long, value_name = "OS/ARCH", value_delimiter = ',')]
        platform: Vec<String>,
        /// Add another image, such as karmada-agent's
        #[arg(long, value_name = "IMAGE")]
        image: Vec<String>,
        /// Add karmada-operator, with its CRD from these files or else from a download
        #[arg(long, value_name = "CRD-FILE", num_args = 0..)]
        operator: Option<Vec<String>>,
        #[command(flatten)]
        settings: Settings,
    },
    /// Copy a bundle's images to a registry
    #[command(
        after_help = "Example:\n  karmadm bundle push karmada.tar --registry registry.example.com/karmada"
    )]
    Push {
        file: PathBuf,
        /// The registry, and the path within it
        #[arg(long)]
        registry: String,
    },
}

impl Bundle {
    pub async fn run(self, global: &Global) -> Result {
        let engine = global.engine();
        match self {
            Self::Push { file, registry } => push(&engine, &file, &registry).await,
            Self::Create {
                to,
                platform,
                image,
                operator,
                mut settings,
            } => {
                let versions = settings.take("version");
                let request = Request {
                    given: settings.given_offline(global)?,
                    versions: versions
                        .iter()
                        .map(|typed| typed.parse())
                        .collect::<Result<_>>()?,
                    platforms: platform,
                    more_images: image,
                    operator_crds: operator,
                };
                create(&engine, &to, &request, global.sources()).await
            }
        }
    }
}
