//! A pull member's agent: its objects on the member, its roles in Karmada, and the Work through which it replaces itself.

use std::collections::BTreeMap;

use k8s_openapi::DeepMerge;
use k8s_openapi::api::apps::v1::Deployment;
use serde_json::{Value, json};

use super::access::subject;
use super::member::{marked, space};
use super::template::{Templates, drop_unset};
use super::{pods, short_digest};
use crate::component::Component;
use crate::error::Result;
use crate::fleet::{Note, Slot};
use crate::object::{DEFAULT_CONTAINER, Id, Kind, Object, base64};
use crate::pki::Keys;
use crate::spec::Spec;
use crate::users::Users;

pub const NAMESPACE: &str = "karmada-system";
/// Marks the Works whose status a reader of the fleet needs.
pub const AWAITED: &str = "karmadm/awaited";

pub fn deployment_id() -> Id {
    Kind::DEPLOYMENT.id(Some(NAMESPACE), "karmada-agent")
}

pub fn secret_id() -> Id {
    Kind::SECRET.id(Some(NAMESPACE), "karmada-kubeconfig")
}

pub fn work_id(member: &str) -> Id {
    Kind::WORK.id(Some(&space(member)), "karmadm-agent")
}

pub fn lease_id(member: &str) -> Id {
    Kind::LEASE.id(Some(&space(member)), &format!("karmada-agent-{member}"))
}

/// The agent's account and role, with the binding last; and its Deployment.
pub fn objects(
    spec: &Spec,
    member: &str,
    note: &Note,
    slot: Slot,
    serial: i64,
) -> Result<(Vec<Object>, Object)> {
    let values = json!({
        "member": member,
        "slot": slot,
        "serial": serial.to_string(),
        "api_endpoint": note.api_endpoint,
        "proxy": note.proxy_url,
    });
    let mut objects = Templates::new(spec).objects(Component::Agent.row().template, values)?;
    let written = objects.pop().expect("a template ends with its workload");
    let deployment = complete(spec, note.users.unwrap_or(Users::USUAL), written.typed()?);
    Ok((
        objects
            .into_iter()
            .map(|object| marked(spec, object))
            .collect(),
        marked(spec, deployment),
    ))
}

fn complete(spec: &Spec, users: Users, mut deployment: Deployment) -> Object {
    let settings = spec.settings.pods(Component::Agent);
    let template = &mut deployment.spec.get_or_insert_default().template;
    let metadata = template.metadata.get_or_insert_default();
    let labels = metadata.labels.get_or_insert_default();
    *labels = settings
        .labels
        .clone()
        .into_iter()
        .chain(labels.clone())
        .collect();
    let annotations = metadata.annotations.get_or_insert_default();
    annotations.extend(settings.annotations.clone());
    annotations.insert(
        DEFAULT_CONTAINER.into(),
        Component::Agent.row().program.into(),
    );

    let mut written = template.spec.take().unwrap_or_default();
    let mut container = written
        .containers
        .pop()
        .expect("a template has its program");
    container.image = Some(spec.image(Component::Agent));
    container.resources = settings.resources.clone().or(container.resources);
    container.args = Some(pods::arguments(
        &container.args.unwrap_or_default(),
        &settings,
    ));
    pods::fit_probes(Component::Agent, &mut container);
    // `karmadactl unregister` looks for the kubeconfig's path in the command.
    container
        .command
        .get_or_insert_default()
        .extend(container.args.take().into_iter().flatten());

    let pod = template
        .spec
        .insert(pods::base_spec(&settings, users, container));
    pod.merge_from(written);
    pod.topology_spread_constraints = Some(settings.topology_spread_constraints.clone());
    pods::add_extras(pod, &settings);
    let mut whole = json!(deployment);
    drop_unset(&mut whole);
    Object(whole)
}

/// The agent's Deployment, less what differs between members.
pub fn for_any_member(spec: &Spec) -> Result<Object> {
    Ok(objects(spec, "", &Note::default(), Slot::A, 0)?.1)
}

/// Sums up all of an agent that is the same on every member, and that a change of which must reach each.
pub fn digest(spec: &Spec, keys: &Keys) -> Result<String> {
    Ok(short_digest(&json!([
        for_any_member(spec)?["spec"],
        spec.endpoint(),
        keys.public_trust()
    ])))
}

/// One kubeconfig for each slot in use.
pub fn secret(spec: &Spec, logins: &BTreeMap<Slot, String>) -> Object {
    let data = BTreeMap::from_iter(logins.iter().map(|(slot, login)| (slot, base64(login))));
    marked(spec, Object::new(&secret_id(), json!({ "data": data })))
}

/// The agent's roles in Karmada, with the binding of those who may lead last.
pub fn roles(spec: &Spec, member: &str, note: &Note, leaders: &[Slot]) -> Result<Vec<Object>> {
    roles_named(
        &format!("system:karmada:{member}:agent"),
        spec,
        member,
        note,
        leaders,
    )
}

/// The same under names that leave those of another tool's agent alone.
pub fn interim_roles(spec: &Spec, member: &str, note: &Note) -> Result<Vec<Object>> {
    roles_named(
        &format!("karmadm:{member}:agent"),
        spec,
        member,
        note,
        &Slot::BOTH,
    )
}

fn roles_named(
    name: &str,
    spec: &Spec,
    member: &str,
    note: &Note,
    leaders: &[Slot],
) -> Result<Vec<Object>> {
    let users = |slots: &[Slot]| {
        Vec::from_iter(
            slots
                .iter()
                .map(|slot| subject("User", &note.user(member, *slot))),
        )
    };
    let values = json!({
        "name": name, "member": member, "space": space(member),

        "users": users(&Slot::BOTH),
        "leaders": users(leaders),
    });
    Templates::new(spec).objects(
        include_str!("../../templates/karmada/agent-roles.yaml"),
        values,
    )
}

/// Makes a Work that takes over any object in its way. With `keeps`, its deletion deletes nothing on the member.
pub fn work(id: &Id, manifests: &[Object], keeps: bool) -> Object {
    let taking_over = |manifest: &Object| -> Value {
        let mut manifest = manifest.clone();
        // Karmada reports on an object, and deletes it, only if it has these marks.
        let annotations = json!({
            "work.karmada.io/conflict-resolution": "overwrite",
            "work.karmada.io/name": id.name,
            "work.karmada.io/namespace": id.namespace,
        });
        let labels = json!({ "karmada.io/managed": "true" });
        manifest.merge(&json!({ "metadata": { "annotations": annotations, "labels": labels } }));
        manifest.0
    };
    let body = json!({
        "metadata": { "finalizers": ["karmada.io/execution-controller"] },
        "spec": {
            "preserveResourcesOnDeletion": keeps,
            "workload": { "manifests": Vec::from_iter(manifests.iter().map(taking_over)) },
        },
    });
    Object::new(id, body)
}
