//! Where a run finds a release: in what the user brought, in the catalog, or at its tag on GitHub.

mod archive;
mod bundle;
mod cache;
mod crds;
mod download;
mod github;
mod operator;
mod tree;

use std::cell::RefCell;
use std::sync::Arc;

pub use bundle::{Bundle, Bundled};
pub use operator::Given as GivenOperatorCrd;

use crate::engine::Disk;
use crate::error::{Error, Exit, Result, Symptom};
use crate::release::{Crds, Entry, Facts, Minor, Provenance, Release, Requested, Version, catalog};
use crate::ui::Ui;
use cache::Cache;
use download::{Downloads, Patience};
use tree::{Tree, VERSION_PLACEHOLDER};

/// What the user brought along.
#[derive(Default)]
pub struct Brought {
    /// `--release-source`
    pub tree: Option<String>,
    /// `--release-file`
    pub entries: Vec<Entry>,
    /// `--crds`
    pub crds: Vec<String>,
    pub bundle: Option<Bundle>,
}

pub struct Sources {
    brought: Brought,
    pub cache: Cache,
    downloads: Downloads,
    optional_downloads: Downloads,
    given_crds: tokio::sync::OnceCell<Vec<crds::Given>>,
    /// The CRDs that this run has read from anywhere else.
    known_crds: RefCell<Vec<Arc<Crds>>>,
}

impl Sources {
    pub fn new(brought: Brought, ui: &Ui, disk: Option<Disk>) -> Self {
        Self {
            brought,
            cache: Cache::new(disk),
            downloads: Downloads::new(ui, Patience::Full),
            optional_downloads: Downloads::new(ui, Patience::Brief),
            given_crds: Default::default(),
            known_crds: Default::default(),
        }
    }

    /// The latest releases on GitHub, oldest first. Nothing if that takes over two seconds.
    pub async fn published(&self) -> Option<Vec<Version>> {
        github::published(&self.optional_downloads, &self.cache).await
    }

    /// Whether nothing that was brought names a version, so that karmadm's default is used.
    pub fn leaves_version_open(&self) -> bool {
        let Brought {
            bundle,
            entries,
            crds,
            ..
        } = &self.brought;
        bundle.is_none() && entries.is_empty() && crds.is_empty()
    }

    /// Whether the user brought a description of `version`, which then replaces a stored one.
    pub fn describes(&self, version: &Version) -> bool {
        self.brought.tree.is_some() || self.entry(version.minor()).is_some()
    }

    /// The version that a request stands for. With no request, it is the default.
    pub async fn version(&self, requested: Option<&Requested>) -> Result<Version> {
        let bundled = self
            .brought
            .bundle
            .as_ref()
            .and_then(|bundle| bundle.find(requested));
        let entries = self.brought.entries.iter().map(|entry| &entry.version);
        let mut named = entries.chain(bundled.map(|bundled| &bundled.release.version));
        let named = named.find(|version| requested.is_none_or(|it| it.admits(version)));
        let is_one_tree = self
            .brought
            .tree
            .as_ref()
            .is_some_and(|tree| !tree.contains(VERSION_PLACEHOLDER));
        match (requested, named) {
            (Some(Requested::Exactly(version)), _) | (_, Some(version)) => Ok(version.clone()),
            _ if is_one_tree => Err(Error::bad_input("no file in a source names its version")
                .about("--release-source")
                .fix("name it in full with --version, like v1.20.0")),
            (Some(Requested::AnyOf(minor)), None) => self.newest_of(*minor).await,
            (None, None) => {
                let default = &catalog::newest_stable().version;
                Ok(self.version_of_given().await?.unwrap_or(default).clone())
            }
        }
    }

