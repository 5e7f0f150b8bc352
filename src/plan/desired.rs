//! What one run of the pipeline is to bring about, and why.

use futures::future::try_join_all;

use super::revision::{self, Settled};
use super::{LiveState, Session};
use crate::component::Component;
use crate::config::Overlay;
use crate::error::{Error, Result};
use crate::object::Id;
use crate::pki::{Keys, Renewal};
use crate::record::{AdminFile, Goal, Journal, LastWorking, Record, Revision};
use crate::registry::{Registries, reference};
use crate::release::Release;
use crate::spec::{Hold, Spec};

/// What the user gave a command.
#[derive(Clone, Default)]
pub struct Given {
    pub overlay: Overlay,
    /// Whether it has a settings file or a version, as the command of a first install does.
    pub is_whole: bool,
    pub pins_digests: bool,
    pub admin_file: Option<AdminFile>,
}

pub struct Desired {
    pub release: Release,
    /// The stored settings and this run's, with the paths that are not stored.
    pub settings: Overlay,
    pub purpose: Purpose,
    pub pins_digests: bool,
    pub admin_file: Option<AdminFile>,
}

pub enum Purpose {
    /// Installs, repairs, or changes settings.
    Configure,
    /// A step of an upgrade, or a rollback.
    Move(Renewal),
    /// The way back from a failed run, with the keys that it should not have replaced.
    Undo(Keys),
    Renew(Renewal),
    Rotate(Rotation),
    /// Puts back the keys that the instance has lost, and its record if that is gone too.
    PutBack(Keys, Box<Record>),
    /// Restarts what keeps a member's first token. It carries a name for the new ones.
    NewTokens(String),
    /// Lets a restored control plane act on its members.
    Resume,
    /// Puts other data in place of the instance's.
    Replace(Box<Replacement>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rotation {
    AddSuccessors,
    Reissue,
    DropRetiring,
}

/// The data that a restore or an adoption brings.
pub struct Replacement {
    /// The work whose commit switches to it.
    pub goal: Goal,
    /// The record of the control plane that wrote it.
    pub source: Record,
    pub keys: Keys,
    pub hold: Option<Hold>,
    /// Whether it is quicker to send it to every member of etcd than to have all but the first join.
    pub is_small: bool,
    /// Another installer's objects, whose names the instance takes over.
    pub displaces: Vec<Id>,
}

impl Desired {
    pub fn new(revision: Revision, purpose: Purpose) -> Self {
        Self {
            release: revision.release,
            settings: revision.settings,
            purpose,
            pins_digests: false,
            admin_file: None,
        }
    }

    /// What was given, on top of what the instance has.
    pub async fn given(
        session: &Session,
        live: &LiveState,
        given: &Given,
        purpose: Purpose,
    ) -> Result<Self> {
        let Some(record) = &live.record else {
            let first = revision::new_revision(&session.sources, &given.overlay).await?;
            return Ok(Self::new(first, purpose).with(given));
        };
        let mut base = live.intended()?;
        // Settings that have never worked would only stand in the way of a corrected install.
        if record.last_working == LastWorking::Never && given.is_whole {
            base.settings = Overlay::default();
        }
        let settled = match record.last_working {
            _ if !record.placement.has_data => Settled::Nothing,
            LastWorking::Never => Settled::Version,
            _ => Settled::Everything,
        };
        revision::require_effect_on_images(&base.settings, &given.overlay)?;
        base.release =
            revision::release_for(session, &base.release, settled, &given.overlay).await?;
        Ok(Self::new(base, purpose).with(given))
    }

    /// What was given, on top of the revision that some data was written under.
    pub async fn over(
        session: &Session,
        mut base: Revision,
        given: &Given,
        purpose: Purpose,
    ) -> Result<Self> {
        base.release =
            revision::release_for(session, &base.release, Settled::Everything, &given.overlay)
                .await?;
        Ok(Self::new(base, purpose).with(given))
    }

    pub fn with(self, given: &Given) -> Self {
        Self {
            settings: self.settings.with(&given.overlay),
            pins_digests: given.pins_digests,
            admin_file: given.admin_file.clone(),
            ..self
        }
    }

    pub fn revision(&self) -> Revision {
        Revision {
            release: self.release.clone(),
            settings: self.settings.stored(),
        }
    }

    /// The data that is to come, until the record has switched to it.
    pub fn incoming(&self, live: &LiveState) -> Option<&Replacement> {
        let Purpose::Replace(replacement) = &self.purpose else {
            return None;
        };
        let is_committed = live.has_done(&replacement.goal, Journal::COMMIT);
        (!is_committed).then_some(replacement)
    }

    /// Gives each image without a digest the one that its registry has now, if the user asked for that.
    pub async fn pin_digests(&mut self, live: &LiveState) -> Result {
        if !std::mem::take(&mut self.pins_digests) {
            return Ok(());
        }
        let record = self
            .incoming(live)
            .map(|incoming| &incoming.source)
            .or(live.record.as_ref());
        let spec = Spec {
            instance: live.instance.clone(),
            release: self.release.clone(),
            settings: self.settings.settings()?,
            placement: record.map_or_default(|record| record.placement.clone()),
            node_addresses: Vec::new(),
        };
        let registries = Registries::new()?;
        let images = spec
            .settings
            .components()
            .chain([Component::Agent])
            .map(|component| (component, spec.image(component)));
        let pinned =
            images
                .filter(|(_, image)| !image.contains('@'))
                .map(async |(component, image)| {
                    match registries.manifest(&reference(&image)?).await {
                        Ok(manifest) => Ok::<_, Error>(Some((
                            component.image_key(),
                            format!("{image}@{}", manifest.digest()),
                        ))),
                        // The mirror of a control plane with no pull member may well lack it.
                        Err(_) if component == Component::Agent => Ok(None),
                        Err(error) => Err(error),
                    }
                });
        let pinned = try_join_all(pinned).await?;
        pinned
            .iter()
            .flatten()
            .try_for_each(|(key, image)| self.settings.set(key, &[image]))
    }
}

impl Purpose {
    /// Whether it may change the version over existing data.
    pub fn is_a_move(&self) -> bool {
        matches!(self, Self::Move(_) | Self::Undo(_))
    }

    pub(super) fn renewal(&self, spec: &Spec) -> Renewal {
        match self {
            Self::Move(renewal) | Self::Renew(renewal) => *renewal,
            Self::Rotate(Rotation::Reissue) => Renewal::AllButApiServer,
            // An old backup's certificates may be about to end, and every pod starts anew anyway.
            Self::Replace(_) => Renewal::EndingWithin(spec.settings.renew_within()),
            _ => Renewal::None,
        }
    }

    /// The keys to start from. Those that are newer than a backup's are the ones that agents and users have.
    pub(super) fn keys(&self, live: &Keys, spec: &Spec) -> Keys {
        match self {
            Self::PutBack(saved, _) => live.or(saved),
            Self::Replace(replacement) => live.or(&replacement.keys),
            Self::Undo(earlier) => earlier.or(live),
            Self::Rotate(Rotation::AddSuccessors) => live.with_salvaged_authorities(spec),
            _ => live.clone(),
        }
    }
}
