//! The settings of a member cluster. The doc comments become the JSON Schema's descriptions.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::object::Fields;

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
    /// Says how each setting would change. Where the kubeconfig is differs from one workstation to the next.
    pub fn changes_to(&self, wanted: &Self) -> Vec<String> {
        let (old, new) = (json!(self), json!(wanted));
        let keys = old
            .entries("")
            .chain(new.entries(""))
            .map(|(key, _)| key.as_str());
        let shown = |value: &Value| {
            if value.is_null() {
                "none".into()
            } else {
                value.to_string()
            }
        };
        let change = |key| match key {
            "kubeconfig" | "context" => None,
            _ if old[key] == new[key] => None,
            // It may hold a password.
            "proxyUrl" => Some(key.to_owned()),
            _ => Some(format!("{key} {} → {}", shown(&old[key]), shown(&new[key]))),
        };
        BTreeSet::from_iter(keys)
            .into_iter()
            .filter_map(change)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::from_value;

    use super::*;

    #[test]
    fn a_change_shows_both_values_but_no_password() {
        let old = json!({ "kubeconfig": "a", "region": "eu", "labels": { "env": "test" }, "zones": ["z"] });
        let new =
            json!({ "labels": { "env": "live" }, "zones": ["z"], "proxyUrl": "http://u:secret@p" });
        let [old, new]: [MemberSettings; 2] = [old, new].map(|it| from_value(it).unwrap());
        let labels = r#"labels {"env":"test"} → {"env":"live"}"#;
        assert_eq!(
            old.changes_to(&new),
            [labels, "proxyUrl", r#"region "eu" → none"#]
        );
        assert!(old.changes_to(&old).is_empty());
    }
}
