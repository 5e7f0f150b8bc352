//! Pure: the revisions that lead from the installed one to the target, and back.

use crate::component::{Component, Origin};
use crate::config::Overlay;
use crate::error::{Error, Result};
use crate::pki::Renewal;
use crate::record::{Goal, LastWorking, Record, Revision, Step};
use crate::release::{Image, Release, Version, etcd_steps, kubernetes_steps};
use crate::spec::Placement;

const KUBE_TAG: &str = "images.kubeTag";
const ETCD_TAG: &str = "images.etcdTag";

pub struct Destination {
    /// One for each minor on the way. The last is the target.
    pub releases: Vec<Release>,
    pub overlay: Overlay,
    /// The last is the one to end on. Others name the patches to use on the way.
    pub kube_tags: Vec<String>,
    /// Whether etcd and Kubernetes follow the target's defaults.
    pub dependencies: bool,
}

fn of(origin: Origin) -> impl Iterator<Item = Component> {
    Component::all().filter(move |component| component.row().origin == origin)
}

fn image_keys(origin: Origin) -> impl Iterator<Item = String> {
    of(origin).map(Component::image_key)
}

/// The tag of a component's image override, if it has one.
fn overridden_tag(settings: &Overlay, component: Component) -> Option<String> {
    Image::parse(settings.get(&component.image_key())?)
        .ok()?
        .tag
}

/// Moves the image overrides of `origin` to `tag`. They keep their repository.
fn retag(settings: &mut Overlay, origin: Origin, tag: &str) -> Result {
    for key in image_keys(origin) {
        let Some(image) = settings.get(&key).map(Image::parse).transpose()? else {
            continue;
        };
        let has_tag = match origin {
            Origin::Karmada => image.version() == Version::of_tag(tag),
            _ => image.tag.as_deref() == Some(tag),
        };
        if has_tag {
            continue;
        }
        let retagged = format!("{}:{tag}", image.repository);
        if image.has_digest {
            return Err(Error::refused(format!(
                "is pinned by digest, which can't follow it to {tag}"
            ))
            .about(key)
            .fix(format!(
                "pass --pin-digests, or give {retagged}@sha256:… one minor at a time"
            )));
        }
        settings.set(&key, &[&retagged])?;
    }
    Ok(())
}

/// Takes the digests off the image overrides.
pub fn unpin(settings: &mut Overlay) -> Result {
    for key in Component::all().map(Component::image_key) {
        if let Some((image, _)) = settings.get(&key).and_then(|image| image.split_once('@')) {
            let image = image.to_owned();
            settings.set(&key, &[&image])?;
        }
    }
    Ok(())
}

/// etcd's own settings first, then Karmada, etcd and Kubernetes, each minor by minor.
pub fn steps(record: &Record, to: &Destination) -> Result<Vec<Step>> {
    let wanted = record.revision.settings.with(&to.overlay).stored();
    let target = to.releases.last().expect("an upgrade has a target");
    let mut walk = Walk {
        current: record.revision.clone(),
        kubernetes: record.placement.kubernetes_tag.clone(),
        given_kube_tags: &to.kube_tags,
        steps: Vec::new(),
    };

    walk.step("Update etcd", |settings| {
        settings.copy("components.etcd", &wanted);
        settings.copy(ETCD_TAG, &wanted);
        Ok(())
    })?;
    for release in &to.releases {
        // What was given for this run is for the version lock to judge, as it is.
        let given = (release == target).then_some(&to.overlay);
        walk.karmada_to(release, &wanted, given)?;
    }
    if to.dependencies {
        walk.etcd_to(&target.etcd, &record.placement)?;
    }
    if let Some(tag) = to.kubernetes_tag(target, &walk) {
        walk.kubernetes_to(&tag)?;
    }
    walk.step("Change Kubernetes' images", |settings| {
        let given = image_keys(Origin::Kubernetes).filter(|key| to.overlay.get(key).is_some());
        given.for_each(|key| settings.copy(&key, &wanted));
        Ok(())
    })?;
    Ok(walk.steps)
}

impl Destination {
    /// The tag that Kubernetes is to end on, if it is to move.
    fn kubernetes_tag(&self, target: &Release, walk: &Walk) -> Option<String> {
        let given = self
            .kube_tags
            .last()
            .map(String::as_str)
            .or(self.overlay.get(KUBE_TAG));
        let given = given
            .map(String::from)
            .or(overridden_tag(&self.overlay, Component::ApiServer));
        let default = Version::of_tag(&target.kubernetes).filter(|_| self.dependencies);
        let Some(default) = default else {
            return given;
        };
        let is_on_the_way = |tag: &String| {
            Version::of_tag(tag).is_some_and(|given| given.minor() < default.minor())
        };
        let is_behind = walk
            .running_kubernetes()
            .is_some_and(|running| running < default);
        given
            .filter(|tag| !is_on_the_way(tag))
            .or(is_behind.then(|| target.kubernetes.clone()))
    }
}

struct Walk<'a> {
    current: Revision,
    kubernetes: Option<String>,
    given_kube_tags: &'a [String],
    steps: Vec<Step>,
}

