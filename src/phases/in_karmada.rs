//! A run's objects inside Karmada, each of which it reads only once.

use futures::future::try_join_all;

use super::Run;
use crate::error::Result;
use crate::etcd::Etcd;
use crate::kube::{Change, Outcome};
use crate::object::Object;

impl<'a> Run<'a> {
    /// Opens the tunnels to servers that keep running, and reads what later phases will ask for.
    pub fn read_ahead(&self) -> impl Future<Output = Option<()>> + use<'a> {
        let (host, karmada) = (&self.writer.host, self.karmada.polled());
        let known = self.in_karmada.clone();
        let plan = self.keeps_servers.then(|| self.plan.clone());
        async move {
            let plan = plan?;
            let objects = async {
                let wanted = Vec::from_iter(plan.manifests.karmada());
                let live = karmada.counterparts(&wanted).await.ok()?;
                for (wanted, live) in wanted.into_iter().zip(live) {
                    known.borrow_mut().entry(wanted.id()).or_insert(live);
                }
                Some(())
            };
            let etcd = async {
                (!plan.spec.settings.has_external_etcd()).then_some(())?;
                let etcd = Etcd::connect(host, &plan.spec, &plan.keys).await.ok()?;
                etcd.impatient().status().await.ok()
            };
            tokio::join!(objects, etcd).0
        }
    }

    /// On a first start there is nothing to find, which saves a read.
    pub async fn live_in_karmada(&self, wanted: &[&Object]) -> Result<Vec<Option<Object>>> {
        let mut unread = wanted.to_vec();
        unread.retain(|it| {
            !self.is_first_start() && !self.in_karmada.borrow().contains_key(&it.id())
        });
        let read = self.karmada.counterparts(&unread).await?;
        let mut known = self.in_karmada.borrow_mut();
        known.extend(unread.into_iter().map(Object::id).zip(read));
        let live = wanted.iter().map(|it| known.get(&it.id())?.clone());
        Ok(live.collect())
    }

    pub async fn apply_in_karmada(&self, objects: impl IntoIterator<Item = &Object>) -> Result {
        let wanted = Vec::from_iter(objects);
        let live = self.live_in_karmada(&wanted).await?;
        let changes = wanted
            .into_iter()
            .zip(&live)
            .map(|(wanted, live)| self.karmada.converge(wanted, live.as_ref()));
        for (change, after) in try_join_all(changes).await?.into_iter().flatten() {
            self.in_karmada.borrow_mut().insert(after.id(), Some(after));
            self.note(change);
        }
        Ok(())
    }

    pub async fn delete_in_karmada(&self, object: &Object) -> Result {
        self.karmada.delete(object).await?;
        self.note(Change::new(object.id(), Outcome::Deleted));
        Ok(())
    }

    /// For when Karmada has changed its own objects.
    pub fn forget_what_karmada_has(&self) {
        self.in_karmada.borrow_mut().clear();
    }
}
