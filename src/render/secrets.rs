//! The Secrets: each holds one key, with what its user needs beside it.

use std::collections::BTreeMap;

use k8s_openapi::ByteString;
use k8s_openapi::api::core::v1::Secret;
use serde_json::json;

use super::kubeconfig::{self, Login};
use crate::object::{Kind, Object, to_yaml};
use crate::pki::{
    self, BACKUP_KEY, CERT, Ca, ENCRYPTION_KEY, EXTERNAL_ETCD, KEY, Keys, Leaf, TOKEN_KEY, TRUST,
    Usage,
};
use crate::spec::Spec;

/// A propagated Secret is copied whole into a Work, and an override can hold any part of one.
pub const ENCRYPTED: [&str; 4] = [
    "secrets",
    "works.work.karmada.io",
    "overridepolicies.policy.karmada.io",
    "clusteroverridepolicies.policy.karmada.io",
];

/// A component's kubeconfig. It names the certificate's files, because client-go never reloads an embedded one.
pub const KUBECONFIG: &str = "karmada.kubeconfig";

/// A Secret's files, by name.
type Files<'a> = Vec<(&'a str, String)>;

/// Makes every Secret of the instance.
pub fn secrets(spec: &Spec, keys: &Keys) -> Vec<Object> {
    let mut secrets = Vec::new();
    let mut add = |suffix: &str, files: Files| secrets.push(secret(spec, suffix, files));

    let authorities = Ca::needed_by(spec);
    for ca in &authorities {
        let files = keys.authority(*ca).into_iter();
        add(
            ca.name(),
            files.map(|(name, pem)| (name, pem.into())).collect(),
        );
    }
    let mut encryption = stored(keys, ENCRYPTION_KEY, &["key"]);
    encryption.push(("config.yaml", encryption_config(keys)));
    add(ENCRYPTION_KEY, encryption);
    add(TOKEN_KEY, stored(keys, TOKEN_KEY, &["sa.key", "sa.pub"]));
    add(BACKUP_KEY, stored(keys, BACKUP_KEY, &["key"]));

    let trust: Vec<_> = authorities
        .iter()
        .map(|ca| (*ca, keys.trust(*ca)))
        .collect();
    for leaf in pki::leaves(spec) {
        add(&leaf.secret(), leaf_files(spec, keys, &leaf, &trust));
    }

    let settings = &spec.settings;
    if settings.has_external_etcd() && settings.etcd.external.secret.is_none() {
        add(
            EXTERNAL_ETCD,
            stored(keys, EXTERNAL_ETCD, &[TRUST, CERT, KEY]),
        );
    }
    for (member, estimator) in &settings.addons.scheduler_estimator {
        if estimator.kubeconfig_secret.is_none() {
            let suffix = format!("member-{member}");
            add(&suffix, stored(keys, &suffix, &["kubeconfig"]));
        }
    }
    secrets
}

fn secret(spec: &Spec, suffix: &str, files: Files) -> Object {
    let mut data = BTreeMap::new();
    for (name, content) in files {
        data.insert(name.to_owned(), ByteString(content.into()));
    }
    let secret = Secret {
        data: Some(data),
        ..Secret::default()
    };
    spec.instance.object(Kind::SECRET, suffix, json!(secret))
}

/// Takes files from the keys as they are.
fn stored<'a>(keys: &Keys, suffix: &str, names: &[&'a str]) -> Files<'a> {
    let file = |name: &&'a str| (*name, keys.get(suffix, name).to_owned());
    names.iter().map(file).collect()
}

/// Gives a certificate and its key what their user needs: whom to trust, and a client's kubeconfig.
fn leaf_files(spec: &Spec, keys: &Keys, leaf: &Leaf, trust: &[(Ca, String)]) -> Files<'static> {
    let trust_of = |wanted: Ca| {
        let found = trust.iter().find(|(ca, _)| *ca == wanted);
        found.map_or_default(|(_, pem)| pem.clone())
    };
    let mut files = stored(keys, &leaf.secret(), &[CERT, KEY]);
    files.push((TRUST, trust_of(leaf.ca)));
    if leaf.is_login() && leaf.name != pki::ADMIN {
        files.push((KUBECONFIG, to_yaml(&kubeconfig::of_files(spec))));
    }
    if leaf.is_login() {
        files.push((
            "karmada.config",
            login(spec, keys, leaf, &trust_of(leaf.ca)),
        ));
    } else if leaf.ca == Ca::Karmada && leaf.usages == [Usage::Server] {
        files.push(("front-proxy-ca.crt", trust_of(Ca::FrontProxy)));
    }
    files
}

/// Writes a client's kubeconfig. Only the admin's names the endpoint outside the host.
fn login(spec: &Spec, keys: &Keys, leaf: &Leaf, trust: &str) -> String {
    if leaf.name == pki::ADMIN {
        return to_yaml(&kubeconfig::admin(spec, keys));
    }
    let login = Login::Certificate {
        keys,
        secret: &leaf.secret(),
    };
    to_yaml(&kubeconfig::kubeconfig(
        &spec.instance.prefix(),
        &spec.internal_endpoint(),
        trust,
        login,
    ))
}

fn encryption_config(keys: &Keys) -> String {
    let secretbox =
        json!({ "keys": [{ "name": "karmadm", "secret": keys.get(ENCRYPTION_KEY, "key") }] });
    to_yaml(&json!({
        "apiVersion": "apiserver.config.k8s.io/v1",
        "kind": "EncryptionConfiguration",
        "resources": [{ "resources": ENCRYPTED, "providers": [{ "secretbox": secretbox }, { "identity": {} }] }],
    }))
}
