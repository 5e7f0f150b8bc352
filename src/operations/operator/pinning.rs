//! Holds a Karmada object to one release. The operator has no version field, and would mix them.

use serde_json::{Value, json};

use crate::component::{Component, Origin};
use crate::error::{Error, Result};
use crate::object::{Fields, Object};
use crate::release::{Image, Release, Version, check_program};

pub const CRD_URL: &str = "/spec/crdTarball/httpSource/url";
pub const VOLUME: &str = "/spec/components/etcd/local/volumeData";

/// Where a component's settings are.
pub fn place(component: Component) -> String {
    format!(
        "/spec/components/{}{}",
        component.upstream_key(),
        if component == Component::Etcd {
            "/local"
        } else {
            ""
        }
    )
}

/// The components that the operator runs for this object.
pub fn components(karmada: &Object) -> impl Iterator<Item = Component> {
    Component::in_host().filter(|component| match component {
        Component::Etcd => karmada.at("/spec/components/etcd/external").is_null(),
        Component::Descheduler | Component::Search | Component::SchedulerEstimator => {
            !karmada.at(&place(*component)).is_null()
        }
        _ => true,
    })
}

pub fn tag(karmada: &Object, component: Component) -> Option<&str> {
    karmada.at(&place(component))["imageTag"]
        .as_str()
        .filter(|tag| !tag.is_empty())
}

pub fn put(karmada: &mut Object, pointer: &str, value: Value) {
    karmada.merge(
        &pointer
            .rsplit('/')
            .filter(|key| !key.is_empty())
            .fold(value, |value, key| json!({ key: value })),
    );
}

/// Fills in the tags and the CRD address that are left out. etcd and Kubernetes stay as they are in `live`.
pub fn pin(karmada: &mut Object, live: Option<&Object>, release: &Release) {
    for component in
        Vec::from_iter(components(karmada).filter(|component| tag(karmada, *component).is_none()))
    {
        let running = live.and_then(|live| tag(live, component)).map(String::from);
        let pinned = match component.row().origin {
            Origin::Karmada => release.version.to_string(),
            Origin::Kubernetes => running.unwrap_or(release.kubernetes.clone()),
            Origin::Etcd => running.unwrap_or(release.etcd.clone()),
        };
        put(
            karmada,
            &format!("{}/imageTag", place(component)),
            json!(pinned),
        );
    }
    if karmada.text(CRD_URL).is_empty() {
        put(karmada, CRD_URL, json!(release.crds_url()));
    }
}

pub fn check_tags(karmada: &Object, release: &Release) -> Result {
    Error::any(components(karmada).map(|component| {
        let repository = karmada.at(&place(component))["imageRepository"]
            .as_str()
            .unwrap_or(component.row().program)
            .into();
        let tag = tag(karmada, component)
            .and_then(|tag| tag.split('@').next())
            .map(Into::into);
        check_program(
            release,
            component,
            &Image {
                repository,
                tag,
                has_digest: false,
            },
        )
        .map_err(|error| error.about(component.upstream_key()))
    }))
}

/// The release that an address has in its path.
pub fn version_in(url: &str) -> Option<Version> {
    url.split('/')
        .filter(|part| part.starts_with('v'))
        .find_map(|part| part.parse().ok())
}

/// The address of `release`'s bundle: the object's, with the new version wherever it has the old one.
pub fn moved_url(karmada: &Object, release: &Release) -> String {
    let url = karmada.text(CRD_URL);
    let running = tag(karmada, Component::ControllerManager).and_then(Version::of_tag);
    let bare = |version: &Version| version.to_string().split_off(1);
    let old = running
        .into_iter()
        .chain(version_in(url))
        .find(|old| url.contains(&bare(old)));
    match old {
        _ if url.is_empty() => release.crds_url(),
        Some(old) => url.replace(&bare(&old), &bare(&release.version)),
        None => url.into(),
    }
}
