//! The admin kubeconfig on the workstation. Only this instance's own file is ever replaced or removed.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::blueprint::Blueprint;
use crate::cluster::Record;
use crate::error::{Error, Result, ensure};
use crate::files;
use crate::object::{Fields, to_yaml};
use crate::pki::Keys;
use crate::render::kubeconfig;

pub fn content(record: &Record, blueprint: &Blueprint, keys: &Keys) -> Value {
    let mut config = kubeconfig::admin(blueprint, keys);
    config["extensions"] = json!([{ "name": "karmadm", "extension": { "instance": record.id } }]);
    config
}

/// A file into which the user has merged other clusters is no longer ours.
fn is_ours(path: &Path, record: &Record) -> bool {
    let Some(config) = files::read_text(path).ok().and_then(|text| serde_saphyr::from_str::<Value>(&text).ok()) else {
        return false;
    };
    config.text("/extensions/0/extension/instance") == record.id
        && ["/clusters", "/users", "/contexts"].iter().all(|list| config.items(list).len() == 1)
}

fn is_usable(path: &Path, record: Option<&Record>) -> bool {
    let is_free = path.symlink_metadata().map_or(true, |file| file.is_file() && file.len() == 0);
    is_free || record.is_some_and(|record| is_ours(path, record))
}

/// The usual name, and the one for when another host's instance has taken that.
fn default_paths(record: &Record) -> Vec<PathBuf> {
    let (folder, prefix) = (dirs::home_dir().unwrap_or_default().join(".kube"), record.instance.prefix());
    vec![folder.join(format!("{prefix}.config")), folder.join(format!("{prefix}-{}.config", record.id))]
}

pub fn check(chosen: Option<&Path>, record: Option<&Record>) -> Result {
    let Some(path) = chosen else { return Ok(()) };
    ensure(is_usable(path, record), || {
        Error::refused("exists, and is not this instance's kubeconfig")
            .about(path.display())
            .fix("choose another --kubeconfig-out")
    })
}

pub fn write(chosen: Option<&Path>, record: &Record, blueprint: &Blueprint, keys: &Keys) -> Result<PathBuf> {
    let mut paths = chosen.map_or_else(|| default_paths(record), |path| vec![path.to_owned()]);
    paths.sort_by_cached_key(|path| (!is_ours(path, record), !is_usable(path, Some(record))));
    let path = paths.remove(0);
    check(Some(&path), Some(record))?;
    files::replace(&path, to_yaml(&content(record, blueprint, keys)).as_bytes()).map(|()| path)
}

/// After a purge its keys open nothing.
pub fn remove(record: &Record) -> Vec<PathBuf> {
    default_paths(record)
        .into_iter()
        .filter(|path| is_ours(path, record) && std::fs::remove_file(path).is_ok())
        .collect()
}
