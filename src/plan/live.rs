//! What the host holds of an instance.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use futures::future::try_join_all;

use super::{Session, route};
use crate::component::Component;
use crate::error::{Error, Result, Symptom};
use crate::instance::{COMPONENT, INSTANCE, Instance, MANAGED_BY, VERSION};
use crate::kube::{Cluster, Meta, PodExt, WorkloadCache};
use crate::object::{Fields, Id, Kind, Object};
use crate::pki::{CERT, Ca, KEY, Keys};
use crate::record::{BackupNote, Goal, Journal, Record, Revision, State};
use crate::release::{Crds, Image, Release, Version};
use crate::render::kinds::optional_collections;
use crate::render::{CRD_ARCHIVE, DIGEST, PROMETHEUS_API, stored_crds_id};
use crate::spec::Placement;

/// The kinds that are listed at once with the record. Any other in its inventory costs one more round trip.
const USUAL_KINDS: [Kind; 9] = [
    Kind::DEPLOYMENT,
    Kind::STATEFUL_SET,
    Kind::POD,
    Kind::DISRUPTION_BUDGET,
    Kind::SERVICE,
    Kind::SERVICE_ACCOUNT,
    Kind::CLAIM,
    Kind::SECRET,
    Kind::CONFIG_MAP,
];

#[derive(Clone)]
pub struct LiveState {
    pub instance: Instance,
    pub record: Option<Record>,
    pub keys: Keys,
    /// All that carries the instance's labels.
    pub objects: BTreeMap<Id, Object>,
}

impl LiveState {
    pub async fn read(host: &Cluster, instance: &Instance) -> Result<Self> {
        Self::read_kinds(host, instance, |_| true).await
    }

    /// Reads as much as the user may, and tells whether that includes the keys. No plan may be made from less.
    pub async fn read_visible(session: &Session) -> Result<(Self, bool)> {
        let Session { host, instance, .. } = session;
        match session.read().await {
            Err(error) if error.has(Symptom::Forbidden) => Ok((
                Self::read_kinds(host, instance, |id| !id.is(Kind::SECRET)).await?,
                false,
            )),
            live => Ok((live?, true)),
        }
    }

    async fn read_kinds(
        host: &Cluster,
        instance: &Instance,
        is_read: fn(&Id) -> bool,
    ) -> Result<Self> {
        let usual = BTreeSet::from(USUAL_KINDS.map(|kind| kind.all(Some(&instance.namespace))));
        let mut objects = labelled(
            &host.side_by_side(),
            instance,
            usual.iter().filter(|id| is_read(id)),
        )
        .await?;
        let stored = objects.get(&Record::object_id(instance));
        let record = match stored.map(Record::from_object).transpose() {
            Err(error) if error.has(Symptom::Damaged) => None,
            record => record?,
        };
        let inventory = record.iter().flat_map(|record| &record.host_objects);
        let listed = BTreeSet::from_iter(inventory.map(Id::collection));
        objects.extend(labelled(host, instance, listed.difference(&usual)).await?);
        if let Some(record) = &record {
            objects.extend(unlabelled(host, record, &objects, is_read).await?);
        } else if !objects.is_empty() {
            // The inventory is lost. An older role may not list the optional kinds.
            let optional = optional_collections(instance);
            let lists = optional.difference(&usual).map(async |kind| {
                match labelled(host, instance, [kind].into_iter()).await {
                    Err(error) if error.has(Symptom::Forbidden) => Ok(BTreeMap::new()),
                    listed => listed,
                }
            });
            objects.extend(try_join_all(lists).await?.into_iter().flatten());
        }
        Ok(Self::of(instance, record, objects))
    }

    /// Reads only the record and the admin's login, and fails unless both are there.
    pub async fn read_login(host: &Cluster, instance: &Instance) -> Result<Self> {
        let host = host.side_by_side();
        let secrets =
            ["admin-config", Ca::Karmada.name()].map(|name| instance.id(Kind::SECRET, name));
        let record = Record::object_id(instance);
        let objects = try_join_all(
            [&record]
                .into_iter()
                .chain(&secrets)
                .map(|id| host.require(id)),
        )
        .await?;
        let record = Record::from_object(&objects[0])?;
        let objects = objects.into_iter().filter(|object| instance.owns(object));
        let live = Self::of(
            instance,
            Some(record),
            objects.map(|object| (object.id(), object)).collect(),
        );
        live.require_login()?;
        Ok(live)
    }

