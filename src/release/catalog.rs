//! The reviewed releases: derived facts in assets/catalog.yaml, and the rest in its overlay.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_saphyr::FlowMap;

use super::{CrdFacts, Entry, Facts, Minor, Provenance, Release, Version, Webhook};
use crate::error::{Error, Result};
use crate::object::to_yaml;

const HEADING: &str = "\
# Written by `karmadm versions --catalog` from each release's tag. catalog-overlay.yaml has the rest.
# What an entry leaves out is as in the one before. Records of format 1 need every entry up to
# v1.19.0-rc.0.
";

/// The newest entry that a record or a bundle of format 1 can mean.
const LAST_OF_FORMAT_1: &str = "v1.19.0-rc.0";

/// A release's facts, less those that are as in the release before it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Row {
    version: Version,
    digest: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    operator_crd: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kubernetes: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    etcd: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kinds: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    webhooks: Option<Vec<FlowMap<Webhook>>>,
}

static RELEASES: LazyLock<Vec<Release>> = LazyLock::new(|| {
    let rows: Vec<Row> =
        serde_saphyr::from_str(include_str!("../../assets/catalog.yaml")).expect("valid YAML");
    let (mut kubernetes, mut etcd, mut kinds, mut webhooks) = Default::default();
    let complete = |row: Row| Facts {
        version: row.version,
        crds: CrdFacts {
            digest: row.digest,
            kinds: carried(&mut kinds, row.kinds),
            url: None,
        },
        operator_crd: row.operator_crd,
        kubernetes: carried(&mut kubernetes, row.kubernetes),
        etcd: carried(&mut etcd, row.etcd),
        webhooks: Vec::from_iter(
            carried(&mut webhooks, row.webhooks)
                .into_iter()
                .map(|hook| hook.0),
        ),
    };
    let facts = rows.into_iter().map(complete);
    facts
        .map(|facts| with_overlay(facts, Provenance::Catalog))
        .collect()
});

static OVERLAY: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../assets/catalog-overlay.yaml")).expect("valid YAML")
});

fn carried<T: Clone>(last: &mut Option<T>, stated: Option<T>) -> T {
    *last = stated.or(last.take());
    last.clone().expect("the first entry states everything")
}

/// The text of assets/catalog.yaml for these releases, oldest first.
pub fn write(releases: &[Facts]) -> String {
    fn news<T: PartialEq + Clone>(
        facts: &Facts,
        before: Option<&Facts>,
        field: impl Fn(&Facts) -> &T,
    ) -> Option<T> {
        (before.map(&field) != Some(field(facts))).then(|| field(facts).clone())
    }
    let mut text = HEADING.to_owned();
    let mut before = None;
    for facts in releases {
        let webhooks = news(facts, before, |facts| &facts.webhooks);
        let row = Row {
            version: facts.version.clone(),
            digest: facts.crds.digest.clone(),
            operator_crd: facts.operator_crd.clone(),
            kubernetes: news(facts, before, |facts| &facts.kubernetes),
            etcd: news(facts, before, |facts| &facts.etcd),
            kinds: news(facts, before, |facts| &facts.crds.kinds),
            webhooks: webhooks.map(|all| all.into_iter().map(FlowMap).collect()),
        };
        text += &format!("\n{}", to_yaml(&[row]));
        before = Some(facts);
    }
    text
}

/// Completes a release's facts with what the overlay says of its minor and of those before it.
pub fn with_overlay(facts: Facts, provenance: Provenance) -> Release {
    let minor = facts.version.minor();
    let bare = Release {
        oldest_kubernetes: facts.version.clone(),
        version: facts.version,
        provenance,
        crds: facts.crds,
        operator_crd: facts.operator_crd,
        kubernetes: facts.kubernetes,
        etcd: facts.etcd,
        webhooks: facts.webhooks,
        registry: Default::default(),
        agents_are_nodes: Default::default(),
        addons: Default::default(),
        args: Default::default(),
        dropped_flags: Default::default(),
        dropped_gates: Default::default(),
        notes: Default::default(),
    };
    let entries = OVERLAY
        .iter()
        .filter(|entry| entry.version.minor() <= minor);
    entries.cloned().fold(bare, |release, mut entry| {
        if entry.version.minor() < minor {
            entry.etcd = None;
            entry.notes.clear();
        }
        release.amended(entry)
    })
}

/// Every listed release, oldest first.
pub fn releases() -> &'static [Release] {
    &RELEASES
}

pub fn oldest() -> &'static Release {
    &RELEASES[0]
}

pub fn newest_stable() -> &'static Release {
    let newest = RELEASES.iter().rfind(|known| known.version.is_stable());
    newest.expect("the catalog has a stable release")
}

pub fn listed(version: &Version) -> Option<&'static Release> {
    RELEASES.iter().find(|known| known.version == *version)
}

/// The newest stable patch of a minor.
pub fn newest_of(minor: Minor) -> Option<&'static Release> {
    let mut stable = RELEASES.iter().filter(|known| known.version.is_stable());
    stable.rfind(|known| known.version.minor() == minor)
}

/// An unlisted patch, as its minor's entry describes it. CRDs still change between a minor's
/// pre-releases, but have never changed between its patches.
pub fn like_its_minor(version: &Version) -> Option<Release> {
    let known = newest_of(version.minor()).filter(|_| version.is_stable())?;
    Some(known.as_patch(version))
}

/// The newest listed version with these CRDs.
pub fn owner_of(digest: &str) -> Option<&'static Version> {
    let owner = RELEASES.iter().rfind(|known| known.crds.digest == digest);
    owner.map(|owner| &owner.version)
}

