//! The logins in a Karmada. Its own objects are their only store, and the record knows those that were revoked.

use futures::future::try_join_all;
use jiff::Timestamp;

use crate::error::Result;
use crate::kube::{Cluster, Writable};
use crate::object::{Kind, Object};
use crate::record::Record;
use crate::render::login::{LOGIN, Login, NAMESPACE};

/// The record must stay well within a ConfigMap.
const MOST_REVOKED: usize = 1000;

pub async fn all(karmada: &Cluster) -> Result<Vec<Login>> {
    Ok(accounts(karmada)
        .await?
        .iter()
        .filter_map(Login::of)
        .collect())
}

async fn accounts(karmada: &Cluster) -> Result<Vec<Object>> {
    karmada
        .list(&Kind::SERVICE_ACCOUNT.all(Some(NAMESPACE)), &[])
        .await
}

pub async fn objects_of(karmada: &Cluster, name: &str) -> Result<Vec<Object>> {
    let query = [("labelSelector", &*format!("{LOGIN}={name}"))];
    let collections = [
        Kind::ROLE_BINDING.all(None),
        Kind::CLUSTER_ROLE_BINDING.all(None),
        Kind::SERVICE_ACCOUNT.all(Some(NAMESPACE)),
    ];
    Ok(
        try_join_all(collections.iter().map(|all| karmada.list(all, &query)))
            .await?
            .concat(),
    )
}

/// The bindings go first, because the API server remembers a token for ten seconds.
pub async fn remove(karmada: &Writable, objects: Vec<Object>) -> Result {
    let (accounts, bindings): (Vec<_>, Vec<_>) = objects
        .iter()
        .partition(|object| object.is(Kind::SERVICE_ACCOUNT));
    for stage in [bindings, accounts] {
        try_join_all(stage.into_iter().map(|object| karmada.delete(object))).await?;
    }
    Ok(())
}

pub async fn remove_named(karmada: &Writable, name: &str) -> Result {
    remove(karmada, objects_of(karmada, name).await?).await
}

/// Remembers a login's account for as long as a token of it lasts.
pub fn note_revoked(record: &mut Record, objects: &[Object]) {
    let end = |account: &Object| Some((account.uid().into(), Login::of(account)?.expires));
    let revoked = &mut record.revoked_logins;
    revoked.extend(objects.iter().filter_map(end));
    let mut ends = Vec::from_iter(revoked.values().copied());
    ends.sort();
    let dropped = ends.into_iter().nth_back(MOST_REVOKED);
    let limit = Timestamp::now().max(dropped.unwrap_or_default());
    revoked.retain(|_, end| *end > limit);
}

/// Removes the revoked logins that a restore has brought back.
pub async fn keep_revoked(karmada: &Writable, record: &Record) -> Result {
    if record.revoked_logins.is_empty() {
        return Ok(());
    }
    let mut accounts = accounts(karmada).await?;
    accounts.retain(|account| record.revoked_logins.contains_key(account.uid()));
    let removals = accounts
        .iter()
        .map(|account| remove_named(karmada, account.name()));
    try_join_all(removals).await.map(drop)
}