    fn of(instance: &Instance, record: Option<Record>, objects: BTreeMap<Id, Object>) -> Self {
        let secrets = objects.values().filter(|object| object.is(Kind::SECRET));
        let keys = Keys::from_secrets(instance, secrets).without_damaged();
        let mut live = Self {
            keys,
            objects,
            ..Self::empty(instance)
        };
        live.take_record(record);
        live
    }

    pub fn take_record(&mut self, record: Option<Record>) {
        self.record = record;
        // The keys tell of a rotation even after other work, such as a restore, has had the journal.
        if let Some(record) = self.record.as_mut().filter(|_| self.keys.is_rotating()) {
            record.journal.get_or_insert(Journal::new(Goal::RotateCa));
        }
    }

    /// For a command whose subject is none of karmadm's own control planes.
    pub fn empty(instance: &Instance) -> Self {
        Self {
            instance: instance.clone(),
            record: None,
            keys: Keys::default(),
            objects: BTreeMap::new(),
        }
    }

    /// Fails if the instance is here without its record.
    pub fn check_record_is_there(&self) -> Result {
        let is_here =
            self.keys.has(Ca::Karmada.name(), CERT) || self.etcd_members().next().is_some();
        (self.record.is_some() || !is_here).ok_or_else(|| {
            let restore = self.instance.command("restore --keys-only --from FILE");
            Error::refused("is gone or damaged, but the instance is still here")
                .about(Record::object_id(&self.instance))
                .fix(format!(
                    "run `{restore}` with a backup; a purge removes the rest"
                ))
        })
    }

    /// The newest version that a workload has, for when there is no record to ask.
    pub fn labelled_version(&self) -> Option<Version> {
        let workloads = self
            .objects
            .values()
            .filter(|object| object.is(Kind::DEPLOYMENT));
        workloads
            .filter_map(|workload| workload.label(VERSION)?.parse().ok())
            .max()
    }

    /// The StatefulSets of etcd.
    pub fn etcd_members(&self) -> impl Iterator<Item = &Object> {
        let first = self.instance.object_name(Component::Etcd.name());
        let sets = self
            .objects
            .values()
            .filter(|object| object.is(Kind::STATEFUL_SET));
        sets.filter(move |set| set.name().starts_with(&first))
    }

    /// The cluster IP of each Service, by its name.
    pub fn service_addresses(&self) -> BTreeMap<String, IpAddr> {
        let services = self
            .objects
            .values()
            .filter(|object| object.is(Kind::SERVICE));
        let address = |service: &Object| {
            Some((
                service.name().into(),
                service.text("/spec/clusterIP").parse().ok()?,
            ))
        };
        services.filter_map(address).collect()
    }

    pub fn last_backup(&self) -> Option<BackupNote> {
        BackupNote::last(
            self.record.as_ref()?,
            self.objects.get(&Record::object_id(&self.instance))?,
        )
    }

    pub fn has_done(&self, goal: &Goal, step: &str) -> bool {
        self.record
            .as_ref()
            .is_some_and(|record| record.has_done(goal, step))
    }

    /// The revision that a new command starts from.
    pub fn intended(&self) -> Result<Revision> {
        let record = self.require_record()?;
        route::intended(record, &self.with_running_tags(&record.placement))
    }

    pub fn require_record(&self) -> Result<&Record> {
        self.check_record_is_there()?;
        self.record.as_ref().ok_or_else(|| {
            Error::refused("is not installed on this host")
                .about(&self.instance)
                .fix(format!(
                    "see `karmadm list`, or install it with `{}`",
                    self.instance.command("init")
                ))
        })
    }

    /// For those who need the admin's certificate.
    pub fn require_login(&self) -> Result<&Record> {
        let record = self.require_record()?;
        self.keys.has("admin-config", KEY).ok_or_else(|| {
            Error::failed("has no admin certificate")
                .about(&self.instance)
                .fix(format!("run `{}`", self.instance.command("init")))
        })?;
        Ok(record)
    }

