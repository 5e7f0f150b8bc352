//! Roles, generated from what assets/access.yaml says that each party does.

mod permission;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Value, json};

pub use permission::Permission;

use super::Manifests;
use super::kinds::{RESOURCES, resources_of};
use super::template::drop_unset;
use crate::component::Component;
use crate::object::{Fields, Kind, Object};
use crate::release::{Crds, Release};
use crate::spec::Spec;
use permission::Duty;

const RBAC: &str = "rbac.authorization.k8s.io";
const RBAC_V1: &str = "rbac.authorization.k8s.io/v1";

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Declaration {
    name: Option<String>,
    pub component: Option<Component>,
    users: Vec<String>,
    groups: Vec<String>,
    #[serde(rename = "in")]
    namespace: Option<String>,
    /// Limits the role to objects of these names.
    only: Vec<String>,
    does: BTreeMap<Duty, Vec<String>>,
    /// What it does with the kinds and the status subresources that nobody has reviewed.
    with_unreviewed: Vec<Duty>,
    /// One of Kubernetes' own roles, to bind instead of making one.
    built_in: Option<String>,
    aggregate_to: Option<String>,
    /// Limits it to the releases that agree.
    agents_are_nodes: Option<bool>,
}

#[derive(Deserialize)]
struct Declarations {
    host: Vec<Declaration>,
    maintenance: Declaration,
    operator: Vec<Declaration>,
    #[serde(rename = "managingTheOperator")]
    managing_the_operator: Vec<Declaration>,
    karmada: Vec<Declaration>,
    registration: Vec<Declaration>,
    logins: Vec<Declaration>,
    #[serde(rename = "readOnly")]
    read_only: Vec<Declaration>,
    reviewed: Reviewed,
}

/// Karmada's kinds whose place in each role is settled, by the names of their CRDs.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Reviewed {
    with_status: Vec<String>,
    without_status: Vec<String>,
}

impl Reviewed {
    /// The CRDs that `duty` would be new on.
    fn lacking(&self, duty: Duty, crds: &Crds) -> Vec<String> {
        let is_new = |crd: &&Object| {
            let is_in = |names: &[String]| names.iter().any(|name| name == crd.name());
            let mut versions = crd.items("/spec/versions").iter();
            let has_status = versions.any(|version| version["subresources"]["status"].is_object());
            match duty.meaning().1 {
                Some("status") => has_status && !is_in(&self.with_status),
                _ => !is_in(&self.with_status) && !is_in(&self.without_status),
            }
        };
        crds.definitions
            .iter()
            .filter(is_new)
            .map(|crd| crd.name().into())
            .collect()
    }
}

static DECLARED: LazyLock<Declarations> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../../assets/access.yaml")).expect("valid YAML")
});

impl Declaration {
    fn namespace<'a>(&'a self, own: &'a str) -> Option<&'a str> {
        self.namespace
            .as_deref()
            .map(|namespace| if namespace == "own" { own } else { namespace })
    }

    pub fn permissions(&self, own_namespace: &str) -> BTreeSet<Permission> {
        let mut permissions = BTreeSet::new();
        if self.built_in.as_deref() == Some("cluster-admin") {
            permissions.insert(Permission::everything());
        }
        for (duty, written) in self
            .does
            .iter()
            .flat_map(|(duty, all)| all.iter().map(move |written| (duty, written)))
        {
            let (verbs, implied) = duty.meaning();
            let (name, subresource) = written
                .split_once('/')
                .map_or((&**written, implied), |(name, sub)| (name, Some(sub)));
            let (plural, group) = name.split_once('.').unwrap_or((name, ""));
            permissions.extend(verbs.iter().map(|verb| Permission {
                namespace: self.namespace(own_namespace).map(Into::into),
                group: group.into(),
                resource: subresource.map_or(plural.into(), |subresource| {
                    format!("{plural}/{subresource}")
                }),
                verb,
            }));
        }
        permissions
    }