/// `version` as the nearest listed release describes it. It is what a release file amends.
pub fn nearest(version: &Version) -> Result<Release> {
    nearest_among(&RELEASES, version)
}

fn nearest_among(known: &[Release], version: &Version) -> Result<Release> {
    require_supported(version)?;
    let base = known
        .iter()
        .rfind(|known| known.version.minor() <= version.minor());
    let mut release = base.unwrap_or(oldest()).clone();
    if release.version.minor() < version.minor() {
        release.notes.clear();
    }
    release.version = version.clone();
    release.provenance = Provenance::File;
    Ok(release)
}

/// Reads a stored release. Format 1 stored its version instead, and any release file.
pub fn stored(version: Option<&Version>, release: &Value) -> Result<Release> {
    let damaged = |error| Error::refused(format!("its release is damaged: {error}"));
    match version {
        Some(version) => of_format_1(version, Deserialize::deserialize(release).map_err(damaged)?),
        None => Release::deserialize(release).map_err(damaged),
    }
}

fn of_format_1(version: &Version, entry: Option<Entry>) -> Result<Release> {
    let last = RELEASES
        .iter()
        .position(|known| known.version.to_string() == LAST_OF_FORMAT_1);
    let known = &RELEASES[..=last.expect("the catalog keeps that entry")];
    let mut release = nearest_among(known, version)?;
    if let Some(entry) = entry {
        return Ok(release.amended(entry));
    }
    if listed(version).is_some_and(|listed| listed.crds == release.crds) {
        release.provenance = Provenance::Catalog;
    } else if like_its_minor(version).is_some_and(|like| like.crds == release.crds) {
        release.provenance = Provenance::Minor;
    } else {
        release.provenance = Provenance::PreRelease;
    }
    Ok(release)
}

pub fn require_supported(version: &Version) -> Result {
    let oldest = &oldest().version;
    (version.minor() >= oldest.minor()).ok_or_else(|| {
        Error::refused(format!(
            "Karmada {version} is older than {}",
            oldest.series()
        ))
        .fix("choose one of `karmadm versions`")
    })
}

/// Refuses to take these CRDs for `version`'s where the catalog knows better.
pub fn check_claim(version: &Version, digest: &str) -> Result {
    let stated = listed(version).cloned().or_else(|| like_its_minor(version));
    let cause = match (stated, owner_of(digest)) {
        (Some(stated), _) if stated.crds.digest == digest => return Ok(()),
        (_, Some(owner)) if !may_share_crds(owner, version) => {
            format!("has the CRDs of {}, not of {version}", owner.name())
        }
        (Some(_), _) => format!("has other CRDs than {version} ({digest})"),
        (None, _) => return Ok(()),
    };
    Err(Error::refused(cause).fix(format!(
        "give the source of {version} itself; a fork needs a version of its own, like {version}-fork.1"
    )))
}

/// A minor's first pre-release is tagged on the last commit of the minor before it.
fn may_share_crds(owner: &Version, version: &Version) -> bool {
    let (major, minor) = owner.minor();
    version.minor() == (major, minor)
        || (version.minor() == (major, minor + 1) && version.is_pre_release())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn version(text: &str) -> Version {
        text.parse().unwrap()
    }

    #[test]
    fn a_source_is_refused_only_where_the_catalog_contradicts_it() {
        let cases = [
            ("v1.18.2", "v1.18.2", true),
            ("v1.18.2", "v1.18.7", true),
            ("v1.17.5", "v1.18.2", false),
            ("v1.17.5", "v1.19.0", false),
            ("v1.18.2", "v1.19.0", false),
            ("v1.18.2", "v1.19.0-fork.1", false),
            ("v1.18.2", "v1.19.0-alpha.0", true),
            ("v1.19.0-rc.0", "v1.19.0", false),
            ("v1.19.0-rc.0", "v1.19.0-rc.1", true),
            ("v1.19.0-rc.0", "v1.18.2", false),
            ("v1.19.0-rc.0", "v1.20.0", false),
            ("unknown", "v1.18.2", false),
            ("unknown", "v1.18.7", false),
            ("unknown", "v1.19.0-rc.0", false),
            ("unknown", "v1.18.2-fork.1", true),
            ("unknown", "v1.21.0", true),
        ];
        for (owner, claimed, passes) in cases {
            let digest = owner.parse().ok().and_then(|owner| listed(&owner));
            let digest = digest.map_or("sha256:0", |owner| &owner.crds.digest);
            let verdict = check_claim(&version(claimed), digest);
            assert_eq!(verdict.is_ok(), passes, "{owner}'s CRDs as {claimed}");
        }
    }

    #[test]
    fn a_pre_release_vouches_only_for_itself() {
        assert!(listed(&version("v1.19.0-rc.0")).is_some());
        assert!(like_its_minor(&version("v1.19.0-rc.1")).is_none());
        assert!(like_its_minor(&version("v1.18.3-rc.0")).is_none());
    }

    #[test]
    fn the_overlay_s_etcd_and_notes_are_for_one_minor_and_the_rest_carries_on() {
        assert_eq!(listed(&version("v1.16.8")).unwrap().etcd, "3.6.6-0");
        let facts = Facts {
            version: version("v1.40.0"),
            crds: oldest().crds.clone(),
            operator_crd: None,
            kubernetes: "v1.50.0".into(),
            etcd: "3.9.0-0".into(),
            webhooks: Vec::new(),
        };
        let release = with_overlay(facts, Provenance::Tag);
        assert_eq!(release.etcd, "3.9.0-0");
        assert!(release.notes.is_empty());
        assert_eq!(release.dropped_flags, newest_stable().dropped_flags);
    }
}
