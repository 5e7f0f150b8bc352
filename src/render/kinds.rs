//! The kinds that an instance can have in the host.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Manifests, render};
use crate::config::Overlay;
use crate::instance::Instance;
use crate::object::{Id, Object};
use crate::pki::Keys;
use crate::release::{Crds, catalog};
use crate::spec::{EtcdMember, Placement, Spec, Storage};

/// Settings that give an instance each of the kinds that any may come to have.
const USUAL: &str = "ha: true, addons: {descheduler: true, search: true, metricsAdapter: true, schedulerEstimator: {a: {}}}";

/// The features with kinds that an instance has no use for without them.
const OPTIONAL: &str = "maintenance: {imageRepository: a}, monitoring: {enabled: true}";

/// Names each kind as kubectl does: `plural.group`.
#[derive(Serialize, Deserialize)]
pub struct Resources {
    pub usual: BTreeSet<String>,
    pub all: BTreeSet<String>,
}

/// A test keeps this equal to [`Resources::rendered`], which would cost every run more than its own rendering.
pub static RESOURCES: LazyLock<Resources> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../assets/resources.json")).expect("valid JSON")
});

impl Resources {
    pub fn rendered() -> Self {
        Self {
            usual: resources_of(&rendered(USUAL)),
            all: resources_of(&rendered(&format!("{USUAL}, {OPTIONAL}"))),
        }
    }
}

/// Where the objects of the optional features would be in an instance's namespace.
pub fn optional_collections(instance: &Instance) -> BTreeSet<Id> {
    let namespace = Some(instance.namespace.clone());
    let collection = |object: &Object| Id {
        namespace: namespace.clone(),
        ..object.id().collection()
    };
    rendered(OPTIONAL).host().map(collection).collect()
}

fn rendered(settings: &str) -> Manifests {
    let manifests = Overlay::from_yaml(&format!("{{{settings}}}")).and_then(|settings| {
        let spec = Spec {
            instance: Instance::new(None, None)?,
            release: catalog::newest_stable().clone(),
            settings: settings.settings()?,
            node_addresses: Vec::new(),
            placement: Placement {
                storage: Storage::Claim {
                    class: String::new(),
                },
                members: vec![EtcdMember::new(None)],
                has_monitors: true,
                ..Placement::default()
            },
        };
        render(&spec, &Keys::default(), &Crds::default())
    });
    manifests.expect("our own settings render")
}

pub fn resources_of(manifests: &Manifests) -> BTreeSet<String> {
    let resources = manifests.host().map(|object| object.id().resource());
    resources
        .map(|each| format!("{}.{}", each.plural, each.group))
        .collect()
}
