//! One control plane on a host: how its objects are named and recognised.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::error::{Error, Result};
use crate::object::{Id, Kind, Object};

pub const DEFAULT_NAME: &str = "karmada";
pub const DEFAULT_NAMESPACE: &str = "karmada-system";

pub const MANAGED_BY: &str = "app.kubernetes.io/managed-by";
pub const INSTANCE: &str = "app.kubernetes.io/instance";
pub const COMPONENT: &str = "app.kubernetes.io/component";
pub const VERSION: &str = "app.kubernetes.io/version";
/// Tells apart the workloads of one component: etcd's members, and the estimators.
pub const WORKLOAD: &str = "karmadm/workload";
/// The component label of a short-lived pod.
pub const HELPER: &str = "helper";
/// The component label of a pod that only has a node pull an image.
pub const PULLER: &str = "puller";
/// The component label of the maintenance's pods, and the suffix of its objects' names.
pub const MAINTENANCE: &str = "maintenance";
/// The component label of the objects that are only for Prometheus.
pub const MONITORING: &str = "monitoring";
/// The label by which upstream's guides select pods.
pub const APP: &str = "app";

/// Leaves room for the longest suffix within Kubernetes' 63 characters.
const LONGEST_NAME: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Instance {
    pub name: String,
    pub namespace: String,
}

impl Instance {
    pub fn new(name: Option<&str>, namespace: Option<&str>) -> Result<Self> {
        let (name, namespace) = (
            name.unwrap_or(DEFAULT_NAME),
            namespace.unwrap_or(DEFAULT_NAMESPACE),
        );
        if !is_dns_label(name)
            || name.len() > LONGEST_NAME
            || name.starts_with(|first: char| first.is_ascii_digit())
        {
            return Err(
                Error::bad_input(format!("{name:?} is not a valid instance name")).fix(format!(
                    "use up to {LONGEST_NAME} of a-z, 0-9 and -, starting with a letter"
                )),
            );
        }
        if !is_dns_label(namespace) {
            return Err(
                Error::bad_input(format!("{namespace:?} is not a valid namespace"))
                    .fix("use up to 63 of a-z, 0-9 and -"),
            );
        }
        Ok(Self {
            name: name.into(),
            namespace: namespace.into(),
        })
    }

    /// Starts the name of each object, by karmada-operator's rule.
    pub fn prefix(&self) -> String {
        if self.name.contains("karmada") {
            self.name.clone()
        } else {
            format!("{}-karmada", self.name)
        }
    }

    pub fn object_name(&self, suffix: &str) -> String {
        format!("{}-{suffix}", self.prefix())
    }

    pub fn id(&self, kind: Kind, suffix: &str) -> Id {
        kind.id(Some(&self.namespace), &self.object_name(suffix))
    }

    /// A Service's name within the host. It has no cluster domain, so it resolves under any.
    pub fn host_name(&self, suffix: &str) -> String {
        format!("{}.{}.svc", self.object_name(suffix), self.namespace)
    }

    pub fn labels(&self) -> Value {
        json!({ MANAGED_BY: "karmadm", INSTANCE: self.name })
    }

    pub fn selector(&self) -> String {
        format!("{MANAGED_BY}=karmadm,{INSTANCE}={}", self.name)
    }

    /// An object of this instance in the host.
    pub fn object(&self, kind: Kind, suffix: &str, body: Value) -> Object {
        let mut object = Object::new(&self.id(kind, suffix), body);
        object.merge(&json!({ "metadata": { "labels": self.labels() } }));
        object
    }

    pub fn fits(&self, name: Option<&str>, namespace: Option<&str>) -> bool {
        name.is_none_or(|name| name == self.name)
            && namespace.is_none_or(|namespace| namespace == self.namespace)
    }

    pub fn owns(&self, object: &Object) -> bool {
        object.label(MANAGED_BY) == Some("karmadm") && object.label(INSTANCE) == Some(&self.name)
    }

    /// A karmadm command line that addresses this instance.
    pub fn command(&self, command: &str) -> String {
        let mut line = format!("karmadm {command}");
        if self.name != DEFAULT_NAME {
            line += &format!(" --name {}", self.name);
        }
        if self.namespace != DEFAULT_NAMESPACE {
            line += &format!(" -n {}", self.namespace);
        }
        line
    }

    /// The same with both flags, for an instance that is not the one which their absence means.
    pub fn exact_command(&self, command: &str) -> String {
        format!(
            "karmadm {command} --name {} -n {}",
            self.name, self.namespace
        )
    }
}
impl Display for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.namespace, self.name)
    }
}

pub fn is_dns_label(text: &str) -> bool {
    (1..=63).contains(&text.len())
        && text
            .bytes()
            .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
        && !text.starts_with('-')
        && !text.ends_with('-')
}

pub fn is_dns_name(text: &str) -> bool {
    text.len() <= 253 && text.split('.').all(is_dns_label)
}
