//! From what is stored and what is asked for to what should be. Nothing here can write.

mod crowding;
mod desired;
mod estimators;
mod live;
mod nodes;
mod outline;
mod placement;
mod pulls;
pub mod purged_addresses;
mod restarts;
mod revision;
pub mod route;
mod session;
mod storage;

pub use desired::{Desired, Given, Purpose, Replacement, Rotation};
pub use estimators::{estimator_login, no_credential};
pub use live::LiveState;
pub use nodes::{Nodes, read_nodes};
pub use outline::Outline;
pub use placement::USUAL_PORT;
pub use pulls::{Timing, heralds, pulls};
pub use revision::{new_revision, requested_version};
pub use session::Session;
pub use storage::{HOST_PATH, default_class, is_doomed, storage};

use std::sync::Arc;

use crate::checks::health::keys::none_is_lost;
use crate::error::{Error, Result};
use crate::kube::{Change, Outcome};
use crate::object::{Id, Kind, Object};
use crate::pki::{CERT, Certificate, Keys, Renewal, Supplied};
use crate::record::{Goal, LastWorking, Record};
use crate::release::Crds;
use crate::render::{self, Manifests};
use crate::spec::Spec;

/// Where planning met a problem, it went on with a stand-by choice, so that preflight can report all.
#[derive(Clone, Default)]
pub struct Objections {
    pub crds: Vec<Error>,
    pub storage: Vec<Error>,
    pub port: Vec<Error>,
    pub keys: Vec<Error>,
}

impl Objections {
    pub fn raise(&self) -> Result {
        let all = [&self.crds, &self.storage, &self.port, &self.keys];
        Error::all(all.into_iter().flatten().cloned())
    }
}

#[derive(Clone)]
pub struct Plan {
    pub record: Record,
    pub spec: Spec,
    pub keys: Keys,
    pub crds: Arc<Crds>,
    pub manifests: Manifests,
    pub supplied: Supplied,
    pub objections: Objections,
    /// The host's, as planning found them.
    pub nodes: Arc<Nodes>,
}

impl Plan {
    pub async fn new(session: &Session, live: &LiveState, desired: &Desired) -> Result<Self> {
        let Outline {
            record,
            spec,
            mut objections,
            nodes,
        } = Outline::new(session, live, desired).await?;
        let stored = |release: &_| live.crds(release);
        let locked = match desired.purpose.is_a_move() {
            // What the user brought may be for another step of the move.
            true => session.sources.find_crds(&spec.release, stored).await,
            false => session.sources.lock(&spec.release, stored).await,
        };
        let crds = locked
            .map(|locked| locked.crds().clone())
            .map_err(|error| objections.crds.push(error))
            .unwrap_or_default();
        let (keys, supplied) = keys(session, live, &desired.purpose, &record, &spec)
            .await
            .unwrap_or_else(|error| {
                objections.keys.push(error);
                (live.keys.clone(), Supplied::default())
            });
        let mut plan = Self {
            supplied,
            objections,
            nodes: nodes.into(),
            ..Self::of(record, spec, keys, crds)?
        };
        plan.spec.placement.crowded =
            crowding::crowded(&plan.spec.settings, &plan.manifests, &plan.nodes);
        plan.decide_restarts(live)?;
        plan.take_inventory();
        Ok(plan)
    }

    /// The instance as it was last asked to be, with the keys that it has.
    pub fn of_stored(live: &LiveState, crds: impl Into<Arc<Crds>>) -> Result<Self> {
        let record = live.require_record()?;
        Self::of(
            record.clone(),
            record.spec()?,
            live.keys.clone(),
            crds.into(),
        )
    }

    /// The same with new certificates in place of those that `renewal` picks.
    pub fn renewing(live: &LiveState, renewal: Renewal) -> Result<Self> {
        let record = live.require_record()?;
        let mut spec = record.spec()?;
        none_is_lost(record, &spec, &live.keys)?;
        // Nodes are not read, so the addresses that the old certificate names carry over.
        spec.node_addresses = Certificate::first_in(live.keys.get("apiserver-cert", CERT))
            .map_or_default(|old| old.names());
        let keys = live.keys.completed(&spec, &Supplied::default(), renewal)?;
        let mut plan = Self::of(record.clone(), spec, keys, Arc::default())?;
        plan.decide_restarts(live)?;
        Ok(plan)
    }

    fn decide_restarts(&mut self, live: &LiveState) -> Result {
        let late_renewal = restarts::late_renewal(&live.keys, &self.keys, &self.spec);
        let kept = restarts::kept_revisions(live, &self.spec, &self.manifests);
        let placement = &mut self.spec.placement;
        placement.late_renewal = late_renewal;
        placement.kept_revisions.extend(kept);
        match *placement == self.record.placement {
            true => Ok(()),
            false => self.render(),
        }
    }

    fn of(record: Record, spec: Spec, keys: Keys, crds: Arc<Crds>) -> Result<Self> {
        let manifests = render::render(&spec, &keys, &crds)?;
        let (supplied, objections, nodes) = Default::default();
        Ok(Self {
            record,
            spec,
            keys,
            crds,
            manifests,
            supplied,
            objections,
            nodes,
        })
    }

