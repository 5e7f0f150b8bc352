//! What the rendered objects refer to.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::{Container, KeyToPath, PodSpec, Volume};
use serde::Deserialize;

use super::Manifests;
use crate::object::{Fields, Id, Kind, Object};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reference {
    pub to: Id,
    /// An entry that the Secret or ConfigMap must have.
    pub key: Option<String>,
    pub from: Id,
}

impl Reference {
    pub fn is_met_by(&self, object: &Object) -> bool {
        let has =
            |key: &String| !object["data"][key].is_null() || !object["binaryData"][key].is_null();
        object.id() == self.to && self.key.as_ref().is_none_or(has)
    }
}

impl Manifests {
    /// Finds the references into the host that no rendered object meets.
    /// The user's own objects must meet those.
    pub fn open_host_references(&self, namespace: &str) -> BTreeSet<Reference> {
        let mut references: BTreeSet<_> = self.host().flat_map(pod_references).collect();
        for object in self.host().chain(self.karmada()) {
            let class = object["spec"]["storageClassName"].as_str();
            let class = class.map(|class| Kind::STORAGE_CLASS.id(None, class));
            for to in services_called_by(object, namespace)
                .into_iter()
                .chain(class)
            {
                references.insert(Reference {
                    to,
                    key: None,
                    from: object.id(),
                });
            }
        }
        references.retain(|reference| !self.host().any(|object| reference.is_met_by(object)));
        references
    }
}

/// Finds the Services of the instance's namespace that an object calls by name.
fn services_called_by(object: &Object, namespace: &str) -> Vec<Id> {
    let urls = object
        .items("/webhooks")
        .iter()
        .map(|webhook| webhook.text("/clientConfig/url"));
    let fields = [
        "/spec/externalName",
        "/spec/conversion/webhook/clientConfig/url",
    ]
    .map(|field| object.text(field));
    let texts = object
        .pod_spec()
        .texts("/containers/0/args")
        .chain(urls)
        .chain(fields);
    let hosts = texts.flat_map(|text| text.split(['/', ',', ':']));
    let names = hosts.filter_map(|host| host.strip_suffix(&format!(".{namespace}.svc")));
    names
        .filter(|name| !name.contains(['.', '=']))
        .map(|name| Kind::SERVICE.id(Some(namespace), name))
        .collect()
}

/// Finds the objects that a workload's pods can't start without.
/// A pod spec that a patch has made invalid has none: the host's API refuses it by its field.
fn pod_references(workload: &Object) -> Vec<Reference> {
    let mut needs = Needs {
        from: workload.id(),
        references: Vec::new(),
    };
    // A restore on a new host must not wait for the Secret of a CronJob that it suspends.
    let pod = match workload.is(Kind::CRON_JOB) && workload["spec"]["suspend"] != true {
        true => workload.at("/spec/jobTemplate/spec/template/spec"),
        false => workload.pod_spec(),
    };
    if let Ok(pod) = PodSpec::deserialize(pod) {
        needs.of_pod(&pod);
    }
    needs.references
}

/// Gathers the references of one workload.
struct Needs {
    from: Id,
    references: Vec<Reference>,
}

impl Needs {
    fn of_pod(&mut self, pod: &PodSpec) {
        if let Some(name) = &pod.service_account_name {
            self.add(Kind::SERVICE_ACCOUNT, name, None);
        }
        if let Some(name) = &pod.priority_class_name {
            self.add(Kind::PRIORITY_CLASS, name, None);
        }
        for secret in pod.image_pull_secrets.iter().flatten() {
            self.add(Kind::SECRET, &secret.name, None);
        }
        for volume in pod.volumes.iter().flatten() {
            self.of_volume(volume);
        }
        for container in pod
            .containers
            .iter()
            .chain(pod.init_containers.iter().flatten())
        {
            self.of_container(container);
        }
    }

