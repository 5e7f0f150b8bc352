//! The host's nodes, and which of them a pod may use.

use crate::component::Component;
use k8s_openapi::api::core::v1::{
    Node, NodeAddress, NodeSelectorRequirement, NodeSelectorTerm, Taint, Toleration,
};

use crate::config::Pods;
use crate::error::Result;
use crate::kube::{Cluster, Meta, NodeExt};

/// More would outgrow what some TLS clients take in a handshake.
const MOST_ADDRESSES: usize = 500;

#[derive(Default)]
pub struct Nodes(pub Vec<Node>);

/// Reads the nodes without their bulky fields. A host may have thousands.
pub async fn read_nodes(host: &Cluster) -> Result<Nodes> {
    let mut nodes = Vec::new();
    let keep = |mut node: Node| {
        node.metadata.managed_fields = None;
        node.metadata.annotations = None;
        if let Some(images) = node
            .status
            .as_mut()
            .and_then(|status| status.images.as_mut())
        {
            let is_ours =
                |name: &String| Component::in_host().any(|each| name.contains(each.row().program));
            images.retain(|image| image.names.iter().flatten().any(is_ours));
        }
        nodes.push(node);
    };
    host.scan_as(None, &[], keep).await?;
    Ok(Nodes(nodes))
}

impl Nodes {
    pub fn named(&self, name: &str) -> Option<&Node> {
        self.0.iter().find(|node| node.name() == name)
    }

    pub fn usable_by(&self, pods: &Pods) -> Vec<&Node> {
        self.0
            .iter()
            .filter(|node| obstacle(node, pods).is_none())
            .collect()
    }

    /// Says why each node is of no use to these pods.
    pub fn obstacles(&self, pods: &Pods) -> impl Iterator<Item = String> {
        self.0
            .iter()
            .filter_map(move |node| Some(format!("{} {}", node.name(), obstacle(node, pods)?)))
    }

    pub fn with_address(&self, address: &str) -> Option<&Node> {
        self.0
            .iter()
            .find(|node| addresses(node).any(|entry| entry.address == address))
    }

    /// The IP addresses at which a node port answers, those of the control plane's nodes first.
    pub fn addresses(&self) -> Vec<String> {
        let (workers, lasting): (Vec<_>, Vec<_>) = self.0.iter().partition(|node| is_worker(node));
        let entries = lasting.into_iter().chain(workers).flat_map(addresses);
        let entries = entries.filter(|entry| entry.type_.ends_with("IP"));
        entries
            .take(MOST_ADDRESSES)
            .map(|entry| entry.address.clone())
            .collect()
    }

    /// Chooses an address for a node port. A control-plane node's is the least likely to be replaced.
    pub fn lasting_address(&self) -> Option<String> {
        let node = self
            .0
            .iter()
            .min_by_key(|node| (!node.is_ready(), is_worker(node)))?;
        let of_type = |wanted: &str| addresses(node).find(|entry| entry.type_ == wanted);
        let entry = of_type("InternalIP").or(of_type("ExternalIP"))?;
        Some(entry.address.clone())
    }
}

fn is_worker(node: &Node) -> bool {
    node.label("node-role.kubernetes.io/control-plane")
        .is_none()
}

fn addresses(node: &Node) -> impl Iterator<Item = &NodeAddress> {
    node.status
        .iter()
        .flat_map(|status| &status.addresses)
        .flatten()
}

/// Says why the scheduler would keep these pods off a node, whatever room it has.
fn obstacle(node: &Node, pods: &Pods) -> Option<String> {
    let repels = |taint: &&Taint| {
        let is_tolerated = pods.tolerations.iter().any(|each| tolerates(each, taint));
        taint.effect != "PreferNoSchedule" && !is_tolerated
    };
    let mut taints = node.spec.iter().flat_map(|spec| &spec.taints).flatten();
    let mut labels = pods.node_selector.iter();
    let terms = required_terms(pods).unwrap_or_default();
    if !node.is_ready() {
        Some("is not ready".into())
    } else if let Some(taint) = taints.find(repels) {
        Some(format!("has the taint {}", taint.key))
    } else if let Some((key, value)) = labels.find(|(key, value)| node.label(key) != Some(value)) {
        Some(format!("lacks the label {key}={value}"))
    } else if !terms.is_empty() && !terms.iter().any(|term| meets(node, term)) {
        Some("doesn't meet the node affinity".into())
    } else {
        None
    }
}

fn required_terms(pods: &Pods) -> Option<&[NodeSelectorTerm]> {
    let affinity = pods.affinity.as_ref()?.node_affinity.as_ref()?;
    let required = &affinity.required_during_scheduling_ignored_during_execution;
    Some(&required.as_ref()?.node_selector_terms)
}

