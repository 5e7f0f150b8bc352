//! Kubernetes objects of any kind, as JSON.

use std::fmt::{self, Display};
use std::ops::{Deref, DerefMut};

use base64::prelude::{BASE64_STANDARD, Engine};
use kube::core::{ApiResource, GroupVersionKind};
use rayon::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::error::{Context, Result};
use crate::flags;

/// An annotation that tells kubectl, and karmadm, which of a pod's containers is its program.
pub const DEFAULT_CONTAINER: &str = "kubectl.kubernetes.io/default-container";

/// An API version and a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind(pub &'static str, pub &'static str);

impl Kind {
    pub const API_SERVICE: Self = Self("apiregistration.k8s.io/v1", "APIService");
    pub const CLAIM: Self = Self("v1", "PersistentVolumeClaim");
    pub const CLUSTER: Self = Self("cluster.karmada.io/v1alpha1", "Cluster");
    pub const CLUSTER_ROLE_BINDING: Self =
        Self("rbac.authorization.k8s.io/v1", "ClusterRoleBinding");
    pub const CONFIG_MAP: Self = Self("v1", "ConfigMap");
    pub const CRD: Self = Self("apiextensions.k8s.io/v1", "CustomResourceDefinition");
    pub const CRON_JOB: Self = Self("batch/v1", "CronJob");
    pub const DEPLOYMENT: Self = Self("apps/v1", "Deployment");
    pub const DISRUPTION_BUDGET: Self = Self("policy/v1", "PodDisruptionBudget");
    pub const LEASE: Self = Self("coordination.k8s.io/v1", "Lease");
    pub const NAMESPACE: Self = Self("v1", "Namespace");
    pub const POD: Self = Self("v1", "Pod");
    pub const POLICY: Self = Self("policy.karmada.io/v1alpha1", "PropagationPolicy");
    pub const PRIORITY_CLASS: Self = Self("scheduling.k8s.io/v1", "PriorityClass");
    pub const RESOURCE_BINDING: Self = Self("work.karmada.io/v1alpha2", "ResourceBinding");
    pub const ROLE_BINDING: Self = Self("rbac.authorization.k8s.io/v1", "RoleBinding");
    pub const SECRET: Self = Self("v1", "Secret");
    pub const SERVICE: Self = Self("v1", "Service");
    pub const SERVICE_ACCOUNT: Self = Self("v1", "ServiceAccount");
    pub const STATEFUL_SET: Self = Self("apps/v1", "StatefulSet");
    pub const STORAGE_CLASS: Self = Self("storage.k8s.io/v1", "StorageClass");
    pub const WORK: Self = Self("work.karmada.io/v1alpha1", "Work");

    /// The kind of one of k8s-openapi's types.
    pub fn of<K: k8s_openapi::Resource>() -> Self {
        Self(K::API_VERSION, K::KIND)
    }

    pub fn id(self, namespace: Option<&str>, name: &str) -> Id {
        Id {
            api_version: self.0.into(),
            kind: self.1.into(),
            namespace: namespace.map(Into::into),
            name: name.into(),
        }
    }

    /// Every object of this kind: in one namespace, or in the whole cluster.
    pub fn all(self, namespace: Option<&str>) -> Id {
        self.id(namespace, "")
    }
}

/// Names one object or, with an empty name, a collection.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Id {
    pub api_version: String,
    pub kind: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    pub name: String,
}

impl Id {
    pub fn is(&self, kind: Kind) -> bool {
        self.kind == kind.1
    }

    pub fn resource(&self) -> ApiResource {
        let (group, version) = self
            .api_version
            .rsplit_once('/')
            .unwrap_or(("", &self.api_version));
        ApiResource::from_gvk(&GroupVersionKind::gvk(group, version, &self.kind))
    }

    /// Whether both name one object, through whichever version of its API.
    pub fn is_same_as(&self, other: &Id) -> bool {
        (&self.kind, &self.namespace, &self.name) == (&other.kind, &other.namespace, &other.name)
    }

    pub fn collection(&self) -> Id {
        Id {
            name: String::new(),
            ..self.clone()
        }
    }

    pub fn path(&self) -> String {
        let root = if self.api_version.contains('/') {
            "apis"
        } else {
            "api"
        };
        let scope = self
            .namespace
            .as_ref()
            .map(|namespace| format!("/namespaces/{namespace}"))
            .unwrap_or_default();
        let path = format!(
            "/{root}/{}{scope}/{}/{}",
            self.api_version,
            self.resource().plural,
            self.name
        );
        path.trim_end_matches('/').to_owned()
    }
}

impl Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.namespace, self.name.as_str()) {
            (Some(namespace), "") => write!(f, "{} in {namespace}", self.resource().plural),
            (None, "") => f.write_str(&self.resource().plural),
            (Some(namespace), name) => write!(f, "{} {namespace}/{name}", self.kind),
            (None, name) => write!(f, "{} {name}", self.kind),
        }
    }
}

/// Reads JSON by pointer. What is absent reads as empty, as it does in Kubernetes itself.
pub trait Fields {
    fn at(&self, pointer: &str) -> &Value;

    fn text(&self, pointer: &str) -> &str {
        self.at(pointer).as_str().unwrap_or_default()
    }

    fn number(&self, pointer: &str) -> i64 {
        self.at(pointer).as_i64().unwrap_or_default()
    }

    fn items(&self, pointer: &str) -> &[Value] {
        self.at(pointer).as_array().map_or(&[], Vec::as_slice)
    }