    async fn newest_of(&self, minor: Minor) -> Result<Version> {
        if let Some(listed) = catalog::newest_of(minor) {
            return Ok(listed.version.clone());
        }
        let first = Version::first_of(minor);
        catalog::require_supported(&first)?;
        let newest = github::newest_of(minor, &self.downloads).await;
        let advice = format!("name the version in full, like {first}");
        let newest = newest.map_err(|error| error.exit(Exit::Refused).fix(advice))?;
        newest.ok_or_else(|| {
            Error::refused(format!("Karmada {} has no stable release", first.series()))
                .fix("choose one of `karmadm versions`")
        })
    }

    /// Describes the version that a command is for. What is `installed` needs no source again.
    pub async fn describe(
        &self,
        version: &Version,
        installed: Option<&Release>,
    ) -> Result<Release> {
        let tree = self.brought.tree.as_deref();

        let sibling = installed.filter(|installed| {
            installed.version.minor() == version.minor()
                && installed.provenance != Provenance::PreRelease
        });
        match sibling.filter(|_| !self.describes(version)) {
            Some(same) if same.version == *version => Ok(same.clone()),
            // A release file describes a whole minor.
            Some(fork) if fork.provenance == Provenance::File => Ok(fork.as_patch(version)),
            _ => self.describe_from(version, tree, sibling).await,
        }
    }

    /// Describes several versions, oldest first. A source with no placeholder is the newest one's.
    pub async fn describe_all(&self, versions: &[Version]) -> Result<Vec<Release>> {
        let mut releases = Vec::new();
        for version in versions {
            let is_its_own = |tree: &&str| {
                tree.contains(VERSION_PLACEHOLDER) || Some(version) == versions.last()
            };
            let tree = self.brought.tree.as_deref().filter(is_its_own);
            releases.push(self.describe_from(version, tree, None).await?);
        }
        Ok(releases)
    }

    /// Describes a stable release of a minor that an upgrade passes through.
    pub async fn describe_stop(&self, minor: Minor) -> Result<Release> {
        let tree = self.brought.tree.as_deref();
        let tree = tree.filter(|tree| {
            tree.contains(VERSION_PLACEHOLDER) && catalog::newest_of(minor).is_none()
        });
        let bundled = self
            .bundled(&Requested::AnyOf(minor))
            .map(|release| &release.version);
        let version = match self.entry(minor).map(|entry| &entry.version).or(bundled) {
            Some(named) => named.clone(),
            // A mirror has no list of releases, and every minor has a first one.
            None if tree.is_some() => Version::first_of(minor),
            None => self
                .newest_of(minor)
                .await
                .unwrap_or(Version::first_of(minor)),
        };
        let stop = self.describe_from(&version, tree, None).await;
        stop.map_err(|error| error.prefixed(&format!("the upgrade passes through {version}")))
    }

    async fn describe_from(
        &self,
        version: &Version,
        tree: Option<&str>,
        sibling: Option<&Release>,
    ) -> Result<Release> {
        catalog::require_supported(version)?;
        let entry = self.entry(version.minor());
        let bundled = self.bundled(&Requested::Exactly(version.clone()));
        let mut release = match (tree, bundled, catalog::listed(version)) {
            (Some(tree), ..) => self.read_tree(tree, version).await?,
            (None, Some(known), _) | (None, None, Some(known)) => known.clone(),
            _ if entry.is_some_and(|entry| entry.crds.is_some()) => catalog::nearest(version)?,
            _ => self.read_unlisted(version, sibling).await?,
        };
        if let Some(entry) = entry {
            release = release.amended(entry.clone());
            release.provenance = Provenance::File;
        }
        let digest = &release.crds.digest;
        match &release.provenance {
            // A release file may state a fork's own CRDs, but it can't claim another release's.
            Provenance::File if catalog::owner_of(digest).is_some() => {
                catalog::check_claim(version, digest)
                    .map_err(|error| error.about("the release file"))?;
            }
            Provenance::Unverified(source) => {
                catalog::check_claim(version, digest).map_err(|error| error.about(source))?;
            }
            _ => {}
        }
        Ok(release)
    }

