//! Keeps an eye on the workloads while a phase waits, and ends it for one that will never start.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::time::{Duration, Instant};

use k8s_openapi::api::core::v1::{Event, Pod};
use serde_json::json;
use tokio::time::timeout;

use super::judge::{BETWEEN_INQUIRIES, Judge};
use crate::checks::cause::Cause;
use crate::checks::diagnosis::{SLOW, Trouble, diagnose};
use crate::checks::pods;
use crate::engine::Writer;
use crate::error::{Error, Result};
use crate::files;
use crate::instance::{COMPONENT, WORKLOAD};
use crate::kube::{EventExt, LiveWorkload, Meta, PodExt, Watch};
use crate::object::Object;
use crate::spec::{Placement, Storage};

pub struct PodMonitor<'a> {
    writer: &'a Writer,
    awaits_accounts: bool,
    watch: Rc<Watch>,
    judge: Judge<'a>,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    /// The workloads that had to roll out, and since when. One that was ready for a moment may still crash.
    awaited: BTreeMap<String, (Object, Instant)>,
    starting: BTreeSet<String>,
    /// Pods from before this run. What ails them may have been cured, so each gets a fresh start.
    inherited: BTreeSet<String>,
    nudged: BTreeSet<String>,
}

impl<'a> PodMonitor<'a> {
    pub fn new(writer: &'a Writer, watch: Rc<Watch>, placement: &Placement) -> Self {
        let holds_data = |pod: &Pod| {
            placement.storage == Storage::EmptyDir && pod.label(COMPONENT) == Some("etcd")
        };
        let inherited = watch
            .cache()
            .pods()
            .filter(|pod| !holds_data(pod))
            .map(|pod| pod.uid().into())
            .collect();
        let state = RefCell::new(State {
            inherited,
            ..State::default()
        });
        Self {
            writer,
            awaits_accounts: writer.skips("service-accounts"),
            watch,
            judge: Judge::new(writer),
            state,
        }
    }

    pub fn expect(&self, workload: &Object) {
        let mut state = self.state.borrow_mut();
        let is_known = state
            .awaited
            .get(shown(workload))
            .is_some_and(|(known, _)| known == workload);
        if !is_known && pods::rollout(&self.watch.cache(), workload).is_err() {
            state
                .awaited
                .insert(shown(workload).into(), (workload.clone(), Instant::now()));
            if state.starting.insert(shown(workload).into()) {
                self.writer.ui.component_starting(shown(workload));
            }
        }
    }

    pub fn forget(&self, workload: &Object) {
        self.state
            .borrow_mut()
            .awaited
            .retain(|_, (awaited, _)| awaited.id() != workload.id());
    }

    pub fn announce_ready(&self) {
        let State {
            awaited, starting, ..
        } = &mut *self.state.borrow_mut();
        for (name, (workload, since)) in awaited {
            if pods::rollout(&self.watch.cache(), workload).is_ok() && starting.remove(name) {
                self.writer.ui.component_ready(name, *since);
            }
        }
    }

    /// What the pods that are not ready were last seen to wait for.
    pub fn delays(&self) -> Result {
        let cache = self.watch.cache();
        Error::all(
            cache
                .pods()
                .filter(|pod| !pod.is_ready())
                .filter_map(|pod| self.judge.last_told(pod)),
        )
    }

    pub async fn first_fault(&self) -> Error {
        loop {
            let _ = timeout(Duration::from_millis(250), self.watch.changed()).await;
            self.announce_ready();
            let awaited: Vec<_> = self.state.borrow().awaited.values().cloned().collect();
            for (workload, since) in awaited {
                if let Err(fault) = self.inspect(&workload, since).await {
                    return fault;
                }
            }
        }
    }

    /// Fails if one of a workload's pods will never start, or if it gets none.
    async fn inspect(&self, workload: &Object, since: Instant) -> Result {
        let Some(live) = self.watch.cache().workload(&workload.id()).cloned() else {
            return Ok(());
        };
        let pods: Vec<_> = self.watch.cache().pods_of(workload).cloned().collect();
        let is_slow = since.elapsed() > SLOW;
        // A rejected pod stays beside its replacement, which may need longer than `SLOW` to get ready.
        let has_running_pod = pods
            .iter()
            .any(|pod| pod.is_running() && pods::is_current(pod, &live));
        for pod in pods.iter().filter(|pod| !pod.is_terminating()) {
            match diagnose(pod) {
                Some(_) if self.state.borrow_mut().inherited.remove(pod.uid()) => {
                    self.writer.host.delete(pod).await?
                }
                _ if !pods::is_current(pod, &live) => {}
                Some(diagnosis) if diagnosis.trouble == Trouble::Rejected && has_running_pod => {}
                Some(diagnosis)
                    if diagnosis.trouble == Trouble::Unschedulable && self.is_making_room() =>
                {
                    self.judge.excuse(pod)
                }
                Some(diagnosis) => self.judge.trouble(pod, &diagnosis).await?,
                None if is_slow => {
                    let is_new = !self.state.borrow().inherited.contains(pod.uid());
                    self.judge.delay(pod, is_new).await?
                }
                None => {}
            }
        }
        if since.elapsed() > BETWEEN_INQUIRIES
            && !pods.iter().any(|pod| pods::is_current(pod, &live))
        {
            self.nudge_once(&live).await?;
            if is_slow && self.judge.may_inquire(&live) {
                self.judge_creation(&live).await?;
            }
        }
        Ok(())
    }

    /// On a full host, a new pod may have to wait for the place of any component's old one.
    fn is_making_room(&self) -> bool {
        let (cache, state) = (self.watch.cache(), self.state.borrow());
        let mut awaited = state.awaited.values();
        awaited.any(|(workload, _)| pods::frees_room(&cache, workload))
    }

    /// Wakes a workload's controller with an idle change.
    ///
    /// One whose pods were refused may not try again for minutes, though the cause is gone.
    async fn nudge_once(&self, workload: &LiveWorkload) -> Result {
        if self.state.borrow_mut().nudged.insert(workload.uid().into()) {
            let mark =
                json!({ "metadata": { "annotations": { "karmadm/nudged": files::random_id() } } });
            self.writer.host.patch(&workload.id(), &mark).await?;
        }
        Ok(())
    }

    /// Fails for a workload whose pods the host refuses.
    async fn judge_creation(&self, workload: &LiveWorkload) -> Result {
        let event = self
            .writer
            .host
            .events(workload)
            .await
            .unwrap_or_default()
            .pop();
        let event = event.filter(|event| event.reason() == "FailedCreate");
        let Some(refusal) = workload
            .replica_failure()
            .or(event.as_ref().map(Event::message))
        else {
            return Ok(());
        };
        let fault = Error::failed(format!("gets no pod: {refusal}")).about(workload.id());
        if self.awaits_accounts && Cause::of_creation(refusal) == Cause::MissingAccount {
            self.judge.tell(workload, fault);
            return Ok(());
        }
        Err(fault
            .fix("change the host's quota or policy, or settings such as components.all.resources"))
    }
}

fn shown(workload: &Object) -> &str {
    workload.label(WORKLOAD).unwrap_or_default()
}
