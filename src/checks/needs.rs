//! What a release's programs say that they lack, and the setting that gives it to them.
//!
//! A release that is newer than karmadm may need something that karmadm doesn't foresee.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use futures::future::{join_all, try_join_all};
use k8s_openapi::api::core::v1::Pod;
use regex::Regex;
use serde_json::json;

use super::access;
use crate::component::Component;
use crate::error::{Error, Result, Symptom};
use crate::instance::COMPONENT;
use crate::kube::{Cluster, Meta};
use crate::object::Fields;
use crate::render::access::Permission;

/// A program repeats what it lacks, but maybe only after the run has ended. So this covers all of
/// the controller manager's start, in which over 500 lines follow its first complaint.
pub(super) const LOG_TAIL: &str = "tailLines=3000&limitBytes=2097152";

const VERBS: [&str; 8] = [
    "get",
    "list",
    "watch",
    "create",
    "update",
    "patch",
    "delete",
    "deletecollection",
];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// To be started without an argument that it doesn't know.
    WithoutFlag(String),
    Permission(Permission),
    /// A kind, or its plural, that the API server doesn't serve.
    Kind {
        group: String,
        version: Option<String>,
        name: String,
    },
}

impl Need {
    /// Finds the complaints of Go's flag parsers and of Kubernetes' client in a component's log.
    pub fn all_in(log: &str, component: Component) -> BTreeSet<Self> {
        static COMPLAINT: LazyLock<Regex> = LazyLock::new(|| {
            let forms = [
                r"(?:unknown flag|flag provided but not defined): --?(?<flag>[\w.-]+)",
                r#"User "(?<user>[^"]+)" cannot (?<verb>\w+) resource "(?<resource>[\w./-]+)" in API group "(?<of>[\w.-]*)"(?: in the namespace "(?<namespace>[\w-]+)")?"#,
                r#"no matches for kind "(?<kind>\w+)" in version "(?<in>[\w.-]+)/(?<version>\w+)""#,
                r"could not find the requested resource \(get (?<plural>\w+)\.(?<group>[\w.-]+)\)",
            ];
            Regex::new(&forms.join("|")).expect("the pattern is valid")
        });
        // A structured log escapes the quotes in a message.
        let log = log.replace("\\\"", "\"");
        let needs = COMPLAINT.captures_iter(&log).filter_map(|found| {
            let part = |name: &str| found.name(name).map(|part| part.as_str().to_owned());
            if let Some(flag) = part("flag") {
                return Some(Self::WithoutFlag(flag));
            }
            if let Some(user) = part("user") {
                let permission = Permission {
                    namespace: part("namespace"),
                    group: part("of")?,
                    resource: part("resource")?,
                    verb: VERBS.into_iter().find(|verb| *verb == &found["verb"])?,
                };
                return (user == component.identity()).then_some(Self::Permission(permission));
            }
            Some(Self::Kind {
                group: part("in").or(part("group"))?,
                version: part("version"),
                name: part("kind").or(part("plural"))?,
            })
        });
        needs.collect()
    }

    pub fn fix(&self, component: Component) -> String {
        match self {
            Self::WithoutFlag(flag) => format!(
                "leave it out with `--set components.{}.removeArgs={flag}`, and list there too any that you left out before",
                component.row().key
            ),
            Self::Permission(permission) => {
                let verbs = match permission.verb {
                    "get" | "list" | "watch" => json!(["get", "list", "watch"]),
                    verb => json!([verb]),
                };
                let rule = json!({ "apiGroups": [permission.group], "resources": [permission.resource], "verbs": verbs });
                let patch = json!({
                    "kind": "ClusterRole",
                    "name": component.identity(),
                    "patch": [{ "op": "add", "path": "/rules/-", "value": rule }],
                });
                format!("grant it with this entry under `patches`: {patch}")
            }
            Self::Kind { group, .. } if group.ends_with("karmada.io") => {
                "give the tree that the images were built from as --release-source".into()
            }
            Self::Kind { group, version, .. } => format!(
                "use a newer --kube-image-tag, or `--set components.apiServer.extraArgs.runtime-config={group}/{}=true`",
                version.as_deref().unwrap_or("VERSION")
            ),
        }
    }

