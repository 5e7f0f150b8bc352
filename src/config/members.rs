//! The settings of a member cluster. The doc comments become the JSON Schema's descriptions.

use std::collections::BTreeMap;
use std::path::PathBuf;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct MemberSettings {
    /// A kubeconfig of the member's admin. It is read only to add or to repair the member.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kubeconfig: Option<PathBuf>,
    /// The member's context in that file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<String>,
    pub mode: Mode,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub labels: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub provider: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub zones: Vec<String>,
    /// The URL at which Karmada's pods reach the member's API server. Unset, it is the kubeconfig's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub api_endpoint: Option<String>,
    /// The proxy through which they do. Unset, it is the kubeconfig's `proxy-url`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proxy_url: Option<String>,
}

/// With Push, Karmada calls the member's API server. With Pull, an agent on the member calls Karmada's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Mode {
    #[default]
    Push,
    Pull,
}

impl MemberSettings {
    /// Whether both say the same of the member. Where its kubeconfig is differs from one workstation to the next.
    pub fn is_same_as(&self, other: &Self) -> bool {
        *self
            == Self {
                kubeconfig: self.kubeconfig.clone(),
                context: self.context.clone(),
                ..other.clone()
            }
    }
}
