//! What a step works with: the session, and permission to write for as long as the lock is held.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::OwnerReference;
use serde_json::json;

use super::lock::Lock;
use super::{Disk, Permit};
use crate::error::{Error, Result};
use crate::kube::Writable;
use crate::object::{Id, Object};
use crate::pki::Keys;
use crate::plan::{LiveState, Session};
use crate::record::Record;
use crate::spec::Spec;

pub struct Writer {
    session: Session,
    pub host: Writable,
    lock: Rc<Lock>,
    /// The record's object as this run last read or wrote it. Each write of it names that version.
    stored: RefCell<Option<Object>>,
    record: RefCell<Option<Record>>,
    /// What was last read, and the number of writes until then.
    seen: RefCell<(LiveState, usize)>,
}

impl Deref for Writer {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Writer {
    /// `live` must have been read under the lock.
    pub(super) fn new(session: &Session, lock: Rc<Lock>, live: &LiveState) -> Self {
        let stored = live.objects.get(&Record::object_id(&session.instance));
        Self {
            session: session.clone(),
            host: session.host.writable(&lock.permit),
            stored: RefCell::new(stored.cloned()),
            record: RefCell::new(live.record.clone()),
            seen: RefCell::new((live.clone(), lock.permit.writes())),
            lock,
        }
    }

    pub fn permit(&self) -> &Permit {
        &self.lock.permit
    }

    /// Whether this run has written anything so far.
    pub fn has_written(&self) -> bool {
        self.permit().writes() > 0
    }

    pub fn disk(&self) -> Disk {
        self.permit().disk()
    }

    pub async fn karmada(&self, spec: &Spec, keys: &Keys) -> Result<Writable> {
        Ok(self.host.karmada(spec, keys).await?.writable(self.permit()))
    }

    /// The instance as it is now. It is read anew only after a write to something other than the record.
    pub async fn live(&self) -> Result<LiveState> {
        let writes = self.permit().writes();
        if self.seen.borrow().1 != writes {
            let live = LiveState::read(&self.host, &self.instance).await?;
            self.seen.replace((live, writes));
        }
        Ok(self.seen.borrow().0.clone())
    }

    pub fn record(&self) -> Option<Record> {
        self.record.borrow().clone()
    }

    /// Changes the record, if there is one.
    pub async fn update(&self, change: impl FnOnce(&mut Record)) -> Result {
        let Some(mut record) = self.record() else {
            return Ok(());
        };
        change(&mut record);
        self.save(&record).await
    }

    /// Stores the record, unless another run has written it since this one saw it.
    pub async fn save(&self, record: &Record) -> Result {
        if self.record.borrow().as_ref() == Some(record) {
            return Ok(());
        }
        let (wanted, writes) = (record.to_object()?, self.permit().writes());
        let mut known = self.stored.borrow().clone();
        let stored = loop {
            if let Some(written) = self.write_over(known.as_ref(), &wanted, record).await? {
                break written;
            }
            let live = self.host.get(&wanted.id()).await?;
            let has_content_of = |other: &Object| {
                live.as_ref()
                    .is_some_and(|live| live["data"] == other["data"])
            };
            // A write whose answer was lost has happened, and a new label is no new record.
            let is_written = has_content_of(&wanted);
            let is_untouched = known.as_ref().is_some_and(has_content_of);
            match live {
                Some(live) if is_written => break live,
                Some(live) if is_untouched => known = Some(live),
                _ => return Err(self.overtaken(wanted.id())),
            }
        };
        let (live, seen_after) = &mut *self.seen.borrow_mut();
        if *seen_after == writes && self.permit().writes() == writes + 1 {
            live.objects.insert(stored.id(), stored.clone());
            live.take_record(Some(record.clone()));
            *seen_after += 1;
        }
        self.stored.replace(Some(stored));
        self.record.replace(Some(record.clone()));
        Ok(())
    }

    async fn write_over(
        &self,
        known: Option<&Object>,
        wanted: &Object,
        record: &Record,
    ) -> Result<Option<Object>> {
        let Some(known) = known else {
            return self.host.create(wanted).await;
        };
        let metadata =
            json!({ "resourceVersion": known.resource_version(), "labels": record.labels() });
        let patch = json!({ "metadata": metadata, "data": wanted["data"] });
        self.host.patch(&wanted.id(), &patch).await
    }

    /// Ends all writing, because another has changed the record.
    fn overtaken(&self, record: Id) -> Error {
        let error = Error::failed("was changed by another run meanwhile")
            .about(record)
            .fix("run the command again");
        self.permit().revoke(error.clone());
        error
    }

    pub async fn delete_record(&self) -> Result {
        let stored = self.stored.borrow().clone();
        if let Some(stored) = stored {
            self.host.delete(&stored).await?;
        }
        self.stored.take();
        self.record.take();
        Ok(())
    }

    /// The Lease that this run holds.
    pub fn lease(&self) -> Id {
        self.lock.id()
    }

    /// For objects that go with the lock, and so are no change of the instance.
    pub fn host_for_scratch(&self) -> Writable {
        self.host.writable(&self.permit().uncounted())
    }

    pub fn owner_reference(&self) -> Option<OwnerReference> {
        self.lock.owner_reference()
    }

    /// Gives the lock up early, for a step that has only waiting left.
    pub async fn unlock(&self) {
        self.lock.release().await;
    }
}
