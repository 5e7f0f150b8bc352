//! Issues a new agent, and gets it onto its member: directly, or through its Work.

use std::collections::BTreeMap;
use std::time::Instant;

use jiff::Timestamp;
use k8s_openapi::api::coordination::v1::Lease;
use k8s_openapi::api::core::v1::Pod;
use serde_json::{Value, json};

use super::note::Agent;
use super::{Access, Hub, Member, Note, Slot, WantedAgent};
use crate::checks::cause::Cause;
use crate::checks::diagnosis::{SLOW, Trouble, diagnose};
use crate::config::Mode;
use crate::error::{Error, Result};
use crate::kube::{LeaseExt, Meta, PodExt, Unmet};
use crate::object::{Fields, Kind, Object, to_yaml};
use crate::phases::Judge;
use crate::pki::{CERT, Certificate, Leaf};
use crate::plan::Session;
use crate::render::agent::{self as render, AWAITED, NAMESPACE};
use crate::render::kubeconfig;
use crate::render::member::{CREDENTIALS, namespace};

/// The annotation that tells one agent's pods from the next one's.
const SERIAL: &str = "karmadm/serial";

/// A new agent, with all that it takes to run it.
pub struct Issued {
    pub agent: Agent,
    pub login: String,
    /// Its account and role on the member.
    pub roles: Vec<Object>,
    pub deployment: Object,
}

