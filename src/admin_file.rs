//! The admin kubeconfig on the workstation. Only this instance's own file is ever replaced or removed.

use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::engine::Disk;
use crate::error::{Context, Error, Result};
use crate::files;
use crate::kube::{LARGEST_KUBECONFIG, kubeconfig_paths};
use crate::object::{Fields, to_yaml};
use crate::pki::{CERT, Certificate, Keys};
use crate::record::{AdminFile, Record};
use crate::render::kubeconfig;
use crate::spec::Spec;

pub fn content(record: &Record, spec: &Spec, keys: &Keys) -> Value {
    let mut config = kubeconfig::admin(spec, keys);
    config["extensions"] = json!([{ "name": "karmadm", "extension": { "instance": record.id } }]);
    config
}

/// A file into which the user has merged other clusters is no longer ours.
fn is_ours(path: &Path, record: &Record) -> bool {
    let Some(config) = files::read_text(path)
        .ok()
        .and_then(|text| serde_saphyr::from_str::<Value>(&text).ok())
    else {
        return false;
    };
    config.text("/extensions/0/extension/instance") == record.id
        && ["/clusters", "/users", "/contexts"]
            .iter()
            .all(|list| config.items(list).len() == 1)
}

fn is_usable(path: &Path, record: Option<&Record>) -> bool {
    let is_free = path
        .symlink_metadata()
        .map_or(true, |file| file.is_file() && file.len() == 0);
    is_free || record.is_some_and(|record| is_ours(path, record))
}

/// The usual name, and the one for when another host's instance has taken that.
fn default_paths(record: &Record) -> Vec<PathBuf> {
    let (folder, prefix) = (
        dirs::home_dir().unwrap_or_default().join(".kube"),
        record.instance.prefix(),
    );
    vec![
        folder.join(format!("{prefix}.config")),
        folder.join(format!("{prefix}-{}.config", record.id)),
    ]
}

pub fn check(chosen: Option<&AdminFile>, record: Option<&Record>) -> Result {
    let Some(AdminFile::At(path)) = chosen else {
        return Ok(());
    };
    is_usable(path, record).ok_or_else(|| {
        Error::refused("exists, and is not this instance's kubeconfig")
            .about(path.display())
            .fix("choose another --kubeconfig-out")
    })
}

/// The instance's files on this workstation.
fn existing(record: &Record) -> Vec<PathBuf> {
    let mut paths = default_paths(record);
    if let AdminFile::At(chosen) = &record.admin_file {
        paths.insert(0, chosen.clone());
    }
    paths.retain(|path| is_ours(path, record));
    paths
}

/// Brings the files that this workstation has up to date, and gives the first. It makes no new one.
pub fn refresh(disk: Disk, record: &Record, spec: &Spec, keys: &Keys) -> Result<Option<PathBuf>> {
    let text = to_yaml(&content(record, spec, keys));
    let paths = existing(record);
    paths
        .iter()
        .try_for_each(|path| disk.replace(path, text.as_bytes()))?;
    Ok(paths.into_iter().next())
}

/// Also makes a file: where this run was told to, or in the usual place if the user never chose another.
pub fn write(
    disk: Disk,
    chosen: Option<&AdminFile>,
    record: &Record,
    spec: &Spec,
    keys: &Keys,
) -> Result<Option<PathBuf>> {
    let path = match (chosen, &record.admin_file) {
        (Some(AdminFile::Nowhere), _) => return Ok(None),
        (Some(AdminFile::At(path)), _) => path.clone(),
        (_, AdminFile::Usual) if existing(record).is_empty() || takes_usual_name(record) => {
            let mut paths = default_paths(record);
            // The usual name is kept for the original.
            if is_held_copy(record) {
                paths.reverse();
            }
            paths.sort_by_key(|path| !is_usable(path, None));
            paths.remove(0)
        }
        _ => return refresh(disk, record, spec, keys),
    };
    check(Some(&AdminFile::At(path.clone())), Some(record))?;
    disk.replace(&path, to_yaml(&content(record, spec, keys)).as_bytes())?;
    Ok(Some(path))
}

/// Whether the usual name is free for it, as it comes to be once a copy is resumed.
fn takes_usual_name(record: &Record) -> bool {
    !is_held_copy(record) && is_usable(&default_paths(record)[0], None)
}

