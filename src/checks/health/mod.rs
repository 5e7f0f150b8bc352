//! The one set of checks of an installed instance. None needs Karmada's API in order to say that it is down.

mod agents;
mod aspect;
mod endpoint;
pub mod keys;
mod maintenance;
mod members;
mod objects;
mod storage;
mod verdict;
mod workloads;

use crate::component::Component;
use std::collections::BTreeMap;
use std::time::Duration;

use futures::FutureExt;
use futures::future::{join_all, try_join_all};
use tokio::sync::OnceCell;
use tokio::time::Instant;

pub use aspect::{Aspect, Depth};
pub use endpoint::{Answer, dial, is_public};
pub use verdict::Verdict;

use super::{Finding, drift, probes, proof};
use crate::admin_file;
use crate::engine::Permit;
use crate::error::{Error, Result, Symptom};
use crate::etcd::{Alarm, MemberStatus};
use crate::fleet::{Member, members};
use crate::kube::{Cluster, WorkloadCache};
use crate::object::{Id, Object};
use crate::plan::{LiveState, Plan};
use crate::record::{Goal, State};
use crate::release::Version;
use crate::ui::text::Mark;

const UNTIL_PROVEN: Duration = Duration::from_secs(20);

/// One look at an instance.
pub struct Examination<'a> {
    host: &'a Cluster,
    plan: &'a Plan,
    objects: &'a BTreeMap<Id, Object>,
    pub cache: WorkloadCache,
    depth: Depth,
    /// Without it, nothing is checked that writes.
    permit: Option<Permit>,
    karmada: OnceCell<Cluster>,
    /// Whether Karmada's API server answers.
    api: OnceCell<Result>,
    members: OnceCell<Result<Vec<Member>>>,
    /// By the member's name.
    agent_versions: OnceCell<BTreeMap<String, Option<Version>>>,
    answer: OnceCell<Answer>,
    etcd_state: OnceCell<Result<(Vec<Alarm>, MemberStatus)>>,
}

impl<'a> Examination<'a> {
    pub fn new(host: &'a Cluster, live: &'a LiveState, plan: &'a Plan, depth: Depth) -> Self {
        Self {
            objects: &live.objects,
            depth,
            ..Self::of(host, plan, live.cache())
        }
    }

    /// For a run of the pipeline, which has just written every object and has a connection already.
    pub fn in_a_run(
        host: &'a Cluster,
        karmada: &Cluster,
        plan: &'a Plan,
        cache: WorkloadCache,
    ) -> Self {
        Self {
            karmada: karmada.clone().into(),
            api: Ok(()).into(),
            ..Self::of(host, plan, cache)
        }
    }

    fn of(host: &'a Cluster, plan: &'a Plan, cache: WorkloadCache) -> Self {
        Self {
            host,
            plan,
            cache,
            objects: const { &BTreeMap::new() },
            depth: Depth::Vital,
            permit: None,
            karmada: OnceCell::new(),
            api: OnceCell::new(),
            members: OnceCell::new(),
            agent_versions: OnceCell::new(),
            answer: OnceCell::new(),
            etcd_state: OnceCell::new(),
        }
    }

    pub fn with_permit(self, permit: Option<Permit>) -> Self {
        Self { permit, ..self }
    }

    pub async fn karmada(&self) -> Result<&Cluster> {
        let open = async || {
            let Plan {
                spec,
                keys,
                manifests,
                ..
            } = self.plan;
            let servers = manifests.workloads_of(|each| each == Component::ApiServer);
            let karmada = self.host.impatient().karmada(spec, keys).await?;
            let karmada = karmada.among(self.cache.pods_of(servers[0])).impatient();
            // A closer look reads megabytes of CRDs.
            Ok(if self.depth > Depth::Vital {
                karmada.unhurried()
            } else {
                karmada
            })
        };
        self.karmada.get_or_try_init(open).await
    }

    /// Fails unless Karmada's API server answers.
    pub async fn api(&self) -> Result {
        let ask = async || {
            let karmada = self.karmada().await?.impatient();
            probes::api(&karmada)
                .await
                .map_err(|error| karmada.blocked_tunnel().unwrap_or(error))
        };
        self.api.get_or_init(ask).await.clone()
    }

    pub async fn members(&self) -> Result<&[Member]> {
        let read = async || {
            let (_, members) = tokio::try_join!(self.api(), members(self.karmada().await?))?;
            Ok(members)
        };
        self.members
            .get_or_init(read)
            .await
            .as_deref()
            .map_err(Error::clone)
    }

