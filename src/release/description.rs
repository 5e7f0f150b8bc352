//! Everything that depends on the Karmada version. It is stored with the instance.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Crds, Version, Webhook, catalog};
use crate::component::Component;
use crate::config::flag_name;
use crate::error::{Error, Result};

pub type ByComponent = BTreeMap<Component, Vec<String>>;

/// What the files of a release's tag say about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Facts {
    pub version: Version,
    pub crds: CrdFacts,
    pub operator_crd: Option<String>,
    pub kubernetes: String,
    pub etcd: String,
    pub webhooks: Vec<Webhook>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CrdFacts {
    pub digest: String,
    pub kinds: Vec<String>,
    /// Where to download the CRDs, if not from Karmada's own releases.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
}

/// Who says that a description is that of its version. No file in Karmada's tree names one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Provenance {
    Catalog,
    /// The release's tag on GitHub.
    Tag,
    /// The catalog's entry for another patch of the same minor.
    Minor,
    /// The catalog's entry for a pre-release of the same minor, which karmadm 0.1.0 took for enough.
    PreRelease,
    /// Only the user, in a release file.
    File,
    /// Only the user, who gave this source.
    Unverified(String),
}

/// A release's facts, with what the catalog's overlay and any release file add to them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Release {
    pub version: Version,
    pub provenance: Provenance,
    pub crds: CrdFacts,
    /// The digest of karmada-operator's CRD, where that has been read.
    pub operator_crd: Option<String>,
    pub registry: String,
    pub kubernetes: String,
    pub oldest_kubernetes: Version,
    pub etcd: String,
    /// Whether pull-mode agents register the way that kubelets do.
    pub agents_are_nodes: bool,
    pub addons: Vec<Component>,
    pub webhooks: Vec<Webhook>,
    pub args: ByComponent,
    pub dropped_flags: ByComponent,
    pub dropped_gates: ByComponent,
    /// What operators should know before they move to this minor.
    pub notes: Vec<String>,
}

impl Release {
    /// Whether its informers go on with the first token that they saw for a member.
    pub fn keeps_first_token(&self) -> bool {
        self.version.minor() < (1, 19)
    }

    pub fn webhook_has_gates(&self) -> bool {
        self.version.minor() >= (1, 14)
    }

    pub fn crds_url(&self) -> String {
        const RELEASES: &str = "https://github.com/karmada-io/karmada/releases";
        let upstream = || format!("{RELEASES}/download/{}/crds.tar.gz", self.version);
        self.crds.url.clone().unwrap_or_else(upstream)
    }

    pub fn has_dropped_flag(&self, component: Component, flag: &str) -> bool {
        let mut dropped = self.dropped_flags.get(&component).into_iter().flatten();
        dropped.any(|dropped| dropped == flag_name(flag))
    }

    pub fn has_dropped_gate(&self, component: Component, gate: &str) -> bool {
        let mut dropped = self.dropped_gates.get(&component).into_iter().flatten();
        dropped.any(|dropped| dropped == gate)
    }

    /// The same description for another patch of its minor.
    pub fn as_patch(&self, version: &Version) -> Self {
        let provenance = match &self.provenance {
            Provenance::Catalog | Provenance::Tag => Provenance::Minor,
            unverified => unverified.clone(),
        };
        Self {
            version: version.clone(),
            provenance,
            ..self.clone()
        }
    }

    /// Whether it came out after this karmadm's catalog was written.
    pub fn is_newer_than_karmadm(&self) -> bool {
        let minor = self.version.minor();
        let mut known = catalog::releases().iter().map(|known| &known.version);
        !known.any(|known| known.minor() == minor && *known >= self.version)
            && minor >= catalog::oldest().version.minor()
    }

    /// The line that a plan shows for a release that the catalog doesn't vouch for.
    pub fn caveat(&self) -> Option<String> {
        let version = &self.version;
        let origin = match &self.provenance {
            Provenance::Catalog => return None,
            Provenance::Tag => "was read from its tag on GitHub".to_owned(),
            Provenance::Minor => format!("is taken to be like the rest of {}", version.series()),
            Provenance::PreRelease => "is unverified: it has the CRDs of a pre-release".to_owned(),
            Provenance::File => "is unverified: a release file describes it".to_owned(),
            Provenance::Unverified(source) => format!("is unverified: it was read from {source}"),
        };
        Some(match self.is_newer_than_karmadm() {
            true => format!("Karmada {version} is newer than this karmadm, and {origin}."),
            false => format!("Karmada {version} {origin}."),
        })
    }
}

/// A release with CRDs that are known to be its own.
#[derive(Clone, Debug)]
pub struct LockedRelease {
    release: Release,
    crds: Arc<Crds>,
}

impl LockedRelease {
    /// Refuses CRDs that aren't `release`'s, and says whose they are.
    pub fn new(release: Release, crds: impl Into<Arc<Crds>>) -> Result<Self> {
        let crds = crds.into();
        if crds.belong_to(&release) {
            return Ok(Self { release, crds });
        }
        let version = &release.version;
        let mut cause = match catalog::owner_of(crds.digest()) {
            Some(owner) => format!("these are the CRDs of {}, not of {version}", owner.name()),
            None => format!(
                "these are not the CRDs of {version}, or of any known release ({})",
                crds.digest()
            ),
        };
        let kinds = crds.kinds();
        let mut missing = release.crds.kinds.clone();
        missing.retain(|kind| !kinds.contains(kind));
        if !missing.is_empty() {
            cause += &format!("; missing kinds: {}", missing.join(", "));
        }
        Err(Error::refused(cause).fix(format!("use {}", release.crds_url())))
    }

    pub fn release(&self) -> &Release {
        &self.release
    }

    pub fn crds(&self) -> &Arc<Crds> {
        &self.crds
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plan_has_one_line_for_what_the_catalog_does_not_vouch_for() {
        let unverified = || Provenance::Unverified("./fork".into());
        let cases = [
            ("v1.18.2", Provenance::Catalog, ""),
            (
                "v1.17.1",
                Provenance::Tag,
                "Karmada v1.17.1 was read from its tag on GitHub.",
            ),
            (
                "v1.17.5",
                unverified(),
                "Karmada v1.17.5 is unverified: it was read from ./fork.",
            ),
            (
                "v1.18.99",
                Provenance::Minor,
                "newer than this karmadm, and is taken to be like",
            ),
            (
                "v1.99.0",
                Provenance::Tag,
                "newer than this karmadm, and was read from its tag",
            ),
            (
                "v1.99.0",
                unverified(),
                "newer than this karmadm, and is unverified",
            ),
        ];
        for (version, provenance, wanted) in cases {
            let release = Release {
                version: version.parse().unwrap(),
                provenance,
                ..catalog::newest_stable().clone()
            };
            let line = release.caveat().unwrap_or_default();
            assert!(line.contains(wanted), "{version}: {line}");
            assert_eq!(line.is_empty(), wanted.is_empty(), "{version}");
        }
    }
}
