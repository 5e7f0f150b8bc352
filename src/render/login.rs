//! A login to Karmada: a ServiceAccount, and its bindings.

use clap::ValueEnum;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::access::login_roles;
use super::template::Templates;
use crate::component::Component;
use crate::error::Result;
use crate::object::{Id, Kind, Object};
use crate::release::Image;
use crate::spec::Spec;

/// Karmada propagates nothing from a namespace whose name starts like this.
pub const NAMESPACE: &str = "kube-karmadm-logins";
/// Labels a login's account and bindings with its name.
pub const LOGIN: &str = "karmadm/login";
const GRANT: &str = "karmadm/grant";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// Reads all but Secrets and Works
    View,
    /// Deploys and propagates in one namespace
    Edit,
    /// Does anything
    Admin,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Login {
    pub name: String,
    pub role: Role,
    pub namespace: Option<String>,
    /// The end of its last token.
    pub expires: Timestamp,
}

/// What all logins share, with their namespace first.
pub fn foundation(spec: &Spec) -> Result<Vec<Object>> {
    let values = json!({ "logins": NAMESPACE, "has_policies": has_admission_policies(spec) });
    let mut objects = Templates::new(spec)
        .objects(include_str!("../../templates/karmada/logins.yaml"), values)?;
    objects.extend(login_roles());
    Ok(objects)
}

fn has_admission_policies(spec: &Spec) -> bool {
    Image::version_of(&spec.image(Component::ApiServer))
        .is_some_and(|version| version.minor() >= (1, 30))
}

pub fn account_id(name: &str) -> Id {
    Kind::SERVICE_ACCOUNT.id(Some(NAMESPACE), name)
}

impl Login {
    pub fn of(account: &Object) -> Option<Self> {
        serde_json::from_str(account.annotation(GRANT)?).ok()
    }

    pub fn account(&self) -> Object {
        let metadata = json!({ "labels": { LOGIN: self.name }, "annotations": { GRANT: json!(self).to_string() } });
        Object::new(&account_id(&self.name), json!({ "metadata": metadata }))
    }

    pub fn bindings(&self, spec: &Spec) -> Vec<Object> {
        let namespace = self.namespace.as_deref();
        let overrides = has_admission_policies(spec).then_some("karmadm:override");
        let editing = ["karmadm:view", "karmadm:edit"]
            .into_iter()
            .chain(overrides);
        let roles = match self.role {
            Role::View => vec!["karmadm:view"],
            Role::Edit => editing.collect(),
            Role::Admin => vec!["cluster-admin"],
        };
        let binding = |(role, namespace): (&str, Option<&str>)| {
            let kind = if namespace.is_some() {
                Kind::ROLE_BINDING
            } else {
                Kind::CLUSTER_ROLE_BINDING
            };
            let name = format!(
                "karmadm:login:{}:{}",
                self.name,
                role.trim_start_matches("karmadm:")
            );
            let body = json!({
                "metadata": { "labels": { LOGIN: self.name } },
                "roleRef": { "apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": role },
                "subjects": [{ "kind": "ServiceAccount", "namespace": NAMESPACE, "name": self.name }],
            });
            Object::new(&kind.id(namespace, &name), body)
        };
        // A placement names members, so every login may list them.
        roles
            .into_iter()
            .map(|role| (role, namespace))
            .chain([("karmadm:members", None)])
            .map(binding)
            .collect()
    }

    /// Its role and where that holds, as the flags say it.
    pub fn scope(&self) -> String {
        let role = json!(self.role);
        let role = role.as_str().unwrap_or_default();
        self.namespace
            .as_ref()
            .map_or(role.into(), |namespace| format!("{role} in {namespace}"))
    }
}
