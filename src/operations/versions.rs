//! Which releases there are: those of the catalog, and those that GitHub has published since.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use serde::Serialize;

use crate::config::Overlay;
use crate::error::Result;
use crate::plan::Session;
use crate::record::Record;
use crate::release::{Version, catalog};
use crate::sources::Sources;
use crate::ui::text::table;

pub struct Listing {
    /// The newest first.
    pub releases: Vec<Listed>,
    pub has_asked_github: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    pub version: Version,
    /// Nothing for a release that is not in the catalog.
    kubernetes: Option<String>,
    etcd: Option<String>,
    default: bool,
    in_catalog: bool,
}

impl Listing {
    pub async fn read(sources: &Sources) -> Self {
        Self::with(sources.published().await)
    }

    /// The catalog's newest release of each minor, and the newest that is published if that is newer.
    fn with(published: Option<Vec<Version>>) -> Self {
        let listed =
            newest_of_each_minor(catalog::releases().iter().map(|release| &release.version));
        let newer = newest_of_each_minor(listed.iter().chain(published.iter().flatten()));
        let mut versions = [listed, newer].concat();
        versions.retain(|version| catalog::require_supported(version).is_ok());
        versions.sort();
        versions.dedup();
        let describe = |version: Version| {
            let release = catalog::listed(&version);
            Listed {
                kubernetes: release.map(|release| release.kubernetes.clone()),
                etcd: release.map(|release| release.etcd.clone()),
                default: version == catalog::newest_stable().version,
                in_catalog: release.is_some(),
                version,
            }
        };
        Self {
            releases: versions.into_iter().rev().map(describe).collect(),
            has_asked_github: published.is_some(),
        }
    }

    /// Oldest first.
    pub fn newer_than(&self, installed: &Version) -> Vec<&Version> {
        let versions = self.releases.iter().rev().map(|release| &release.version);
        versions.filter(|version| *version > installed).collect()
    }

    /// The line for one who gets the default version, if a newer stable one is out.
    pub fn remark_on_default(&self) -> Option<String> {
        let default = &catalog::newest_stable().version;
        let newest = self
            .newer_than(default)
            .into_iter()
            .rfind(|version| version.is_stable())?;
        Some(format!(
            "Karmada {default} is this karmadm's default, but {newest} is the newest: --version {newest} takes that."
        ))
    }
}

/// A stable release counts as newer than any pre-release of a later patch.
fn newest_of_each_minor<'a>(versions: impl Iterator<Item = &'a Version>) -> Vec<Version> {
    let mut versions = Vec::from_iter(versions);
    versions.sort_by_key(|version| (version.is_stable(), *version));
    let by_minor = BTreeMap::from_iter(
        versions
            .into_iter()
            .map(|version| (version.minor(), version.clone())),
    );
    by_minor.into_values().collect()
}

impl Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |release: &Listed| {
            let remark = match (release.default, release.in_catalog) {
                (true, _) => "default",
                (false, true) => "",
                (false, false) => "published; read from its tag",
            };
            [
                release.version.to_string(),
                release.kubernetes.clone().unwrap_or_default(),
                release.etcd.clone().unwrap_or_default(),
                remark.into(),
            ]
        };
        let heading = ["VERSION", "KUBERNETES", "ETCD", ""].map(String::from);
        f.write_str(&table(
            [heading].into_iter().chain(self.releases.iter().map(row)),
        ))
    }
}

/// The text of the catalog, derived from the source of each release that it has and of those `added`.
pub async fn write_catalog(sources: &Sources, added: &[Version]) -> Result<String> {
    let listed = catalog::releases().iter().map(|release| &release.version);
    let mut versions = Vec::from_iter(listed.chain(added));
    versions.sort();
    versions.dedup();
    let mut releases = Vec::new();
    for version in versions {
        releases.push(sources.facts(version).await?);
    }
    Ok(catalog::write(&releases))
}

/// Tells one who installs the default version that a newer one is out.
pub async fn remark_on_default(session: &Session, given: &Overlay) {
    if given.get("version").is_some() || !session.sources.leaves_version_open() {
        return;
    }
    if let Ok(None) = session
        .host
        .get(&Record::object_id(&session.instance))
        .await
    {
        let remark = Listing::read(&session.sources).await.remark_on_default();
        remark.inspect(|remark| session.ui.warn(remark));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_newer_stable_release_is_worth_a_remark() {
        let cases: [(&[&str], Option<&str>); 4] = [
            (&[], None),
            (&["v1.17.9", "v1.90.0-rc.0"], None),
            (
                &["v1.20.90", "v1.90.0-rc.0"],
                Some("v1.20.90 is the newest"),
            ),
            (
                &["v1.90.1", "v1.90.2-rc.0", "v1.90.0"],
                Some("v1.90.1 is the newest"),
            ),
        ];
        for (published, wanted) in cases {
            let versions = published.iter().map(|version| version.parse().unwrap());
            let remark = Listing::with(Some(versions.collect())).remark_on_default();
            assert_eq!(remark.is_some(), wanted.is_some(), "{published:?}");
            assert!(
                remark
                    .unwrap_or_default()
                    .contains(wanted.unwrap_or_default())
            );
        }
    }
}
