//! An agent replaces itself, from Karmada's side alone.
//!
//! The new pod starts beside the old one, and a long `minReadySeconds` keeps Kubernetes from ending that. Karmada's roles
//! then give the new login the lead. Only after it has applied a Work does the old pod go. The way back gives the old
//! login the lead again, and so needs nothing of the new agent.

use std::time::Duration;

use serde_json::{Value, json};

use super::agent::{Issued, is_alone, manifest_of, reported};
use super::note::Agent;
use super::{Hub, Note, Slot};
use crate::error::{Error, Result};
use crate::files;
use crate::kube::{Unmet, Wait};
use crate::object::{Fields, Id, Kind, Object};
use crate::render::agent::{self as render, NAMESPACE};
use crate::render::member::space;

/// Longer than any trial.
const FOR_GOOD: i64 = 10 * 365 * 24 * 3600;
/// With nobody to watch, a new agent must stay ready for this long before the old one goes.
const UNATTENDED: i64 = 30;
/// During a trial, the Work has the old Deployment in this annotation.
const EARLIER: &str = "karmadm/earlier";
const UNTIL_TAKEN_OVER: Duration = Duration::from_secs(2 * UNATTENDED.unsigned_abs());
const PROOF: &str = "karmadm/proof";
/// An agent that lost the lead has restarted, and may be sitting out a back-off.
const UNTIL_BACK: Duration = Duration::from_secs(120);

fn ready_after(seconds: i64, deployment: &Object) -> Object {
    let mut deployment = deployment.clone();
    deployment["spec"]["minReadySeconds"] = json!(seconds);
    deployment
}

/// Makes a Work carry the Deployment of the agent that runs, if the Work before it has that.
fn with_way_back(mut work: Object, before: Option<&Object>, note: &Note) -> Object {
    let candidates = before
        .into_iter()
        .flat_map(|before| [manifest_of(before, Kind::DEPLOYMENT), way_back(before)]);
    let runs = |deployment: &Object| {
        note.agent
            .as_ref()
            .is_some_and(|agent| agent.serial == serial_of(deployment))
    };
    if let Some(running) = candidates.flatten().find(runs) {
        work["metadata"]["annotations"] = json!({ EARLIER: running.to_string() });
    }
    work
}

fn way_back(work: &Object) -> Option<Object> {
    serde_json::from_str(work.annotation(EARLIER)?).ok()
}

