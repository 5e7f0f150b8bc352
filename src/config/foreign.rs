//! Reads karmadactl's and the operator's files, by the table in assets/foreign-fields.yaml.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::LazyLock;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::assignment::locate;
use super::reader::{Place, in_file, joined};
use super::yaml::Node;
use super::{Overlay, Settings, SettingsFile, Shape, kube_mirror, nearest};
use crate::component::{Component, Origin};
use crate::error::{Error, Result};
use crate::instance::DEFAULT_NAMESPACE;

static FIELDS: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let table: BTreeMap<String, String> =
        serde_saphyr::from_str(include_str!("../../assets/foreign-fields.yaml"))
            .expect("valid YAML");
    table
        .into_iter()
        .map(|(field, meaning)| (field.to_lowercase(), meaning))
        .collect()
});

/// The schemas of the values that are not settings as they stand.
static FORMS: LazyLock<Value> = LazyLock::new(|| {
    let text = json!({ "type": "string" });
    let named = json!({ "type": "object", "properties": { "name": text, "value": text }, "required": ["name"] });
    json!({ "type": "object", "properties": {
        "text": text,
        "texts": { "type": "array", "items": text },
        "count": { "type": "integer", "format": "uint32", "minimum": 0 },
        "gates": { "type": "object", "additionalProperties": { "type": "boolean" } },
        "namedArguments": { "type": "array", "items": named },
    }})
});

/// The components that the operator gives `spec.featureGates` to.
/// It gives them to the descheduler too, which has no such flag and would exit.
const WITH_SHARED_GATES: [Component; 4] = [
    Component::AggregatedApiServer,
    Component::Webhook,
    Component::ControllerManager,
    Component::Scheduler,
];

pub fn read(document: &Node) -> Result<SettingsFile> {
    let mut reading = Reading::default();
    reading.visit(&Field::default(), document);
    reading.finish().map_err(in_file)
}

/// One place in the file.
#[derive(Clone, Default)]
struct Field {
    /// Its path as the user wrote it.
    written: String,
    /// Its path in the table: from the component on, inside one.
    path: String,
    component: Option<Component>,
}

impl Field {
    fn child(&self, key: &str) -> Self {
        let path = joined(&self.path, &key.to_lowercase());
        let path = path.replace("spec.components.etcd", "spec.etcd");
        let entered = Component::in_host().find(|component| match component {
            Component::Etcd => path == "spec.etcd.local",
            Component::SchedulerEstimator => false,
            _ => {
                path == format!(
                    "spec.components.{}",
                    component.upstream_key().to_lowercase()
                )
            }
        });
        Self {
            written: joined(&self.written, key),
            path: entered.map_or(path, |component| component.row().key.to_lowercase()),
            component: entered.or(self.component),
        }
    }

    /// Its row in the table.
    fn meaning(&self) -> Option<String> {
        let shared = self
            .component
            .and_then(|_| FIELDS.get(&format!("*.{}", self.path.split_once('.')?.1)));
        let key = self.component.map_or("", |component| component.row().key);
        Some(FIELDS.get(&self.path).or(shared)?.replace('*', key))
    }

    fn has_fields(&self) -> bool {
        let is_component = self.component.is_some() && !self.path.contains('.');
        let prefix = format!("{}.", self.path);
        is_component
            || ["", "spec.components"].contains(&self.path.as_str())
            || FIELDS.keys().any(|field| field.starts_with(&prefix))
    }

    /// Reads its value in one of the `FORMS`.
    fn read<T: DeserializeOwned>(&self, form: &str, node: &Node) -> Result<T> {
        let shape = Shape::root(&FORMS).field(form).expect("a known form");
        let value = Place::new(shape, &self.written).read(node)?;
        Ok(serde_json::from_value(value).expect("a value of its form"))
    }

    fn unknown(&self) -> Error {
        fn last(path: &str) -> &str {
            path.rsplit('.').next().unwrap_or_default()
        }
        let advice = nearest(last(&self.path), FIELDS.keys().map(|field| last(field)));
        let fix = if advice.starts_with("did") {
            &advice
        } else {
            "take it out"
        };
        Error::bad_input(format!("karmadm can't honour {}", self.written)).fix(fix)
    }
}

/// An image, of which these formats give each half by itself.
#[derive(Default)]
struct ImageParts {
    repository: Option<String>,
    tag: Option<String>,
    /// The section that has them, as the user wrote it.
    written: String,
}

