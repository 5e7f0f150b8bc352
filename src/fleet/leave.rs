//! Takes a member out of Karmada.
//!
//! Deleting a Cluster deletes its Works, and with them what they made, namespaces included. So Karmada's access to the
//! member is cut first.

use std::time::Duration;

use futures::future::try_join_all;
use futures::{StreamExt, TryStreamExt, stream};
use serde_json::json;
use tokio::time::sleep;

use super::agent::manifest_of;
use super::{AT_ONCE, Access, Hub, Member, Note, Slot};

use crate::config::MemberSettings;
use crate::error::{Error, Result};
use crate::kube::{Cluster, Unmet, Writable};
use crate::object::{Fields, Id, Kind, Object};

use crate::render::agent;
use crate::render::member::{self, CREDENTIALS, IMPERSONATOR};
use crate::spec::Spec;

const RBAC: &str = "rbac.authorization.k8s.io/v1";
/// Karmada's controllers read a member's token from a cache.
const UNTIL_CACHES_KNOW: Duration = Duration::from_secs(1);
/// An agent has ten seconds to renew its Lease, and tries every two.
const UNTIL_AGENT_GIVES_UP: Duration = Duration::from_secs(13);

const UNTIL_WITHDRAWN: Duration = Duration::from_secs(5);

pub struct Leave {
    pub member: Member,
    way: Way,
    pub deletes_workloads: bool,
}

/// How karmadm gets at what it has made on the member.
enum Way {
    /// With an admin's kubeconfig, or with Karmada's own token.
    Direct(Box<Cluster>),
    /// Its agent deletes it all, and itself last.
    ThroughAgent,
    None,
}

impl Leave {
    /// With `is_gone`, nothing is asked of the member.
    pub async fn vet(
        karmada: &Cluster,
        fleet: &[Member],
        member: &Member,
        given: &MemberSettings,
        is_gone: bool,
    ) -> Result<Self> {
        let name = &member.name;
        let has_own_agent = member
            .note
            .as_ref()
            .is_some_and(|note| note.agent.is_some());
        let way = if is_gone {
            Way::None
        } else if given.kubeconfig.is_some() {
            let access = Access::open(name, given).await?;
            access.check_is(name, fleet)?;
            Way::Direct(access.cluster.into())
        } else if let Ok(access) = Access::as_karmada(karmada, member).await {
            Way::Direct(access.cluster.into())
        } else if member.ready
            && has_own_agent
            && karmada
                .get(&agent::work_id(name))
                .await?
                .map_or(!member.is_leaving(), |work| !work.is_terminating())
        {
            Way::ThroughAgent
        } else if member.cluster.is_none() || member.is_leaving() {
            Way::None
        } else {
            return Err(Error::refused(
                "can't be reached, so Karmada's accounts can't be removed from it",
            )
            .fix(format!(
                "run `karmadm member remove {name}` with --member-kubeconfig, or with --gone"
            )));
        };
        Ok(Self {
            member: member.clone(),
            way,
            deletes_workloads: false,
        })
    }

    pub fn has_a_way(&self) -> bool {
        !matches!(self.way, Way::None)
    }

    pub async fn run(&self, hub: &Hub<'_>) -> Result {
        let name = &self.member.name;
        let mut note = self.member.note.clone().unwrap_or_else(Note::fresh);
        if self.member.cluster.is_some() && !self.member.is_leaving() {
            // A later run then knows why the member no longer lets it in.
            note.is_leaving = true;
            hub.save(name, &note).await?;
        }
        if self.deletes_workloads {
            delete_works(hub, name).await?;
        }
        if self.member.ready && self.has_a_way() {
            withdraw_impersonator(hub, name).await?;
        }
        match &self.way {
            Way::Direct(cluster) => {
                remove(
                    &cluster.writable(hub.writer.permit()),
                    &made_on(&hub.spec, &self.member)?,
                )
                .await?
            }
            Way::ThroughAgent => dismiss_agent(hub, name, &note).await?,
            Way::None => hub.writer.ui.warn(by_hand(&self.member)),
        }
        self.cut_off(hub, &note).await?;
        self.until_nobody_acts(hub).await?;
        delete_cluster(hub, name).await
    }

    /// An agent that is cut off keeps its watches, and goes on leading until it has failed to renew its Lease.
    async fn until_nobody_acts(&self, hub: &Hub<'_>) -> Result {
        if !(self.member.has_agent() && self.member.ready) {
            sleep(UNTIL_CACHES_KNOW).await;
            return Ok(());
        }
        let lease = Kind::LEASE.id(Some(CREDENTIALS), &self.member.name);
        let before = hub.karmada.get(&lease).await?;
        sleep(UNTIL_AGENT_GIVES_UP).await;
        (hub.karmada.get(&lease).await? == before).ok_or_else(|| {
            Error::failed("still has an agent at work, which would delete its workloads")
                .fix("stop that karmada-agent, and run the command again")
        })
    }