    /// One rule for the resources of a group that share their verbs.
    fn rules(&self, own_namespace: &str) -> Vec<Value> {
        let mut verbs: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for permission in self.permissions(own_namespace) {
            verbs
                .entry((permission.group, permission.resource))
                .or_default()
                .push(permission.verb);
        }
        let mut resources: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for ((group, resource), verbs) in verbs {
            resources.entry((group, verbs)).or_default().push(resource);
        }
        let rule = |((group, verbs), resources)| {
            json!({
                "apiGroups": [group],
                "resources": resources,
                "resourceNames": self.only,
                "verbs": verbs,
            })
        };
        resources.into_iter().map(rule).collect()
    }

    /// The role, and its binding if it has anyone to bind.
    fn objects(&self, own_namespace: &str, more_subjects: &[Value]) -> Vec<Object> {
        let identity = self.component.map(Component::identity);
        let name = self
            .name
            .as_ref()
            .or(identity.as_ref())
            .expect("a declaration has a name or a component");
        let namespace = self.namespace(own_namespace);
        let (role, binding) = if namespace.is_some() {
            ("Role", "RoleBinding")
        } else {
            ("ClusterRole", "ClusterRoleBinding")
        };

        let mut objects = Vec::new();
        if self.built_in.is_none() {
            let labels = self
                .aggregate_to
                .as_ref()
                .map(|to| json!({ format!("{RBAC}/aggregate-to-{to}"): "true" }));
            let body =
                json!({ "metadata": { "labels": labels }, "rules": self.rules(own_namespace) });
            objects.push(Object::new(&Kind(RBAC_V1, role).id(namespace, name), body));
        }
        let users = self
            .users
            .iter()
            .chain(&identity)
            .map(|name| subject("User", name));
        let subjects: Vec<_> = users
            .chain(self.groups.iter().map(|name| subject("Group", name)))
            .chain(more_subjects.to_vec())
            .collect();
        if !subjects.is_empty() {
            let role = json!({ "apiGroup": RBAC, "kind": role, "name": self.built_in.as_ref().unwrap_or(name) });
            let body = json!({ "roleRef": role, "subjects": subjects });
            objects.push(Object::new(
                &Kind(RBAC_V1, binding).id(namespace, name),
                body,
            ));
        }
        objects.iter_mut().for_each(|object| drop_unset(object));
        objects
    }
}

pub fn subject(kind: &str, name: &str) -> Value {
    json!({ "apiGroup": RBAC, "kind": kind, "name": name })
}

/// The declarations that apply inside this instance's Karmada.
pub fn karmada_declarations(spec: &Spec) -> impl Iterator<Item = &'static Declaration> {
    let is_needed = |declaration: &&Declaration| {
        declaration
            .component
            .is_none_or(|component| spec.settings.runs(component))
    };
    DECLARED
        .karmada
        .iter()
        .filter(is_needed)
        .chain(registration(&spec.release))
}

fn registration(release: &Release) -> impl Iterator<Item = &'static Declaration> {
    let fits = |declaration: &&Declaration| {
        declaration
            .agents_are_nodes
            .is_none_or(|are| are == release.agents_are_nodes)
    };
    DECLARED.registration.iter().filter(fits)
}

/// The roles that `karmadactl register` needs.
pub fn registration_roles(release: &Release) -> Vec<Object> {
    registration(release)
        .flat_map(|declaration| declaration.objects("", &[]))
        .collect()
}

/// The ClusterRoles of logins. Declarations of one name add up.
pub fn login_roles() -> Vec<Object> {
    let whole = |parts: &[Declaration]| {
        let mut whole = parts[0].clone();
        for (duty, resources) in parts[1..].iter().flat_map(|part| part.does.clone()) {
            whole.does.entry(duty).or_default().extend(resources);
        }
        whole.objects("", &[])
    };
    DECLARED
        .logins
        .chunk_by(|a, b| a.name == b.name)
        .flat_map(whole)
        .collect()
}

