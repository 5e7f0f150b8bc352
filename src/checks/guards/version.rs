//! Is it one release in every part, and can the move be taken back?

use crate::component::Component;
use crate::error::{Error, Result};

use crate::plan::{Desired, LiveState, Plan};
use crate::release::{self, Image, Release, Version};
use crate::render::{Manifests, agent};
use crate::spec::{Placement, Spec};

pub fn check(live: &LiveState, desired: &Desired, plan: &Plan) -> Result {
    let Plan {
        spec, manifests, ..
    } = plan;
    let is_a_move = desired.purpose.is_a_move();
    Error::any([
        is_in_every_part(spec, manifests, is_a_move),
        Error::all(plan.objections.crds.clone()),
        if is_a_move {
            Ok(())
        } else {
            stays(live, desired, plan)
        },
    ])
}

/// Checks the images and arguments against the release, and etcd and Kubernetes against what last ran.
pub fn is_in_every_part(spec: &Spec, manifests: &Manifests, is_a_move: bool) -> Result {
    let release = match is_a_move {
        true => &accepting(&spec.release, &spec.placement),
        false => &spec.release,
    };
    let moves = moves(&spec.placement, manifests).map(|(component, from, to)| match component {
        Component::Etcd => release::check_etcd_move(&from, &to),
        _ => release::check_kubernetes_move(&from, &to),
    });
    let parts = [
        release::check_images(release, manifests.programs()),
        release::check_arguments(release, &spec.settings),
        check_agent(spec),
    ];
    Error::any(parts.into_iter().chain(moves))
}

pub fn check_agent(spec: &Spec) -> Result {
    let deployment = agent::for_any_member(spec)?;
    release::check_images(&spec.release, [(Component::Agent, &deployment)].into_iter())
}

/// The release, made to accept what runs. etcd and Kubernetes don't go back with a rollback.
fn accepting(release: &Release, running: &Placement) -> Release {
    let mut release = release.clone();
    let tags = [
        (&mut release.etcd, &running.etcd_tag),
        (&mut release.kubernetes, &running.kubernetes_tag),
    ];
    for (default, running) in tags {
        if let Some(newer) = running
            .as_ref()
            .filter(|tag| Version::of_tag(tag) > Version::of_tag(default))
        {
            default.clone_from(newer);
        }
    }
    release
}

/// Refuses another version than the one that wrote the data.
fn stays(live: &LiveState, desired: &Desired, plan: &Plan) -> Result {
    let written_by = match (desired.incoming(live), &live.record) {
        _ if !plan.spec.placement.has_data => None,
        (Some(incoming), _) => Some(incoming.source.revision.release.version.clone()),
        (None, Some(_)) => Some(live.intended()?.release.version),
        (None, None) => live.labelled_version(),
    };
    let wanted = &plan.spec.release.version;
    written_by
        .filter(|version| version != wanted)
        .map_or(Ok(()), |other| {
            Err(Error::refused(format!(
                "has the data of {other}, and only `upgrade` may bring it to {wanted}"
            ))
            .about(&live.instance))
        })
}

/// The versions of kube-apiserver and etcd that last ran, and those that would.
fn moves(
    running: &Placement,
    manifests: &Manifests,
) -> impl Iterator<Item = (Component, Version, Version)> {
    let tags = [
        (Component::ApiServer, &running.kubernetes_tag),
        (Component::Etcd, &running.etcd_tag),
    ];
    tags.into_iter().filter_map(|(component, tag)| {
        let to = Image::version_of(manifests.image(component)?)?;
        Some((component, Version::of_tag(tag.as_ref()?)?, to))
    })
}

/// Names each move to a newer minor. An older one may not read what that stores.
pub fn irreversible_moves(running: &Placement, manifests: &Manifests) -> Vec<String> {
    moves(running, manifests)
        .filter(|(_, from, to)| running.has_data && to.minor() > from.minor())
        .map(|(component, from, to)| {
            format!("{} moves from {from} to {to}", component.row().program)
        })
        .collect()
}