impl Walk<'_> {
    /// Adds a step that changes the settings, unless it would change nothing.
    fn step(&mut self, name: &str, change: impl FnOnce(&mut Overlay) -> Result) -> Result {
        let mut next = self.current.clone();
        change(&mut next.settings)?;
        self.step_to(name, next);
        Ok(())
    }

    fn step_to(&mut self, name: &str, revision: Revision) {
        if revision != self.current {
            self.current = revision.clone();
            self.steps.push(Step {
                name: name.into(),
                revision,
                renewal: Renewal::None,
            });
        }
    }

    fn karmada_to(
        &mut self,
        release: &Release,
        wanted: &Overlay,
        given: Option<&Overlay>,
    ) -> Result {
        let oldest = &release.oldest_kubernetes;
        if self
            .running_kubernetes()
            .is_some_and(|running| running.minor() < oldest.minor())
        {
            let is_of_that_minor =
                |tag: &&String| Version::of_tag(tag).is_some_and(|it| it.minor() == oldest.minor());
            let tag = self.given_kube_tags.iter().find(is_of_that_minor).cloned();
            self.kubernetes_to(&tag.unwrap_or(oldest.to_string()))?;
        }
        let mut settings = wanted.clone();
        for key in image_keys(Origin::Kubernetes).chain([KUBE_TAG.into()]) {
            settings.copy(&key, &self.current.settings);
        }
        let is_given = |key: &String| given.is_some_and(|given| given.get(key).is_some());
        let given = Vec::from_iter(image_keys(Origin::Karmada).filter(is_given));
        given
            .iter()
            .for_each(|key| settings.copy(key, &Overlay::default()));
        retag(&mut settings, Origin::Karmada, &release.version.to_string())?;
        given.iter().for_each(|key| settings.copy(key, wanted));
        let revision = Revision {
            release: release.clone(),
            settings,
        };
        self.step_to(&format!("Karmada {}", release.version), revision);
        Ok(())
    }

    /// An external etcd has no tag, and stays as it is.
    fn etcd_to(&mut self, tag: &str, placement: &Placement) -> Result {
        let settings = &self.current.settings;
        let chosen =
            overridden_tag(settings, Component::Etcd).or(settings.get(ETCD_TAG).map(String::from));
        let running = placement
            .etcd_tag
            .clone()
            .map(|stored| chosen.unwrap_or(stored));
        let running = running.and_then(|running| Version::of_tag(&running));
        let Some(running) = running.filter(|running| Some(running) < Version::of_tag(tag).as_ref())
        else {
            return Ok(());
        };
        for tag in etcd_steps(&running, tag) {
            self.step(&format!("etcd {tag}"), |settings| {
                settings.set(ETCD_TAG, &[&tag])?;
                retag(settings, Origin::Etcd, &tag)
            })?;
        }
        Ok(())
    }

    fn running_kubernetes(&self) -> Option<Version> {
        Version::of_tag(self.kubernetes.as_deref()?)
    }

    fn kubernetes_to(&mut self, tag: &str) -> Result {
        let moves = self.kubernetes.as_deref() != Some(tag);
        let Some(running) = self.running_kubernetes().filter(|_| moves) else {
            return Ok(());
        };
        for tag in kubernetes_steps(&running, tag, self.given_kube_tags) {
            self.step(&format!("Kubernetes {tag}"), |settings| {
                settings.set(KUBE_TAG, &[&tag])?;
                retag(settings, Origin::Kubernetes, &tag)
            })?;
            self.kubernetes = Some(tag);
        }
        Ok(())
    }
}

/// The revision that a new command starts from. The settings of a change that never worked are not kept.
pub fn intended(record: &Record, running: &Placement) -> Result<Revision> {
    match (record.goal(), &record.last_working) {
        (Some(Goal::Rollback { to }), _) => Ok(to.clone()),
        (Some(Goal::Upgrade { .. }), _) | (_, LastWorking::Never | LastWorking::Current) => {
            Ok(record.revision.clone())
        }
        (_, LastWorking::Earlier(earlier)) => undone(earlier, &record.revision, running),
    }
}

/// All of `earlier`, except what can't go back: etcd and Kubernetes stay at what last ran, and claims don't shrink.
pub fn undone(earlier: &Revision, current: &Revision, placement: &Placement) -> Result<Revision> {
    let mut settings = earlier.settings.clone();
    settings.copy("etcd.size", &current.settings);
    for (origin, setting, running) in [
        (Origin::Etcd, ETCD_TAG, &placement.etcd_tag),
        (Origin::Kubernetes, KUBE_TAG, &placement.kubernetes_tag),
    ] {
        let Some(running) = running else { continue };
        let runs = |tag: Option<String>| tag.as_ref() == Some(running);
        for component in of(origin) {
            if runs(overridden_tag(&current.settings, component))
                && !runs(overridden_tag(&settings, component))
            {
                settings.copy(&component.image_key(), &current.settings);
            }
        }
        retag(&mut settings, origin, running)?;
        if settings.get(setting).is_some() {
            settings.set(setting, &[running])?;
        }
    }
    Ok(Revision {
        settings,
        ..earlier.clone()
    })
}

/// The earlier version with what belongs to it, and today's other settings.
pub fn rolled_back(earlier: &Revision, current: &Revision) -> Revision {
    let mut settings = current.settings.clone();
    for component in of(Origin::Karmada) {
        for field in ["image", "extraArgs", "removeArgs", "featureGates"] {
            let key = format!("components.{}.{field}", component.row().key);
            settings.copy(&key, &earlier.settings);
        }
    }
    Revision {
        settings,
        ..earlier.clone()
    }
}
