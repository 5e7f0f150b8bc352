//! The tokens with which Karmada logs in to a member.

use std::time::Duration;

use futures::future::try_join_all;
use k8s_openapi::api::core::v1::Secret;
use serde_json::json;

use super::{Access, Hub};
use crate::error::{Error, Result};
use crate::files;
use crate::kube::{Meta, SecretExt, Unmet, Writable};
use crate::object::{Id, Object};
use crate::render::member::{self, ACCOUNT_OF_TOKEN, CREDENTIALS, IMPERSONATOR};

#[derive(Default)]
pub struct TokenChange {
    /// Whether Karmada's programs may still hold an earlier token.
    pub has_replaced: bool,
    /// The earlier tokens, which work until these Secrets are deleted.
    pub stale: Vec<Secret>,
}

/// Makes the accounts, and gives Karmada a token of each. One that it has stays, unless it is revoked or `renews`.
pub async fn hand_over(
    hub: &Hub<'_>,
    name: &str,
    access: &Access,
    renews: bool,
) -> Result<TokenChange> {
    let site = access.cluster.writable(hub.writer.permit());
    let namespace = [member::namespace(CREDENTIALS)];
    tokio::try_join!(
        hub.put(&site, &namespace),
        hub.put(&hub.karmada, &namespace)
    )?;
    hub.put(&site, &member::accounts(&hub.spec, name)?).await?;

    let query = [("fieldSelector", "type=kubernetes.io/service-account-token")];
    let existing: Vec<Secret> = site.list_as(Some(CREDENTIALS), &query).await?;
    let of_account = async |account: String, kept_in: Id| {
        let held: Option<Secret> = hub.karmada.get_as(&kept_in).await?;
        let is_held = |secret: &Secret| {
            !renews
                && held
                    .as_ref()
                    .is_some_and(|held| held.bytes("token") == secret.bytes("token"))
        };
        let tokens = existing
            .iter()
            .filter(|secret| secret.annotation(ACCOUNT_OF_TOKEN) == Some(&account));
        let (mut kept, stale): (Vec<_>, Vec<_>) = tokens.cloned().partition(is_held);
        let has_replaced = held.is_some() && (kept.is_empty() || !stale.is_empty());
        let token = match kept.pop() {
            Some(token) => token,
            None => issue(hub, &site, &account).await?,
        };
        // The address in the kubeconfig may have a certificate from another CA than the one that pods see.
        let (inside, outside) = (token.text("ca.crt"), &access.server.trust);
        let trust = if outside.contains(inside.trim()) {
            outside.clone()
        } else {
            format!("{inside}{outside}")
        };
        hub.put(
            &hub.karmada,
            &[member::credential(&kept_in, token.text("token"), &trust)],
        )
        .await?;
        Ok::<_, Error>(TokenChange {
            has_replaced,
            stale,
        })
    };
    let [own, impersonators] = member::credential_ids(name);
    let (first, second) = tokio::try_join!(
        of_account(member::account(name), own),
        of_account(IMPERSONATOR.into(), impersonators)
    )?;
    Ok(TokenChange {
        has_replaced: first.has_replaced || second.has_replaced,
        stale: [first.stale, second.stale].concat(),
    })
}

async fn issue(hub: &Hub<'_>, site: &Writable, account: &str) -> Result<Secret> {
    let request = member::token_request(
        &hub.spec,
        account,
        &format!("{account}-{}", files::random_id()),
    );
    let is_filled = async || {
        // The member deletes a request that it sees before the account.
        let Some(secret) = site.get_as::<Secret>(&request.id()).await? else {
            site.create(&request).await?;
            return Err(Unmet::NotYet(
                Error::failed("does not exist").about(request.id()),
            ));
        };
        let unfilled = || {
            Error::failed("gets no token")
                .about(request.id())
                .fix("check the member's kube-controller-manager")
        };
        (!secret.bytes("token").is_empty())
            .then_some(secret)
            .ok_or_else(|| Unmet::NotYet(unfilled()))
    };
    site.create(&request).await?;
    Ok(hub
        .wait()
        .every(Duration::from_millis(10))
        .until(is_filled)
        .await?)
}

/// Makes the tokens go with their Cluster, whichever tool deletes that.
pub async fn tie_to(hub: &Hub<'_>, cluster: &Object) -> Result {
    let owner = json!({ "apiVersion": cluster["apiVersion"], "kind": "Cluster", "name": cluster.name(), "uid": cluster.uid() });
    let patch = json!({ "metadata": { "ownerReferences": [owner] } });
    let ids = member::credential_ids(cluster.name());
    try_join_all(ids.iter().map(|id| hub.karmada.patch(id, &patch)))
        .await
        .map(drop)
}
