//! Downloads and hints that are kept for the next run. Whatever is wrong with the cache costs only time.

use std::path::PathBuf;
use std::time::Duration;

use crate::engine::Disk;
use crate::files;

#[derive(Clone)]
pub struct Cache {
    folder: Option<PathBuf>,
    /// A dry run writes nothing, not even here.
    disk: Option<Disk>,
}

impl Cache {
    pub fn new(disk: Option<Disk>) -> Self {
        Self {
            folder: dirs::cache_dir().map(|folder| folder.join("karmadm")),
            disk,
        }
    }

    pub fn read(&self, name: &str, limit: u64) -> Option<Vec<u8>> {
        files::read(&self.folder.as_ref()?.join(name), limit).ok()
    }

    pub fn age(&self, name: &str) -> Option<Duration> {
        let file = self.folder.as_ref()?.join(name).metadata().ok()?;
        file.modified().ok()?.elapsed().ok()
    }

    pub fn write(&self, name: &str, content: &[u8]) {
        let (Some(folder), Some(disk)) = (&self.folder, self.disk) else {
            return;
        };
        if let Err(error) = disk.replace(&folder.join(name), content) {
            tracing::debug!(%error, "not cached");
        }
    }
}
