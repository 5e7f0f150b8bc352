//! Are the objects as installed? A quick look asks only whether those are there that Karmada can't do without.

use std::collections::BTreeSet;

use futures::future::try_join_all;
use serde_json::json;

use super::{Depth, Examination};
use crate::checks::drift;
use crate::error::{Error, Result};
use crate::instance::{COMPONENT, MAINTENANCE, MONITORING};
use crate::kube::{Change, Outcome, is_met};
use crate::object::{Id, Kind, Object};
use crate::record::State;
use crate::render::stored_crds_id;

impl Examination<'_> {
    /// Another karmadm's objects differ from ours without anything being wrong.
    fn compares(&self) -> bool {
        self.depth > Depth::Vital && self.plan.record.is_written_by_this_karmadm()
    }

    pub(super) fn layout(&self) -> Result {
        let record = &self.plan.record;
        (record.is_written_by_this_karmadm() || record.state != State::Installed).ok_or_else(|| {
            Error::failed(
                "was written by another version of karmadm, so its objects can't be compared",
            )
            .about(&record.instance)
            .fix(self.repair())
        })
    }

    pub(super) async fn host_objects(&self) -> Result {
        if self.compares() {
            return drift::none(drift::host_changes(self.host, self.objects, self.plan).await?);
        }
        let spec = &self.plan.spec;
        let bundle = stored_crds_id(&spec.instance, &spec.release);
        let maintenance = spec.instance.object_name(MAINTENANCE);
        let is_vital = |wanted: &&Object| {
            !wanted.is(Kind::DISRUPTION_BUDGET)
                && wanted.id() != bundle
                && wanted.name() != maintenance
                && wanted.label(COMPONENT) != Some(MONITORING)
                && (self.depth > Depth::Outside || !wanted.is(Kind::SECRET))
        };
        let change = |wanted: &Object| match self
            .objects
            .get(&wanted.id())
            .filter(|live| !live.is_terminating())
        {
            None => Some(Outcome::Created),
            Some(live) => (wanted.is(Kind::SERVICE) && !leads_alike(wanted, live))
                .then_some(Outcome::Repaired),
        };
        let vital = self.plan.manifests.host().filter(is_vital);
        drift::none(vital.filter_map(|wanted| Some(Change::new(wanted.id(), change(wanted)?))))
    }

    pub(super) async fn crds(&self) -> Result {
        let (spec, crds) = (&self.plan.spec, &self.plan.manifests.crds);
        if self.depth == Depth::Vital {
            let listed = self
                .plan
                .record
                .karmada_objects
                .iter()
                .filter(|id| id.is(Kind::CRD));
            return self.are_in_karmada(listed.cloned().collect()).await;
        }
        (!crds.is_empty()).ok_or_else(|| {
            Error::failed("is missing or damaged, so the CRDs can't be compared")
                .about(stored_crds_id(&spec.instance, &spec.release))
        })?;
        drift::none(drift::karmada_changes(self.karmada().await?, crds.iter()).await?)
    }

    pub(super) async fn karmada_objects(&self) -> Result {
        let manifests = &self.plan.manifests;
        if self.compares() {
            let others = manifests.karmada().filter(|object| !object.is(Kind::CRD));
            return drift::none(drift::karmada_changes(self.karmada().await?, others).await?);
        }
        // An owner may take away the roles that are for people and for registering agents.
        let identities = Vec::from_iter(
            manifests
                .programs()
                .map(|(component, _)| component.identity()),
        );
        let is_vital = |object: &&Object| {
            object.is(Kind::NAMESPACE) || identities.iter().any(|name| name == object.name())
        };
        let served = manifests.api_services.iter().map(|(_, object)| object);
        let vital = manifests
            .roles
            .iter()
            .filter(is_vital)
            .chain(served)
            .chain(&manifests.webhooks);
        self.are_in_karmada(vital.map(Object::id).collect()).await
    }

    /// Costs one request for each kind, and one for each object that has lost its labels or is gone.
    async fn are_in_karmada(&self, wanted: BTreeSet<Id>) -> Result {
        let karmada = self.karmada().await?;
        let query = [("labelSelector", &*self.plan.spec.instance.selector())];
        let collections = BTreeSet::from_iter(wanted.iter().map(Id::collection));
        let lists = collections.iter().map(async |collection| {
            let mut found = Vec::new();
            let note = |object: Object| {
                found.extend((!object.is_terminating()).then(|| Id {
                    name: object.name().into(),
                    ..collection.clone()
                }))
            };
            karmada
                .scan_metadata(&collection.path(), &query, note)
                .await
                .map(|()| found)
        });
        let found = BTreeSet::from_iter(try_join_all(lists).await?.concat());
        let missing = wanted.difference(&found).map(async |id| {
            let is_missing = karmada
                .get(id)
                .await?
                .is_none_or(|object| object.is_terminating());
            Ok::<_, Error>(is_missing.then(|| Change::new(id.clone(), Outcome::Created)))
        });
        drift::none(try_join_all(missing).await?.into_iter().flatten())
    }
}

/// Whether a Service still leads from the same ports to the same pods.
fn leads_alike(wanted: &Object, live: &Object) -> bool {
    let ports = Object(json!({ "spec": { "ports": wanted["spec"]["ports"] } }));
    wanted["spec"]["selector"] == live["spec"]["selector"] && is_met(&ports, live)
}
