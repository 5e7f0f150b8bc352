//! Backups: etcd's snapshot, the keys and the record in one file.

pub mod file;
pub mod keys;
mod place;
pub mod series;
mod snapshot;
mod store;

use std::path::{Path, PathBuf};

use futures::{StreamExt, TryStreamExt, stream};

pub use place::{Fetched, Place};

use crate::checks::health::keys::none_is_lost;
use crate::engine::{Permit, Writer};
use crate::error::{Context, Error, Result};
use crate::etcd::Etcd;
use crate::files::{PendingFile, Sha256};
use crate::fleet::members;
use crate::kube::restarted_if_broken;
use crate::object::base64;
use crate::plan::{LiveState, Session};
use crate::record::{BackupNote, Record};
use crate::spec::Storage;
use file::{Manifest, Seal};
use series::file_name;

/// What the user wants of the backup that karmadm takes by itself before a risky step.
#[derive(Clone, PartialEq)]
pub enum Precaution {
    Usual,
    To(Place),
    None,
}

impl Precaution {
    pub fn place(&self, record: &Record) -> Option<Place> {
        Some(match self {
            Self::None => return None,
            Self::Usual => Place::File(path_for(record, None)),
            Self::To(Place::File(path)) => Place::File(path_for(record, Some(path))),
            Self::To(prefix) if prefix.is_folder() => prefix.join(&file_name(record)),
            Self::To(object) => object.clone(),
        })
    }
}

/// The file for such a backup, in the user's state folder unless a file or a folder was chosen.
pub fn path_for(record: &Record, chosen: Option<&Path>) -> PathBuf {
    let name = file_name(record);
    match chosen {
        None => {
            let folder = dirs::state_dir().or_else(dirs::data_local_dir);
            folder.unwrap_or_default().join("karmadm").join(name)
        }
        Some(folder) if Place::File(folder.into()).is_folder() => folder.join(name),
        // An earlier try may have left its backup there.
        Some(path) if path.exists() => path.with_file_name(name),
        Some(path) => path.into(),
    }
}

/// Takes a backup before a risky step, and notes it in the record.
pub async fn take(writer: &Writer, place: &Place) -> Result {
    let live = writer.live().await?;
    let seal = keys::seal(writer.disk(), &live.keys)?;
    let note = save(writer, writer.permit(), &live, place, &seal).await?;
    writer
        .update(|record| record.last_backup = Some(note))
        .await
}

pub async fn save(
    session: &Session,
    permit: &Permit,
    live: &LiveState,
    place: &Place,
    seal: &Seal,
) -> Result<BackupNote> {
    let saving = async {
        let manifest = manifest(session, live).await?;
        let etcd = match &manifest.record.placement.storage {
            Storage::External { prefix } => {
                session.ui.warn(format!(
                    "the file holds no object of Karmada: back up {prefix} in the external etcd with its own tools"
                ));
                None
            }
            _ => Some(Etcd::connect(&session.host, &manifest.record.spec()?, &live.keys).await?),
        };
        write(session, permit, etcd, manifest, place, seal).await
    };
    session.ui.phase("backup", saving).await
}

async fn manifest(session: &Session, live: &LiveState) -> Result<Manifest> {
    let mut record = live.require_record()?.clone();
    record.turn_to(live.intended()?);
    let spec = record.spec()?;
    let keys = live.keys.with_salvaged_authorities(&spec);
    none_is_lost(&record, &spec, &keys)?;
    if keys != live.keys {
        let rotate = session.instance.command("certs rotate-ca");
        session.ui.warn(format!("a CA's key is lost, and so not in this backup: keep the earlier ones, or run `{rotate}`"));
    }
    let locked = session
        .sources
        .find_crds(&spec.release, |release| live.crds(release))
        .await?;
    let karmada = session.host.karmada(&spec, &live.keys).await?;
    Ok(Manifest {
        format: file::FORMAT,
        created: jiff::Timestamp::now(),
        record,
        keys,
        crds: base64(&locked.crds().archive),
        members: members(&karmada.impatient()).await.ok(),
        snapshot_bytes: None,
    })
}

pub async fn write(
    session: &Session,
    permit: &Permit,
    etcd: Option<Etcd>,
    manifest: Manifest,
    place: &Place,
    seal: &Seal,
) -> Result<BackupNote> {
    let pending = restarted_if_broken(async || {
        let pending = place.begin(permit)?;
        match &etcd {
            Some(etcd) => {
                write_with_snapshot(session, etcd, manifest.clone(), &pending, seal).await?
            }
            None => file::write(pending.file(), seal, &manifest, stream::empty()).await?,
        }
        Ok(pending)
    });
    let pending = pending.await?;
    let sha256 = pending.reopen().and_then(Sha256::of).or_failed(place)?;
    Ok(BackupNote {
        path: place.deliver(permit, pending).await?,
        sha256,
        created: manifest.created,
    })
}

async fn write_with_snapshot(
    session: &Session,
    etcd: &Etcd,
    mut manifest: Manifest,
    pending: &PendingFile,
    seal: &Seal,
) -> Result {
    // A member that is cut off from the others would give old data.
    etcd.members().await?;
    let mut chunks = Box::pin(etcd.snapshot().await?);
    let first = chunks
        .try_next()
        .await?
        .ok_or_else(|| Error::failed("is empty").about("etcd's snapshot"))?;
    manifest.snapshot_bytes = Some(first.bytes.len() as u64 + first.remaining + snapshot::TRAILER);
    let bar = session.ui.transfer("snapshot", manifest.snapshot_bytes);
    let bytes = stream::iter([Ok(first)])
        .chain(chunks)
        .map_ok(|chunk| chunk.bytes);
    file::write(
        pending.file(),
        seal,
        &manifest,
        bytes.inspect_ok(|bytes| bar.inc(bytes.len() as u64)),
    )
    .await
}