fn is_held_copy(record: &Record) -> bool {
    record.placement.hold.is_some() && record.placement.original.is_some()
}

/// Fails for each of this workstation's logins that ends within `time`, and before the instance's own.
pub fn last(record: &Record, keys: &Keys, time: SignedDuration) -> Result {
    let end = |pem: &str| Certificate::first_in(pem).ok().map(|it| it.not_after());
    let limit = end(keys.get("admin-config", CERT)).min(Some(Timestamp::now() + time));

    let fault = |path: PathBuf| {
        let text = files::read_text_within(&path, LARGEST_KUBECONFIG)
            .ok()
            .filter(|text| text.contains(&record.id))?;
        let file: Value = serde_saphyr::from_str(&text).ok()?;
        let user = match context_of(&file, &record.id) {
            Some(context) => file
                .items("/users")
                .iter()
                .find(|user| user["name"] == context["context"]["user"])?,
            None => file
                .items("/users")
                .first()
                .filter(|_| is_ours(&path, record))?,
        };
        let pem = BASE64_STANDARD
            .decode(user.text("/user/client-certificate-data"))
            .ok()?;
        let end = end(str::from_utf8(&pem).ok()?).filter(|end| Some(*end) < limit)?;
        let fix = match is_ours(&path, record) {
            true => format!(
                "run `{} > {}`",
                record.instance.command("kubeconfig"),
                path.display()
            ),
            false => format!("run `{}`", record.instance.command("kubeconfig --merge")),
        };
        Some(
            Error::failed(format!("has a login that ends on {end}"))
                .about(path.display())
                .fix(fix),
        )
    };
    Error::all(
        existing(record)
            .into_iter()
            .chain(kubeconfig_paths())
            .filter_map(fault),
    )
}

/// The context that was merged into a file for the instance with this id.
fn context_of<'a>(file: &'a Value, id: &str) -> Option<&'a Value> {
    let mut contexts = file.items("/contexts").iter();
    contexts.find(|context| context.text("/context/extensions/0/extension/instance") == id)
}

/// After a purge its keys open nothing.
pub fn remove(disk: Disk, record: &Record) -> Vec<PathBuf> {
    let mut paths = default_paths(record);
    paths.retain(|path| is_ours(path, record) && disk.remove(path).is_ok());
    paths
}

/// The file that kubectl would write to.
pub fn users_own() -> PathBuf {
    let paths = kubeconfig_paths();
    paths
        .iter()
        .find(|path| path.is_file())
        .unwrap_or(&paths[0])
        .clone()
}

/// Gives the context's name and the file's text with `config` as one context, in place of any that was added for `id`.
pub fn merged(path: &Path, name: &str, id: &str, config: &Value) -> Result<(String, String)> {
    const LISTS: [&str; 3] = ["clusters", "users", "contexts"];
    let text = if path.exists() {
        files::read_text_within(path, LARGEST_KUBECONFIG)?
    } else {
        "{apiVersion: v1, kind: Config}".into()
    };
    let options = files::manifest_options();
    let mut file = Value::Object(
        serde_saphyr::from_str_with_options(&text, options).or_bad_input(path.display())?,
    );

    let is_taken = LISTS.iter().any(|list| {
        file[list]
            .items("")
            .iter()
            .any(|entry| entry["name"] == name)
    });
    let name = if is_taken {
        format!("{name}-{id}")
    } else {
        name.into()
    };
    // An earlier context may have been renamed, or given a namespace.
    let context = context_of(&file, id).cloned().unwrap_or(json!({
        "name": name,
        "context": {
            "cluster": name,
            "user": name,
            "extensions": [{ "name": "karmadm", "extension": { "instance": id } }],
        },
    }));
    let entries = [
        (&config["clusters"][0], &context["context"]["cluster"]),
        (&config["users"][0], &context["context"]["user"]),
        (&context, &context["name"]),
    ];
    for (list, (entry, name)) in LISTS.into_iter().zip(entries) {
        let mut entry = entry.clone();
        entry["name"] = name.clone();
        let others = file[list]
            .items("")
            .iter()
            .filter(|other| other["name"] != *name);
        file[list] = others.cloned().chain([entry]).collect();
    }
    Ok((context.text("/name").into(), to_yaml(&file)))
}
