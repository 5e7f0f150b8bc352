//! A settings file, in any of its four formats.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::yaml::Node;
use super::{Overlay, Shape, chart, foreign};
use crate::error::{Error, Result};
use crate::files;
use crate::object::Fields;

/// The settings that name a file or a folder on the workstation.
pub(super) const LOCAL_PATHS: [&str; 9] = [
    "crds",
    "releaseFile",
    "releaseSource",
    "certificates.caCertFile",
    "certificates.caKeyFile",
    "certificates.certDir",
    "etcd.external.caFile",
    "etcd.external.certFile",
    "etcd.external.keyFile",
];

#[derive(Clone, Default)]
pub struct SettingsFile {
    pub overlay: Overlay,
    /// The fields that mean nothing here, each with why.
    pub without_effect: Vec<String>,
    /// From here on, what only a KarmadaInitConfig can say.
    pub kubeconfig: Option<PathBuf>,
    pub context: Option<String>,
    pub timeout: Option<Duration>,
    pub data_folder: Option<PathBuf>,
    pub pki_folder: Option<PathBuf>,
}

impl SettingsFile {
    /// Reads a file, and finds the files that it names.
    pub fn read(path: &Path) -> Result<Self> {
        let mut file = files::read_yaml(path, Self::parse)?;
        if let Some(folder) = path.parent() {
            file.find_paths_in(folder);
        }
        Ok(file)
    }

    /// Points each relative path into `folder`, where only that has it.
    fn find_paths_in(&mut self, folder: &Path) {
        let members = self.overlay.value("members").entries("");
        let kubeconfigs =
            Vec::from_iter(members.map(|(name, _)| format!("members.{name}.kubeconfig")));
        for key in kubeconfigs.iter().map(String::as_str).chain(LOCAL_PATHS) {
            let named = self.overlay.get(key).map(Path::new);
            if let Some(found) = named.and_then(|path| only_in(folder, path)) {
                self.overlay.add(key, found.to_string_lossy().into());
            }
        }
        let others = [
            &mut self.kubeconfig,
            &mut self.data_folder,
            &mut self.pki_folder,
        ];
        for path in others.into_iter().flatten() {
            if let Some(found) = only_in(folder, path) {
                *path = found;
            }
        }
    }

    pub fn parse(yaml: &str) -> Result<Self> {
        // A failed export or pipe leaves this, and must not pass for the defaults.
        if yaml.trim().is_empty() {
            return Err(Error::bad_input("is empty").fix("write {} in it if it is to set nothing"));
        }
        let document = Node::parse(yaml)?;
        let values = document.value();
        match values["kind"].as_str().or(values["Kind"].as_str()) {
            None if chart::is_chart(&values) => chart::read(&document),
            None => Ok(Self {
                overlay: Overlay::from_document(Shape::settings(), &document)?,
                ..Self::default()
            }),
            Some("KarmadaInitConfig" | "Karmada") => foreign::read(&document),
            Some(other) => Err(Error::bad_input(format!(
                "is a {other}, not a KarmadaInitConfig or a Karmada"
            ))),
        }
    }
}

/// Where `folder` has a path that the working folder lacks. A URL is in neither.
fn only_in(folder: &Path, path: &Path) -> Option<PathBuf> {
    let beside: PathBuf = folder.join(path).components().collect();
    (!path.is_empty() && !path.exists() && beside.exists()).then_some(beside)
}

/// The registry that karmadactl takes Kubernetes' images from, for a country.
pub fn kube_mirror(country: &str) -> Result<&'static str> {
    match country.to_lowercase().as_str() {
        "cn" => Ok("registry.cn-hangzhou.aliyuncs.com/google_containers"),
        "global" | "" => Ok("registry.k8s.io"),
        _ => Err(Error::bad_input(format!(
            "must be cn or global, not {country:?}"
        ))),
    }
}
