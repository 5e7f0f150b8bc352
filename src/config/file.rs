//! A settings file, in any of its three formats.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

use super::{Overlay, foreign, yaml_options};
use crate::error::{Error, Result};
use crate::files;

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
    pub fn read(path: &Path) -> Result<Self> {
        let yaml = files::read_text(path)?;
        Self::parse(&yaml).map_err(|error| match yaml.contains('\u{a0}') {
            true => error.about(path.display()).fix("it has no-break spaces, as a web page leaves: use plain ones"),
            false => error.about(path.display()),
        })
    }

    pub fn parse(yaml: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Head {
            #[serde(alias = "Kind")]
            kind: Option<String>,
        }
        let head: Option<Head> = serde_saphyr::from_str_with_options(yaml, yaml_options()).map_err(Error::bad_input)?;
        match head.and_then(|head| head.kind).as_deref() {
            None => Ok(Self { overlay: Overlay::from_yaml(yaml)?, ..Self::default() }),
            Some("KarmadaInitConfig" | "Karmada") => foreign::read(yaml),
            Some(other) => Err(Error::bad_input(format!("is a {other}, not a KarmadaInitConfig or a Karmada"))),
        }
    }
}

/// The registry that karmadactl takes Kubernetes' images from, for a country.
pub fn kube_mirror(country: &str) -> Result<&'static str> {
    match country.to_lowercase().as_str() {
        "cn" => Ok("registry.cn-hangzhou.aliyuncs.com/google_containers"),
        "global" | "" => Ok("registry.k8s.io"),
        _ => Err(Error::bad_input(format!("there is no mirror for the country {country:?}")).fix("use cn or global")),
    }
}
