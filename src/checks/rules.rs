//! What a run asks of a Karmada that already runs: would its owner's rules admit the changes?

use futures::future::join_all;
use k8s_openapi::api::core::v1::Pod;
use tokio::sync::OnceCell;

use super::{Check, probes, proof};
use crate::component::Component;
use crate::error::{Error, Result, Symptom};
use crate::kube::{Cluster, PodExt, is_met};
use crate::object::{Kind, Object};
use crate::pki::Ca;
use crate::plan::{LiveState, Plan};

const RULES: [&str; 4] = [
    "mutatingwebhookconfigurations",
    "validatingwebhookconfigurations",
    "mutatingadmissionpolicies",
    "validatingadmissionpolicies",
];

pub struct Rules<'a> {
    pub host: &'a Cluster,
    pub live: &'a LiveState,
    pub plan: &'a Plan,
    pub karmada: OnceCell<Option<Cluster>>,
}

impl Rules<'_> {
    pub fn checks(&self) -> [Check<'_>; 2] {
        let is_proof_admitted = async {
            match self.karmada().await {
                Some(karmada) => proof::is_admitted(&karmada.polled(), self.plan).await,
                None => Ok(()),
            }
        };
        [
            Check::new(
                "karmada-admission",
                "Karmada's own rules accept the changes",
                self.admit_changes(),
            ),
            Check::new(
                "proof",
                "they accept the proof that it works",
                is_proof_admitted,
            )
            .warning(),
        ]
    }

    /// Karmada's API server, if it answers and the run is to change anything.
    pub async fn karmada(&self) -> Option<&Cluster> {
        let Self {
            host, live, plan, ..
        } = self;
        let connect = async || {
            let record = live.record.as_ref()?;
            let is_idle = (&record.revision, &record.placement, &live.keys)
                == (&plan.record.revision, &plan.spec.placement, &plan.keys);
            let server = plan
                .manifests
                .workloads_of(|each| each == Component::ApiServer)[0];
            let cache = live.cache();
            if is_idle || !cache.pods_of(server).any(Pod::is_ready) {
                return None;
            }
            let karmada = host.karmada(&plan.spec, &live.keys).await.ok()?;
            let karmada = karmada.among(cache.pods_of(server)).impatient();
            probes::api(&karmada)
                .await
                .ok()
                .map(|()| karmada.unhurried())
        };
        self.karmada.get_or_init(connect).await.as_ref()
    }

    /// Whether Karmada may have a webhook or an admission policy that is not ours.
    async fn has_rules(&self, karmada: &Cluster) -> bool {
        let lists = RULES.map(async |plural| {
            let path = format!("/apis/admissionregistration.k8s.io/v1/{plural}");
            match karmada.sample(&path).await {
                Ok((rules, has_more)) => {
                    has_more || !rules.iter().all(|rule| self.live.instance.owns(rule))
                }
                Err(error) => !error.has(Symptom::NotFound),
            }
        });
        let servers = self
            .plan
            .manifests
            .workloads_of(|each| each == Component::ApiServer);
        servers[0].flag("admission-control-config-file").is_some()
            || join_all(lists).await.contains(&true)
    }

    async fn admit_changes(&self) -> Result {
        let (Some(karmada), Some(record)) = (self.karmada().await, &self.live.record) else {
            return Ok(());
        };
        let Plan {
            spec,
            keys,
            manifests,
            ..
        } = self.plan;
        let has_same_crds = record.revision.release == spec.release
            && keys.trust(Ca::Karmada) == self.live.keys.trust(Ca::Karmada);
        let (crds, others) = manifests.karmada().partition(|object| object.is(Kind::CRD));
        // CRDs take long to read and to try, and no quota counts them.
        let for_crds = async {
            match !has_same_crds && self.has_rules(karmada).await {
                true => refusals(karmada, crds).await,
                false => Vec::new(),
            }
        };
        let (for_crds, for_others) = tokio::join!(for_crds, refusals(karmada, others));
        Error::all(for_others.into_iter().chain(for_crds)).map_err(|error| {
            error.fix("exempt the objects labelled app.kubernetes.io/managed-by=karmadm from that rule, or patch them to meet it")
        })
    }
}

/// Tries each object that would change, and gives what the owner's rules have against them.
async fn refusals(karmada: &Cluster, objects: Vec<&Object>) -> Vec<Error> {
    let live = karmada.counterparts(&objects).await.unwrap_or_default();
    let trials = objects
        .into_iter()
        .zip(live)
        .filter(|(wanted, live)| !live.as_ref().is_some_and(|live| is_met(wanted, live)))
        .map(|(wanted, _)| karmada.try_apply(wanted));
    let errors = join_all(trials).await.into_iter().filter_map(Result::err);
    errors
        .filter(|error| error.has(Symptom::OwnersRule))
        .collect()
}