    /// Fails if it is still unmet. A log also tells of what was lacking only at the start.
    async fn confirm(&self, karmada: &Cluster, component: Component) -> Result {
        let lack = match self {
            Self::WithoutFlag(_) => None,
            Self::Permission(permission) => {
                let (user, wanted) = (component.identity(), [permission.clone()].into());
                let denied = access::denied(karmada, Some(&user), &wanted).await;
                denied
                    .is_ok_and(|denied| !denied.is_empty())
                    .then(|| format!("may not {permission}"))
            }
            Self::Kind {
                group,
                version,
                name,
            } => {
                let is_missing = match serves(karmada, group, version.as_deref(), name).await {
                    Ok(is_served) => !is_served,
                    Err(error) => error.has(Symptom::NotFound),
                };
                is_missing.then(|| format!("needs {name} ({group}), which isn't served"))
            }
        };
        lack.map_or(Ok(()), |lack| {
            Err(Error::failed(lack).fix(self.fix(component)))
        })
    }
}

async fn serves(karmada: &Cluster, group: &str, version: Option<&str>, name: &str) -> Result<bool> {
    let listed = karmada.read(&format!("/apis/{group}")).await?;
    let versions = listed.items("/versions").iter();
    let lists = versions
        .map(|each| each.text("/version"))
        .filter(|each| version.is_none_or(|version| version == *each))
        .map(async |version| karmada.read(&format!("/apis/{group}/{version}")).await);
    let lists = try_join_all(lists).await?;
    let mut resources = lists.iter().flat_map(|list| list.items("/resources"));
    Ok(resources.any(|resource| resource["kind"] == name || resource["name"] == name))
}

pub fn component_of(pod: &Pod) -> Option<Component> {
    Component::all().find(|component| pod.label(COMPONENT) == Some(component.name()))
}

/// Fails for what one of Karmada's own programs lacks. Such a program often runs on, and even says that it is ready.
pub async fn are_met(host: &Cluster, karmada: &Cluster, pods: &[Pod]) -> Result {
    let checks = pods.iter().filter_map(|pod| {
        let component = component_of(pod).filter(|component| component.is_karmada())?;
        let container = &pod.spec.as_ref()?.containers.first()?.name;
        Some(async move {
            let log = host.impatient().log(pod, container, LOG_TAIL).await;
            let needs = Need::all_in(&log.unwrap_or_default(), component);
            let confirmed = needs.iter().map(|need| need.confirm(karmada, component));
            Error::any(join_all(confirmed).await).map_err(|error| error.about(pod.id()))
        })
    });
    Error::any(join_all(checks).await)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_complaint_leads_to_the_setting_that_answers_it() {
        let denied = |user: &str| {
            format!(
                r#"err="failed to list *v1.Node: nodes is forbidden: User \"{user}\" cannot list resource \"nodes\" in API group \"\" at the cluster scope""#
            )
        };
        let cases = [
            (
                "Error: unknown flag: --leader-elect".into(),
                Some("components.scheduler.removeArgs=leader-elect`"),
            ),
            (
                denied("system:karmada:karmada-scheduler"),
                Some(r#""resources":["nodes"]"#),
            ),
            (denied("somebody"), None),
            (
                r#"no matches for kind "Queue" in version "batch.karmada.io/v1alpha1""#.into(),
                Some("--release-source"),
            ),
            (
                r#"no matches for kind "DeviceClass" in version "resource.k8s.io/v1""#.into(),
                Some("runtime-config=resource.k8s.io/v1=true"),
            ),
            (
                "the server could not find the requested resource (get queues.batch.karmada.io)"
                    .into(),
                Some("--release-source"),
            ),
            ("dial tcp: connection refused".into(), None),
        ];
        for (log, wanted) in cases {
            let need = Need::all_in(&log, Component::Scheduler).pop_first();
            match (need.map(|need| need.fix(Component::Scheduler)), wanted) {
                (Some(fix), Some(wanted)) => assert!(fix.contains(wanted), "{log}: {fix}"),
                (fix, wanted) => assert_eq!(fix.as_deref(), wanted, "{log}"),
            }
        }
    }
}