/// What has been gathered from a file so far.
#[derive(Default)]
struct Reading {
    file: SettingsFile,
    faults: Vec<Error>,
    images: BTreeMap<Component, ImageParts>,
    /// Each field that names a Secret's namespace, with its value.
    secret_namespaces: Vec<(String, String)>,
    shared_gates: BTreeMap<String, Option<bool>>,
}

impl Reading {
    fn visit(&mut self, field: &Field, node: &Node) {
        let result = match (field.meaning(), node) {
            (_, Node::Null) => Ok(()),
            (Some(meaning), _) => self.take(field, &meaning, node),
            (None, _) if !field.has_fields() => Err(field.unknown()),
            (None, Node::Map(entries)) => return self.enter(field, entries),
            (None, _) => Err(Place::new(Shape::settings(), &field.written).mismatch(node)),
        };
        self.faults.extend(result.err());
    }

    fn enter(&mut self, section: &Field, entries: &[(String, Node)]) {
        if let Some(addon) = section.component.filter(|each| each.row().addon) {
            self.add(section, &format!("addons.{}", addon.row().key), json!(true));
        }
        for (key, node) in entries {
            self.visit(&section.child(key), node);
        }
    }

    fn add(&mut self, field: &Field, key: &str, value: Value) {
        self.file.overlay.add(key, value);
        self.file.overlay.call(key, &field.written);
    }

    /// Does what the table says of a field.
    fn take(&mut self, field: &Field, meaning: &str, node: &Node) -> Result {
        if let Some(why) = meaning.strip_prefix('!') {
            let warning = format!("{} has no effect: {why}", field.written);
            self.file.without_effect.push(warning);
            return Ok(());
        }
        // Upstream's types can't tell these from a field that was left out.
        if matches!(node, Node::Scalar { text, .. } if ["", "0", "0s"].contains(&text.as_str())) {
            return Ok(());
        }
        if let Some(what) = meaning.strip_prefix('=') {
            return self.work_out(field, what, node);
        }
        let (_, shape) = locate(Shape::settings(), meaning).expect("the table names settings");
        let value = Place::new(shape, &field.written).read(node)?;
        self.add(field, meaning, value);
        Ok(())
    }

    /// Takes a field that is not one setting as it stands.
    fn work_out(&mut self, field: &Field, what: &str, node: &Node) -> Result {
        let text = || field.read::<String>("text", node);
        let texts = || field.read::<Vec<String>>("texts", node);
        let count = || field.read::<u64>("count", node);
        let component = field.component.unwrap_or(Component::ApiServer);
        let extra_args = format!("components.{}.extraArgs", component.row().key);
        match what {
            "nothing" => {}
            "arguments" => self.add(field, &extra_args, arguments(field, node)?),
            "controllers" => {
                let argument = format!("--controllers={}", texts()?.join(","));
                self.add(field, &extra_args, json!([argument]));
            }
            "serviceSubnet" => {
                let argument = format!("--service-cluster-ip-range={}", text()?);
                self.add(field, &extra_args, json!([argument]));
            }
            "validityDays" => {
                let validity = format!("{}h", 24 * count()?);
                self.add(field, "certificates.validity", json!(validity));
            }
            "emptyDir" => self.add(field, "etcd.storageMode", json!("emptyDir")),
            "names" => {
                for name in texts()? {
                    let key = match name.parse::<IpAddr>() {
                        Ok(_) => "certificates.extraAddresses",
                        Err(_) => "certificates.extraDnsNames",
                    };
                    self.add(field, key, json!([name]));
                }
            }
            "country" => {
                let mirror = kube_mirror(&text()?).map_err(|error| error.about(&field.written))?;
                if self.file.overlay.get("images.kubeRegistry").is_none() {
                    self.add(field, "images.kubeRegistry", json!(mirror));
                }
            }
            "sharedGates" => self.shared_gates = field.read("gates", node)?,
            "repository" => self.image(field, component).repository = Some(text()?),
            "tag" => self.image(field, component).tag = Some(text()?),
            "timeout" => self.file.timeout = Some(Duration::from_secs(count()?)),
            "dataFolder" => self.file.data_folder = Some(text()?.into()),
            "pkiFolder" => self.file.pki_folder = Some(text()?.into()),
            "kubeconfig" => self.file.kubeconfig = Some(text()?.into()),
            "context" => self.file.context = Some(text()?),
            "secretNamespace" => self
                .secret_namespaces
                .push((field.written.clone(), text()?)),
            _ => unreachable!("the table has no ={what}"),
        }
        Ok(())
    }