    fn of_volume(&mut self, volume: &Volume) {
        if let Some(claim) = &volume.persistent_volume_claim {
            self.add(Kind::CLAIM, &claim.claim_name, None);
        }
        if let Some(secret) = &volume.secret
            && let Some(name) = &secret.secret_name
        {
            self.add_files(Kind::SECRET, name, &secret.items, secret.optional);
        }
        if let Some(map) = &volume.config_map {
            self.add_files(Kind::CONFIG_MAP, &map.name, &map.items, map.optional);
        }
        let projected = volume.projected.iter().flat_map(|all| &all.sources);
        for source in projected.flatten() {
            if let Some(secret) = &source.secret {
                self.add_files(Kind::SECRET, &secret.name, &secret.items, secret.optional);
            }
            if let Some(map) = &source.config_map {
                self.add_files(Kind::CONFIG_MAP, &map.name, &map.items, map.optional);
            }
        }
    }

    fn of_container(&mut self, container: &Container) {
        let variables = container.env.iter().flatten();
        for source in variables.flat_map(|variable| &variable.value_from) {
            if let Some(secret) = &source.secret_key_ref
                && secret.optional != Some(true)
            {
                self.add(Kind::SECRET, &secret.name, Some(&secret.key));
            }
            if let Some(map) = &source.config_map_key_ref
                && map.optional != Some(true)
            {
                self.add(Kind::CONFIG_MAP, &map.name, Some(&map.key));
            }
        }
        for source in container.env_from.iter().flatten() {
            if let Some(secret) = &source.secret_ref {
                self.add_files(Kind::SECRET, &secret.name, &None, secret.optional);
            }
            if let Some(map) = &source.config_map_ref {
                self.add_files(Kind::CONFIG_MAP, &map.name, &None, map.optional);
            }
        }
    }

    /// Notes a Secret or a ConfigMap and each entry that is taken from it, unless it is optional.
    fn add_files(
        &mut self,
        kind: Kind,
        name: &str,
        items: &Option<Vec<KeyToPath>>,
        optional: Option<bool>,
    ) {
        if optional == Some(true) {
            return;
        }
        self.add(kind, name, None);
        for item in items.iter().flatten() {
            self.add(kind, name, Some(&item.key));
        }
    }

    fn add(&mut self, kind: Kind, name: &str, key: Option<&str>) {
        // An empty name is Kubernetes' way to name none.
        if name.is_empty() {
            return;
        }
        let namespace = self.from.namespace.as_deref();
        let namespace = namespace.filter(|_| kind != Kind::PRIORITY_CLASS);
        self.references.push(Reference {
            to: kind.id(namespace, name),
            key: key.map(Into::into),
            from: self.from.clone(),
        });
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::config::from_yaml;

    #[test]
    fn a_pod_needs_what_it_names_unless_that_is_optional() {
        for (pod, wanted) in [
            ("priorityClassName: p", "PriorityClass p"),
            (
                "{serviceAccountName: a, fieldOfTomorrow: 1}",
                "ServiceAccount ns/a",
            ),
            (
                "volumes: [{secret: {secretName: s, items: [{key: k}]}}]",
                "Secret ns/s, Secret ns/s k",
            ),
            ("volumes: [{configMap: {name: c, optional: true}}]", ""),
            (
                "volumes: [{projected: {sources: [{configMap: {name: c}}]}}]",
                "ConfigMap ns/c",
            ),
            (
                "initContainers: [{envFrom: [{secretRef: {name: s}}]}]",
                "Secret ns/s",
            ),
            (
                "containers: [{env: [{valueFrom: {secretKeyRef: {name: s, key: k}}}]}]",
                "Secret ns/s k",
            ),
        ] {
            let body = json!({ "spec": from_yaml::<Value>(pod).unwrap() });
            let pod = Object::new(&Kind::POD.id(Some("ns"), "pod"), body);
            let name = |Reference { to, key, .. }| match key {
                Some(key) => format!("{to} {key}"),
                None => to.to_string(),
            };
            let found: Vec<_> = pod_references(&pod).into_iter().map(name).collect();
            assert_eq!(found.join(", "), wanted);
        }
    }
}
