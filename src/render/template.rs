//! Fills the manifests in templates/. Every value is written as JSON, so it stays one value.

use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior};
use serde_json::{Value, json};

use super::KUBECONFIG;
use super::pods::{SECRET_MOUNTS, selector};
use crate::error::{Context, Result};
use crate::instance::WORKLOAD;
use crate::object::Object;
use crate::pki::{Ca, EXTERNAL_ETCD, KEY, Keys};
use crate::spec::{API_SERVES, Hold, Spec, Workload};

macro_rules! fragments {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../templates/host/", $name)))),*] };
}

pub struct Templates<'a> {
    environment: Environment<'static>,
    spec: &'a Spec,
}

impl<'a> Templates<'a> {
    pub fn new(spec: &'a Spec) -> Self {
        let mut environment = Environment::new();
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        let fragments = fragments!(
            "_aggregated-server.yaml",
            "_estimator-client.yaml",
            "_etcd-client.yaml",
            "_https-service.yaml",
            "_leader-election.yaml"
        );
        for (name, source) in fragments {
            environment
                .add_template(name, source)
                .expect("a valid template");
        }
        Self { environment, spec }
    }

    /// Renders a template. Like a merge patch, it leaves out a field whose value is null.
    pub fn objects(&self, source: &str, mut values: Value) -> Result<Vec<Object>> {
        values["namespace"] = json!(self.spec.instance.namespace);
        values["prefix"] = json!(self.spec.instance.prefix());
        let yaml = self
            .environment
            .render_named_str("manifest.yaml", source, Serde(values))
            .or_failed("a template")?;
        let mut objects: Vec<Object> =
            serde_saphyr::from_multiple(&yaml).or_failed("a template")?;
        objects.iter_mut().for_each(|object| drop_unset(object));
        Ok(objects)
    }

    /// A component's Services, then its workload.
    pub fn component(&self, workload: &Workload, keys: &Keys) -> Result<Vec<Object>> {
        let Spec {
            instance,
            release,
            settings,
            placement,
            ..
        } = self.spec;
        let component = workload.component;
        let login = format!("{SECRET_MOUNTS}/{component}-client-cert");
        let signs_requests = keys.has(Ca::Karmada.name(), KEY);
        let etcd_credentials = match settings.has_external_etcd() {
            true => EXTERNAL_ETCD.to_owned(),
            false => format!("{component}-etcd-client-cert"),
        };
        let values = json!({
            "name": instance.object_name(&workload.suffix),
            "host_name": instance.host_name(&workload.suffix),
            "selector": selector(instance, workload),
            "serving": format!("{SECRET_MOUNTS}/{}-cert", workload.suffix),
            "kubeconfig": format!("{login}/{KUBECONFIG}"),
            "login": login,
            "api_serves": API_SERVES,
            "member": workload.etcd_member.map(|index| &placement.members[index]),
            "member_cluster": workload.member_cluster,
            "traffic_distribution": placement.traffic_distribution.as_ref().filter(|_| settings.replicas(component) > 1),
            "has_estimators": !settings.addons.scheduler_estimator.is_empty(),
            "signs_requests": signs_requests,
            "is_monitored": settings.monitoring.enabled,
            "kube_controllers": kube_controllers(signs_requests, release.agents_are_nodes),
            "etcd": {
                "servers": self.spec.etcd_servers().join(","),
                "prefix": settings.etcd_prefix(),
                "credentials": etcd_credentials,
            },
            "access": {
                "type": settings.access.service_type,
                "annotations": settings.access.service_annotations,
                "load_balancer_class": settings.access.load_balancer_class,
                "node_port": placement.node_port,
                // A selector that no pod has keeps the port and the address, and lets no agent in.
                "selector": (placement.hold == Some(Hold::ControllersAndAgents)).then(|| json!({ WORKLOAD: "held" })),
            },
        });
        let mut objects = self.objects(component.row().template, values)?;
        objects
            .iter_mut()
            .for_each(|object| object["metadata"]["namespace"] = json!(instance.namespace));
        Ok(objects)
    }
}

/// Only the controllers that make sense where no pod ever runs.
fn kube_controllers(signs_requests: bool, approves_nodes: bool) -> String {
    let always = "namespace,garbagecollector,serviceaccount-token,ttl-after-finished,bootstrapsigner,tokencleaner,\
                  csrcleaner,clusterrole-aggregation";
    let optional = [
        signs_requests.then_some("csrsigning"),
        approves_nodes.then_some("csrapproving"),
    ];
    [always]
        .into_iter()
        .chain(optional.into_iter().flatten())
        .collect::<Vec<_>>()
        .join(",")
}

/// Removes nulls and empty lists at every depth: the API server would drop them too.
pub fn drop_unset(value: &mut Value) {
    match value {
        Value::Object(map) => {
            map.retain(|_, value| {
                !value.is_null() && value.as_array().is_none_or(|items| !items.is_empty())
            });
            map.values_mut().for_each(drop_unset);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_unset),
        _ => {}
    }
}
