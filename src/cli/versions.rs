use clap::Args;
use serde_json::json;

use super::global::Global;
use crate::error::{Error, Result};
use crate::object::to_yaml;
use crate::operations::versions::{Listing, write_catalog};
use crate::release::Version;
use crate::sources::Brought;

/// List the reviewed releases, and the newer ones that GitHub has. Any published release works
#[derive(Args)]
#[command(after_help = "Examples:
  karmadm versions
  karmadm versions --describe crds.tar.gz
  karmadm versions --catalog v1.21.0 > assets/catalog.yaml")]
pub struct Versions {
    /// Print a CRD bundle's digest and kinds instead, as a --release-file states them
    #[arg(long, value_name = "FILE|URL")]
    describe: Option<String>,
    /// Print the catalog instead, derived anew from each tag and with these releases added
    #[arg(long, value_name = "VERSION", num_args = 0.., conflicts_with = "describe")]
    catalog: Option<Vec<Version>>,
    /// The releases' sources instead of their tags on GitHub, with {version} in the name
    #[arg(long, value_name = "FOLDER|ARCHIVE|URL", requires = "catalog")]
    release_source: Option<String>,
}

impl Versions {
    pub async fn run(self, global: &Global) -> Result {
        let tree = self.release_source;
        tree.as_ref()
            .is_none_or(|tree| tree.contains("{version}"))
            .ok_or_else(|| {
                Error::bad_input("must have {version} in it").about("--release-source")
            })?;
        let sources = global.bring(Brought {
            tree,
            ..Brought::default()
        });
        if let Some(added) = &self.catalog {
            let text = write_catalog(sources, added).await?;
            return global.ui().result(&json!({ "catalog": text }), &text);
        }
        if let Some(source) = &self.describe {
            let crds = sources.load_crds(source).await?;
            let facts = json!({ "crds": { "digest": crds.digest(), "kinds": crds.kinds() } });
            return global.ui().result(&facts, to_yaml(&facts));
        }
        let listing = Listing::read(sources).await;
        if !listing.has_asked_github {
            global
                .ui()
                .note("GitHub did not answer, so newer releases may be missing.");
        }
        global.ui().result(&listing.releases, &listing)
    }
}
