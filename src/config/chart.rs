//! Reads the values of Karmada's Helm chart, by the table in assets/chart-values.yaml.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::LazyLock;

use serde_json::{Value, json};

use super::assignment::locate;
use super::reader::{Place, in_file, joined};
use super::yaml::Node;
use super::{SettingsFile, Shape};
use crate::component::{Component, Origin};
use crate::error::{Error, Result};
use crate::instance::APP;
use crate::object::Fields;

static MEANINGS: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../assets/chart-values.yaml")).expect("valid YAML")
});

/// The chart's defaults that differ from ours. Its hostPath is left out, because ours is the safer choice.
const DEFAULTS: [(&str, &str); 6] = [
    ("apiServer.serviceType", "ClusterIP"),
    ("apiServer.maxRequestsInflight", "1500"),
    ("apiServer.maxMutatingRequestsInflight", "500"),
    ("etcd.external.registryPrefix", "/registry/karmada"),
    ("descheduler.replicaCount", "2"),
    ("search.replicaCount", "2"),
];

/// Whether a file has something that only the chart knows, and no section that only the settings know.
pub fn is_chart(values: &Value) -> bool {
    let is_setting = |key: &str| Shape::settings().field(key).is_ok();
    let is_value = |key: &str| component_at(key).is_some() || is_in_table(key);
    let keys = || values.entries("").map(|(key, _)| key.as_str());
    let has_own_shape = values["components"].is_array()
        || ["/mode", "/internal", "/external/registryPrefix"]
            .iter()
            .any(|field| !values["etcd"].at(field).is_null());
    (has_own_shape || keys().any(|key| is_value(key) && !is_setting(key)))
        && !keys().any(|key| is_setting(key) && !is_value(key))
}

pub fn read(document: &Node) -> Result<SettingsFile> {
    let mut reading = Reading {
        values: document.value(),
        file: SettingsFile::default(),
        faults: Vec::new(),
    };
    for (written, default) in DEFAULTS {
        if reading
            .values
            .at(&format!("/{}", written.replace('.', "/")))
            .is_null()
        {
            reading.visit(written, &Node::parse(default)?);
        }
    }
    if reading.values["controllerManager"]["featureGates"]["PropagateDeps"].is_null() {
        reading.visit(
            "controllerManager.featureGates",
            &Node::parse("{PropagateDeps: false}")?,
        );
    }
    // Only what the file itself says is worth a warning.
    reading.file.without_effect.clear();
    reading.visit("", document);
    Error::all(reading.faults).map_err(in_file)?;
    Ok(reading.file)
}

fn component_at(key: &str) -> Option<Component> {
    Component::in_host().find(|component| component.row().key == key)
}

fn is_in_table(path: &str) -> bool {
    MEANINGS.keys().any(|known| {
        known
            .strip_prefix(path)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    })
}

struct Reading {
    /// The whole file, because one value may decide whether another counts.
    values: Value,
    file: SettingsFile,
    faults: Vec<Error>,
}

impl Reading {
    fn has_external_etcd(&self) -> bool {
        self.values["etcd"]["mode"] == "external"
    }

    fn visit(&mut self, written: &str, node: &Node) {
        let value = node.value();
        // In the chart's own file, these stand for what is not set.
        if [Value::Null, json!(""), json!(false), json!({}), json!([])].contains(&value)
            || written == "apiServer.nodePort" && value == 0
        {
            return;
        }
        let path = written.replace("etcd.internal", "etcd");
        let (section, rest) = path.split_once('.').unwrap_or((&path, ""));
        let component = component_at(section);
        let shared = component.and_then(|_| MEANINGS.get(&format!("*.{rest}")));
        let meaning = self
            .idle(written, component)
            .or(MEANINGS.get(&path).or(shared).map(String::as_str));
        match (meaning, node) {
            (Some(meaning), _) => {
                let meaning = meaning.replace(
                    '*',
                    if meaning.starts_with('!') {
                        "*"
                    } else {
                        section
                    },
                );
                let taken = self.take(written, component, &meaning, node);
                self.faults
                    .extend(taken.err().map(|error| error.about(written)));
            }
            (None, Node::Map(entries))
                if path.is_empty()
                    || is_in_table(&path)
                    || component.is_some() && rest.is_empty() =>
            {
                entries
                    .iter()
                    .for_each(|(key, node)| self.visit(&joined(written, key), node));
            }
            (None, _) => self.warn(written, "karmadm doesn't know it"),
        }
    }