    /// For work that would bring an uninstalled instance back by the way.
    pub fn require_installed(&self) -> Result<&Record> {
        let record = self.require_record()?;
        // Only its own command can finish such work, and so it must get through.
        let is_moving = record.is_moving();
        ((record.state != State::Uninstalled || is_moving) && record.placement.has_data)
            .ok_or_else(|| {
                Error::refused("is uninstalled, or has never run")
                    .about(&self.instance)
                    .fix(format!("run `{}` first", self.instance.command("init")))
            })?;
        Ok(record)
    }

    /// Whether no other run has changed what a plan was made from.
    pub fn is_same_as(&self, other: &LiveState) -> bool {
        self.record == other.record && self.keys == other.keys
    }

    /// Gives `placement` with the tags that pods have moved on to, even where the run that moved them was stopped.
    pub fn with_running_tags(&self, placement: &Placement) -> Placement {
        let mut placement = placement.clone();
        let cache = self.cache();
        for (component, known) in [
            (Component::Etcd, &mut placement.etcd_tag),
            (Component::ApiServer, &mut placement.kubernetes_tag),
        ] {
            let pods = cache
                .pods()
                .filter(|pod| pod.is_ready() && pod.label(COMPONENT) == Some(component.name()));
            let running = pods.filter_map(|pod| Image::parse(pod.image()?).ok()?.tag);
            *known = running
                .chain(known.clone())
                .max_by_key(|tag| Version::of_tag(tag).map(|version| version.minor()));
        }
        placement
    }

    pub fn cache(&self) -> WorkloadCache {
        let mut cache = WorkloadCache::of(self.objects.values());
        cache.ended.extend(
            self.record
                .iter()
                .flat_map(|record| record.ended_pods.clone()),
        );
        cache
    }

    pub fn crds(&self, release: &Release) -> Option<Crds> {
        let archive = self
            .objects
            .get(&stored_crds_id(&self.instance, release))?
            .bytes(CRD_ARCHIVE)?;
        Crds::parse(archive, "the stored CRDs")
            .ok()
            .filter(|crds| crds.belong_to(release))
    }
}

async fn labelled(
    host: &Cluster,
    instance: &Instance,
    collections: impl Iterator<Item = &Id>,
) -> Result<BTreeMap<Id, Object>> {
    let query = [("labelSelector", &*instance.selector())];
    let lists =
        try_join_all(collections.map(
            async |collection| match host.list(collection, &query).await {
                Err(error) if error.has(Symptom::NotFound) && may_have_lost_its_crd(collection) => {
                    Ok(Vec::new())
                }
                listed => listed,
            },
        ))
        .await?;
    let objects = lists.into_iter().flatten();
    Ok(objects.map(|object| (object.id(), object)).collect())
}

fn may_have_lost_its_crd(id: &Id) -> bool {
    id.api_version == PROMETHEUS_API
}

/// Finds the objects of the inventory that have only lost a label.
async fn unlabelled(
    host: &Cluster,
    record: &Record,
    found: &BTreeMap<Id, Object>,
    is_read: fn(&Id) -> bool,
) -> Result<Vec<(Id, Object)>> {
    let should_be_there =
        |id: &Id| record.state == State::Installed || id.is(Kind::SECRET) || id.is(Kind::CLAIM);
    let missing = record.host_objects.iter().filter(|id| {
        is_read(id) && !may_have_lost_its_crd(id) && should_be_there(id) && !found.contains_key(id)
    });
    let objects = try_join_all(missing.map(|id| host.get(id)))
        .await?
        .into_iter()
        .flatten();
    let is_ours = |object: &Object| {
        let says = |key, ours| object.label(key).is_none_or(|value| value == ours);
        object.annotation(DIGEST).is_some()
            && says(MANAGED_BY, "karmadm")
            && says(INSTANCE, &record.instance.name)
    };
    Ok(objects
        .filter(is_ours)
        .map(|object| (object.id(), object))
        .collect())
}
