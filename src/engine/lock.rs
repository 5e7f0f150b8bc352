//! A Lease that keeps two runs apart.

use std::cell::RefCell;
use std::time::Duration;

use k8s_openapi::api::coordination::v1::{Lease, LeaseSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{MicroTime, OwnerReference};
use serde_json::json;
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout};
use tracing::{debug, info, warn};

use super::Permit;
use crate::error::{Error, Result, Symptom};
use crate::files;
use crate::instance::{Instance, MANAGED_BY};
use crate::kube::{Cluster, LeaseExt, Meta, Unmet, Wait, Writable};
use crate::object::{Id, Kind, Object};
use crate::plan::LiveState;
use crate::ui::Ui;
use crate::users::Users;

const SUFFIX: &str = "lock";
const RENEWAL: Duration = Duration::from_secs(1);
/// A Lease that stays unchanged for this long is a dead run's. No two clocks are compared.
const EXPIRY: Duration = Duration::from_secs(5);
/// How long after a renewal the holder may start a write. No other run can have taken over by then.
const TERM: Duration = Duration::from_secs(4);
/// Each try is a write, so there are fewer than other waits have looks.
const BETWEEN_TRIES: Duration = Duration::from_millis(200);
/// How long a holder goes on while the host doesn't answer, in which case its writes fail too.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);
const UNTIL_RANGE_IS_GIVEN: Duration = Duration::from_secs(10);

/// What a run that took the lock can know of others.
#[derive(PartialEq, Eq)]
pub enum Arrival {
    /// No other run can have written since the plan was made.
    Alone,
    /// It made the namespace, and the host has given that a range of users which no plan has seen.
    Confined,
    /// Another run may have come and gone.
    Later,
    /// It has waited for another run.
    Waited,
}

pub struct Lock {
    /// The Lease and its namespace change nothing of the instance, so they have a permit of their own.
    host: Writable,
    /// It holds for as long as the lock does.
    pub permit: Permit,
    holder: String,
    /// The Lease that this run creates.
    lease: Object,
    /// The Lease as it was made, and the task that renews it.
    held: RefCell<Option<(Lease, JoinHandle<()>)>>,
    /// Why it was lost, once it is.
    loss: watch::Sender<Option<Error>>,
}

impl Lock {
    pub fn new(host: &Cluster, instance: &Instance) -> Self {
        let holder = format!("karmadm-{}-{}", std::process::id(), files::random_id());
        let spec = LeaseSpec {
            holder_identity: Some(holder.clone()),
            lease_duration_seconds: Some(EXPIRY.as_secs() as i32),
            renew_time: Some(now()),
            ..LeaseSpec::default()
        };
        let lease = instance.object(Kind::LEASE, SUFFIX, json!({ "spec": spec }));
        Self {
            host: host.writable(&Permit::unlimited()),
            permit: Permit::unlimited(),
            holder,
            lease,
            held: RefCell::default(),
            loss: watch::Sender::new(None),
        }
    }

    pub fn id(&self) -> Id {
        self.lease.id()
    }

    /// Makes an object go when this run lets go of the lock, or when another takes it over.
    pub fn owner_reference(&self) -> Option<OwnerReference> {
        let held = self.held.borrow();
        let (lease, _) = held.as_ref()?;
        Some(OwnerReference {
            api_version: lease.id().api_version,
            kind: lease.id().kind,
            name: lease.name().into(),
            uid: lease.uid().into(),
            ..OwnerReference::default()
        })
    }

    pub fn is_held(&self) -> bool {
        self.held.borrow().is_some()
    }

    fn is_ours(&self, lease: &Lease) -> bool {
        lease.holder() == self.holder
    }

    /// Takes the lock. It waits for a live holder for up to `patience`, and takes over from a dead one.
    pub async fn acquire(&self, ui: &Ui, patience: Duration, live: &LiveState) -> Result<Arrival> {
        let arrival = match live.record {
            Some(_) => Arrival::Later,
            None => self.make_namespace().await?,
        };
        let mut last_change: Option<(String, Instant)> = None;
        let take = async || {
            let extend = self.permit.extension(TERM);
            let lease = self.create_or_read().await.map_err(Unmet::Never)?;
            if self.is_ours(&lease) {
                extend();
                return Ok(lease);
            }
            let holder = lease.holder();
            if last_change.is_none() {
                ui.note(format!(
                    "Waiting for another run, {holder}, to finish or to prove dead."
                ));
            }
            last_change.take_if(|(version, _)| version != lease.resource_version());
            let (_, since) = last_change
                .get_or_insert_with(|| (lease.resource_version().into(), Instant::now()));
            if since.elapsed() > EXPIRY {
                let lease = self.take_over(&lease).await.map_err(Unmet::Never)?;
                if self.is_ours(&lease) {
                    extend();
                    return Ok(lease);
                }
            }
            let held = Error::refused(format!("is held by {holder}"));
            Err(Unmet::NotYet(
                held.about(lease.id()).fix("wait for that run to end"),
            ))
        };
        let wait = Wait::up_to(patience.max(EXPIRY * 2)).every(BETWEEN_TRIES);
        let held = wait.until(take).await?;
        info!("holding {} as {}", held.id(), self.holder);
        let renewing = tokio::spawn(renew(
            self.host.polled(),
            held.clone(),
            self.permit.clone(),
            self.loss.clone(),
        ));
        self.held.replace(Some((held, renewing)));
        Ok(if last_change.is_none() {
            arrival
        } else {
            Arrival::Waited
        })
    }

