//! A release with its settings, as the record stores it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::config::Overlay;
use crate::error::{Error, Result};
use crate::release::{Release, Version, catalog};

/// What the user asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredRevision")]
pub struct Revision {
    pub release: Release,
    pub settings: Overlay,
}

/// A revision in any format. Format 1 has a version, and a release file in place of the release.
#[derive(Deserialize)]
struct StoredRevision {
    version: Option<Version>,
    #[serde(default)]
    release: Value,
    settings: Overlay,
}

impl TryFrom<StoredRevision> for Revision {
    type Error = Error;

    fn try_from(stored: StoredRevision) -> Result<Self> {
        let release = catalog::stored(stored.version.as_ref(), &stored.release)?;
        Ok(Self {
            release,
            settings: stored.settings,
        })
    }
}

/// The revision that was last seen to work, to which a failed change returns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum LastWorking {
    /// The first install has not ended.
    Never,
    #[default]
    Current,
    Earlier(Box<Revision>),
}
