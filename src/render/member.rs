//! What makes a cluster a member: Karmada's accounts on it, and its Cluster in Karmada.

use serde_json::{Value, json};

use super::template::{Templates, drop_unset};
use crate::config::MemberSettings;
use crate::error::Result;
use crate::instance::MANAGED_BY;
use crate::object::{Id, Kind, Object, base64};
use crate::spec::Spec;

/// On a member it holds Karmada's accounts, and in Karmada their tokens.
pub const CREDENTIALS: &str = "karmada-cluster";
pub const IMPERSONATOR: &str = "karmada-impersonator";
/// Says on a member which Karmada an object is for. An instance's name would not tell two hosts apart.
pub const HUB: &str = "karmadm/hub";
pub const ACCOUNT_OF_TOKEN: &str = "kubernetes.io/service-account.name";

pub fn account(member: &str) -> String {
    format!("karmada-{member}")
}

/// The namespace of a member's Works.
pub fn space(member: &str) -> String {
    format!("karmada-es-{member}")
}

pub fn namespace(name: &str) -> Object {
    let body = json!({ "metadata": { "labels": { "karmada.io/system": "true" } } });
    Object::new(&Kind::NAMESPACE.id(None, name), body)
}

/// Marks an object on a member as this Karmada's.
pub(super) fn marked(spec: &Spec, mut object: Object) -> Object {
    let labels = json!({ MANAGED_BY: "karmadm", HUB: spec.placement.data_id });
    object.merge(&json!({ "metadata": { "labels": labels } }));
    object
}

/// The accounts and their role, with the binding last.
pub fn accounts(spec: &Spec, member: &str) -> Result<Vec<Object>> {
    let values = json!({ "account": account(member) });
    let objects = Templates::new(spec)
        .objects(include_str!("../../templates/member/accounts.yaml"), values)?;
    Ok(objects
        .into_iter()
        .map(|object| marked(spec, object))
        .collect())
}

/// A Secret that the member fills with a lasting token of one account.
pub fn token_request(spec: &Spec, account: &str, name: &str) -> Object {
    let body = json!({
        "metadata": { "annotations": { ACCOUNT_OF_TOKEN: account } },
        "type": "kubernetes.io/service-account-token",
    });
    marked(
        spec,
        Object::new(&Kind::SECRET.id(Some(CREDENTIALS), name), body),
    )
}

/// Where Karmada keeps the tokens of the member's account and of its impersonator.
pub fn credential_ids(member: &str) -> [Id; 2] {
    [member, &format!("{member}-impersonator")].map(|name| Kind::SECRET.id(Some(CREDENTIALS), name))
}

pub fn credential(id: &Id, token: &str, trust: &str) -> Object {
    Object::new(
        id,
        json!({ "data": { "token": base64(token), "caBundle": base64(trust) } }),
    )
}

/// Makes a Cluster from the settings, and from `connection`: the fields that say how Karmada gets to the member.
pub fn cluster(member: &str, settings: &MemberSettings, connection: &Value) -> Object {
    let mut body = json!({ "metadata": { "labels": settings.labels }, "spec": connection });
    let described = json!({
        "syncMode": settings.mode,
        "provider": settings.provider,
        "region": settings.region,
        "zones": settings.zones,
    });
    json_patch::merge(&mut body["spec"], &described);
    drop_unset(&mut body);
    Object::new(&Kind::CLUSTER.id(None, member), body)
}
