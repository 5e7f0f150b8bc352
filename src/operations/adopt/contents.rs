//! What shows that the adopted control plane has the original's data.

use regex::bytes::Regex;
use serde::{Deserialize, Serialize};

use super::original::Original;
use crate::checks::guards::key_prefix;
use crate::checks::probes;
use crate::component::Component;
use crate::error::{Error, Result};
use crate::etcd::Etcd;
use crate::fleet::members;
use crate::kube::Cluster;
use crate::render::Manifests;
use crate::ui::text::some_of;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Contents {
    /// It is absent only from what format 1 saved.
    pub data_id: Option<String>,
    /// The Clusters are the aggregated server's data. They are unknown if the original's API is down.
    pub members: Option<Vec<String>>,
}

impl Contents {
    /// Reads the data's id from the very etcd that will be copied.
    pub async fn read(host: &Cluster, original: &Original, karmada: &Cluster) -> Result<Self> {
        let prefix = original
            .key_prefix(Component::ApiServer)
            .unwrap_or_default();
        let (served, members) = tokio::join!(probes::data_id(karmada), members(karmada));
        let stored = match original.has_external_etcd() {
            true => Some(served.clone()?),
            false => stored_id(&original.etcd(host).await?, &prefix).await?,
        };
        let is_served = stored.is_some() && served.ok().is_none_or(|served| Some(served) == stored);
        is_served.ok_or_else(|| {
            Error::refused(format!("doesn't hold the API server's data under {prefix}"))
                .about("the old etcd")
                .fix("only an installation whose data is in its own etcd can be adopted")
        })?;
        let names = members
            .ok()
            .map(|all| all.into_iter().map(|member| member.name).collect());
        Ok(Self {
            data_id: stored,
            members: names,
        })
    }

    /// Lets go of what users may have changed since an earlier run.
    pub fn forget_members(&mut self) {
        self.members = None;
    }

    pub async fn check_arrived(&self, karmada: &Cluster) -> Result {
        let (data_id, members) = tokio::try_join!(probes::data_id(karmada), members(karmada))?;
        let is_same = self
            .data_id
            .as_ref()
            .is_none_or(|original| *original == data_id);
        is_same.ok_or_else(|| {
            Error::failed("has other data than the original").about(&karmada.name)
        })?;
        let mut missing = self.members.clone().unwrap_or_default();
        missing.retain(|name| members.iter().all(|member| member.name != *name));
        missing.is_empty().ok_or_else(|| {
            Error::failed(format!(
                "lacks the original's members {}",
                some_of(&missing)
            ))
            .about(&karmada.name)
        })
    }
}

/// Finds the UID of kube-system, however the API server has encoded that.
async fn stored_id(etcd: &Etcd, prefix: &str) -> Result<Option<String>> {
    let namespace = etcd
        .value(&format!("{prefix}/namespaces/kube-system"))
        .await?;
    let uid =
        Regex::new("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}").expect("the pattern is valid");
    Ok(uid
        .find(&namespace)
        .map(|uid| uid.as_bytes().escape_ascii().to_string()))
}

/// Refuses servers that would look for the data elsewhere than the original's did.
pub fn check_prefixes(original: &Original, ours: &Manifests) -> Result {
    let servers = ours
        .programs()
        .filter(|(component, _)| component.uses_etcd());
    Error::all(servers.filter_map(|(component, server)| {
        let theirs = original
            .key_prefix(component)
            .filter(|theirs| *theirs != key_prefix(server))?;
        let error = Error::refused(format!("must keep the original's --etcd-prefix, {theirs}"));
        Some(error.about(server.id()))
    }))
}
