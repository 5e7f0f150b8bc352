//! Pure: a spec, keys and CRDs in, objects out. Install, dry run, `check` and `render` all use it.

pub mod access;
pub mod agent;
mod diff;
mod doors;
mod etcd;
mod helper;
mod karmada;
pub mod kinds;
pub mod kubeconfig;
pub mod login;
mod maintenance;
pub mod member;
mod monitoring;
pub mod operator;
mod patch;
mod pods;
mod puller;
pub mod references;
pub mod schema;
mod secrets;
mod template;

pub use diff::diff;
pub use doors::is_former_door;
pub use etcd::DATA_MOUNT;
pub use helper::{Mount, helper_pod};
pub use karmada::trusted_by;
pub use monitoring::PROMETHEUS_API;
pub use pods::{REVISION, SECRET_MOUNTS, revision_in_0_1, revision_of};
pub use puller::{herald, puller};
pub use secrets::{ENCRYPTED, KUBECONFIG};

use serde_json::json;

use crate::component::Component;
use crate::error::{Error, Result};
use crate::files;
use crate::instance::Instance;
use crate::object::{Fields, Id, Kind, Object, base64};
use crate::pki::Keys;
use crate::release::{Crds, Image, Release};
use crate::spec::{Spec, Workload};
use template::Templates;

/// An annotation that sums up the whole object, and so tells of fields that are no longer wanted.
pub const DIGEST: &str = "karmadm/digest";
pub const CRD_ARCHIVE: &str = "crds.tar.gz";

/// Every object of an instance, grouped by when it is applied.
#[derive(Clone, Default)]
pub struct Manifests {
    /// In the host: all that must be there before the first pod.
    pub foundation: Vec<Object>,
    pub workloads: Vec<(Workload, Object)>,
    /// In Karmada, like the rest: its namespace, roles, flow schemas and cluster-info.
    pub roles: Vec<Object>,
    pub crds: Vec<Object>,
    pub webhooks: Vec<Object>,
    pub api_services: Vec<(Component, Object)>,
}

pub fn render(spec: &Spec, keys: &Keys, crds: &Crds) -> Result<Manifests> {
    let templates = Templates::new(spec);
    let mut manifests = karmada::objects(spec, &templates, keys, crds)?;
    let secrets = secrets::secrets(spec, keys);
    manifests.foundation.extend(pods::service_accounts(spec));
    manifests.foundation.extend(secrets.iter().cloned());
    manifests.foundation.push(stored_crds(spec, crds));
    manifests.foundation.extend(etcd::objects(spec));
    for workload in spec.workloads() {
        let mut objects = templates.component(&workload, keys)?;
        let controller = objects.pop().expect("a template ends with its workload");
        manifests.foundation.extend(objects);
        let controller = pods::complete(spec, &workload, controller, &secrets);
        manifests.workloads.push((workload, controller));
    }
    manifests.foundation.extend(pods::disruption_budgets(spec));
    manifests.foundation.extend(doors::services(spec));
    monitoring::add(spec, &mut manifests)?;
    maintenance::add(spec, &mut manifests)?;

    let unmatched = spec
        .settings
        .patches
        .iter()
        .enumerate()
        .map(|(index, patch)| {
            manifests
                .patch(spec, patch)
                .map_err(|error| error.about(format!("patches[{index}]")))
        });
    Error::any(unmatched.collect::<Vec<_>>())?;
    for (workload, controller) in &mut manifests.workloads {
        pods::stamp_revision(spec, workload, controller, &secrets);
    }
    karmada::name_servers(&mut manifests);
    manifests
        .all_mut()
        .for_each(|object| stamp(&spec.instance, object));
    Ok(manifests)
}

/// Marks an object as the instance's, and with its digest.
fn stamp(instance: &Instance, object: &mut Object) {
    object.merge(&json!({ "metadata": { "labels": instance.labels() } }));
    let digest = short_digest(&object.0);
    object.merge(&json!({ "metadata": { "annotations": { DIGEST: digest } } }));
}

fn short_digest(value: &serde_json::Value) -> String {
    files::sha256(value.to_string())[..20].to_owned()
}

/// Where a release's CRD bundle is kept, so that later runs and rollbacks need no download.
pub fn stored_crds_id(instance: &Instance, release: &Release) -> Id {
    instance.id(
        Kind::CONFIG_MAP,
        &format!("crds-{}", &files::sha256(&release.crds.digest)[..8]),
    )
}

fn stored_crds(spec: &Spec, crds: &Crds) -> Object {
    let id = stored_crds_id(&spec.instance, &spec.release);
    Object::new(
        &id,
        json!({ "binaryData": { CRD_ARCHIVE: base64(&crds.archive) } }),
    )
}

impl Manifests {
    /// In the order of applying.
    pub fn host(&self) -> impl Iterator<Item = &Object> {
        self.foundation
            .iter()
            .chain(self.workloads.iter().map(|(_, object)| object))
    }

    /// In the order of applying.
    pub fn karmada(&self) -> impl Iterator<Item = &Object> {
        let api_services = self.api_services.iter().map(|(_, object)| object);
        self.roles
            .iter()
            .chain(&self.crds)
            .chain(api_services)
            .chain(&self.webhooks)
    }

    pub fn programs(&self) -> impl Iterator<Item = (Component, &Object)> {
        self.workloads
            .iter()
            .map(|(workload, object)| (workload.component, object))
    }

    /// The workloads of the components that `wanted` picks.
    pub fn workloads_of(&self, wanted: impl Fn(Component) -> bool) -> Vec<&Object> {
        self.programs()
            .filter(|(component, _)| wanted(*component))
            .map(|(_, object)| object)
            .collect()
    }

    /// The image of a component, after any patch.
    pub fn image(&self, component: Component) -> Option<&str> {
        Some(
            self.programs()
                .find(|(of, _)| *of == component)?
                .1
                .program()?
                .text("/image"),
        )
    }

    pub fn tag(&self, component: Component) -> Option<String> {
        Image::parse(self.image(component)?).ok()?.tag
    }

    fn all_mut(&mut self) -> impl Iterator<Item = &mut Object> {
        let paired = self.workloads.iter_mut().map(|(_, object)| object);
        let paired = paired.chain(self.api_services.iter_mut().map(|(_, object)| object));
        self.foundation
            .iter_mut()
            .chain(paired)
            .chain(&mut self.roles)
            .chain(&mut self.crds)
            .chain(&mut self.webhooks)
    }
}
