//! Kubeconfig files.

use kube::config::{
    AuthInfo, Cluster, Context, Kubeconfig, NamedAuthInfo, NamedCluster, NamedContext,
};
use serde_json::{Value, json};

use super::template::drop_unset;
use crate::object::base64;
use crate::pki::{CERT, KEY, Keys, TRUST};
use crate::spec::Spec;

pub enum Login<'a> {
    Certificate { keys: &'a Keys, secret: &'a str },
    Token(&'a str),
}

impl Login<'_> {
    fn user(&self) -> AuthInfo {
        match *self {
            Self::Token(token) => AuthInfo {
                token: Some(token.into()),
                ..AuthInfo::default()
            },
            Self::Certificate { keys, secret } => AuthInfo {
                client_certificate_data: Some(base64(keys.get(secret, CERT))),
                client_key_data: Some(base64(keys.get(secret, KEY)).into()),
                ..AuthInfo::default()
            },
        }
    }
}

/// Makes a kubeconfig whose one cluster, user and context are all called `name`.
pub fn kubeconfig(name: &str, server: &str, trust: &str, login: Login) -> Value {
    let user = NamedAuthInfo {
        name: name.into(),
        auth_info: Some(login.user()),
        ..NamedAuthInfo::default()
    };
    let context = NamedContext {
        name: name.into(),
        context: Some(Context {
            cluster: name.into(),
            user: Some(name.into()),
            ..Context::default()
        }),
        ..NamedContext::default()
    };
    json!(Kubeconfig {
        auth_infos: vec![user],
        contexts: vec![context],
        current_context: Some(name.into()),
        ..cluster_only(name, server, trust)
    })
}

/// Makes a component's kubeconfig, which takes its certificate and its CA from the files beside it.
pub fn of_files(spec: &Spec) -> Value {
    let mut config = kubeconfig(&spec.instance.prefix(), "", "", Login::Token(""));
    config["clusters"][0]["cluster"] =
        json!({ "server": spec.internal_endpoint(), "certificate-authority": TRUST });
    config["users"][0]["user"] = json!({ "client-certificate": CERT, "client-key": KEY });
    config
}

pub fn admin(spec: &Spec, keys: &Keys) -> Value {
    outside(spec, keys, "admin-config")
}

/// Makes the kubeconfig of a client outside the host, with the certificate in `secret`.
pub fn outside(spec: &Spec, keys: &Keys, secret: &str) -> Value {
    let login = Login::Certificate { keys, secret };
    kubeconfig(
        &spec.instance.prefix(),
        &spec.endpoint(),
        &keys.public_trust(),
        login,
    )
}

/// Makes what kube-public/cluster-info holds: one cluster with no name.
pub fn cluster_info(spec: &Spec, keys: &Keys) -> Value {
    let mut config = json!(cluster_only("", &spec.endpoint(), &keys.public_trust()));
    drop_unset(&mut config);
    config
}

fn cluster_only(name: &str, server: &str, trust: &str) -> Kubeconfig {
    let cluster = NamedCluster {
        name: name.into(),
        cluster: Some(Cluster {
            server: Some(server.into()),
            certificate_authority_data: Some(base64(trust)),
            ..Cluster::default()
        }),
        ..NamedCluster::default()
    };
    Kubeconfig {
        api_version: Some("v1".into()),
        kind: Some("Config".into()),
        clusters: vec![cluster],
        ..Kubeconfig::default()
    }
}
