//! Which version a run is for.

use super::Session;
use crate::component::Component;
use crate::config::Overlay;
use crate::error::{Error, Result};
use crate::record::Revision;
use crate::release::{Release, Requested};
use crate::sources::Sources;

/// The version that these settings ask for, if any.
pub fn requested_version(given: &Overlay) -> Result<Option<Requested>> {
    given.get("version").map(str::parse).transpose()
}

/// For an instance that doesn't exist yet.
pub async fn new_revision(sources: &Sources, given: &Overlay) -> Result<Revision> {
    let version = sources.version(requested_version(given)?.as_ref()).await?;
    Ok(Revision {
        release: sources.describe(&version, None).await?,
        settings: Overlay::default(),
    })
}

/// How much of the installed release is settled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Settled {
    Nothing,
    /// It has written data, but has never worked, so its source may have been the wrong one.
    Version,
    Everything,
}

/// The release of a run that is no upgrade. Once there is data, it stays the one that wrote it.
pub async fn release_for(
    session: &Session,
    installed: &Release,
    settled: Settled,
    given: &Overlay,
) -> Result<Release> {
    let Session {
        sources, instance, ..
    } = session;
    let refusal = |cause: String, version: &str| {
        let upgrade = instance.command(&format!("upgrade --version {version}"));
        Error::refused(cause)
            .about(instance)
            .fix(format!("once {} runs, use `{upgrade}`", installed.version))
    };
    // A minor names whichever of its patches is installed.
    let other = requested_version(given)?.filter(|requested| !requested.admits(&installed.version));
    let release = match other {
        Some(_) if settled != Settled::Nothing => {
            let cause = format!(
                "has the data of {}, and this command never changes the version",
                installed.version
            );
            return Err(refusal(cause, given.get("version").unwrap_or_default()));
        }
        Some(requested) => {
            sources
                .describe(&sources.version(Some(&requested)).await?, None)
                .await?
        }
        None if sources.describes(&installed.version) => {
            sources.describe(&installed.version, None).await?
        }
        None => installed.clone(),
    };
    (settled != Settled::Everything || release.crds.digest == installed.crds.digest).ok_or_else(
        || {
            refusal(
                "has other CRDs than the release that you gave".into(),
                &installed.version.to_string(),
            )
        },
    )?;
    Ok(release)
}

/// Refuses a new registry or tag that no image would get, as after `--pin-digests`.
pub fn require_effect_on_images(stored: &Overlay, given: &Overlay) -> Result {
    use Component::{ApiServer, ControllerManager, Etcd};
    let merged = stored.with(given);
    let readers = [
        ("images.registry", ControllerManager),
        ("images.kubeRegistry", ApiServer),
        ("images.kubeTag", ApiServer),
        ("images.etcdTag", Etcd),
    ];
    Error::all(readers.into_iter().filter_map(|(key, component)| {
        let new = given.get(key).filter(|new| stored.get(key) != Some(new))?;
        let whole = component.image_key();
        let image = merged.get(&whole).filter(|_| !given.has(&whole))?;
        let pinned = image.contains('@') && !image.contains(new);
        pinned.then(|| {
            Error::bad_input(format!(
                "has no effect on images that are pinned, such as {image}"
            ))
            .about(key)
            .fix(format!(
                "reset each of them too, as in `--set {whole}=null`"
            ))
        })
    }))
}