fn tolerates(toleration: &Toleration, taint: &Taint) -> bool {
    let covers = |field: &Option<String>, value: &str| {
        field
            .as_deref()
            .is_none_or(|field| field.is_empty() || field == value)
    };
    let has_value = toleration.operator.as_deref() == Some("Exists")
        || toleration.value.as_deref().unwrap_or_default()
            == taint.value.as_deref().unwrap_or_default();
    covers(&toleration.key, &taint.key) && covers(&toleration.effect, &taint.effect) && has_value
}

fn meets(node: &Node, term: &NodeSelectorTerm) -> bool {
    let mut on_labels = term.match_expressions.iter().flatten();
    let mut on_name = term.match_fields.iter().flatten();
    on_labels.all(|rule| holds(rule, node.label(&rule.key)))
        && on_name.all(|rule| holds(rule, Some(node.name())))
}

fn holds(rule: &NodeSelectorRequirement, value: Option<&str>) -> bool {
    let listed = rule.values.as_deref().unwrap_or_default();
    let is_listed = listed.iter().any(|listed| Some(listed.as_str()) == value);
    let number = value.and_then(|value| value.parse::<i64>().ok());
    let bound = listed.first().and_then(|bound| bound.parse::<i64>().ok());
    match rule.operator.as_str() {
        "In" => is_listed,
        "NotIn" => !is_listed,
        "Exists" => value.is_some(),
        "DoesNotExist" => value.is_none(),
        "Gt" => number
            .zip(bound)
            .is_some_and(|(number, bound)| number > bound),
        _ => number
            .zip(bound)
            .is_some_and(|(number, bound)| number < bound),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value, json};

    use super::*;

    fn node(taints: Value, ready: &str) -> Node {
        let node = json!({
            "metadata": { "name": "a", "labels": { "pool": "big", "cores": "8" } },
            "spec": { "taints": taints },
            "status": { "conditions": [{ "type": "Ready", "status": ready }] },
        });
        from_value(node).unwrap()
    }

    #[test]
    fn a_taint_repels_unless_it_is_tolerated() {
        for (effect, toleration, is_usable) in [
            ("PreferNoSchedule", json!({ "key": "other" }), true),
            ("NoSchedule", json!({ "key": "other" }), false),
            ("NoSchedule", json!({ "operator": "Exists" }), true),
            ("NoSchedule", json!({ "key": "gpu", "value": "yes" }), true),
            ("NoSchedule", json!({ "key": "gpu", "value": "no" }), false),
            (
                "NoExecute",
                json!({ "operator": "Exists", "effect": "NoSchedule" }),
                false,
            ),
        ] {
            let taints = json!([{ "key": "gpu", "value": "yes", "effect": effect }]);
            let pods = Pods {
                tolerations: vec![from_value(toleration.clone()).unwrap()],
                ..Pods::default()
            };
            let found = obstacle(&node(taints, "True"), &pods);
            assert_eq!(found.is_none(), is_usable, "{effect} and {toleration}");
        }
    }

    #[test]
    fn a_required_affinity_is_met_as_the_scheduler_reads_it() {
        for (field, key, operator, values, is_usable) in [
            ("matchExpressions", "pool", "In", json!(["big"]), true),
            ("matchExpressions", "pool", "NotIn", json!(["big"]), false),
            ("matchExpressions", "zone", "NotIn", json!(["x"]), true),
            ("matchExpressions", "zone", "Exists", json!([]), false),
            ("matchExpressions", "zone", "DoesNotExist", json!([]), true),
            ("matchExpressions", "cores", "Gt", json!(["4"]), true),
            ("matchExpressions", "cores", "Lt", json!(["4"]), false),
            ("matchFields", "metadata.name", "In", json!(["b"]), false),
        ] {
            let term = json!({ field: [{ "key": key, "operator": operator, "values": values }] });
            let affinity = json!({ "nodeAffinity": {
                "requiredDuringSchedulingIgnoredDuringExecution": { "nodeSelectorTerms": [term] },
            } });
            let pods = Pods {
                affinity: from_value(affinity).unwrap(),
                ..Pods::default()
            };
            let found = obstacle(&node(json!([]), "True"), &pods);
            assert_eq!(found.is_none(), is_usable, "{term}");
        }
    }

    #[test]
    fn the_first_obstacle_is_named() {
        let pods = Pods {
            node_selector: [("pool".into(), "small".into())].into(),
            ..Pods::default()
        };
        let tainted = json!([{ "key": "gpu", "effect": "NoSchedule" }]);
        for (node, named) in [
            (node(tainted.clone(), "Unknown"), "is not ready"),
            (node(tainted, "True"), "has the taint gpu"),
            (node(json!([]), "True"), "lacks the label pool=small"),
        ] {
            assert_eq!(obstacle(&node, &pods).as_deref(), Some(named));
        }
    }
}
