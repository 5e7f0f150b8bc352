//! An instance's workloads and pods: read once, or watched.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::pin::pin;
use std::time::Duration;

use futures::StreamExt;
use k8s_openapi::api::apps::v1::{Deployment, StatefulSet};
use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_openapi::{Metadata, NamespaceResourceScope};
use kube::api::Api;
use kube::runtime::watcher::{self, Event};
use serde::de::DeserializeOwned;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::sleep;
use tracing::{debug, warn};

use super::{Cluster, LiveWorkload, Meta, PodExt};
use crate::error::Result;
use crate::instance::{Instance, WORKLOAD};
use crate::object::{Id, Kind, Object};

/// A watch is renewed this often, so that one whose connection has died in silence is noticed.
const WATCH_SECONDS: u32 = 15;
const AFTER_AN_ERROR: Duration = Duration::from_millis(250);

#[derive(Clone, Default)]
pub struct WorkloadCache {
    pods: BTreeMap<Id, Pod>,
    workloads: BTreeMap<Id, LiveWorkload>,
    /// The pods whose program was seen to end for good.
    pub ended: BTreeSet<String>,
}

impl WorkloadCache {
    pub async fn read(host: &Cluster, instance: &Instance) -> Result<Self> {
        let namespace = Some(instance.namespace.as_str());
        let query = [("labelSelector", &*instance.selector())];
        let (pods, deployments, sets) = tokio::try_join!(
            host.list_as::<Pod>(namespace, &query),
            host.list_as::<Deployment>(namespace, &query),
            host.list_as::<StatefulSet>(namespace, &query),
        )?;
        let mut cache = Self::default();
        pods.into_iter().for_each(|pod| cache.insert_pod(pod));
        deployments
            .into_iter()
            .for_each(|each| cache.insert_workload(each));
        sets.into_iter()
            .for_each(|each| cache.insert_workload(each));
        Ok(cache)
    }

    /// Takes the pods and workloads among `objects`, and passes over the rest.
    pub fn of<'a>(objects: impl IntoIterator<Item = &'a Object>) -> Self {
        let mut cache = Self::default();
        objects.into_iter().for_each(|object| cache.insert(object));
        cache
    }

    pub fn workload(&self, id: &Id) -> Option<&LiveWorkload> {
        self.workloads.get(id)
    }

    pub fn workloads(&self) -> impl Iterator<Item = &LiveWorkload> {
        self.workloads.values()
    }

    pub fn pods(&self) -> impl Iterator<Item = &Pod> {
        self.pods.values()
    }

    /// The pods of a rendered workload, old and ending ones included.
    pub fn pods_of(&self, wanted: &Object) -> impl Iterator<Item = &Pod> {
        self.pods()
            .filter(|pod| pod.label(WORKLOAD) == wanted.label(WORKLOAD))
    }

    fn insert(&mut self, object: &Object) {
        let inserted = if object.is(Kind::POD) {
            object.typed().map(|pod| self.insert_pod(pod))
        } else if object.is(Kind::DEPLOYMENT) || object.is(Kind::STATEFUL_SET) {
            object
                .typed::<LiveWorkload>()
                .map(|workload| self.insert_workload(workload))
        } else {
            Ok(())
        };
        if inserted.is_err() {
            warn!("{} doesn't fit the schema of its kind", object.id());
        }
    }

    fn insert_pod(&mut self, pod: Pod) {
        if pod.is_terminating() && pod.exit().is_some() {
            self.ended.insert(pod.name().into());
        }
        self.pods.insert(pod.id(), pod);
    }

    fn insert_workload(&mut self, workload: impl Into<LiveWorkload>) {
        let workload = workload.into();
        // The watch may lag behind what an apply has answered.
        let is_stale = self.workload(&workload.id()).is_some_and(|known| {
            known.uid() == workload.uid() && known.meta().generation > workload.meta().generation
        });
        if !is_stale {
            self.workloads.insert(workload.id(), workload);
        }
    }

    fn ids(&self, kind: Kind) -> BTreeSet<Id> {
        let all = self.pods.keys().chain(self.workloads.keys());
        all.filter(|id| id.is(kind)).cloned().collect()
    }

    fn remove(&mut self, id: &Id) {
        self.pods.remove(id);
        self.workloads.remove(id);
    }
}

/// A [`WorkloadCache`] that keeps itself current until it is dropped.
pub struct Watch {
    cache: watch::Sender<WorkloadCache>,
    watching: JoinSet<()>,
}

impl Watch {
    pub fn start(host: &Cluster, instance: &Instance, known: WorkloadCache) -> Self {
        let mut watch = Self {
            cache: watch::Sender::new(known),
            watching: JoinSet::new(),
        };
        watch.follow::<Pod>(host, instance, WorkloadCache::insert_pod);
        watch.follow::<Deployment>(host, instance, WorkloadCache::insert_workload);
        watch.follow::<StatefulSet>(host, instance, WorkloadCache::insert_workload);
        watch
    }

    /// Borrows the cache. Don't hold it across an await: the watch would stall.
    pub fn cache(&self) -> watch::Ref<'_, WorkloadCache> {
        self.cache.borrow()
    }

    /// Resolves at the first change after this call.
    pub fn changed(&self) -> impl Future<Output = ()> + use<> {
        let mut changes = self.cache.subscribe();
        async move {
            let _ = changes.changed().await;
        }
    }

    /// Takes in a workload as a write returned it.
    pub fn note(&self, workload: &Object) {
        self.cache.send_modify(|cache| cache.insert(workload));
    }

    /// Starts the task that keeps one kind current.
    fn follow<K>(&mut self, host: &Cluster, instance: &Instance, insert: fn(&mut WorkloadCache, K))
    where
        K: Metadata<Ty = ObjectMeta, Scope = NamespaceResourceScope>,
        K: Clone + Debug + DeserializeOwned + Send + 'static,
    {
        let api = Api::<K>::namespaced(host.client.clone(), &instance.namespace);
        let config = watcher::Config::default()
            .labels(&instance.selector())
            .timeout(WATCH_SECONDS);
        let cache = self.cache.clone();
        self.watching.spawn(async move {
            let mut events = pin!(watcher::watcher(api, config));
            let mut unconfirmed = BTreeSet::new();
            // The watcher recovers from errors by itself, and every wait has a deadline.
            while let Some(event) = events.next().await {
                let Ok(event) = event else {
                    // The error could quote a body, or a login plugin's output.
                    debug!(kind = K::KIND, "a watch failed, and starts again");
                    sleep(AFTER_AN_ERROR).await;
                    continue;
                };
                cache.send_modify(|cache| match event {
                    Event::Init => unconfirmed = cache.ids(Kind::of::<K>()),
                    Event::InitApply(mut object) | Event::Apply(mut object) => {
                        object.metadata_mut().managed_fields = None;
                        unconfirmed.remove(&object.id());
                        insert(cache, object);
                    }
                    Event::InitDone => unconfirmed.iter().for_each(|id| cache.remove(id)),
                    Event::Delete(object) => {
                        let id = object.id();
                        // Its last state may be the first to show that a pod's program has ended.
                        insert(cache, object);
                        cache.remove(&id);
                    }
                });
            }
        });
    }
}
