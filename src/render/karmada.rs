//! The objects inside Karmada's own API server.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::template::{Templates, drop_unset};
use super::{Manifests, access, kubeconfig, revision_of};
use crate::component::Component;
use crate::error::Result;
use crate::object::{Fields, Kind, Object, base64, to_yaml};
use crate::pki::{Ca, Keys};
use crate::release::{Crds, Image, Webhook};
use crate::spec::Spec;

/// The APIs that a component serves through Karmada's API server.
const AGGREGATED: &[(Component, &str, &str)] = &[
    (
        Component::AggregatedApiServer,
        "cluster.karmada.io",
        "v1alpha1",
    ),
    (Component::Search, "search.karmada.io", "v1alpha1"),
    (Component::MetricsAdapter, "metrics.k8s.io", "v1beta1"),
    (
        Component::MetricsAdapter,
        "custom.metrics.k8s.io",
        "v1beta2",
    ),
    (
        Component::MetricsAdapter,
        "custom.metrics.k8s.io",
        "v1beta1",
    ),
];

pub fn objects(spec: &Spec, templates: &Templates, keys: &Keys, crds: &Crds) -> Result<Manifests> {
    let ca_bundle = base64(keys.trust(Ca::Karmada));
    let client = |path: &str| {
        json!({
            "url": format!("https://{}:443/{path}", spec.instance.host_name("webhook")),
            "caBundle": ca_bundle,
        })
    };
    let mut api_services = Vec::new();
    for component in spec.settings.components() {
        let served = AGGREGATED
            .iter()
            .filter(|(server, ..)| *server == component);
        let apis: Vec<_> = served
            .map(|(_, group, version)| json!({ "group": group, "version": version }))
            .collect();
        if !apis.is_empty() {
            let (name, host) = (
                spec.instance.object_name(component.name()),
                spec.instance.host_name(component.name()),
            );
            let values =
                json!({ "name": name, "host_name": host, "apis": apis, "ca_bundle": ca_bundle });
            let objects = templates.objects(
                include_str!("../../templates/karmada/api-service.yaml"),
                values,
            )?;
            api_services.extend(objects.into_iter().map(|object| (component, object)));
        }
    }
    let configuration = |kind: &'static str, name: &str, mutates: bool| {
        let hooks = spec
            .release
            .webhooks
            .iter()
            .filter(|hook| hook.is_mutating() == mutates);
        let hooks: Vec<_> = hooks
            .map(|hook| webhook(hook, client(&hook.path)))
            .collect();
        Object::new(
            &Kind("admissionregistration.k8s.io/v1", kind).id(None, name),
            json!({ "webhooks": hooks }),
        )
    };
    Ok(Manifests {
        roles: [
            basics(spec, templates, keys)?,
            access::karmada_roles(spec, crds),
        ]
        .concat(),
        crds: crds
            .definitions
            .iter()
            .map(|crd| with_conversion(crd, client("convert")))
            .collect(),
        webhooks: vec![
            configuration("MutatingWebhookConfiguration", "mutating-config", true),
            configuration("ValidatingWebhookConfiguration", "validating-config", false),
        ],
        api_services,
        ..Manifests::default()
    })
}

/// Ends the CA bundle of each hook and APIService with a comment that names its server's pods. For a changed bundle the
/// API server opens new connections, so none of its requests races with an old pod's closing of the old ones.
pub fn name_servers(manifests: &mut Manifests) {
    let revisions = BTreeMap::from_iter(
        manifests
            .programs()
            .map(|(component, server)| (component, revision_of(server).to_owned())),
    );
    let hooks = manifests
        .webhooks
        .iter_mut()
        .filter_map(|all| all["webhooks"].as_array_mut())
        .flatten()
        .map(|hook| (Component::Webhook, &mut hook["clientConfig"]));
    let apis = manifests
        .api_services
        .iter_mut()
        .filter(|(_, object)| object.is(Kind::API_SERVICE))
        .map(|(server, api)| (*server, &mut api["spec"]));
    for (server, client) in hooks.chain(apis) {
        let bundle = format!("{}# {}\n", trusted_by(client), revisions[&server]);
        client["caBundle"] = json!(base64(bundle));
    }
}

/// A client's CA bundle, without that comment.
pub fn trusted_by(client: &Value) -> String {
    let bundle = BASE64_STANDARD
        .decode(client.text("/caBundle"))
        .unwrap_or_default();
    String::from_utf8_lossy(&bundle)
        .split('#')
        .next()
        .unwrap_or_default()
        .into()
}

fn basics(spec: &Spec, templates: &Templates, keys: &Keys) -> Result<Vec<Object>> {
    let logins = spec
        .settings
        .components()
        .filter(|c| c.is_karmada() && *c != Component::SchedulerEstimator);
    let identities: Vec<_> = logins
        .map(|c| json!({ "kind": "User", "user": { "name": c.identity() } }))
        .collect();
    let is_old = Image::version_of(&spec.image(Component::ApiServer))
        .is_some_and(|version| version.minor() < (1, 29));
    let values = json!({
        "cluster_info": to_yaml(&kubeconfig::cluster_info(spec, keys)),
        "identities": identities,
        "flow_control": format!("flowcontrol.apiserver.k8s.io/{}", if is_old { "v1beta3" } else { "v1" }),
    });
    templates.objects(include_str!("../../templates/karmada/basics.yaml"), values)
}

/// The webhook converts between the versions of each CRD that has several.
fn with_conversion(crd: &Object, client: Value) -> Object {
    let mut schema = crd["spec"].clone();
    if crd.items("/spec/versions").len() > 1 {
        let webhook = json!({ "clientConfig": client, "conversionReviewVersions": ["v1"] });
        schema["conversion"] = json!({ "strategy": "Webhook", "webhook": webhook });
    }
    let annotations = Value::Object(
        crd.entries("/metadata/annotations")
            .map(|(k, v)| (k.clone(), v.clone()))
            .collect(),
    );
    Object::new(
        &crd.id(),
        json!({ "metadata": { "annotations": annotations }, "spec": schema }),
    )
}

fn webhook(hook: &Webhook, client: Value) -> Value {
    let mut webhook = hook.manifest();
    webhook["clientConfig"] = client;
    drop_unset(&mut webhook);
    webhook
}