    fn image(&mut self, field: &Field, component: Component) -> &mut ImageParts {
        let parts = self.images.entry(component).or_default();
        let (section, _) = field.written.rsplit_once('.').unwrap_or_default();
        parts.written = section.into();
        parts
    }

    /// Does what needs the whole file, whose fields come in any order.
    fn finish(mut self) -> Result<SettingsFile> {
        let own = self
            .file
            .overlay
            .get("namespace")
            .unwrap_or(DEFAULT_NAMESPACE);
        for (field, namespace) in &self.secret_namespaces {
            if namespace != own {
                let cause = format!("must be the instance's namespace, {own}, not {namespace:?}");
                self.faults.push(Error::bad_input(cause).about(field));
            }
        }
        Error::all(self.faults)?;
        let overlay = &mut self.file.overlay;
        for (component, parts) in &self.images {
            let (key, value) = parts.setting(*component, overlay);
            overlay.add(&key, json!(value));
            overlay.call(&key, &parts.written);
        }
        for component in WITH_SHARED_GATES {
            share_gates(&self.shared_gates, component, &mut self.file)?;
        }
        Ok(self.file)
    }
}

/// Gives a component the gates of `spec.featureGates`, with the operator's order of precedence.
/// They yield wholly to a `feature-gates` in its `extraArgs`, and win over its own `featureGates`.
fn share_gates(
    gates: &BTreeMap<String, Option<bool>>,
    component: Component,
    file: &mut SettingsFile,
) -> Result {
    let own = file.overlay.typed::<Settings>()?.pods(component);
    if own.flag_names().any(|name| name == "feature-gates") {
        return Ok(());
    }
    let key = format!("components.{}.featureGates", component.row().key);
    for (gate, is_on) in gates {
        let Some(is_on) = is_on else { continue };
        if own.feature_gates.get(gate).is_some_and(|own| own != is_on) {
            file.without_effect.push(format!(
                "spec.components.{}.featureGates.{gate} has no effect: spec.featureGates wins",
                component.upstream_key()
            ));
        }
        file.overlay.add(&key, json!({ gate: is_on }));
    }
    Ok(())
}

impl ImageParts {
    /// The key and the value that say the same. A half that is absent keeps following the version.
    fn setting(&self, component: Component, overlay: &Overlay) -> (String, String) {
        let origin = component.row().origin;
        let shares = |tag: &str| {
            overlay
                .get("images.kubeTag")
                .is_none_or(|other| other == tag)
        };
        match (&self.repository, &self.tag) {
            (Some(repository), None) => (
                format!("{}Repository", component.image_key()),
                repository.clone(),
            ),
            (None, Some(tag)) if origin == Origin::Kubernetes && shares(tag) => {
                ("images.kubeTag".into(), tag.clone())
            }
            (repository, tag) => {
                let usual = || format!("{}/{}", registry(origin, overlay), component.row().program);
                let repository = repository.clone().unwrap_or_else(usual);
                let tag = tag.as_deref().unwrap_or_default();
                (component.image_key(), format!("{repository}:{tag}"))
            }
        }
    }
}

fn registry(origin: Origin, overlay: &Overlay) -> &str {
    let of_all = overlay.get("images.registry");
    match origin {
        Origin::Karmada => of_all.unwrap_or("docker.io/karmada"),
        _ => overlay
            .get("images.kubeRegistry")
            .or(of_all)
            .unwrap_or("registry.k8s.io"),
    }
}

/// Reads karmadactl's list of names and values, or the operator's map.
fn arguments(field: &Field, node: &Node) -> Result<Value> {
    let Node::List(items) = node else {
        let (_, shape) = locate(Shape::settings(), "components.all.extraArgs").expect("a setting");
        return Place::new(shape, &field.written).read(node);
    };
    let items = Node::List(items.iter().map(with_lowercase_keys).collect());
    let named: Vec<BTreeMap<String, String>> = field.read("namedArguments", &items)?;
    let argument = |named: &BTreeMap<String, String>| {
        let name = named["name"].trim_start_matches('-');
        match named.get("value").filter(|value| !value.is_empty()) {
            Some(value) => format!("--{name}={value}"),
            None => format!("--{name}"),
        }
    };
    Ok(named.iter().map(argument).collect())
}

fn with_lowercase_keys(node: &Node) -> Node {
    let mut node = node.clone();
    if let Node::Map(entries) = &mut node {
        entries
            .iter_mut()
            .for_each(|(key, _)| key.make_ascii_lowercase());
    }
    node
}
