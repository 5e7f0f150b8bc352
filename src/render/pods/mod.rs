//! What the pods of every component have in common, applied once.

mod arguments;
mod base;
mod mounts;
mod probes;
mod revision;
mod workload;

pub use arguments::arguments;
pub use base::{base_spec, program};
pub use mounts::{SECRET_MOUNTS, mount, mount_secrets};
pub use probes::fit as fit_probes;
pub use revision::{REVISION, revision_in_0_1, revision_of, stamp_revision};
pub use workload::add_extras;
pub use workload::complete;

use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::ServiceAccount;
use k8s_openapi::api::policy::v1::{PodDisruptionBudget, PodDisruptionBudgetSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use serde_json::json;

use crate::component::Component;
use crate::instance::{COMPONENT, Instance, WORKLOAD};
use crate::object::{Kind, Object};
use crate::spec::{Spec, Workload};

pub type Labels = BTreeMap<String, String>;

/// The labels that tell a workload's pods from all others.
pub fn selector(instance: &Instance, workload: &Workload) -> Labels {
    labels_with(instance, WORKLOAD, &workload.suffix)
}

/// The instance's labels, and one more.
pub fn labels_with(instance: &Instance, key: &str, value: &str) -> Labels {
    let mut labels: Labels = serde_json::from_value(instance.labels()).expect("labels are texts");
    labels.insert(key.into(), value.into());
    labels
}

/// Selects the pods that have all of these labels.
pub fn matching(labels: Labels) -> LabelSelector {
    LabelSelector {
        match_labels: Some(labels),
        ..LabelSelector::default()
    }
}

/// Selects a component's pods, over all of its workloads.
fn component_selector(instance: &Instance, component: Component) -> LabelSelector {
    matching(labels_with(instance, COMPONENT, component.name()))
}

/// Makes an account for each component that the settings give none.
pub fn service_accounts(spec: &Spec) -> Vec<Object> {
    let account = ServiceAccount {
        automount_service_account_token: Some(false),
        ..ServiceAccount::default()
    };
    let settings = &spec.settings;
    settings
        .components()
        .filter(|component| settings.pods(*component).service_account_name.is_none())
        .map(|component| {
            spec.instance
                .object(Kind::SERVICE_ACCOUNT, component.name(), json!(account))
        })
        .collect()
}

/// Makes a budget for each component with several replicas.
/// A budget on a single pod would only block the draining of its node.
pub fn disruption_budgets(spec: &Spec) -> Vec<Object> {
    spec.settings
        .components()
        .filter(|component| spec.settings.replicas(*component) > 1)
        .map(|component| disruption_budget(spec, component))
        .collect()
}

fn disruption_budget(spec: &Spec, component: Component) -> Object {
    // A number to keep, because etcd's pods have several controllers.
    let kept = spec.settings.replicas(component) - 1;
    let budget = PodDisruptionBudget {
        spec: Some(PodDisruptionBudgetSpec {
            min_available: Some(IntOrString::Int(kept.into())),
            selector: Some(component_selector(&spec.instance, component)),
            ..PodDisruptionBudgetSpec::default()
        }),
        ..PodDisruptionBudget::default()
    };
    spec.instance
        .object(Kind::DISRUPTION_BUDGET, component.name(), json!(budget))
}
