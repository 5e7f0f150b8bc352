//! What the phases share: the plan, the clusters, and ways to apply and to wait.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use futures::future::join_all;
use tokio::time::Instant;

use super::leases;
use super::monitor::PodMonitor;
use super::needs::first_unmet_need;
use crate::checks::pods;
use crate::component::Component;
use crate::engine::Writer;
use crate::error::{Error, Result};
use crate::kube::{Change, Outcome, Unmet, Wait, Watch, WorkloadCache, Writable, is_met};
use crate::object::{Id, Kind, Object};
use crate::plan::{LiveState, Plan, Session};
use crate::record::{LastWorking, Record, State};
use crate::render::revision_of;
use crate::spec::Placement;

pub struct Run<'a> {
    pub writer: &'a Writer,
    pub plan: Plan,
    /// The record as this run found it.
    pub before: Option<Record>,
    pub karmada: Writable,
    pub deadline: Instant,
    pub watch: Rc<Watch>,
    monitor: Rc<PodMonitor<'a>>,

    /// The host's objects, as last read or written.
    live: RefCell<BTreeMap<Id, Object>>,
    /// Karmada's, with none for one that was found missing.
    pub(super) in_karmada: Rc<RefCell<BTreeMap<Id, Option<Object>>>>,
    /// Whether etcd and kube-apiserver run, and will not restart.
    pub(super) keeps_servers: bool,
    changes: RefCell<Vec<Change>>,
}

/// What a run leaves behind.
pub struct Done {
    pub plan: Plan,
    pub before: Option<Record>,
    pub changes: Vec<Change>,
    pub karmada: Writable,
}

impl<'a> Run<'a> {
    pub async fn new(writer: &'a Writer, live: LiveState, plan: Plan) -> Result<Self> {
        let cache = live.cache();
        let stays = |server: &Object| {
            let is_as_wanted = live
                .objects
                .get(&server.id())
                .is_some_and(|live| is_met(server, live));
            is_as_wanted
                && pods::rollout(&cache, server).is_ok()
                && pods::old(&cache, server).next().is_none()
        };
        let servers = plan
            .manifests
            .workloads_of(|each| matches!(each, Component::Etcd | Component::ApiServer));
        let keeps_servers = servers.into_iter().all(stays);
        if !keeps_servers {
            writer.host.forget_tunnels().await;
        }
        let watch = Rc::new(Watch::start(&writer.host, &writer.instance, cache));
        Ok(Self {
            writer,
            karmada: writer.karmada(&plan.spec, &plan.keys).await?,
            deadline: Instant::now() + writer.timeout,
            monitor: Rc::new(PodMonitor::new(writer, watch.clone(), &plan.spec.placement)),
            watch,
            plan,
            before: live.record,
            live: RefCell::new(live.objects),
            in_karmada: Rc::default(),
            keeps_servers,
            changes: RefCell::default(),
        })
    }

    /// Runs a phase, and ends it early for a pod that can't start.
    pub async fn phase(
        &mut self,
        name: &str,
        work: impl AsyncFnOnce(&mut Self) -> Result,
    ) -> Result {
        let monitor = self.monitor.clone();
        let watch = self.watch.clone();
        let karmada = self.karmada.clone();
        let spec = self.plan.spec.clone();
        let leases = leases::of(&self.plan.manifests);
        let Session { host, ui, .. } = &**self.writer;
        let guarded = async {
            tokio::select! {
                result = work(self) => result,
                fault = monitor.first_fault() => Err(fault),
                unmet = first_unmet_need(host, &karmada, &spec, &watch) => Err(unmet),
                never = leases::keep_releasing(&karmada, &leases, &watch) => never,
            }
        };
        ui.phase(name, guarded).await
    }

    /// Notes in the record that its revision works.
    pub async fn finish(mut self) -> Result<Done> {
        self.monitor.announce_ready();
        let record = &mut self.plan.record;
        record.state = State::Installed;
        record.written_by = Some(env!("CARGO_PKG_VERSION").into());
        record.last_working = LastWorking::Current;
        record.ended_pods.clear();
        record.service_addresses.clear();
        let version = &record.revision.release.version;
        record
            .previous
            .take_if(|previous| previous.release.version >= *version);
        self.save().await?;
        Ok(Done {
            plan: self.plan,
            before: self.before,
            changes: self.changes.into_inner(),
            karmada: self.karmada,
        })
    }

    pub fn has_changed_anything(&self) -> bool {
        !self.changes.borrow().is_empty()
    }

    pub fn has_written(&self, id: &Id) -> bool {
        self.changes.borrow().iter().any(|change| change.id == *id)
    }

    pub fn has_changed(&self, kind: Kind) -> bool {
        self.changes
            .borrow()
            .iter()
            .any(|change| change.id.is(kind))
    }