    /// Why the chart itself would ignore a section, in the table's form.
    fn idle(&self, written: &str, component: Option<Component>) -> Option<&'static str> {
        let is_left_out = |addon: Component| {
            addon.row().addon
                && !self
                    .values
                    .texts("/components")
                    .any(|name| name == addon.row().key)
        };
        match written {
            "etcd.internal" if self.has_external_etcd() => Some("!etcd.mode is external"),
            _ if written.starts_with("etcd.external") && !self.has_external_etcd() => {
                Some("!etcd.mode is not external")
            }
            "etcd.internal.pvc" if self.values["etcd"]["internal"]["storageType"] != "pvc" => {
                Some("!etcd.internal.storageType is not pvc")
            }
            _ if component.is_some_and(is_left_out) => Some("!`components` doesn't list it"),
            _ => None,
        }
    }

    fn warn(&mut self, written: &str, why: &str) {
        self.file
            .without_effect
            .push(format!("{written} has no effect: {why}"));
    }

    fn set(&mut self, written: &str, key: &str, node: &Node) -> Result {
        let (_, shape) = locate(Shape::settings(), key).expect("the table names settings");
        self.add(written, key, Place::new(shape, written).read(node)?);
        Ok(())
    }

    fn add(&mut self, written: &str, key: &str, value: Value) {
        self.file.overlay.add(key, value);
        self.file.overlay.call(key, written);
    }

    fn take(
        &mut self,
        written: &str,
        component: Option<Component>,
        meaning: &str,
        node: &Node,
    ) -> Result {
        let own = |field: &str| {
            format!(
                "components.{}.{field}",
                component.map_or("all", |it| it.row().key)
            )
        };
        let value = node.value();
        let text = || match node {
            Node::Scalar { text, .. } => Ok(text.as_str()),
            _ => Err(Error::bad_input(format!("must be one value, not {node}"))),
        };
        match meaning {
            "=nothing" => {}
            "=installMode" => (text()? == "host").ok_or_else(|| Error::bad_input("must be host").fix("`karmadm member add --pull` installs an agent, and `karmadm addon enable` a component"))?,
            "=certificateMode" => (text()? == "auto").ok_or_else(|| Error::bad_input("must be auto").fix("give your own CA with --ca-cert-file and --ca-key-file, or all certificates with --cert-dir"))?,
            "=registry" => {
                self.add(written, "images.registry", json!(format!("{}/karmada", text()?)));
                self.add(written, "images.kubeRegistry", json!(text()?));
            }
            "=pullSecrets" => self.add(written, &own("imagePullSecrets"), secret_names(&value)),
            "=addons" => {
                for name in value.texts("") {
                    match component_at(name).filter(|it| it.row().addon) {
                        Some(Component::SchedulerEstimator) => {}
                        Some(_) => self.add(written, &format!("addons.{name}"), json!(true)),
                        None => self.warn(&format!("{name} in {written}"), "the chart has no such component"),
                    }
                }
            }
            "=estimators" => {
                for member in value.items("").iter().map(|each| each.text("/clusterName")).filter(|name| !name.is_empty()) {
                    self.add(written, "addons.schedulerEstimator", json!({ member: {} }));
                }
                self.warn(&format!("{written}[].kubeconfig"), "an estimator takes Karmada's credential for its member");
                if value.items("").iter().any(|each| each.number("/replicaCount") > 1) {
                    self.warn(&format!("{written}[].replicaCount"), "components.schedulerEstimator.replicas sets it for all");
                }
            }
            "=names" => {
                let (templates, names): (Vec<_>, Vec<_>) = value.texts("").partition(|name| name.contains("{{"));
                // The chart's own templates name its Services, which the certificate has anyway.
                for template in templates.into_iter().filter(|name| !name.contains("}}.svc")) {
                    self.warn(&format!("{template} in {written}"), "only Helm can fill it in");
                }
                for name in names {
                    let key = if name.parse::<IpAddr>().is_ok() { "certificates.extraAddresses" } else { "certificates.extraDnsNames" };
                    self.add(written, key, json!([name]));
                }
            }
            "=labels" => {
                self.set(written, &own("labels"), node)?;
                let is_usual = |it: Component| [it.name(), it.row().program, &format!("karmada-{it}")].contains(&value.text("/app"));
                if component.is_some_and(is_usual) {
                    self.file.overlay.copy(&format!("{}.{APP}", own("labels")), &Default::default());
                }
            }
            "=storage" => self.set(written, "etcd.storageMode", &Node::text(&text()?.replace("pvc", "PVC")))?,
            "=servers" => self.add(written, "etcd.external.servers", text()?.split(',').map(str::trim).collect()),
            "=image" => self.image(written, component.expect("only a component has an image"), node)?,
            _ if let Some(why) = meaning.strip_prefix('!') => self.warn(written, why),
            _ if meaning.starts_with("--") => self.add(written, &own("extraArgs"), json!([format!("{meaning}={}", text()?)])),
            key => self.set(written, key, node)?,
        }
        Ok(())
    }

    fn image(&mut self, written: &str, component: Component, node: &Node) -> Result {
        let Node::Map(entries) = node else {
            return Err(Error::bad_input(format!("must be a map, not {node}")));
        };
        let part = |name: &str| match entries.iter().find(|(key, _)| key == name) {
            Some((_, Node::Scalar { text, .. })) if !text.is_empty() => Some(text.clone()),
            _ => None,
        };
        let row = component.row();
        let (usual_registry, usual_repository) = match row.origin {
            Origin::Karmada => ("docker.io", format!("karmada/{}", row.program)),
            _ => ("registry.k8s.io", row.program.into()),
        };
        let global = self.values["global"]["imageRegistry"]
            .as_str()
            .filter(|it| !it.is_empty())
            .map(String::from);
        let usual = format!(
            "{}/{usual_repository}",
            global.as_deref().unwrap_or(usual_registry)
        );
        let registry = global.or(part("registry")).unwrap_or(usual_registry.into());
        let repository = format!(
            "{registry}/{}",
            part("repository").unwrap_or(usual_repository)
        );

        let key = |field: &str| format!("components.{}.{field}", row.key);
        let shared_key = match row.origin {
            Origin::Karmada => "version",
            Origin::Kubernetes => "images.kubeTag",
            Origin::Etcd => "images.etcdTag",
        };
        let shared = self.values["karmadaImageVersion"]
            .as_str()
            .filter(|_| component.is_karmada());
        let shared = shared
            .or(self.file.overlay.get(shared_key))
            .map(String::from);
        match part("tag") {
            // The version lock judges a tag that stands out.
            Some(tag) if shared.is_some_and(|shared| shared != tag) => {
                self.add(written, &key("image"), json!(format!("{repository}:{tag}")))
            }
            tag => {
                tag.into_iter()
                    .for_each(|tag| self.add(&format!("{written}.tag"), shared_key, json!(tag)));
                if repository != usual {
                    self.add(written, &key("imageRepository"), json!(repository));
                }
            }
        }
        if let Some(policy) = part("pullPolicy") {
            self.set(
                &format!("{written}.pullPolicy"),
                &key("imagePullPolicy"),
                &Node::text(&policy),
            )?;
        }
        // The chart gives every pod the Secrets of every image.
        let secrets = secret_names(&node.value()["pullSecrets"]);
        let known = self
            .file
            .overlay
            .value("components.all.imagePullSecrets")
            .clone();
        for name in secrets
            .items("")
            .iter()
            .filter(|name| !known.items("").contains(name))
        {
            self.add(written, "components.all.imagePullSecrets", json!([name]));
        }
        Ok(())
    }
}

fn secret_names(secrets: &Value) -> Value {
    secrets
        .items("")
        .iter()
        .filter_map(|secret| secret.as_str().or(secret["name"].as_str()))
        .collect()
}