impl Hub<'_> {
    /// Issues the agent that is to follow the one that runs.
    pub fn issue(&self, member: &str, note: &Note) -> Result<Issued> {
        let slot = note
            .agent
            .as_ref()
            .map_or(Slot::A, |agent| agent.slot.other());
        // A restore takes the note back in time, and a serial must never come twice.
        let serial = Timestamp::now().as_millisecond();
        let (login, expires) = self.login(member, note, slot)?;
        let (roles, deployment) = render::objects(&self.spec, member, note, slot, serial)?;
        let agent = Agent {
            slot,
            serial,
            expires,
            version: self.spec.release.version.clone(),
            digest: render::digest(&self.spec, &self.keys)?,
            door: self.spec.door(),
        };
        Ok(Issued {
            agent,
            login,
            roles,
            deployment,
        })
    }

    fn login(&self, member: &str, note: &Note, slot: Slot) -> Result<(String, Timestamp)> {
        let leaf = Leaf::own_agent(&note.user(member, slot));
        let keys = self.keys.with_agent(&self.spec, &leaf)?;
        let expires = Certificate::first_in(keys.get(&leaf.secret(), CERT))?.not_after();
        Ok((
            to_yaml(&kubeconfig::outside(&self.spec, &keys, &leaf.secret())),
            expires,
        ))
    }

    /// The login of the agent that runs: the one in its Work or, where that is gone, a new one.
    pub fn running_login(
        &self,
        member: &str,
        note: &Note,
        work: Option<&Object>,
    ) -> Result<Option<(Slot, String)>> {
        let Some(Agent { slot, .. }) = note.agent else {
            return Ok(None);
        };
        let secret = work.and_then(|work| manifest_of(work, Kind::SECRET));
        match secret.and_then(|secret| secret.secret_text(slot.name())) {
            Some(login) => Ok(Some((slot, login))),
            None => Ok(Some((slot, self.login(member, note, slot)?.0))),
        }
    }

    /// Makes the agent's Work. The Secret comes first, so that the new pod finds its login.
    pub fn work(
        &self,
        member: &str,
        logins: impl IntoIterator<Item = (Slot, String)>,
        deployment: &Object,
    ) -> Object {
        let manifests = [
            render::secret(&self.spec, &BTreeMap::from_iter(logins)),
            deployment.clone(),
        ];
        let mut work = render::work(&render::work_id(member), &manifests, true);
        work["metadata"]["labels"] = json!({ AWAITED: member });
        work
    }

    /// Notes that `agent` runs, and unlabels its Work, so that `members` no longer fetches it.
    pub async fn settle(&self, member: &str, note: &mut Note, agent: Agent) -> Result {
        note.agent = Some(agent);
        note.next = None;
        note.is_on_trial = false;
        self.save(member, note).await?;
        let unmark = json!({ "metadata": { "labels": { AWAITED: null } } });
        self.karmada
            .patch(&render::work_id(member), &unmark)
            .await
            .map(drop)
    }

    /// Grants both logins their roles. Only `leaders` may hold the Lease.
    pub async fn grant(&self, member: &str, note: &Note, leaders: &[Slot]) -> Result {
        self.put(
            &self.karmada,
            &render::roles(&self.spec, member, note, leaders)?,
        )
        .await
    }

    /// Frees the agents' Lease. Its holder must be gone, or no longer allowed to renew it.
    pub async fn vacate(&self, member: &str) -> Result {
        let vacancy = json!({ "spec": { "holderIdentity": "" } });
        self.karmada
            .patch(&render::lease_id(member), &vacancy)
            .await
            .map(drop)
    }

    /// The pod that holds the agents' Lease.
    pub async fn leader(&self, member: &str) -> Result<String> {
        let lease: Option<Lease> = self.karmada.get_as(&render::lease_id(member)).await?;
        Ok(lease.as_ref().map_or("", Lease::holding_pod).into())
    }

    /// Notes a new agent and writes its Work, for it to be applied on the member by other means. Gives what to apply.
    ///
    /// The Work comes last, so a later run can tell from it whether this one got to its end.
    async fn prepare(&self, member: &str, note: &mut Note) -> Result<(Agent, Vec<Object>)> {
        let Issued {
            agent,
            login,
            mut roles,
            deployment,
        } = self.issue(member, note)?;
        note.next = Some(agent.clone());
        note.is_on_trial = false;
        self.save(member, note).await?;
        let earlier = self.karmada.get(&render::work_id(member)).await?;
        let logins = self
            .running_login(member, note, earlier.as_ref())?
            .into_iter()
            .chain([(agent.slot, login)]);
        let logins = BTreeMap::from_iter(logins);
        self.grant(member, note, &Slot::BOTH).await?;
        // An agent that comes back meanwhile would otherwise put the old objects back.
        let work = self.work(member, logins.clone(), &deployment);
        self.karmada.apply(&work).await?;
        roles.extend([render::secret(&self.spec, &logins), deployment]);
        Ok((agent, roles))
    }

    /// What the member's own admin applies: the agent in its Work while that is good, and else a new one.
    pub async fn manifests(&self, member: &Member) -> Result<Vec<Object>> {
        let name = &member.name;
        let mut note = member.note.clone().unwrap_or_else(Note::fresh);
        let work = self.karmada.get(&render::work_id(name)).await?;
        let is_good = !WantedAgent::of(&self.spec, &self.keys)?.is_missed_by(member);
        let mut objects = vec![namespace(NAMESPACE)];
        let is_prepared = |work: &Object| note.next.as_ref().is_none_or(|next| holds(work, next));
        if let Some(work) = work.filter(|work| is_good && is_prepared(work)) {
            objects.extend(render::objects(&self.spec, name, &note, Slot::A, 0)?.0);
            objects.extend(
                [Kind::SECRET, Kind::DEPLOYMENT]
                    .into_iter()
                    .filter_map(|kind| manifest_of(&work, kind)),
            );
            return Ok(objects);
        }
        note.settings.mode = Mode::Pull;
        note.api_endpoint = member.spec().text("/apiEndpoint").into();
        note.proxy_url = member.spec().text("/proxyURL").into();

        self.put(&self.karmada, &[namespace(CREDENTIALS)]).await?;
        objects.extend(self.prepare(name, &mut note).await?.1);
        Ok(objects)
    }

    /// Puts a new agent on a member that the workstation can reach, and waits until it leads.
    pub async fn install(&self, member: &str, note: &mut Note, access: &Access) -> Result {
        let (agent, objects) = self.prepare(member, note).await?;
        self.start(member, &agent, objects, access).await?;
        self.settle(member, note, agent).await
    }

    /// The same in place of another tool's agent, which keeps its roles until ours leads.
    pub async fn take_over(&self, member: &str, note: &mut Note, access: &Access) -> Result {
        let Issued {
            agent,
            login,
            roles: mut objects,
            deployment,
        } = self.issue(member, note)?;
        let interim = render::interim_roles(&self.spec, member, note)?;
        self.put(&self.karmada, &interim).await?;
        let logins = [(agent.slot, login)];
        let work = self.work(member, logins.clone(), &deployment);
        objects.extend([render::secret(&self.spec, &logins.into()), deployment]);
        self.start(member, &agent, objects, access).await?;

        self.grant(member, note, &Slot::BOTH).await?;
        self.karmada.apply(&work).await?;
        self.drop_all(&interim).await?;
        self.settle(member, note, agent).await
    }

    /// Applies an agent's objects, of which the Deployment is last, and waits until it leads.
    async fn start(
        &self,
        member: &str,
        agent: &Agent,
        mut objects: Vec<Object>,
        access: &Access,
    ) -> Result {
        let site = access.cluster.writable(self.writer.permit());
        let deployment = objects.pop().expect("the Deployment is last");
        self.put(&site, &objects).await?;
        self.put(&site, &[deployment]).await?;

        let session = Session {
            host: access.cluster.clone(),
            ..Session::clone(self.writer)
        };
        let (judge, start) = (Judge::new(&session), Instant::now());
        let leads = async || {
            let pods: Vec<Pod> = site
                .list_as(Some(NAMESPACE), &[("labelSelector", "app=karmada-agent")])
                .await?;
            let is_new = |pod: &&Pod| pod.annotation(SERIAL) == Some(&agent.serial.to_string());
            let waiting =
                |cause: &str| Unmet::NotYet(Error::failed(cause).about(render::deployment_id()));
            let pod = pods
                .iter()
                .find(is_new)
                .ok_or_else(|| waiting("has no pod"))?;
            self.judge(&judge, &session, pod, start)
                .await
                .map_err(Unmet::Never)?;
            let leader = self.leader(member).await?;
            if leader == pod.name() {
                return Ok(());
            }
            if !leader.is_empty() && !pods.iter().any(|pod| pod.name() == leader) {
                self.vacate(member).await?;
            }
            Err(judge
                .last_told(pod)
                .map_or(waiting("has not reached Karmada yet"), Unmet::NotYet))
        };
        Ok(self.wait().until(leads).await?)
    }

    /// Fails for an agent that will never start. One that can't reach Karmada exits, and a slow one doesn't.
    async fn judge(
        &self,
        judge: &Judge<'_>,
        session: &Session,
        pod: &Pod,
        start: Instant,
    ) -> Result {
        match diagnose(pod) {
            Some(diagnosis) if diagnosis.trouble == Trouble::Crash => {
                let mut fault = diagnosis.explain(&session.host, pod).await;
                if fault.cause == Cause::WaitsForAnother {
                    fault.error = fault.error.prefixed(&format!(
                        "can't reach the endpoint {}",
                        self.spec.endpoint()
                    ));
                    fault.error.problems[0].fix = Some(
                        "open the way from the member's pods, or give Karmada another --endpoint"
                            .into(),
                    );
                }
                Err(fault.error)
            }
            Some(diagnosis) => judge.trouble(pod, &diagnosis).await,
            None if start.elapsed() > SLOW && !pod.is_running() => judge.delay(pod, true).await,
            None => Ok(()),
        }
    }
}

pub fn manifest_of(work: &Object, kind: Kind) -> Option<Object> {
    let mut manifests = work.items("/spec/workload/manifests").iter();
    manifests
        .find(|manifest| manifest["kind"] == kind.1)
        .cloned()
        .map(Object)
}

fn holds(work: &Object, agent: &Agent) -> bool {
    let serial = agent.serial.to_string();
    manifest_of(work, Kind::DEPLOYMENT)
        .is_some_and(|it| it["spec"]["template"]["metadata"]["annotations"][SERIAL] == serial)
}

/// The status of the agent's Deployment, once the member has reported on the one with this serial.
pub fn reported(work: &Object, serial: i64) -> Option<&Value> {
    let mut statuses = work
        .items("/status/manifestStatuses")
        .iter()
        .map(|each| &each["status"]);
    statuses.find(|status| {
        status["resourceTemplateGeneration"] == serial
            && status["observedGeneration"] == status["generation"]
    })
}

/// Whether the agent with this serial is the only one. Its pod was ready when the other went.
pub fn is_alone(work: &Object, serial: i64) -> bool {
    reported(work, serial)
        .is_some_and(|status| status["replicas"] == 1 && status["updatedReplicas"] == 1)
}
