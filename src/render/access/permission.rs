//! The words that roles are declared in, and what each means to Kubernetes.

use std::fmt::{self, Display};

use k8s_openapi::api::authorization::v1::ResourceAttributes;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Duty {
    Gets,
    Lists,
    Watches,
    Creates,
    Patches,
    Updates,
    Deletes,
    Edits,
    Manages,
    Holds,
    Records,
    Grants,
    ConnectsTo,
    ReadsStatusOf,
    UpdatesStatusOf,
    Scales,
    Approves,
    Finalizes,
    Proxies,
}

impl Duty {
    /// The verbs, and the subresource that they apply to. It is the same for every kind, built in or not.
    pub(super) fn meaning(self) -> (&'static [&'static str], Option<&'static str>) {
        match self {
            Self::Gets => (&["get"], None),
            Self::Lists => (&["list"], None),
            Self::Watches => (&["get", "list", "watch"], None),
            Self::Creates => (&["create"], None),
            Self::Patches => (&["patch"], None),
            Self::Updates => (&["patch", "update"], None),
            Self::Deletes => (&["delete"], None),
            Self::Edits => (
                &["create", "delete", "deletecollection", "patch", "update"],
                None,
            ),
            Self::Manages => (&["create", "delete", "get", "list", "patch"], None),
            Self::Holds => (&["create", "get", "update"], None),
            Self::Records => (&["create", "patch", "update"], None),
            Self::Grants => (&["bind", "escalate"], None),
            // A WebSocket opens with GET, and newer API servers also ask for create.
            Self::ConnectsTo => (&["create", "get"], None),
            Self::ReadsStatusOf => (&["get"], Some("status")),
            Self::UpdatesStatusOf => (&["patch", "update"], Some("status")),
            Self::Scales => (&["get", "patch", "update"], Some("scale")),
            Self::Approves => (&["update"], Some("approval")),
            Self::Finalizes => (&["update"], Some("finalizers")),
            Self::Proxies => (&["*"], Some("proxy")),
        }
    }
}

/// One verb on one resource.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Permission {
    pub namespace: Option<String>,
    pub group: String,
    /// With its subresource, as a role writes it.
    pub resource: String,
    pub verb: &'static str,
}

impl Permission {
    pub fn everything() -> Self {
        Self {
            namespace: None,
            group: "*".into(),
            resource: "*".into(),
            verb: "*",
        }
    }

    /// As an access review asks for it.
    pub fn attributes(&self) -> ResourceAttributes {
        let (resource, subresource) = self
            .resource
            .split_once('/')
            .unwrap_or((&self.resource, ""));
        ResourceAttributes {
            namespace: self.namespace.clone(),
            group: Some(self.group.clone()),
            resource: Some(resource.into()),
            subresource: Some(subresource.into()),
            verb: Some(self.verb.into()),
            ..ResourceAttributes::default()
        }
    }
}

impl Display for Permission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let group = if self.group.is_empty() {
            String::new()
        } else {
            format!(" ({})", self.group)
        };
        let place = self
            .namespace
            .as_ref()
            .map(|namespace| format!(" in {namespace}"))
            .unwrap_or_default();
        write!(f, "{} {}{group}{place}", self.verb, self.resource)
    }
}
