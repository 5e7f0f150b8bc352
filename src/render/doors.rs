//! Keeps an earlier node port open until the last agent has left it.

use std::collections::BTreeSet;

use serde_json::json;

use super::pods::selector;
use crate::component::Component;
use crate::instance::COMPONENT;
use crate::object::{Kind, Object};
use crate::spec::{API_PORT, Spec, Workload};

const FORMER_DOOR: &str = "former-endpoint";

pub fn services(spec: &Spec) -> Vec<Object> {
    let placement = &spec.placement;
    let ports = BTreeSet::from_iter(
        placement
            .former_doors
            .iter()
            .filter_map(|door| door.node_port),
    );
    let service = |port: u16| {
        let body = json!({
            "metadata": { "labels": { COMPONENT: FORMER_DOOR } },
            "spec": {
                "type": "NodePort",
                "selector": selector(&spec.instance, &Workload::of(Component::ApiServer)),
                "ports": [{ "name": "https", "port": API_PORT, "nodePort": port }],
            },
        });
        spec.instance
            .object(Kind::SERVICE, &format!("apiserver-{port}"), body)
    };
    let is_needed = |port: &u16| Some(*port) != placement.node_port && placement.hold.is_none();
    ports.into_iter().filter(is_needed).map(service).collect()
}

/// Such a Service gets its port from the API server's own, or gives it back, so the two can't be applied together.
pub fn is_former_door(object: &Object) -> bool {
    object.label(COMPONENT) == Some(FORMER_DOOR)
}
