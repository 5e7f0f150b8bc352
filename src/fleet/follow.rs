//! Carries the agents along with each run of the pipeline. The control plane goes up first, and comes down last.

use std::collections::BTreeSet;
use std::time::Instant;

use futures::future::join_all;
use futures::{StreamExt, stream};
use jiff::Timestamp;

use super::note::Agent;
use super::{AT_ONCE, Hub, Member, Note, members, notes};

use crate::checks::probes;
use crate::engine::Writer;
use crate::error::{Error, Result};
use crate::kube::Cluster;
use crate::phases::Done;
use crate::pki::Keys;
use crate::plan::{LiveState, Plan};
use crate::render::agent::digest;
use crate::spec::{Door, Spec};
use crate::ui::text::some_of;

/// What every agent should be.
pub struct WantedAgent {
    digest: String,
    /// An agent whose certificate ends before this gets a new one.
    renewed_before: Timestamp,
}

impl WantedAgent {
    pub fn of(spec: &Spec, keys: &Keys) -> Result<Self> {
        Ok(Self {
            digest: digest(spec, keys)?,
            renewed_before: Timestamp::now() + spec.settings.renew_within(),
        })
    }

    fn is_met_by(&self, agent: &Agent) -> bool {
        agent.digest == self.digest && agent.expires > self.renewed_before
    }

    /// Whether a member needs a new agent, beyond any that already waits for it.
    pub fn is_missed_by(&self, member: &Member) -> bool {
        let is_missed = |note: &Note| {
            note.is_on_trial
                || note
                    .agents()
                    .last()
                    .is_some_and(|agent| !self.is_met_by(agent))
        };
        member.with_own_agent().is_some_and(is_missed)
    }

    /// Whether [`Hub::catch_up`] would leave a member alone.
    pub fn is_settled_at(&self, member: &Member) -> bool {
        !self.is_missed_by(member) && !member.has_just_caught_up
    }
}

/// Comes after a run of the pipeline.
pub async fn follow(writer: &Writer, done: &Done) -> Result {
    let Plan { spec, keys, .. } = &done.plan;
    let is_new = !done
        .before
        .as_ref()
        .is_some_and(|record| record.placement.has_had_data());
    if is_new || spec.placement.hold.is_some() || writer.skips("agents") {
        return Ok(());
    }
    let hub = Hub::new(writer, done.karmada.clone(), spec.clone(), keys.clone());
    hub.catch_up().await
}

/// Comes before a run that takes Karmada back, or that lets the agents in to a restored one.
pub async fn go_ahead(writer: &Writer, live: &LiveState, plan: &Plan) -> Result {
    let Some(record) = live.record.as_ref().filter(|_| !writer.skips("agents")) else {
        return Ok(());
    };
    let version = &plan.spec.release.version;
    let resumes = record.placement.hold.is_some() && plan.spec.placement.hold.is_none();
    if !resumes && (record.placement.hold.is_some() || *version >= record.revision.release.version)
    {
        return Ok(());
    }
    let karmada = writer.karmada(&plan.spec, &live.keys).await?;
    // Where Karmada is down, the way back is its cure, and the agents follow afterwards.
    if probes::api(&karmada.impatient()).await.is_err() {
        return Ok(());
    }
    let Ok(mut due) = members(&karmada.impatient()).await else {
        return Ok(());
    };
    let hub = Hub::new(writer, karmada, plan.spec.clone(), live.keys.clone());
    if resumes {
        // Their Works are as old as the backup, and their status too.
        let target = WantedAgent::of(&hub.spec, &hub.keys)?;
        due.retain(|member| target.is_missed_by(member));
        due.iter_mut().for_each(|member| member.ready = false);
    } else {
        due.retain(|member| {
            member
                .with_own_agent()
                .is_some_and(|note| note.agents().any(|agent| agent.version > *version))
        });
    }
    roll_out(&hub, &due).await
}

impl Hub<'_> {
    /// Gives a new agent to each member that needs one.
    pub async fn catch_up(&self) -> Result {
        let stored = notes(&self.karmada).await?;
        if stored.values().all(|note| note.agents().next().is_none()) {
            return Ok(());
        }
        let target = WantedAgent::of(&self.spec, &self.keys)?;
        let mut fleet = members(&self.karmada).await?;
        for member in fleet.iter_mut().filter(|member| member.cluster.is_some()) {
            let Some(note) = &mut member.note else {
                continue;
            };

            if let Some(arrived) = note.agent.clone().filter(|_| member.has_just_caught_up) {
                self.settle(&member.name, note, arrived).await?;
            }
        }
        fleet.retain(|member| target.is_missed_by(member));
        roll_out(self, &fleet).await
    }
}

/// Replaces these members' agents: one first, and then the rest in batches. A failure stops it.
pub async fn roll_out(hub: &Hub<'_>, due: &[Member]) -> Result {
    if due.is_empty() {
        return Ok(());
    }
    let ui = &hub.writer.ui;
    let renew = async |member: &Member| {
        let (name, mut note) = (&member.name, member.note.clone().unwrap_or_default());
        let start = Instant::now();
        let renewed = match member.ready {
            true => hub
                .replace(name, &mut note)
                .await
                .map(|()| ui.component_ready(&format!("the agent of {name}"), start)),
            false => hub.queue(name, note).await,
        };
        let again = hub.spec.instance.command(&format!("member upgrade {name}"));
        renewed.map_err(|error| {
            error.about(member.label()).fix(format!(
                "`{again}` tries again; --skip-check agents goes on without them"
            ))
        })
    };
    let (online, offline): (Vec<_>, Vec<_>) = due.iter().partition(|member| member.ready);
    let rollout = async {
        let (first, rest) = online.split_at(online.len().min(1));
        for batch in [first].into_iter().chain(rest.chunks(AT_ONCE)) {
            Error::any(join_all(batch.iter().map(|member| renew(member))).await)?;
        }
        let queued = stream::iter(&offline)
            .map(|member| renew(member))
            .buffer_unordered(AT_ONCE);
        Error::any(queued.collect::<Vec<_>>().await)
    };
    ui.phase("agents", rollout).await?;
    if !offline.is_empty() {
        let names = some_of(offline.iter().map(|member| &member.name));
        ui.warn(format!(
            "offline, and to get the new agent on its return: {names}"
        ));
    }
    Ok(())
}

/// The endpoints other than the spec's that agents of karmadm's use. Karmada is asked only if there can be any.
pub async fn former_doors(host: &Cluster, live: &LiveState, spec: &Spec) -> BTreeSet<Door> {
    let mut doors = spec.placement.former_doors.clone();
    let before = live
        .record
        .as_ref()
        .filter(|record| record.placement.has_data)
        .and_then(|record| record.spec().ok());
    if doors.is_empty() && before.is_none_or(|before| before.endpoint() == spec.endpoint()) {
        return doors;
    }
    let fleet = async { members(&host.karmada(spec, &live.keys).await?.impatient()).await };
    if let Ok(fleet) = fleet.await {
        let agents = fleet
            .iter()
            .filter_map(Member::with_own_agent)
            .flat_map(Note::agents);
        doors = agents.map(|agent| agent.door.clone()).collect();
    }
    doors.retain(|door| door.url != spec.endpoint());
    doors
}
