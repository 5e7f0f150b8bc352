//! `render` and `images`: what `init` would apply, with no cluster at hand.

use std::path::Path;

use crate::checks::guards::version::check_agent;
use crate::component::{Component, Role};
use crate::config::{Overlay, ServiceType, Settings, yaml_options};
use crate::engine::Engine;
use crate::error::{Context, Error, Result};
use crate::files;
use crate::instance::Instance;
use crate::object::{Fields, Kind, Object, to_yaml_stream};
use crate::pki::{Keys, Renewal, Supplied};
use crate::plan::{USUAL_PORT, storage};
use crate::release::{Crds, LockedRelease, Release, check_arguments, check_images};
use crate::render::{Manifests, render, stored_crds_id};
use crate::spec::{EtcdMember, Placement, Spec, Storage};

/// Objects for one cluster that can be applied together.
pub struct Stage {
    pub name: &'static str,
    pub is_for_host: bool,
    pub objects: Vec<Object>,
}

fn spec(given: &Overlay, release: Release) -> Result<Spec> {
    let instance = Instance::new(given.get("name"), given.get("namespace"))?;
    let settings = given.settings()?;
    let placement = placement(&instance, &settings)?;
    Ok(Spec {
        instance,
        release,
        settings,
        placement,
        node_addresses: Vec::new(),
    })
}

/// What `init` would ask the host must come from the settings.
fn placement(instance: &Instance, settings: &Settings) -> Result<Placement> {
    // A claim that names no class gets the host's default.
    let storage = storage(
        settings,
        None,
        Some(""),
        false,
        &format!("{}-{}", instance.namespace, instance.name),
    )?;
    let node = settings
        .pods(Component::Etcd)
        .node_selector
        .get("kubernetes.io/hostname")
        .cloned();
    let member = |index: u16| EtcdMember {
        node: node.clone(),
        id: None,
        is_learner: false,
        is_seeded: false,
        directory: format!("member-{index}"),
    };
    let count = if settings.has_external_etcd() {
        0
    } else {
        settings.replicas(Component::Etcd)
    };
    let usual_port = (settings.access.service_type == ServiceType::NodePort).then_some(USUAL_PORT);
    Ok(Placement {
        storage,
        members: (0..count).map(member).collect(),
        node_port: settings.access.node_port.or(usual_port),
        ..Placement::default()
    })
}

fn locked(spec: &Spec, keys: &Keys, crds: &Crds) -> Result<Manifests> {
    let manifests = render(spec, keys, crds)?;
    let Spec {
        release, settings, ..
    } = spec;
    Error::any([
        check_images(release, manifests.programs()),
        check_arguments(release, settings),
        check_agent(spec),
    ])
    .map(|()| manifests)
}

pub fn images(given: &Overlay, release: Release) -> Result<Vec<String>> {
    let spec = spec(given, release)?;
    let manifests = locked(&spec, &Keys::default(), &Crds::default())?;
    let containers = manifests
        .programs()
        .flat_map(|(_, workload)| workload.containers());
    let mut images: Vec<_> = containers
        .map(|container| container.text("/image").to_owned())
        .collect();
    // A helper pod runs it, to check an external etcd's prefix.
    images.extend(
        spec.settings
            .has_external_etcd()
            .then(|| spec.image(Component::Etcd)),
    );
    images.push(spec.image(Component::Agent));
    images.extend(spec.settings.maintenance_image());
    images.sort();
    images.dedup();
    Ok(images)
}

/// The stages hold no Secret. Those are in the file `keys`, which is made if need be, and otherwise read.
pub fn stages(
    engine: &Engine,
    given: &Overlay,
    locked_release: &LockedRelease,
    keys: Option<&Path>,
) -> Result<Vec<Stage>> {
    let spec = spec(given, locked_release.release().clone())?;
    let Spec {
        instance,
        release,
        placement,
        ..
    } = &spec;
    if matches!(placement.storage, Storage::HostPath { .. })
        && placement.members.iter().any(|member| member.node.is_none())
    {
        return Err(Error::bad_input("a hostPath needs a node")
            .fix("pass --etcd-node-selector-labels kubernetes.io/hostname=NODE"));
    }
    let crds = locked_release.crds();
    let manifests = match keys {
        Some(path) => with_keys(engine, &spec, crds, path)?,
        None => locked(&spec, &Keys::default(), crds)?,
    };
    let Manifests {
        foundation,
        workloads,
        roles,
        crds,
        webhooks,
        api_services,
    } = manifests;
    let namespace = Object::new(
        &Kind::NAMESPACE.id(None, &instance.namespace),
        serde_json::json!({}),
    );
    let is_plain = |object: &Object| {
        !object.is(Kind::SECRET) && object.id() != stored_crds_id(instance, release)
    };
    let is_late =
        |component: Component| component.row().role == Role::Controller || component.row().addon;
    let (late, early): (Vec<_>, Vec<_>) = workloads
        .into_iter()
        .partition(|(workload, _)| is_late(workload.component));
    let servers = [namespace]
        .into_iter()
        .chain(foundation.into_iter().filter(is_plain))
        .chain(early.into_iter().map(|(_, object)| object));
    let inside = roles
        .into_iter()
        .chain(crds)
        .chain(api_services.into_iter().map(|(_, object)| object))
        .chain(webhooks);
    Ok(vec![
        Stage {
            name: "1-host-servers",
            is_for_host: true,
            objects: servers.collect(),
        },
        Stage {
            name: "2-karmada",
            is_for_host: false,
            objects: inside.collect(),
        },
        Stage {
            name: "3-host-controllers",
            is_for_host: true,
            objects: late.into_iter().map(|(_, object)| object).collect(),
        },
    ])
}

fn with_keys(engine: &Engine, spec: &Spec, crds: &Crds, path: &Path) -> Result<Manifests> {
    let text = if path.exists() {
        files::read_text(path)?
    } else {
        String::new()
    };
    let known: Vec<Object> = serde_saphyr::from_multiple_with_options(&text, yaml_options())
        .or_bad_input(path.display())?;
    if !known
        .iter()
        .all(|object| object.is(Kind::SECRET) && spec.instance.owns(object))
    {
        return Err(Error::refused("holds more than this instance's Secrets")
            .about(path.display())
            .fix("choose another --keys"));
    }
    let supplied = Supplied::read(spec, None)?;
    let keys = Keys::from_secrets(&spec.instance, known.iter()).completed(
        spec,
        &supplied,
        Renewal::None,
    )?;
    let manifests = locked(spec, &keys, crds)?;
    let secrets = to_yaml_stream(
        manifests
            .foundation
            .iter()
            .filter(|object| object.is(Kind::SECRET)),
    );
    if secrets != text {
        engine.write_file(path, secrets)?;
    }
    Ok(manifests)
}