    /// Whether a workload is as wanted and rolled out, so that applying it starts no pod.
    pub fn is_settled(&self, wanted: &Object) -> bool {
        let is_as_wanted = self
            .live(&wanted.id())
            .is_some_and(|live| is_met(wanted, &live));
        is_as_wanted && pods::rollout(&self.watch.cache(), wanted).is_ok()
    }

    pub fn replaces_pods(&self, wanted: &Object) -> bool {
        self.live(&wanted.id())
            .is_some_and(|live| revision_of(&live) != revision_of(wanted))
    }

    pub fn live(&self, id: &Id) -> Option<Object> {
        self.live.borrow().get(id).cloned()
    }

    pub async fn save(&self) -> Result {
        self.writer.save(&self.plan.record).await
    }

    /// Notes a change to the placement, and brings the record and the foundation in line with it.
    pub async fn revise(&mut self, change: impl FnOnce(&mut Placement)) -> Result {
        change(&mut self.plan.spec.placement);
        if self.plan.spec.placement != self.plan.record.placement {
            self.plan.refresh()?;
            self.save().await?;
            self.apply(&self.plan.manifests.foundation).await?;
        }
        Ok(())
    }

    pub async fn apply(&self, objects: impl IntoIterator<Item = &Object>) -> Result {
        let applied = objects.into_iter().map(async |wanted| {
            let is_workload = !wanted.pod_spec().is_null();
            if let Some((change, after)) = self
                .writer
                .host
                .converge(wanted, self.live(&wanted.id()).as_ref())
                .await?
            {
                if is_workload {
                    self.watch.note(&after);
                }
                self.live.borrow_mut().insert(wanted.id(), after);
                self.note(change);
            }
            if is_workload {
                self.monitor.expect(wanted);
            }
            Ok(())
        });
        Error::any(join_all(applied).await)
    }

    /// Whether Karmada's API server was empty, and no controller had run, when this run began.
    pub fn is_first_start(&self) -> bool {
        !self
            .before
            .as_ref()
            .is_some_and(|record| record.placement.has_had_data())
    }

    /// Lets a workload's pods fail without ending the run.
    pub fn disregard(&self, workload: &Object) {
        self.monitor.forget(workload);
    }

    pub async fn delete(&self, object: &Object) -> Result {
        self.disregard(object);
        self.writer.host.delete(object).await?;
        self.live.borrow_mut().remove(&object.id());
        self.note(Change::new(object.id(), Outcome::Deleted));
        Ok(())
    }

    pub(super) fn note(&self, mut change: Change) {
        let installed = self
            .before
            .as_ref()
            .filter(|record| record.state == State::Installed);
        let was_there = |record: &Record| {
            let is_listed = record.host_objects.contains(&change.id)
                || record.karmada_objects.contains(&change.id);
            is_listed && record.revision == self.plan.record.revision
        };
        if change.outcome == Outcome::Created && installed.is_some_and(was_there) {
            change.outcome = Outcome::Repaired;
        }
        self.writer.ui.detail(&change);
        self.changes.borrow_mut().push(change);
    }

    pub fn workloads(&self, wanted: impl Fn(Component) -> bool) -> Vec<&Object> {
        self.plan.manifests.workloads_of(wanted)
    }

    /// Repeats `probe` until it passes, or fails for good. At the deadline, its last failure is the error.
    pub async fn until<T>(&self, probe: impl AsyncFn() -> Result<T>) -> Result<T> {
        let wait = Wait::ending_at(self.deadline);
        let verdict = wait.until(async || Ok(probe().await?)).await;
        verdict.map_err(|unmet| self.explain(unmet))
    }

    /// Waits until what the host's watch tells passes `test`.
    pub async fn until_seen(&self, test: impl Fn(&WorkloadCache) -> Result) -> Result {
        let wait = Wait::ending_at(self.deadline).woken_by(&self.watch);
        let verdict = wait.until(async || Ok(test(&self.watch.cache())?)).await;
        verdict.map_err(|unmet| self.explain(unmet))
    }

    pub async fn rolled_out(&self, workloads: &[&Object]) -> Result {
        self.until_seen(|cache| {
            Error::any(
                workloads
                    .iter()
                    .map(|workload| pods::rollout(cache, workload)),
            )
        })
        .await
    }

    /// Adds to the reason of a wait that ran out how long it took, and what to do next.
    fn explain(&self, unmet: Unmet) -> Error {
        let reason = match unmet {
            Unmet::Never(error) => return error,
            Unmet::NotYet(reason) => self.monitor.delays().err().unwrap_or(reason),
        };
        let waited = jiff::SignedDuration::from_secs(self.writer.timeout.as_secs() as i64);
        let check = self.writer.instance.command("check");
        reason.prefixed(&format!("after {waited:#}")).fix(format!(
            "`{check}` tells more; the same command goes on from here"
        ))
    }
}
