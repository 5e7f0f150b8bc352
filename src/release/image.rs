//! Image references.

use oci_client::Reference;

use super::Version;
use crate::error::{Error, Result};

#[derive(Clone, Debug)]
pub struct Image {
    /// The registry and path, as they were written.
    pub repository: String,
    pub tag: Option<String>,
    pub has_digest: bool,
}

impl Image {
    pub fn parse(text: &str) -> Result<Self> {
        let reference: Reference =
            text.parse().map_err(|error| Error::bad_input(format!("{text:?} is not an image reference: {error}")))?;
        let named = text.split('@').next().unwrap_or(text);
        // The library reads a missing tag as `latest`.
        let tagged = reference.tag().and_then(|tag| Some((named.strip_suffix(&format!(":{tag}"))?, tag)));
        Ok(Self {
            repository: tagged.map_or(named, |(repository, _)| repository).to_owned(),
            tag: tagged.map(|(_, tag)| tag.to_owned()),
            has_digest: reference.digest().is_some(),
        })
    }

    pub fn version(&self) -> Option<Version> {
        Version::of_tag(self.tag.as_deref()?)
    }

    /// The version in a reference's tag, if it has one.
    pub fn version_of(text: &str) -> Option<Version> {
        Self::parse(text).ok()?.version()
    }
}
