//! What a run asks of a Karmada that already runs: would its owner's rules admit the changes?

use futures::future::join_all;
use k8s_openapi::api::core::v1::Pod;
use tokio::sync::OnceCell;

use super::{Check, probes, proof};
use crate::component::Component;
use crate::error::{Error, Result, Symptom};
use crate::kube::{Cluster, PodExt, is_met};
use crate::object::Kind;
use crate::pki::Ca;
use crate::plan::{LiveState, Plan};

/// The collections whose objects can refuse a write.
const RULES: [&str; 5] = [
    "/api/v1/resourcequotas",
    "/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations",
    "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations",
    "/apis/admissionregistration.k8s.io/v1/mutatingadmissionpolicies",
    "/apis/admissionregistration.k8s.io/v1/validatingadmissionpolicies",
];

pub struct Rules<'a> {
    host: &'a Cluster,
    live: &'a LiveState,
    plan: &'a Plan,
    karmada: OnceCell<Option<Cluster>>,
    has_rules: OnceCell<bool>,
}

impl<'a> Rules<'a> {
    pub fn new(host: &'a Cluster, live: &'a LiveState, plan: &'a Plan) -> Self {
        Self {
            host,
            live,
            plan,
            karmada: OnceCell::new(),
            has_rules: OnceCell::new(),
        }
    }

    pub fn checks(&self) -> [Check<'_>; 2] {
        let is_proof_admitted = async {
            match self.karmada_with_rules().await {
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

    /// The same, if it may have a rule that is not ours. Trying every change against none would only cost time.
    async fn karmada_with_rules(&self) -> Option<&Cluster> {
        let karmada = self.karmada().await?;
        let lists = RULES.map(async |path| match karmada.sample(path).await {
            Ok((rules, has_more)) => {
                has_more || !rules.iter().all(|rule| self.live.instance.owns(rule))
            }
            Err(error) => !error.has(Symptom::NotFound),
        });
        let servers = self
            .plan
            .manifests
            .workloads_of(|each| each == Component::ApiServer);
        let look = async || {
            servers[0].flag("admission-control-config-file").is_some()
                || join_all(lists).await.contains(&true)
        };
        self.has_rules.get_or_init(look).await.then_some(karmada)
    }

    async fn admit_changes(&self) -> Result {
        let (Some(karmada), Some(record)) = (self.karmada_with_rules().await, &self.live.record)
        else {
            return Ok(());
        };
        let Plan {
            spec,
            keys,
            manifests,
            ..
        } = self.plan;
        // The CRDs are most of what there is to read.
        let has_same_crds = record.revision.release == spec.release
            && keys.trust(Ca::Karmada) == self.live.keys.trust(Ca::Karmada);
        let objects = manifests
            .karmada()
            .filter(|object| !(has_same_crds && object.is(Kind::CRD)));
        let objects = Vec::from_iter(objects);
        let live = karmada.counterparts(&objects).await.unwrap_or_default();
        let trials = objects
            .into_iter()
            .zip(live)
            .filter(|(wanted, live)| !live.as_ref().is_some_and(|live| is_met(wanted, live)))
            .map(|(wanted, _)| karmada.try_apply(wanted));
        let refusals = join_all(trials).await.into_iter().filter_map(Result::err);
        Error::all(refusals.filter(|error| error.has(Symptom::OwnersRule))).map_err(|error| {
            error.fix("exempt the objects labelled app.kubernetes.io/managed-by=karmadm from that rule, or patch them to meet it")
        })
    }
}