    /// Renders anew, after the placement has changed.
    pub fn refresh(&mut self) -> Result {
        self.keys = self
            .keys
            .completed(&self.spec, &self.supplied, Renewal::None)?;
        self.render()
    }

    fn render(&mut self) -> Result {
        self.manifests = render::render(&self.spec, &self.keys, &self.crds)?;
        self.record.placement = self.spec.placement.clone();
        self.take_inventory();
        Ok(())
    }

    fn take_inventory(&mut self) {
        self.record
            .host_objects
            .extend(self.manifests.host().map(|object| object.id()));
        self.record
            .karmada_objects
            .extend(self.manifests.karmada().map(|object| object.id()));
    }

    /// The record to keep until this plan's data is in place. It lists all that the steps until then may make.
    pub fn record_until_commit(&self, live: &LiveState) -> Record {
        let mut record = live.record.clone().unwrap_or_else(|| {
            let mut empty = self.record.clone();
            empty.last_working = LastWorking::Never;
            empty.placement = empty.placement.vacated();
            empty.placement.data_id = None;
            empty
        });
        record.host_objects.extend(self.record.host_objects.clone());
        record
            .placement
            .data_nodes
            .extend(self.record.placement.data_nodes.clone());
        record
    }

    /// How its objects differ from those of an earlier plan.
    pub fn changes_from(&self, before: &Plan) -> Vec<Change> {
        // The stored bundle would only repeat what the CRDs tell.
        let is_telling =
            |object: &&Object| !(object.is(Kind::CONFIG_MAP) && object["binaryData"].is_object());
        let [old, new] = [before, self].map(|plan| {
            let all = plan.manifests.host().chain(plan.manifests.karmada());
            Vec::from_iter(all.filter(is_telling))
        });
        let is_twin = |a: &Object, b: &Object| {
            a.id().is_same_as(&b.id()) && a["spec"]["type"] == b["spec"]["type"]
        };
        let changed = new.iter().filter_map(|object| {
            Change::between(
                old.iter().copied().find(|other| is_twin(object, other)),
                object,
            )
        });
        let changed = changed.filter(|change| {
            change.outcome == Outcome::Created || !change.diff.is_empty() || change.id.is(Kind::CRD)
        });
        let gone = old
            .iter()
            .filter(|object| !new.iter().any(|other| is_twin(object, other)));
        changed
            .chain(gone.map(|object| Change::new(object.id(), Outcome::Deleted)))
            .collect()
    }

    /// What the inventory has in the host, and the plan no longer wants.
    pub fn surplus_in_host(&self) -> Vec<Id> {
        // A rollback must need no download.
        let undo = self.record.goal().and_then(|goal| match goal {
            Goal::Upgrade { from, .. } => Some(from),
            _ => None,
        });
        let earlier = self
            .record
            .previous
            .iter()
            .chain(undo)
            .map(|revision| &revision.release);
        let bundles = earlier.map(|release| render::stored_crds_id(&self.record.instance, release));
        let wanted: Vec<_> = self
            .manifests
            .host()
            .map(|object| object.id())
            .chain(bundles)
            .collect();
        self.record
            .host_objects
            .iter()
            .filter(|id| !wanted.contains(id))
            .cloned()
            .collect()
    }

    /// The same inside Karmada, APIServices first.
    pub fn surplus_in_karmada(&self) -> Vec<Id> {
        let wanted: Vec<_> = self.manifests.karmada().map(|object| object.id()).collect();
        let is_surplus = |id: &&Id| {
            !id.is(Kind::NAMESPACE) && !wanted.iter().any(|wanted| wanted.is_same_as(id))
        };
        let mut surplus: Vec<_> = self
            .record
            .karmada_objects
            .iter()
            .filter(is_surplus)
            .cloned()
            .collect();
        surplus.sort_by_key(|id| !id.is(Kind::API_SERVICE));
        surplus
    }
}

async fn keys(
    session: &Session,
    live: &LiveState,
    purpose: &Purpose,
    record: &Record,
    spec: &Spec,
) -> Result<(Keys, Supplied)> {
    let existing = &purpose.keys(&live.keys, spec);
    none_is_lost(record, spec, existing)?;

    let ca_secret = match &spec.settings.certificates.ca_secret {
        Some(name) => Some(
            session
                .host
                .require(&Kind::SECRET.id(Some(&session.instance.namespace), name))
                .await?,
        ),
        None => None,
    };
    let supplied = Supplied::read(spec, ca_secret.as_ref())?;
    let keys = match purpose {
        Purpose::Rotate(Rotation::AddSuccessors) => {
            existing.with_new_authorities(spec, &supplied)?
        }
        Purpose::Rotate(Rotation::DropRetiring) => existing.without_retiring_authorities(),
        _ => existing.clone(),
    };
    let mut keys = keys.completed(spec, &supplied, purpose.renewal(spec))?;
    estimators::add_estimator_logins(&session.host, spec, existing, &mut keys).await?;
    Ok((keys, supplied))
}
