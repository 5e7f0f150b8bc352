//! Finds a release's CRDs: in what the user gave, with the instance, in the cache, or online.

use std::sync::Arc;

use futures::future::try_join_all;

use super::Sources;
use super::download::shown;
use super::tree::Tree;
use crate::error::{Error, Result};
use crate::release::{Crds, LockedRelease, Provenance, Release, Version, catalog};

/// CRDs from `--crds`.
pub(super) struct Given {
    name: String,
    crds: Arc<Crds>,
}

impl Sources {
    /// Loads a crds.tar.gz from a file or a URL.
    pub async fn load_crds(&self, source: &str) -> Result<Crds> {
        let archive = self
            .downloads
            .file_or_url(source, Crds::LARGEST_ARCHIVE)
            .await;
        let archive = archive.map_err(|error| {
            error
                .fix("set HTTPS_PROXY, or download the file elsewhere and pass it with --crds FILE")
        })?;
        Crds::parse(archive, &shown(source))
    }

    async fn given(&self) -> Result<&[Given]> {
        let load = async |source: &String| {
            let crds = self.load_crds(source).await?.into();
            Ok::<_, Error>(Given {
                name: shown(source),
                crds,
            })
        };
        let all = || try_join_all(self.brought.crds.iter().map(load));
        Ok(self.given_crds.get_or_try_init(all).await?)
    }

    /// The newest listed release among those whose CRDs the user gave.
    pub(super) async fn version_of_given(&self) -> Result<Option<&'static Version>> {
        let given = self.given().await?.iter();
        Ok(given
            .filter_map(|given| catalog::owner_of(given.crds.digest()))
            .max())
    }

    /// Takes CRDs that came with something else, such as a backup.
    pub fn remember(&self, crds: Crds) {
        self.known_crds.borrow_mut().push(crds.into());
    }

    /// Whether the user brought this release's CRDs, and so may have no way to GitHub.
    pub(super) async fn was_brought_for(&self, release: &Release) -> Result<bool> {
        let mut bundled = self
            .brought
            .bundle
            .iter()
            .flat_map(|bundle| &bundle.releases);
        let is_bundled = bundled.any(|bundled| bundled.release.crds == release.crds);
        Ok(is_bundled
            || self
                .given()
                .await?
                .iter()
                .any(|given| given.crds.belong_to(release)))
    }

    /// Gives a release its CRDs. `stored` looks among those that an instance has.
    pub async fn lock(
        &self,
        release: &Release,
        stored: impl Fn(&Release) -> Option<Crds>,
    ) -> Result<LockedRelease> {
        Ok(self.lock_all(&[release], stored).await?.remove(0))
    }

    /// The same for all the releases of a run. Given CRDs that are of none of them are refused.
    pub async fn lock_all(
        &self,
        releases: &[&Release],
        stored: impl Fn(&Release) -> Option<Crds>,
    ) -> Result<Vec<LockedRelease>> {
        self.check_entries_fit(&Vec::from_iter(
            releases.iter().map(|release| &release.version),
        ))?;
        for Given { name, crds } in self.given().await? {
            let its_own = releases.iter().find(|release| crds.belong_to(release));
            if let Some(release) = its_own.or(releases.last()) {
                LockedRelease::new((*release).clone(), crds.clone())
                    .map_err(|error| error.about(name))?;
            }
        }
        let mut locked = Vec::new();
        for release in releases {
            locked.push(self.find_crds(release, &stored).await?);
        }
        Ok(locked)
    }

    /// Gives a release its CRDs from wherever they are, whatever else the user gave.
    pub async fn find_crds(
        &self,
        release: &Release,
        stored: impl Fn(&Release) -> Option<Crds>,
    ) -> Result<LockedRelease> {
        let given = self.given().await?.iter().map(|given| given.crds.clone());
        let known = given
            .chain(self.known_crds.borrow().clone())
            .find(|crds| crds.belong_to(release));
        if let Some(crds) = known {
            return LockedRelease::new(release.clone(), crds);
        }
        let bundled = || self.brought.bundle.as_ref()?.crds(release);
        let at_hand = stored(release).map(Ok).or_else(bundled).transpose()?;
        let locked = match at_hand.or_else(|| self.cached(release)) {
            Some(crds) => LockedRelease::new(release.clone(), crds)?,
            None => self.download_crds(release).await?,
        };
        self.known_crds.borrow_mut().push(locked.crds().clone());
        Ok(locked)
    }

    fn cached(&self, release: &Release) -> Option<Crds> {
        let sibling = catalog::newest_of(release.version.minor());
        [release].into_iter().chain(sibling).find_map(|known| {
            let archive = self.cache.read(&cache_name(known), Crds::LARGEST_ARCHIVE)?;
            Crds::parse(archive, "the cache")
                .ok()
                .filter(|crds| crds.belong_to(release))
        })
    }

    async fn download_crds(&self, release: &Release) -> Result<LockedRelease> {
        if release.provenance == Provenance::Tag {
            let read = async |tag: &Tree| tag.derive(&release.version).await;
            let (_, crds) = self.read_source(&release.version, read).await?;
            return LockedRelease::new(release.clone(), crds);
        }
        let url = release.crds_url();
        let locked = LockedRelease::new(release.clone(), self.load_crds(&url).await?);
        let locked = locked.map_err(|error| error.about(shown(&url)))?;
        self.cache
            .write(&cache_name(release), &locked.crds().archive);
        Ok(locked)
    }
}

fn cache_name(release: &Release) -> String {
    format!("crds-{}.tar.gz", release.version)
}