impl Hub<'_> {
    /// Leaves a new agent in the Work of a member that is offline. It takes over when the member returns.
    pub async fn queue(&self, member: &str, mut note: Note) -> Result {
        let Issued {
            agent,
            login,
            deployment,
            ..
        } = self.issue(member, &note)?;
        let work = self.karmada.get(&render::work_id(member)).await?;
        let logins = self
            .running_login(member, &note, work.as_ref())?
            .into_iter()
            .chain([(agent.slot, login)]);
        self.grant(member, &note, &Slot::BOTH).await?;
        let queued = self.work(member, logins, &ready_after(UNATTENDED, &deployment));
        self.karmada
            .apply(&with_way_back(queued, work.as_ref(), &note))
            .await?;
        note.next = Some(agent);
        note.is_on_trial = false;
        self.save(member, &note).await
    }

    /// Replaces the agent of a member that is online, or leaves the old one in charge.
    pub async fn replace(&self, member: &str, note: &mut Note) -> Result {
        if let Some(next) = note.next.clone().filter(|_| !note.is_on_trial) {
            // One that was left for it may be about to take over. If it never does, the new one goes in its place.
            match self
                .until_alone(member, next.serial, UNTIL_TAKEN_OVER)
                .await
            {
                Ok(()) => self.settle(member, note, next).await?,
                Err(error) if note.agent.is_none() => return Err(error),
                Err(_) => {}
            }
        }
        if note.is_on_trial {
            self.take_back(member, note).await?;
        }
        let issued = self.issue(member, note)?;
        if let Err(mut cause) = self.try_out(member, note, &issued).await {
            let outcome = match self.take_back(member, note).await {
                Ok(()) => Error::failed("its old agent is in charge again"),
                Err(error) => error.prefixed("undoing it failed too"),
            };
            cause.problems.extend(outcome.problems);
            return Err(cause);
        }

        // From here on there is no way back, since the old pod may be gone.
        let Issued {
            agent,
            login,
            deployment,
            ..
        } = issued;
        self.karmada
            .apply(&self.work(member, [(agent.slot, login)], &deployment))
            .await?;
        self.until_alone(member, agent.serial, self.writer.timeout)
            .await?;
        // A restore may bring back either login's agent.
        self.grant(member, note, &Slot::BOTH).await?;
        self.settle(member, note, agent).await
    }

    async fn try_out(&self, member: &str, note: &mut Note, issued: &Issued) -> Result {
        let Agent { slot, serial, .. } = issued.agent;
        let earlier = self.karmada.get(&render::work_id(member)).await?;
        let logins = self
            .running_login(member, note, earlier.as_ref())?
            .into_iter()
            .chain([(slot, issued.login.clone())]);
        let work = self.work(member, logins, &ready_after(FOR_GOOD, &issued.deployment));
        let work = with_way_back(work, earlier.as_ref(), note);
        note.next = Some(issued.agent.clone());
        note.is_on_trial = true;
        self.save(member, note).await?;
        self.grant(member, note, &Slot::BOTH).await?;
        self.karmada.apply(&work).await?;

        let both_are_ready =
            |status: &Value| status["updatedReplicas"] == 1 && status["readyReplicas"] == 2;
        let has_started = |work: &Object| reported(work, serial).is_some_and(both_are_ready);
        let unready = Error::failed("its new agent did not get ready")
            .fix("see that the member can pull the agent's image, has room for a second pod, and reaches the endpoint");
        self.until_work(&work.id(), self.writer.timeout, has_started, unready)
            .await?;

        self.hand_lead_to(member, note, slot, self.writer.timeout)
            .await
    }

    /// Lets only one login lead, and waits until its agent has applied a Work. No other may report on one.
    async fn hand_lead_to(&self, member: &str, note: &Note, slot: Slot, limit: Duration) -> Result {
        self.grant(member, note, &[slot]).await?;
        let name = "karmada-agent-proof";
        let id = Kind::WORK.id(
            Some(&space(member)),
            &format!("karmadm-proof-{}", files::random_id()),
        );
        let mut proof = render::work(
            &id,
            &[Object::new(
                &Kind::CONFIG_MAP.id(Some(NAMESPACE), name),
                json!({}),
            )],
            false,
        );
        proof["metadata"]["labels"] = json!({ PROOF: "true" });

        // Each API server learns of the roles in its own time, so the other may still renew the Lease once.
        let deposed = self.leader(member).await?;
        let has_changed_hands = async || {
            let leader = self.leader(member).await?;
            if leader == deposed {
                self.vacate(member).await?;
            }
            let is_new = !leader.is_empty() && leader != deposed;
            is_new.ok_or_else(|| Unmet::NotYet(Error::failed("its agent did not take the lead")))
        };
        if slot != note.agent.as_ref().map_or(slot, |agent| agent.slot) {
            self.wait().until(has_changed_hands).await?;
        } else {
            self.vacate(member).await?;
        }

        self.karmada.create(&proof).await?;
        let is_applied = |work: &Object| work.has_condition("Applied");
        let verdict = self
            .until_work(
                &id,
                limit,
                is_applied,
                Error::failed("its agent applied no Work"),
            )
            .await;
        verdict.and(self.karmada.delete_all(&id.collection(), PROOF).await)
    }

    /// Ends a trial, and leaves the old agent as it was.
    async fn take_back(&self, member: &str, note: &mut Note) -> Result {
        let old = note
            .agent
            .clone()
            .ok_or_else(|| Error::failed("has no earlier agent"))?;
        let work = self.karmada.get(&render::work_id(member)).await?;
        let earlier = work.as_ref().and_then(way_back);
        let is_committed = |work: &Object| {
            let deployment = manifest_of(work, Kind::DEPLOYMENT);
            deployment.is_some_and(|it| {
                it.number("/spec/minReadySeconds") == 0
                    && Some(serial_of(&it)) == note.next.as_ref().map(|next| next.serial)
            })
        };
        // The run that was stopped had already let the old pod go.
        if let Some(next) = note
            .next
            .clone()
            .filter(|_| work.as_ref().is_some_and(is_committed))
        {
            self.until_alone(member, next.serial, self.writer.timeout)
                .await?;
            self.grant(member, note, &Slot::BOTH).await?;
            return self.settle(member, note, next).await;
        }
        let undoing = async {
            self.hand_lead_to(member, note, old.slot, UNTIL_BACK)
                .await?;
            let Some(earlier) = earlier else {
                return Ok(());
            };
            let login = self.running_login(member, note, work.as_ref())?;
            self.karmada
                .apply(&self.work(member, login, &earlier))
                .await?;
            self.until_alone(member, old.serial, UNTIL_BACK).await
        };
        // If the old agent is gone after all, the new one is better than none.
        undoing
            .await
            .and(self.grant(member, note, &Slot::BOTH).await)?;
        self.settle(member, note, old).await
    }

    async fn until_alone(&self, member: &str, serial: i64, limit: Duration) -> Result {
        let is_alone = |work: &Object| is_alone(work, serial);
        self.until_work(
            &render::work_id(member),
            limit,
            is_alone,
            Error::failed("its agent is still being replaced"),
        )
        .await
    }

    pub(super) async fn until_work(
        &self,
        id: &Id,
        limit: Duration,
        test: impl Fn(&Object) -> bool,
        otherwise: Error,
    ) -> Result {
        let is_met = async || {
            let work = self.karmada.require(id).await?;
            let refusal =
                Some(work.condition("Applied")).filter(|applied| applied["status"] == "False");
            test(&work).ok_or_else(|| match refusal {
                Some(refusal) => Unmet::NotYet(Error::failed(refusal.text("/message"))),
                None => Unmet::NotYet(otherwise.clone()),
            })
        };
        Ok(Wait::up_to(limit)
            .every(Duration::from_millis(100))
            .until(is_met)
            .await?)
    }
}

fn serial_of(deployment: &Object) -> i64 {
    let serial = deployment.annotation("resourcetemplate.karmada.io/generation");
    serial
        .and_then(|serial| serial.parse().ok())
        .unwrap_or_default()
}
