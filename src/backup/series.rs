//! The backups in a folder or under a prefix. Their names tell whose they are, and how old.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use jiff::Timestamp;
use regex::Regex;
use serde::Serialize;

use super::Place;
use crate::engine::Permit;
use crate::error::{Error, Result};
use crate::record::Record;
use crate::ui::Ui;

#[derive(Clone, Debug, Serialize)]
pub struct Listed {
    pub path: String,
    /// The start of its objects' names.
    pub instance: String,
    pub id: String,
    pub version: String,
    pub created: Timestamp,
    pub bytes: u64,
    #[serde(skip)]
    pub place: Place,
}

pub fn file_name(record: &Record) -> String {
    let now = Timestamp::now().strftime("%Y%m%dT%H%M%SZ");
    let version = &record.revision.release.version;
    format!(
        "{}-{}-{version}-{now}.backup",
        record.instance.prefix(),
        record.id
    )
}

fn parse(folder: &Place, name: &str, bytes: u64) -> Option<Listed> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^([a-z0-9-]+)-([0-9a-f]{8})-(v\d[\w.+-]*)-(\d{8}T\d{6}Z)\.backup$")
            .expect("a valid pattern")
    });
    let (_, [instance, id, version, created]) = NAME.captures(name)?.extract();
    let place = folder.join(name);
    Some(Listed {
        path: place.to_string(),
        instance: instance.into(),
        id: id.into(),
        version: version.into(),
        created: created.parse().ok()?,
        bytes,
        place,
    })
}

/// Lists what has a backup's name, the oldest first.
pub async fn list(folder: &Place) -> Result<Vec<Listed>> {
    let entries = folder.entries().await?;
    let mut listed = Vec::from_iter(
        entries
            .iter()
            .filter_map(|(name, bytes)| parse(folder, name, *bytes)),
    );
    listed.sort_by_key(|backup| backup.created);
    Ok(listed)
}

/// Deletes the older backups of the instance that made `new`, so that `keep` are left. Gives their paths.
pub async fn prune(
    permit: &Permit,
    folder: &Place,
    new: &Place,
    keep: usize,
) -> Result<Vec<String>> {
    let listed = list(folder).await?;
    let mut deleted = Vec::new();
    for backup in surplus(&listed, new, keep) {
        backup.place.delete(permit).await?;
        deleted.push(backup.path.clone());
    }
    Ok(deleted)
}

/// One that a wrong clock has dated later than `new` neither goes nor counts.
fn surplus<'a>(listed: &'a [Listed], new: &Place, keep: usize) -> Vec<&'a Listed> {
    let Some(new) = listed.iter().find(|backup| backup.place == *new) else {
        return Vec::new();
    };
    let is_older = |backup: &&Listed| backup.id == new.id && backup.created < new.created;
    listed
        .iter()
        .rev()
        .filter(is_older)
        .skip(keep.saturating_sub(1))
        .collect()
}

/// Gives the one backup that `from` means. Of a folder, that is the newest with the first of `own` ids that has any.
pub async fn choose(ui: &Ui, from: &Place, own: &[&str]) -> Result<Place> {
    if !from.is_folder() {
        return Ok(from.clone());
    }
    let listed = list(from).await.map_err(Error::refusing)?;
    let candidates = candidates(&listed, own);
    let told = |backup: &&Listed| {
        format!(
            "{} ({} old)",
            backup.path,
            crate::ui::text::age(backup.created)
        )
    };
    let options = Vec::from_iter(candidates.iter().map(told));
    let index = match options.len() {
        // An object may have a name with no extension.
        0 if matches!(from, Place::Store(url) if url.path().len() > 1 && !url.path().ends_with('/')) =>
        {
            return Ok(from.clone());
        }
        0 => {
            return Err(Error::bad_input("holds no backup with a name of karmadm's")
                .about(from)
                .fix("give the file itself"));
        }
        1 => 0,
        _ if ui.can_prompt() => {
            ui.choose("These are of different instances. Which one?", &options)?
        }
        _ => {
            let cause = format!(
                "holds the backups of several instances, whose newest are:\n{}",
                options.join("\n")
            );
            return Err(Error::bad_input(cause)
                .about(from)
                .fix("give one of them to --from"));
        }
    };
    ui.note(format!("The newest backup is {}.", options[index]));
    Ok(candidates[index].place.clone())
}

fn candidates<'a>(listed: &'a [Listed], own: &[&str]) -> Vec<&'a Listed> {
    let mut newest = BTreeMap::new();
    newest.extend(listed.iter().map(|backup| (backup.id.as_str(), backup)));
    match own.iter().find_map(|id| newest.get(id)) {
        Some(own) => vec![own],
        None => newest.into_values().collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder(backups: &[(&str, u8)]) -> Vec<Listed> {
        let name = |(id, day): &(&str, u8)| {
            format!(
                "karmada-a-b-{}-v1.19.0-rc.1-202701{day:02}T030000Z.backup",
                id.repeat(8)
            )
        };
        backups
            .iter()
            .map(|each| parse(&Place::File("f".into()), &name(each), 1).unwrap())
            .collect()
    }

    fn days(backups: Vec<&Listed>) -> Vec<String> {
        backups
            .iter()
            .map(|backup| backup.created.strftime("%-d").to_string())
            .collect()
    }

    #[test]
    fn only_the_older_backups_of_the_same_instance_are_pruned() {
        let listed = folder(&[("a", 1), ("b", 2), ("a", 3), ("a", 4), ("a", 5), ("a", 9)]);
        let new = &listed[4].place;
        assert_eq!(days(surplus(&listed, new, 1)), ["4", "3", "1"]);
        assert_eq!(days(surplus(&listed, new, 3)), ["1"]);
        assert!(surplus(&listed, new, 4).is_empty());
        assert!(surplus(&listed, &Place::Pipe, 1).is_empty());
    }

    #[test]
    fn a_restore_prefers_its_own_newest() {
        let listed = folder(&[("a", 1), ("a", 2), ("b", 3)]);
        assert_eq!(days(candidates(&listed, &["cccccccc", "aaaaaaaa"])), ["2"]);
        assert_eq!(days(candidates(&listed, &[])), ["2", "3"]);
    }

    #[test]
    fn other_files_are_no_backups() {
        for name in [
            "karmada.backup",
            ".karmadm-x",
            "karmada-aaaaaaaa-v1.18.2-20270101T030000Z.backup.part",
        ] {
            assert!(parse(&Place::Pipe, name, 1).is_none(), "{name}");
        }
    }
}
