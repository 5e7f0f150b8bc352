//! Where the last backup went.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Record;
use crate::error::Result;
use crate::instance::Instance;
use crate::kube::Writable;
use crate::object::Object;

/// `backup` holds no lock, and so must leave the record's content alone. It annotates its object.
const LAST_BACKUP: &str = "karmadm/last-backup";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BackupNote {
    pub path: PathBuf,
    pub sha256: String,
    pub created: jiff::Timestamp,
}

impl BackupNote {
    pub async fn announce(&self, host: &Writable, instance: &Instance) -> Result {
        let patch =
            json!({ "metadata": { "annotations": { LAST_BACKUP: json!(self).to_string() } } });
        host.patch(&Record::object_id(instance), &patch)
            .await
            .map(drop)
    }

    /// The newest that anyone has taken. `stored` is the record's object.
    pub fn last(record: &Record, stored: &Object) -> Option<Self> {
        let announced = stored
            .annotation(LAST_BACKUP)
            .and_then(|note| serde_json::from_str(note).ok());
        announced
            .into_iter()
            .chain(record.last_backup.clone())
            .max_by_key(|note: &Self| note.created)
    }
}
