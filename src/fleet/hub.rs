//! Karmada's side of the work on members.

use std::time::Duration;

use futures::future::try_join_all;

use super::Note;
use crate::engine::Writer;
use crate::error::Result;
use crate::kube::{Wait, Writable};
use crate::object::Object;
use crate::pki::Keys;
use crate::spec::Spec;

pub struct Hub<'a> {
    pub writer: &'a Writer,
    pub karmada: Writable,
    pub spec: Spec,
    pub keys: Keys,
}

impl<'a> Hub<'a> {
    pub fn new(writer: &'a Writer, karmada: Writable, spec: Spec, keys: Keys) -> Self {
        Self {
            writer,
            karmada,
            spec,
            keys,
        }
    }

    /// The control plane as it is now.
    pub async fn open(writer: &'a Writer) -> Result<Self> {
        let live = writer.live().await?;
        let spec = live.require_record()?.spec()?;
        Ok(Self::new(
            writer,
            writer.karmada(&spec, &live.keys).await?,
            spec,
            live.keys,
        ))
    }

    /// Applies those of the objects that a cluster lacks, or has otherwise.
    pub async fn put(&self, cluster: &Writable, objects: &[Object]) -> Result {
        let applied = objects.iter().map(async |wanted| {
            cluster
                .converge(wanted, cluster.get(&wanted.id()).await?.as_ref())
                .await
        });
        for (change, _) in try_join_all(applied).await?.into_iter().flatten() {
            self.writer.ui.detail(&change);
        }
        Ok(())
    }

    pub async fn drop_all(&self, objects: &[Object]) -> Result {
        try_join_all(
            objects
                .iter()
                .map(async |object| self.karmada.delete_named(&object.id()).await),
        )
        .await
        .map(drop)
    }

    pub async fn save(&self, member: &str, note: &Note) -> Result {
        self.put(&self.karmada, &[note.to_namespace(member)]).await
    }

    pub fn wait(&self) -> Wait<'static> {
        Wait::up_to(self.writer.timeout).every(Duration::from_millis(100))
    }
}
