//! The volumes that bring a program its keys.

use std::collections::{BTreeMap, BTreeSet};

use k8s_openapi::api::core::v1::{KeyToPath, PodSpec, SecretVolumeSource, Volume, VolumeMount};

use super::program;
use crate::object::Object;
use crate::pki::{CERT, EXTERNAL_ETCD, KEY, TRUST};
use crate::render::KUBECONFIG;
use crate::spec::Spec;

pub const SECRET_MOUNTS: &str = "/etc/karmada";

/// Adds a volume to a pod, and mounts it in the program's container. A Secret is read-only.
pub fn mount(pod: &mut PodSpec, volume: Volume, path: &str) {
    let mount = VolumeMount {
        name: volume.name.clone(),
        mount_path: path.into(),
        read_only: volume.secret.is_some().then_some(true),
        ..VolumeMount::default()
    };
    program(pod)
        .volume_mounts
        .get_or_insert_default()
        .push(mount);
    pod.volumes.get_or_insert_default().push(volume);
}

/// Mounts exactly the files that the arguments name as /etc/karmada/SECRET/KEY.
/// A pod then holds no key that its program doesn't use.
pub fn mount_secrets(spec: &Spec, pod: &mut PodSpec, args: &[String], secrets: &[Object]) {
    for (folder, keys) in named_files(args) {
        let own = spec.instance.object_name(folder);
        let is_ours = secrets.iter().any(|secret| secret.name() == own);
        let users = users_secret(spec, folder).filter(|_| !is_ours);
        let item = |key: &str| KeyToPath {
            key: key.into(),
            path: key.into(),
            mode: None,
        };
        let volume = Volume {
            name: folder.into(),
            secret: Some(SecretVolumeSource {
                secret_name: Some(users.cloned().unwrap_or(own)),
                items: Some(keys.into_iter().map(item).collect()),
                default_mode: Some(0o440),
                optional: None,
            }),
            ..Volume::default()
        };
        mount(pod, volume, &format!("{SECRET_MOUNTS}/{folder}"));
    }
}

/// Finds the files that arguments name, by folder. A folder alone means a certificate and its key.
fn named_files(args: &[String]) -> BTreeMap<&str, BTreeSet<&str>> {
    let marker = format!("={SECRET_MOUNTS}/");
    let mut files: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (_, path) in args.iter().filter_map(|arg| arg.split_once(&marker)) {
        match path.split_once('/') {
            Some((folder, KUBECONFIG)) => files
                .entry(folder)
                .or_default()
                .extend([KUBECONFIG, CERT, KEY, TRUST]),
            Some((folder, key)) => files.entry(folder).or_default().extend([key]),
            None => files.entry(path).or_default().extend([CERT, KEY]),
        }
    }
    files
}

/// The user's own Secret that stands in for one of ours.
fn users_secret<'a>(spec: &'a Spec, folder: &str) -> Option<&'a String> {
    if folder == EXTERNAL_ETCD {
        return spec.settings.etcd.external.secret.as_ref();
    }
    let member = folder.strip_prefix("member-")?;
    let estimator = spec.settings.addons.scheduler_estimator.get(member)?;
    estimator.kubeconfig_secret.as_ref()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_the_named_files_are_mounted() {
        for (args, wanted) in [
            ("--a=/etc/other/s/k --b", json!({})),
            (
                "--a=/etc/karmada/s/k --b=/etc/karmada/s/k",
                json!({ "s": ["k"] }),
            ),
            (
                "--a=/etc/karmada/s/k --b=/etc/karmada/t/l",
                json!({ "s": ["k"], "t": ["l"] }),
            ),
            (
                "--cert-dir=/etc/karmada/s",
                json!({ "s": ["tls.crt", "tls.key"] }),
            ),
        ] {
            let args: Vec<_> = args.split(' ').map(String::from).collect();
            assert_eq!(json!(named_files(&args)), wanted);
        }
    }
}
