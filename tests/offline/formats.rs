//! What earlier releases of karmadm stored.

use clap::Parser;
use karmadm::files::tar_header;
use karmadm::object::base64;
use karmadm::record::{Goal, Record};
use karmadm::release::{Entry, Provenance, Release, catalog};
use serde_json::{Value, json};

use crate::backups::first_format;
use crate::support::{assert_has, karmadm_in, stand_in_crds};

/// Every field of `part`, less its revisions' versions and release files, is the same in `whole`.
fn assert_kept(part: &Value, whole: &Value) {
    match part {
        Value::Object(fields) => {
            for (name, value) in fields {
                match (name.as_str(), fields.contains_key("settings")) {
                    ("format", _) | ("release", true) => {}
                    ("version", true) => assert_eq!(&whole["release"]["version"], value),
                    _ => assert_kept(value, &whole[name]),
                }
            }
        }
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(index, item)| assert_kept(item, &whole[index])),
        _ => assert_eq!(part, whole),
    }
}

#[test]
fn a_record_of_format_1_opens_whole_and_a_newer_one_is_refused() {
    let record = Record::from_json(first_format()).unwrap();
    assert!(matches!(record.goal(), Some(Goal::Upgrade { .. })) && record.spec().is_ok());
    assert_kept(&first_format(), &json!(record));
    assert_eq!(json!(record)["format"], 2);
    assert_eq!(Record::from_json(json!(record)).unwrap(), record);
    assert_has(
        Record::from_json(json!({ "format": 3 })).unwrap_err(),
        "newer karmadm",
    );
}

fn release_of_format_1(version: &str, file: Value) -> Release {
    catalog::stored(Some(&version.parse().unwrap()), &file).unwrap()
}

#[test]
fn every_version_that_format_1_could_name_means_what_it_did() {
    let entries: Vec<Entry> =
        serde_saphyr::from_str(include_str!("formats/catalog-1.yaml")).unwrap();
    let mut webhooks = Vec::new();
    for entry in entries {
        webhooks.extend(entry.webhooks);
        for version in [
            entry.version.to_string(),
            format!("{}.1", entry.version.series()),
        ] {
            let release = release_of_format_1(&version, Value::Null);
            assert_eq!(Some(&release.crds), entry.crds.as_ref(), "{version}");
            assert_eq!(release.operator_crd, entry.operator_crd, "{version}");
            assert_eq!(release.webhooks, webhooks, "{version}");
        }
    }
    assert_eq!(
        release_of_format_1("v1.19.1", Value::Null).provenance,
        Provenance::PreRelease
    );
}

#[test]
fn a_release_file_of_format_1_still_amends_its_version() {
    let file = json!({ "version": "v1.20.0", "crds": { "digest": "sha256:0", "kinds": [], "url": null }, "registry": "r" });
    let release = release_of_format_1("v1.20.1", file);
    assert_eq!(
        [release.registry, release.crds.digest, release.kubernetes],
        ["r", "sha256:0", "v1.36.2"]
    );
}

#[test]
fn a_bundle_of_format_1_still_gives_its_release() {
    let crds = stand_in_crds();
    let release = json!({ "version": "v1.18.2", "crds": { "digest": crds.digest(), "kinds": [] } });
    let bundled = json!({ "version": "v1.18.2", "release": release, "crds": base64(&crds.archive), "operatorCrd": null });
    let contents = json!({ "format": 1, "releases": [bundled] }).to_string();
    let home = tempfile::tempdir().unwrap();
    let mut archive = tar::Builder::new(std::fs::File::create(home.path().join("bundle")).unwrap());
    archive
        .append_data(
            &mut tar_header(contents.len() as u64),
            "bundle.json",
            contents.as_bytes(),
        )
        .unwrap();
    archive.finish().unwrap();
    assert_has(
        karmadm_in(home.path(), "render --bundle bundle"),
        "name: works.work.karmada.io",
    );
}

#[test]
fn every_command_in_the_manual_of_0_1_is_still_taken() {
    for command in include_str!("formats/commands-0.1.txt").lines() {
        if let Err(error) = karmadm::cli::Cli::try_parse_from(command.split_whitespace()) {
            panic!("{command}: {error}");
        }
    }
}
