//! Do the agents fit the release, and do their certificates last?

use std::collections::BTreeMap;

use futures::{StreamExt, stream};

use super::Examination;
use crate::checks::guards::agents::fits;
use crate::error::{Error, Result};
use crate::fleet::{AT_ONCE, Member};
use crate::kube::Cluster;
use crate::object::{Fields, Kind};
use crate::release::{Image, Version};
use crate::render::agent::deployment_id;
use crate::ui::text::some_of;

impl Examination<'_> {
    async fn agent_versions(&self) -> Result<&BTreeMap<String, Option<Version>>> {
        let (karmada, members) = (self.karmada().await?.polled(), self.members().await?);
        let version = async |member: &Member| {
            let version = match member.has_foreign_agent() && member.ready {
                true => seen_through_proxy(&karmada, member).await,
                false => member.agent_version.clone(),
            };
            (member.name.clone(), version)
        };
        let versions =
            stream::iter(members.iter().filter(|member| member.has_agent())).map(version);
        Ok(self
            .agent_versions
            .get_or_init(|| versions.buffer_unordered(AT_ONCE).collect())
            .await)
    }

    pub(super) async fn agents(&self) -> Result {
        let (spec, versions) = (&self.plan.spec, self.agent_versions().await?);
        let hub = &spec.release.version;
        let soon = jiff::Timestamp::now() + spec.settings.last_stretch();
        let mut faults: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for member in self.members().await? {
            let cause = match (
                versions.get(&member.name).cloned().flatten(),
                member.credential_expires,
            ) {
                (Some(agent), _) if !fits(&agent, hub) => {
                    format!("has an agent of {agent}, which doesn't fit {hub}")
                }
                (_, Some(end)) if end <= soon => {
                    format!(
                        "has an agent whose certificate ends on {}",
                        end.strftime("%F")
                    )
                }
                _ => continue,
            };
            let command = match member.has_foreign_agent() || !member.ready {
                true => "member add NAME --member-kubeconfig FILE",
                false => "member upgrade",
            };
            faults
                .entry((cause, command))
                .or_default()
                .push(&member.name);
        }
        Error::all(faults.into_iter().map(|((cause, command), names)| {
            Error::failed(cause)
                .about(format!("member {}", some_of(names)))
                .fix(format!("run `{}`", spec.instance.command(command)))
        }))
    }

    pub(super) async fn unseen_agents(&self) -> Result {
        let unseen = self
            .agent_versions()
            .await?
            .iter()
            .filter(|(_, version)| version.is_none());
        let names = Vec::from_iter(unseen.map(|(name, _)| name));
        names.is_empty().ok_or_else(|| {
            let add = self
                .plan
                .spec
                .instance
                .command("member add NAME --member-kubeconfig FILE");
            Error::failed("has an agent whose version can't be seen")
                .about(format!("member {}", some_of(names)))
                .fix(format!("`{add}` takes it over"))
        })
    }
}

/// Karmada's cluster proxy gets through to a pull member only if its pods can reach that.
async fn seen_through_proxy(karmada: &Cluster, member: &Member) -> Option<Version> {
    let proxy = Kind::CLUSTER.id(None, &member.name).path();
    let agent = karmada
        .read(&format!("{proxy}/proxy{}", deployment_id().path()))
        .await
        .ok()?;
    Image::version_of(agent.text("/spec/template/spec/containers/0/image"))
}