/// The roles with which `status` and `list` work, and that read no Secret.
pub fn read_only_roles(namespace: &str, subjects: &[Value]) -> Vec<Object> {
    let objects = |mut declaration: Declaration| {
        if let Some(watched) = declaration.does.get_mut(&Duty::Watches) {
            watched.extend(
                RESOURCES
                    .all
                    .iter()
                    .filter(|resource| *resource != "secrets.")
                    .cloned(),
            );
        }
        declaration.objects(namespace, subjects)
    };
    DECLARED
        .read_only
        .iter()
        .cloned()
        .flat_map(objects)
        .collect()
}

/// The roles inside Karmada, with their duties on whatever is new in `crds`.
pub fn karmada_roles(spec: &Spec, crds: &Crds) -> Vec<Object> {
    let objects = |mut declared: Declaration| {
        for duty in &declared.with_unreviewed {
            let resources = declared.does.entry(*duty).or_default();
            resources.extend(DECLARED.reviewed.lacking(*duty, crds));
        }
        declared.objects(&spec.instance.namespace, &[])
    };
    karmada_declarations(spec)
        .cloned()
        .flat_map(objects)
        .collect()
}

/// The part of a built-in role that lets the kubelet's probe in. The API server completes it a second later.
pub fn readiness_role() -> [Object; 2] {
    let name = "system:public-info-viewer";
    let role = json!({ "rules": [{ "nonResourceURLs": ["/readyz"], "verbs": ["get"] }] });
    let binding = json!({
        "roleRef": { "apiGroup": RBAC, "kind": "ClusterRole", "name": name },
        "subjects": [subject("Group", "system:unauthenticated")],
    });
    [("ClusterRole", role), ("ClusterRoleBinding", binding)]
        .map(|(kind, body)| Object::new(&Kind(RBAC_V1, kind).id(None, name), body))
}

/// What karmadm does on the host, with `resources` added to those that it manages.
fn host_declarations(resources: BTreeSet<String>) -> impl Iterator<Item = Declaration> {
    DECLARED.host.iter().cloned().map(move |mut declaration| {
        if let Some(managed) = declaration.does.get_mut(&Duty::Manages) {
            managed.extend(resources.clone());
        }
        declaration
    })
}

/// The least roles with which karmadm can manage the instances of one namespace and, on request, the operator.
pub fn host_roles(namespace: &str, subjects: &[Value], with_operator: bool) -> Vec<Object> {
    let for_the_operator = DECLARED
        .managing_the_operator
        .iter()
        .filter(|_| with_operator);
    let declared = host_declarations(RESOURCES.all.clone()).chain(for_the_operator.cloned());
    declared
        .flat_map(|declaration| declaration.objects(namespace, subjects))
        .collect()
}

pub fn operator_roles(namespace: &str, subjects: &[Value]) -> Vec<Object> {
    DECLARED
        .operator
        .iter()
        .flat_map(|declaration| declaration.objects(namespace, subjects))
        .collect()
}

/// What a run needs. Without its objects, that is what every instance needs.
pub fn host_permissions(namespace: &str, manifests: Option<&Manifests>) -> BTreeSet<Permission> {
    let resources = &RESOURCES.usual | &manifests.map_or_default(resources_of);
    host_declarations(resources)
        .flat_map(|declaration| declaration.permissions(namespace))
        .collect()
}

pub fn maintenance_role(
    name: &str,
    namespace: &str,
    subject: Value,
    resources: &BTreeSet<String>,
) -> Vec<Object> {
    let mut declared = Declaration {
        name: Some(name.into()),
        ..DECLARED.maintenance.clone()
    };
    for duty in [Duty::Gets, Duty::Lists] {
        declared
            .does
            .entry(duty)
            .or_default()
            .extend(resources.iter().cloned());
    }
    declared.objects(namespace, &[subject])
}
