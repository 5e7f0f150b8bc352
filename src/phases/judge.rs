//! Tells a pod that will never start from one that the kubelet, a provisioner or an autoscaler is still at work on.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use k8s_openapi::api::core::v1::Pod;

use crate::checks::cause::Cause;
use crate::checks::diagnosis::{Diagnosis, Trouble, explain_delay};
use crate::error::{Error, Result};
use crate::kube::{Meta, PodExt};
use crate::plan::Session;

pub const BETWEEN_INQUIRIES: Duration = Duration::from_secs(2);

/// What it remembers is by the UID of a pod or a workload.
pub struct Judge<'a> {
    session: &'a Session,
    troubled_since: RefCell<BTreeMap<(String, Trouble), Instant>>,
    inquired: RefCell<BTreeMap<String, Instant>>,
    told: RefCell<BTreeMap<String, Vec<Error>>>,
}

impl<'a> Judge<'a> {
    pub fn new(session: &'a Session) -> Self {
        Self {
            session,
            troubled_since: RefCell::default(),
            inquired: RefCell::default(),
            told: RefCell::default(),
        }
    }

    /// Fails for a trouble that has lasted for longer than its cause allows.
    pub async fn trouble(&self, pod: &Pod, diagnosis: &Diagnosis) -> Result {
        let key = (pod.uid().to_owned(), diagnosis.trouble);
        let lasted = self
            .troubled_since
            .borrow_mut()
            .entry(key)
            .or_insert_with(Instant::now)
            .elapsed();
        if lasted < diagnosis.trouble.patience() || !self.may_inquire(pod) {
            return Ok(());
        }
        let fault = diagnosis.explain(&self.session.host, pod).await;
        if lasted >= fault.cause.patience() {
            return Err(fault.error);
        }
        self.tell(pod, fault.error);
        Ok(())
    }

    /// Shows what a slow pod waits for, and fails if that is a volume that nobody will make.
    pub async fn delay(&self, pod: &Pod, is_new: bool) -> Result {
        if pod.phase() == Some("Pending")
            && self.may_inquire(pod)
            && let Some(fault) = explain_delay(&self.session.host, pod).await
        {
            if fault.cause == Cause::MissingVolume && is_new {
                return Err(fault.error);
            }
            self.tell(pod, fault.error);
        }
        Ok(())
    }

    /// Starts the count of a pod's troubles anew.
    pub fn excuse(&self, pod: &Pod) {
        self.troubled_since
            .borrow_mut()
            .retain(|(uid, _), _| uid != pod.uid());
    }

    pub fn may_inquire(&self, object: &impl Meta) -> bool {
        let mut inquired = self.inquired.borrow_mut();
        let is_due = inquired
            .get(object.uid())
            .is_none_or(|last| last.elapsed() > BETWEEN_INQUIRIES);
        if is_due {
            inquired.insert(object.uid().into(), Instant::now());
        }
        is_due
    }

    /// Shows why the run still waits, once for each reason. A few are enough: some differ only in a time or an id.
    pub fn tell(&self, object: &impl Meta, fault: Error) {
        let mut told = self.told.borrow_mut();
        let told = told.entry(object.uid().into()).or_default();
        if told
            .iter()
            .all(|earlier| earlier.headline() != fault.headline())
        {
            if told.len() < 3 {
                self.session
                    .ui
                    .warn(format!("still waiting for {}", fault.headline()));
            }
            told.push(fault);
        }
    }

    /// The last thing that a pod was seen to wait for.
    pub fn last_told(&self, pod: &Pod) -> Option<Error> {
        self.told.borrow().get(pod.uid())?.last().cloned()
    }
}