    async fn read_tree(&self, source: &str, version: &Version) -> Result<Release> {
        let tree = Tree::open(source, version, &self.downloads).await?;
        let derived = tree.derive(version).await?;
        Ok(self.keep(derived, Provenance::Unverified(tree.name)))
    }

    /// Reads a release from its tag. A patch of a minor that is listed, or installed, can do without.
    async fn read_unlisted(&self, version: &Version, sibling: Option<&Release>) -> Result<Release> {
        let sibling = sibling.filter(|sibling| sibling.version.is_stable() && version.is_stable());
        let fallback =
            catalog::like_its_minor(version).or(sibling.map(|sibling| sibling.as_patch(version)));
        if let Some(like) = &fallback
            && self.was_brought_for(like).await?
        {
            return Ok(like.clone());
        }
        let downloads = if fallback.is_some() {
            &self.optional_downloads
        } else {
            &self.downloads
        };
        let derived = Tree::read_tag(version, downloads, &self.cache, async |tag| {
            tag.derive(version).await
        });
        match (derived.await, fallback) {
            (Ok(derived), _) => Ok(self.keep(derived, Provenance::Tag)),
            (Err(error), Some(like)) if error.has(Symptom::Broken) => Ok(like),
            (Err(error), _) => Err(unread(version, error)),
        }
    }

    fn keep(&self, (facts, crds): (Facts, Crds), provenance: Provenance) -> Release {
        self.known_crds.borrow_mut().push(crds.into());
        catalog::with_overlay(facts, provenance)
    }

    /// All the facts of a release, as the catalog has them, from its source alone.
    pub async fn facts(&self, version: &Version) -> Result<Facts> {
        let read = async |tree: &Tree| {
            let (facts, _) = tree.derive(version).await?;
            let operator_crd = tree.operator_crd().await?.map(|crd| crd.digest());
            Ok(Facts {
                operator_crd,
                ..facts
            })
        };
        self.read_source(version, read).await
    }

    /// Reads from the source that the user gave, or else from the tag.
    async fn read_source<T>(
        &self,
        version: &Version,
        read: impl AsyncFn(&Tree) -> Result<T>,
    ) -> Result<T> {
        match &self.brought.tree {
            Some(source) => read(&Tree::open(source, version, &self.downloads).await?).await,
            None => Tree::read_tag(version, &self.downloads, &self.cache, read)
                .await
                .map_err(|error| unread(version, error)),
        }
    }

    fn entry(&self, minor: Minor) -> Option<&Entry> {
        self.brought
            .entries
            .iter()
            .find(|entry| entry.version.minor() == minor)
    }

    fn bundled(&self, requested: &Requested) -> Option<&Release> {
        Some(&self.brought.bundle.as_ref()?.find(Some(requested))?.release)
    }

    /// Refuses a release file that is for none of the releases that this run is about.
    pub fn check_entries_fit(&self, versions: &[&Version]) -> Result {
        let is_idle = |entry: &&Entry| {
            versions
                .iter()
                .all(|version| version.minor() != entry.version.minor())
        };
        Error::all(self.brought.entries.iter().filter(is_idle).map(|entry| {
            let wanted = crate::ui::text::some_of(versions);
            Error::refused(format!(
                "the release file describes {}, not {wanted}",
                entry.version
            ))
        }))
    }
}

/// Why a release could not be read from its tag, and what to do instead.
fn unread(version: &Version, error: Error) -> Error {
    if error.has(Symptom::NotFound) {
        return Error::refused(format!(
            "GitHub has no tag {version} with the files of a Karmada release"
        ))
        .fix("choose one of `karmadm versions`, or give a fork's source with --release-source");
    }
    error
        .exit(Exit::Refused)
        .prefixed(&format!("Karmada {version} must be read from its tag"))
        .fix("set HTTPS_PROXY, or give its source with --release-source; its CRDs alone don't describe it")
}
