//! Finds the components whose rollout would wait for a node that isn't there.

use std::collections::BTreeSet;

use k8s_openapi::api::apps::v1::Deployment;
use k8s_openapi::api::core::v1::{PodAffinityTerm, PodTemplateSpec};
use kube::core::{Selector, SelectorExt};

use super::Nodes;
use crate::component::Component;
use crate::config::Settings;
use crate::kube::Meta;
use crate::render::Manifests;

const NODE: &str = "kubernetes.io/hostname";

/// The components whose replicas take up each place that their next pod could have.
pub fn crowded(settings: &Settings, manifests: &Manifests, nodes: &Nodes) -> BTreeSet<Component> {
    let crowded = manifests.programs().filter_map(|(component, workload)| {
        let wanted = workload.typed::<Deployment>().ok()?.spec?;
        let usable = nodes.usable_by(&settings.pods(component));
        let places =
            |key: &str| BTreeSet::from_iter(usable.iter().filter_map(|node| node.label(key))).len();
        let fewest = exclusive_within(&wanted.template)
            .into_iter()
            .map(places)
            .min()?;
        (1..=wanted.replicas? as usize)
            .contains(&fewest)
            .then_some(component)
    });
    crowded.collect()
}

/// The topology keys within which a pod allows no successor beside it.
fn exclusive_within(template: &PodTemplateSpec) -> Vec<&str> {
    let Some(pod) = &template.spec else {
        return Vec::new();
    };
    let labels = template
        .metadata
        .as_ref()
        .and_then(|metadata| metadata.labels.clone())
        .unwrap_or_default();
    let repels_itself = |term: &&PodAffinityTerm| {
        let spares_others = term
            .match_label_keys
            .iter()
            .flatten()
            .any(|key| key == "pod-template-hash");
        let selector = term
            .label_selector
            .clone()
            .and_then(|selector| Selector::try_from(selector).ok());
        !spares_others && selector.is_some_and(|selector| selector.matches(&labels))
    };
    let rules = pod
        .affinity
        .iter()
        .flat_map(|affinity| &affinity.pod_anti_affinity);
    let terms = rules
        .flat_map(|rules| &rules.required_during_scheduling_ignored_during_execution)
        .flatten();
    let mut ports = pod
        .containers
        .iter()
        .flat_map(|container| &container.ports)
        .flatten();
    let takes_a_port = pod.host_network == Some(true) || ports.any(|port| port.host_port.is_some());
    let keys = terms
        .filter(repels_itself)
        .map(|term| term.topology_key.as_str());
    keys.chain(takes_a_port.then_some(NODE)).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn only_a_rule_against_its_own_successor_counts() {
        let against = |app: &str, keys: &[&str]| {
            let term = json!({ "topologyKey": "zone", "labelSelector": { "matchLabels": { "app": app } }, "matchLabelKeys": keys });
            json!({ "containers": [], "affinity": { "podAntiAffinity": { "requiredDuringSchedulingIgnoredDuringExecution": [term] } } })
        };
        for (pod, expected) in [
            (against("api", &[]), vec!["zone"]),
            (against("other", &[]), vec![]),
            (against("api", &["pod-template-hash"]), vec![]),
            (json!({ "containers": [], "hostNetwork": true }), vec![NODE]),
        ] {
            let template =
                from_value(json!({ "metadata": { "labels": { "app": "api" } }, "spec": pod }))
                    .unwrap();
            assert_eq!(exclusive_within(&template), expected);
        }
    }
}