    /// Makes the Lease's namespace, unless it is there.
    async fn make_namespace(&self) -> Result<Arrival> {
        let name = self.id().namespace.unwrap_or_default();
        let id = Kind::NAMESPACE.id(None, &name);
        if self.host.get(&id).await?.is_some() {
            return Ok(Arrival::Later);
        }
        // The label lets a purge take it away again.
        let body = json!({ "metadata": { "labels": { MANAGED_BY: "karmadm" } } });
        let namespace = Object::new(&id, body);
        let (made, openshift) = tokio::join!(
            self.host.create(&namespace),
            self.host.read("/apis/security.openshift.io")
        );
        let Some(made) = made? else {
            return Ok(Arrival::Later);
        };
        if openshift.is_err() && Users::required_by(&made.typed()?).is_none() {
            return Ok(Arrival::Alone);
        }
        let has_range = async || {
            let users = Users::required_in(&self.host, &name).await?;
            users.ok_or_else(|| Unmet::NotYet(Error::failed("has no range of users").about(&id)))
        };
        // OpenShift gives none to the namespaces that it exempts.
        let _ = Wait::up_to(UNTIL_RANGE_IS_GIVEN).until(has_range).await;
        Ok(Arrival::Confined)
    }

    /// Creates the Lease, or gives the one that is in its way.
    async fn create_or_read(&self) -> Result<Lease> {
        // Its holder may let go between the two requests.
        let lease = loop {
            if let Some(created) = self.host.create(&self.lease).await? {
                break created;
            }
            if let Some(existing) = self.host.get(&self.lease.id()).await? {
                break existing;
            }
        };
        if lease["metadata"]["labels"] != self.lease["metadata"]["labels"] {
            return Err(Error::refused("belongs to someone else")
                .about(lease.id())
                .fix("choose another --name"));
        }
        lease.typed()
    }

    /// Replaces a dead run's Lease. Another waiting run may be quicker, so the result can be that run's.
    async fn take_over(&self, dead: &Lease) -> Result<Lease> {
        info!("taking {} over from {}", dead.id(), dead.holder());
        self.host.delete_unchanged(dead).await?;
        self.create_or_read().await
    }

    /// Returns only if the lock is lost while it is held.
    pub async fn lost(&self) -> Error {
        let loss = self
            .loss
            .subscribe()
            .wait_for(Option::is_some)
            .await
            .ok()
            .and_then(|loss| loss.clone());
        loss.expect("the sender lives as long as the lock")
    }

    /// Gives the loss of the lock in place of a broken connection. A run that was paused meets both.
    pub async fn explain(&self, error: Error) -> Error {
        if error.has(Symptom::Broken)
            && let Ok(Err(loss)) = timeout(RENEWAL * 2, self.permit.settled()).await
        {
            return loss;
        }
        error
    }

    /// Gives the lock up. A Lease that can't be deleted expires by itself.
    pub async fn release(&self) {
        let Some((lease, renewing)) = self.held.take() else {
            return;
        };
        renewing.abort();
        self.permit
            .revoke(Error::failed("was given up").about(lease.id()));
        info!("releasing {}", lease.id());
        let _ = timeout(Duration::from_secs(2), self.host.delete(&lease)).await;
    }
}

/// Whether no run has the lock, and none has died with it.
pub async fn is_unlocked(host: &Cluster, instance: &Instance) -> bool {
    matches!(host.get(&instance.id(Kind::LEASE, SUFFIX)).await, Ok(None))
}

async fn renew(host: Writable, lease: Lease, permit: Permit, loss: watch::Sender<Option<Error>>) {
    let mut renewed = Instant::now();
    let cause = loop {
        sleep(RENEWAL).await;
        // A run that takes over makes a new Lease, and a UID can't be patched onto that.
        let patch = json!({ "metadata": { "uid": lease.uid() }, "spec": { "renewTime": now() } });
        let extend = permit.extension(TERM);
        match host.patch(&lease.id(), &patch).await {
            Ok(Some(_)) => {
                extend();
                renewed = Instant::now();
            }
            Err(error) if renewed.elapsed() > LONGEST_SILENCE => break error,
            _ if is_replaced(&host, &lease).await => break Error::failed("another run took over"),
            _ => debug!("{} was not renewed", lease.id()),
        }
    };
    warn!("lost {}: {}", lease.id(), cause.headline());
    let cause = cause
        .prefixed("the lock was lost")
        .about(lease.id())
        .fix("run the same command again");
    permit.revoke(cause.clone());
    loss.send_replace(Some(cause));
}

async fn is_replaced(host: &Cluster, lease: &Lease) -> bool {
    host.get(&lease.id())
        .await
        .is_ok_and(|live| live.is_none_or(|live| live.uid() != lease.uid()))
}

fn now() -> MicroTime {
    MicroTime(k8s_openapi::jiff::Timestamp::now())
}