    fn texts(&self, pointer: &str) -> impl Iterator<Item = &str> {
        self.items(pointer).iter().filter_map(Value::as_str)
    }

    fn entries(&self, pointer: &str) -> impl Iterator<Item = (&String, &Value)> {
        self.at(pointer).as_object().into_iter().flatten()
    }
}

impl Fields for Value {
    fn at(&self, pointer: &str) -> &Value {
        self.pointer(pointer).unwrap_or(&Value::Null)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Object(pub Value);

impl Object {
    /// An object with this identity, and the fields of `body`.
    pub fn new(id: &Id, mut body: Value) -> Self {
        body["apiVersion"] = json!(id.api_version);
        body["kind"] = json!(id.kind);
        body["metadata"]["name"] = json!(id.name);
        if let Some(namespace) = &id.namespace {
            body["metadata"]["namespace"] = json!(namespace);
        }
        Self(body)
    }

    /// Reads it as a type such as `Pod`. An object of another kind is an error, and fields that the type lacks are left out.
    pub fn typed<K: DeserializeOwned>(&self) -> Result<K> {
        K::deserialize(&self.0).or_failed(self.id())
    }

    pub fn id(&self) -> Id {
        Id {
            api_version: self.text("/apiVersion").into(),
            kind: self.text("/kind").into(),
            namespace: self["metadata"]["namespace"].as_str().map(Into::into),
            name: self.name().into(),
        }
    }

    pub fn is(&self, kind: Kind) -> bool {
        self["kind"] == kind.1
    }

    pub fn name(&self) -> &str {
        self.text("/metadata/name")
    }

    pub fn uid(&self) -> &str {
        self.text("/metadata/uid")
    }

    pub fn resource_version(&self) -> &str {
        self.text("/metadata/resourceVersion")
    }

    pub fn label(&self, key: &str) -> Option<&str> {
        self["metadata"]["labels"][key].as_str()
    }

    pub fn annotation(&self, key: &str) -> Option<&str> {
        self["metadata"]["annotations"][key].as_str()
    }

    /// The container that runs a pod's or a workload's program. Admission may have put others before it.
    pub fn program(&self) -> Option<&Value> {
        let pod = if self.is(Kind::POD) {
            &self.0
        } else {
            self.at("/spec/template")
        };
        let named = pod["metadata"]["annotations"][DEFAULT_CONTAINER].as_str();
        self.containers()
            .find(|container| named.is_none_or(|name| container["name"] == name))
    }

    pub fn is_terminating(&self) -> bool {
        !self["metadata"]["deletionTimestamp"].is_null()
    }

    pub fn condition(&self, name: &str) -> &Value {
        self.items("/status/conditions")
            .iter()
            .find(|condition| condition["type"] == name)
            .unwrap_or(&Value::Null)
    }

    pub fn has_condition(&self, name: &str) -> bool {
        self.condition(name)["status"] == "True"
    }

    /// One decoded entry of a Secret, or of a ConfigMap's `binaryData`.
    pub fn bytes(&self, key: &str) -> Option<Vec<u8>> {
        let field = if self.is(Kind::SECRET) {
            "data"
        } else {
            "binaryData"
        };
        BASE64_STANDARD.decode(self[field][key].as_str()?).ok()
    }

    pub fn secret_text(&self, key: &str) -> Option<String> {
        String::from_utf8(self.bytes(key)?).ok()
    }

    /// The pod spec of a pod or of a workload.
    pub fn pod_spec(&self) -> &Value {
        self.at(if self.is(Kind::POD) {
            "/spec"
        } else {
            "/spec/template/spec"
        })
    }

    /// A pod's or a workload's containers, the program's own first.
    pub fn containers(&self) -> impl Iterator<Item = &Value> {
        self.pod_spec()
            .items("/containers")
            .iter()
            .chain(self.pod_spec().items("/initContainers"))
    }

    /// The value that the program's container gets for a flag.
    pub fn flag(&self, name: &str) -> Option<&str> {
        flags::value_of(self.pod_spec().texts("/containers/0/args"), name)
    }

    /// The object without its status, and without what the server notes about it.
    pub fn content(&self) -> Value {
        let kept = self
            .entries("")
            .filter(|(key, _)| !["metadata", "status"].contains(&key.as_str()));
        let mut content = Value::Object(
            kept.map(|(key, value)| (key.clone(), value.clone()))
                .collect(),
        );
        content["metadata"] = json!({ "labels": self["metadata"]["labels"], "annotations": self["metadata"]["annotations"] });
        content
    }

    /// Applies a JSON merge patch.
    pub fn merge(&mut self, patch: &Value) {
        json_patch::merge(&mut self.0, patch);
    }
}

impl Deref for Object {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.0
    }
}

impl DerefMut for Object {
    fn deref_mut(&mut self) -> &mut Value {
        &mut self.0
    }
}

pub fn base64(bytes: impl AsRef<[u8]>) -> String {
    BASE64_STANDARD.encode(bytes)
}

pub fn to_yaml_stream<'a>(objects: impl IntoIterator<Item = &'a Object>) -> String {
    Vec::from_iter(objects)
        .into_par_iter()
        .map(|object| format!("---\n{}", to_yaml(object)))
        .collect()
}

pub fn to_yaml(value: &impl Serialize) -> String {
    serde_saphyr::to_string(value).expect("JSON values have a YAML form")
}