    /// Takes away Karmada's tokens for the member, and the member's roles in Karmada.
    async fn cut_off(&self, hub: &Hub<'_>, note: &Note) -> Result {
        let references =
            ["secretRef", "impersonatorSecretRef"].map(|field| &self.member.spec()[field]);
        let tokens = references
            .into_iter()
            .filter_map(|it| Some(Kind::SECRET.id(it["namespace"].as_str(), it["name"].as_str()?)));
        let (spec, name) = (&hub.spec, &self.member.name);
        let roles = [
            agent::roles(spec, name, note, &Slot::BOTH)?,
            agent::interim_roles(spec, name, note)?,
        ]
        .concat();

        let ids = Vec::from_iter(
            tokens
                .chain(member::credential_ids(&self.member.name))
                .chain(roles.iter().map(Object::id)),
        );
        try_join_all(ids.iter().map(|id| hub.karmada.delete_named(id)))
            .await
            .map(drop)
    }
}

/// What karmadm or karmadactl has made on a member. The last is the binding through which Karmada's token works.
fn made_on(spec: &Spec, member: &Member) -> Result<Vec<Id>> {
    let mut ids = Vec::from(
        ["ClusterRole", "ClusterRoleBinding"].map(|kind| Kind(RBAC, kind).id(None, IMPERSONATOR)),
    );
    if member.has_agent() {
        let (roles, deployment) = agent::objects(spec, &member.name, &Note::default(), Slot::A, 0)?;
        ids.extend(
            [deployment.id(), agent::secret_id()]
                .into_iter()
                .chain(roles.iter().map(Object::id)),
        );
    }
    ids.push(Kind::NAMESPACE.id(None, CREDENTIALS));
    ids.extend(
        member::accounts(spec, &member.name)?
            .iter()
            .map(Object::id)
            .filter(|id| id.namespace.is_none()),
    );
    Ok(ids)
}

/// Deletes the objects. Those that the login in use may need are left to the collector, to go with the last one.
async fn remove(site: &Writable, ids: &[Id]) -> Result {
    let (others, [namespace, role, binding]) =
        ids.split_last_chunk().expect("those three are last");
    try_join_all(others.iter().map(|id| site.delete_named(id))).await?;
    let Some(binding) = site.get(binding).await? else {
        return try_join_all([namespace, role].map(|id| site.delete_named(id)))
            .await
            .map(drop);
    };
    let owner = json!({ "apiVersion": RBAC, "kind": binding["kind"], "name": binding.name(), "uid": binding.uid() });
    let owned = json!({ "metadata": { "ownerReferences": [owner] } });
    try_join_all([namespace, role].map(|id| site.patch(id, &owned))).await?;
    site.delete(&binding).await
}

/// Has the agent delete Karmada's accounts, and then itself. Its own account and role stay, with no binding.
async fn dismiss_agent(hub: &Hub<'_>, name: &str, note: &Note) -> Result {
    let id = agent::work_id(name);
    let running = note.agents().last().expect("it has an agent");
    let (mut roles, deployment) =
        agent::objects(&hub.spec, name, note, running.slot, running.serial)?;
    let work = hub.karmada.get(&id).await?;
    let of = |kind| manifest_of(work.as_ref()?, kind);
    let login = hub.running_login(name, note, work.as_ref())?;
    let mut manifests = vec![member::namespace(CREDENTIALS)];
    manifests.extend(
        member::accounts(&hub.spec, name)?
            .into_iter()
            .filter(|object| object.id().namespace.is_none()),
    );
    manifests
        .push(of(Kind::SECRET).unwrap_or(agent::secret(&hub.spec, &login.into_iter().collect())));
    manifests.push(of(Kind::DEPLOYMENT).unwrap_or(deployment));
    manifests.extend(roles.pop());

    let last = hub
        .karmada
        .apply(&agent::work(&id, &manifests, false))
        .await?;
    let has_all = |work: &Object| {
        work.items("/status/manifestStatuses").iter().any(|each| {
            each.text("/identifier/name") == "karmada-agent"
                && each.text("/identifier/kind") == "ClusterRoleBinding"
        })
    };
    hub.until_work(
        &id,
        hub.writer.timeout,
        has_all,
        Error::failed("its agent doesn't answer"),
    )
    .await?;
    hub.karmada.delete(&last).await?;
    // The agent may end before it can say that it has finished.
    let _ = hub.karmada.until_gone(&last, Duration::from_secs(10)).await;
    Ok(())
}