    /// The names of the vital checks that it leaves out.
    pub fn unseen(&self) -> Vec<&'static str> {
        let rows = aspect::TABLE.into_iter();
        rows.filter(|(_, _, depth, _)| *depth == Depth::Vital && self.depth < *depth)
            .map(|(_, name, ..)| name)
            .collect()
    }

    /// Runs every check of its depth, all together.
    pub async fn findings(&self) -> Vec<Finding> {
        let rows = aspect::TABLE
            .into_iter()
            .filter(|(_, _, depth, _)| *depth <= self.depth);
        let findings = rows.map(async |(aspect, name, _, claim)| {
            let finding = match self.verdict(aspect).await {
                Some(verdict) if aspect.is_only_a_warning() => {
                    Finding::new(name, claim, Mark::Warn, verdict)
                }
                Some(verdict) => Finding::new(
                    name,
                    claim,
                    Mark::Fail,
                    verdict.map_err(|error| error.fix(self.repair())),
                ),
                None => Finding::skipped(name, claim),
            };
            (aspect, finding)
        });
        verdict::causes_only(join_all(findings).await)
    }

    /// Tests an aspect, unless it doesn't apply, or needs Karmada's API and that is down.
    pub async fn verdict(&self, aspect: Aspect) -> Option<Result> {
        if !self.applies(aspect) {
            return None;
        }
        if !aspect.needs_api() {
            return Some(self.test(aspect).await);
        }
        // Both at once save a round trip.
        let both = tokio::try_join!(self.api(), self.test(aspect).map(Ok));
        both.ok().map(|((), verdict)| verdict)
    }

    /// Whether all holds that a run of the pipeline would put right or wait for.
    pub async fn is_in_order(&self) -> bool {
        let rows = aspect::TABLE.into_iter();
        let rows = rows.filter(|(aspect, _, depth, _)| {
            *aspect == Aspect::Versions || *depth <= Depth::Vital && !aspect.is_only_a_warning()
        });
        let verdicts = rows.map(async |(aspect, ..)| match self.verdict(aspect).await {
            Some(Err(error)) if !error.has(Symptom::OwnersRule) => Err(error),
            _ => Ok(()),
        });
        try_join_all(verdicts).await.is_ok()
    }

    fn applies(&self, aspect: Aspect) -> bool {
        let spec = &self.plan.spec;
        match aspect {
            Aspect::Etcd => self.has_ready_etcd(),
            Aspect::Endpoint | Aspect::Reach => endpoint::is_public(spec),
            // With no controller, what Karmada says of its members is as old as the backup.
            Aspect::Members | Aspect::Agents | Aspect::UnseenAgents => {
                spec.placement.hold.is_none()
            }
            Aspect::Maintenance => spec.settings.maintenance.is_on(),
            Aspect::Room => self.has_ready_etcd(),
            Aspect::Scheduling => self.permit.is_some() && spec.placement.hold.is_none(),
            _ => true,
        }
    }

    pub async fn test(&self, aspect: Aspect) -> Result {
        let Plan {
            record,
            spec,
            keys,
            manifests,
            ..
        } = self.plan;
        let karmada = || self.karmada();
        match aspect {
            Aspect::Keys => keys::are_valid(record, spec, keys),
            Aspect::State => self.state(),
            Aspect::Storage => self.claims(),
            Aspect::Nodes => self.nodes().await,
            Aspect::Etcd => self.etcd().await,
            Aspect::Images => drift::images(self.objects, self.plan),
            Aspect::HostObjects => self.host_objects().await,
            Aspect::Data => {
                probes::is_own_data(&spec.placement, &probes::data_id(karmada().await?).await?)
            }
            Aspect::Crds => self.crds().await,
            Aspect::KarmadaObjects => self.karmada_objects().await,
            Aspect::Roles => drift::roles(karmada().await?, self.plan).await,
            Aspect::Rollouts => self.rollouts().await,
            Aspect::Api => self.api().await,
            Aspect::Endpoint => self.endpoint().await,
            Aspect::ApiServices => probes::api_services(karmada().await?, manifests).await,
            Aspect::Webhooks => match proof::webhooks(karmada().await?, spec).await {
                // The request got as far as a rule of the owner's, which is no fault.
                Err(error) if error.has(Symptom::OwnersRule) && self.depth == Depth::Vital => {
                    Ok(())
                }
                verdict => verdict,
            },
            Aspect::Leaders => probes::leaders(karmada().await?, manifests, &self.cache).await,
            Aspect::Versions => probes::versions(self.host, spec, manifests, &self.cache).await,
            Aspect::Scheduling => {
                let permit = self.permit.as_ref().expect("it applies only with a permit");
                proof::work(
                    &karmada().await?.writable(permit),
                    self.plan,
                    "check",
                    Instant::now() + UNTIL_PROVEN,
                )
                .await
            }
            Aspect::Members => self.members_are_ready().await,
            Aspect::Agents => self.agents().await,
            Aspect::UnseenAgents => self.unseen_agents().await,
            Aspect::Estimators => self.estimators().await,
            Aspect::Certificates => {
                keys::last_for(spec, keys, spec.settings.warn_within().unsigned_abs())
            }
            Aspect::Room => self.room().await,
            Aspect::Layout => self.layout(),
            Aspect::Maintenance => self.maintenance(),
            Aspect::Login => admin_file::last(record, keys, spec.settings.warn_within()),
            Aspect::Rotation => {
                (!keys.is_rotating()).ok_or_else(|| Goal::RotateCa.unfinished(&spec.instance))
            }
            Aspect::Reach => self.reach().await,
        }
    }

    /// The advice for whatever has none of its own.
    fn repair(&self) -> String {
        format!("run `{}`", self.plan.spec.instance.command("init"))
    }

    fn state(&self) -> Result {
        let record = &self.plan.record;
        let instance = &record.instance;
        let halted = |cause: &str, command: &str| {
            Err(Error::failed(cause)
                .about(instance)
                .fix(format!("run `{}`", instance.command(command))))
        };
        match (record.goal(), record.state) {
            (Some(goal), state) if *goal != Goal::RotateCa || state == State::Installing => {
                Err(goal.unfinished(instance))
            }
            (_, State::Installing) => {
                halted("has an unfinished or failed install or change", "init")
            }
            (_, State::Uninstalled) => halted("is uninstalled, with its data kept", "init"),
            _ => record.require_unheld(),
        }
    }
}
