//! The logins that estimators have for their members.

use futures::future::join_all;
use k8s_openapi::api::core::v1::Secret;

use crate::error::{Error, Result};
use crate::kube::{Cluster, SecretExt};
use crate::object::{Fields, Kind, to_yaml};
use crate::pki::Keys;
use crate::render::kubeconfig::{Login, kubeconfig};
use crate::spec::Spec;

/// Gives each estimator the credential that Karmada has for its member. Where that can't be read, it keeps its own.
pub async fn add_estimator_logins(
    host: &Cluster,
    spec: &Spec,
    existing: &Keys,
    keys: &mut Keys,
) -> Result {
    let estimators = spec.settings.addons.scheduler_estimator.iter();
    let names = Vec::from_iter(
        estimators
            .filter(|(_, each)| each.kubeconfig_secret.is_none())
            .map(|(name, _)| name),
    );
    if names.is_empty() {
        return Ok(());
    }
    let karmada = host
        .karmada(spec, existing)
        .await
        .map(|karmada| karmada.impatient());
    let logins = join_all(
        names
            .iter()
            .map(async |name| estimator_login(&karmada.clone()?, name).await),
    );
    for (name, login) in names.iter().zip(logins.await) {
        let secret = format!("member-{name}");

        match login.and_then(|login| login.ok_or_else(|| no_credential(name))) {
            Ok(login) => keys.set(&secret, "kubeconfig", login),
            Err(_) if keys.has(&secret, "kubeconfig") => {}
            Err(error) => {
                let setting = format!("addons.schedulerEstimator.{name}.kubeconfigSecret");
                let fix = format!("join the member in push mode first, or set {setting}");
                return Err(error.prefixed("no login for its estimator").fix(fix));
            }
        }
    }
    Ok(())
}

/// Gives nothing for a member that Karmada has no credential for.
pub async fn estimator_login(karmada: &Cluster, name: &str) -> Result<Option<String>> {
    let cluster = karmada.require(&Kind::CLUSTER.id(None, name)).await?;
    let reference = cluster.at("/spec/secretRef");
    let Some(secret) = reference["name"].as_str() else {
        return Ok(None);
    };
    let secret = Kind::SECRET.id(reference["namespace"].as_str(), secret);
    let secret: Secret = karmada.require_as(&secret).await?;
    let mut config = kubeconfig(
        name,
        cluster.text("/spec/apiEndpoint"),
        secret.text("caBundle"),
        Login::Token(secret.text("token")),
    );
    if let Some(proxy) = cluster["spec"]["proxyURL"].as_str() {
        config["clusters"][0]["cluster"]["proxy-url"] = proxy.into();
    }
    Ok(Some(to_yaml(&config)))
}

pub fn no_credential(member: &str) -> Error {
    Error::refused("Karmada has no credential for it").about(Kind::CLUSTER.id(None, member))
}