/// Deletes Karmada's own Works for the impersonator's role. While they last, it would make that role anew.
async fn withdraw_impersonator(hub: &Hub<'_>, name: &str) -> Result {
    let mut works = works_of(hub, name).await?;
    works.retain(|work| work.name().starts_with(IMPERSONATOR));
    let withdraw = async |work: &Object| {
        hub.karmada.delete(work).await?;
        // With a token that a stopped run has revoked, it never goes.
        let _ = hub.karmada.until_gone(work, UNTIL_WITHDRAWN).await;
        Ok::<_, Error>(())
    };
    try_join_all(works.iter().map(withdraw)).await.map(drop)
}

async fn works_of(hub: &Hub<'_>, name: &str) -> Result<Vec<Object>> {
    let collection = Kind::WORK.all(Some(&member::space(name)));
    let mut works = Vec::new();
    let note = |work: Object| {
        works.push(Object::new(
            &Id {
                name: work.name().into(),
                ..collection.clone()
            },
            work.0,
        ))
    };
    hub.karmada
        .scan_metadata(&collection.path(), &[], note)
        .await?;
    Ok(works)
}

async fn for_each<F: Future<Output = Result>>(
    works: &[Object],
    act: impl Fn(Object) -> F,
) -> Result {
    stream::iter(works.iter().cloned())
        .map(Ok)
        .try_for_each_concurrent(AT_ONCE, act)
        .await
}

/// Deletes the member's Works but for the agent's own, while Karmada can still act on that.
async fn delete_works(hub: &Hub<'_>, name: &str) -> Result {
    let own = agent::work_id(name);
    let are_gone = async || {
        let mut works = works_of(hub, name).await?;
        works.retain(|work| work.name() != own.name);
        let fresh = Vec::from_iter(works.iter().filter(|work| !work.is_terminating()).cloned());
        for_each(&fresh, async |work| hub.karmada.delete(&work).await).await?;
        works
            .is_empty()
            .ok_or_else(|| Unmet::NotYet(Error::failed(format!("still has {} Works", works.len()))))
    };
    Ok(hub.wait().until(are_gone).await?)
}

async fn delete_cluster(hub: &Hub<'_>, name: &str) -> Result {
    let (cluster, space) = (
        Kind::CLUSTER.id(None, name),
        Kind::NAMESPACE.id(None, &member::space(name)),
    );
    // The note goes with the namespace, and without it a Cluster would not be known to be leaving.
    hub.karmada.delete_named(&cluster).await?;
    hub.karmada.delete_named(&space).await?;
    let release = json!({ "metadata": { "finalizers": null } });
    let is_gone = async || {
        // Nobody is left who could finish with them.
        let works = works_of(hub, name).await?;
        let held = Vec::from_iter(
            works
                .into_iter()
                .filter(|work| !work.items("/metadata/finalizers").is_empty()),
        );
        for_each(&held, async |work| {
            hub.karmada.patch(&work.id(), &release).await.map(drop)
        })
        .await?;
        let left = tokio::try_join!(hub.karmada.get(&cluster), hub.karmada.get(&space))?;
        (left == (None, None)).ok_or_else(|| {
            Unmet::NotYet(Error::failed("is still being deleted").fix("run the command again"))
        })
    };
    Ok(hub.wait().until(is_gone).await?)
}

/// Says how to remove what Karmada has on a member.
pub fn by_hand(member: &Member) -> String {
    let account = member::account(&member.name);
    let mut commands = vec![format!(
        "-n {CREDENTIALS} delete --ignore-not-found serviceaccount {IMPERSONATOR} {account}"
    )];
    let mut roles = format!("{IMPERSONATOR} karmada-controller-manager:{account}");
    if member.has_agent() {
        let agent =
            "deployment/karmada-agent secret/karmada-kubeconfig serviceaccount/karmada-agent-sa";
        commands.push(format!(
            "-n karmada-system delete --ignore-not-found {agent}"
        ));
        roles += " karmada-agent";
    }
    commands.push(format!(
        "delete --ignore-not-found clusterrolebinding,clusterrole {roles}"
    ));
    let commands: String = commands
        .iter()
        .map(|command| format!("\n    kubectl {command}"))
        .collect();
    format!(
        "Member {} still has Karmada's account. To revoke it, run there:{commands}",
        member.name
    )
}
