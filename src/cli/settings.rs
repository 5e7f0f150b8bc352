//! The flags that set settings. Each is a row that names its key, and has karmadactl's name.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::global::Global;
use crate::checks::SKIPPABLE;
use crate::component::Component;
use crate::config::{Overlay, Shape, kube_mirror};
use crate::error::{Error, Result};
use crate::plan::Given;
use crate::release::Entry;
use crate::sources::{Brought, Bundle};

/// The flag, its value's name, its key, and its help. Those with no help are only in the long help.
#[rustfmt::skip]
const FLAGS: &[(&str, &str, &str, &str)] = &[
    ("version", "VERSION", "version", "The Karmada release; see `karmadm versions`"),
    ("crds", "FILE|URL", "crds", "The release's crds.tar.gz, instead of a download"),
    ("release-source", "FOLDER|ARCHIVE|URL", "releaseSource", "The release's source, instead of its tag on GitHub"),
    ("release-file", "FILE", "releaseFile", "The catalog entry of a fork or a newer release"),
    ("private-image-registry", "REGISTRY", "images.registry", "Where every image comes from"),
    ("kube-image-tag", "TAG", "images.kubeTag", "The version of kube-apiserver and kube-controller-manager"),
    ("etcd-image", "IMAGE", "components.etcd.image", "etcd's image"),
    ("karmada-agent-image", "IMAGE", "components.agent.image", ""),
    ("storage-classes-name", "CLASS", "etcd.storageClass", "The StorageClass for etcd's data"),
    ("etcd-storage-mode", "MODE", "etcd.storageMode", "PVC, hostPath or emptyDir"),
    ("service-type", "TYPE", "access.serviceType", "NodePort, ClusterIP or LoadBalancer"),
    ("port", "PORT", "access.nodePort", "The API server's node port"),
    ("endpoint", "URL", "access.endpoint", "The URL of an ingress or load balancer in front"),
    ("ca-cert-file", "FILE", "certificates.caCertFile", "Your own CA's certificate"),
    ("ca-key-file", "FILE", "certificates.caKeyFile", "Your own CA's key"),
    ("cert-dir", "FOLDER", "certificates.certDir", "Your own certificates; see `karmadm certs request`"),
    ("ca-secret", "NAME", "certificates.caSecret", ""),
    ("cert-external-dns", "NAMES", "certificates.extraDnsNames", ""),
    ("cert-external-ip", "ADDRESSES", "certificates.extraAddresses", ""),
    ("cert-validity-period", "DURATION", "certificates.validity", ""),
    ("karmada-apiserver-advertise-address", "ADDRESS", "access.address", ""),
    ("host-cluster-domain", "DOMAIN", "clusterDomain", ""),
    ("kube-image-registry", "REGISTRY", "images.kubeRegistry", ""),
    ("image-pull-policy", "POLICY", "components.all.imagePullPolicy", ""),
    ("image-pull-secrets", "NAMES", "components.all.imagePullSecrets", ""),
    ("etcd-data", "FOLDER", "etcd.hostPath", ""),
    ("etcd-pvc-size", "SIZE", "etcd.size", ""),
    ("etcd-node-selector-labels", "LABELS", "components.etcd.nodeSelector", ""),
    ("external-etcd-servers", "URLS", "etcd.external.servers", ""),
    ("external-etcd-key-prefix", "PREFIX", "etcd.external.keyPrefix", ""),
    ("external-etcd-ca-cert-path", "FILE", "etcd.external.caFile", ""),
    ("external-etcd-client-cert-path", "FILE", "etcd.external.certFile", ""),
    ("external-etcd-client-key-path", "FILE", "etcd.external.keyFile", ""),
];

/// The end of each component's own flags, their value's name, and the end of their key.
const COMPONENT_FLAGS: [(&str, &str, &str); 4] = [
    ("image", "IMAGE", "image"),
    ("replicas", "NUMBER", "replicas"),
    ("priority-class", "NAME", "priorityClassName"),
    ("extra-args", "ARGS", "extraArgs"),
];

struct Flag {
    name: String,
    value_name: &'static str,
    key: String,
    help: &'static str,
}

fn flags() -> Vec<Flag> {
    let mut flags: Vec<_> = FLAGS
        .iter()
        .map(|(name, value_name, key, help)| Flag {
            name: (*name).into(),
            value_name,
            key: (*key).into(),
            help,
        })
        .collect();
    for component in Component::in_host().filter(|component| !component.row().addon) {
        let prefix = if component == Component::Etcd {
            ""
        } else {
            "karmada-"
        };
        for (end, value_name, field) in COMPONENT_FLAGS {
            let (name, key) = (
                format!("{prefix}{component}-{end}"),
                format!("components.{}.{field}", component.row().key),
            );
            if flags.iter().all(|flag| flag.name != name) {
                flags.push(Flag {
                    name,
                    value_name,
                    key,
                    help: "",
                });
            }
        }
    }
    flags
}

/// What was typed for each flag.
#[derive(Default)]
struct Typed(Vec<(Flag, Vec<String>)>);

impl FromArgMatches for Typed {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let typed = |flag: Flag| {
            let values = matches.get_many::<String>(&flag.name)?.cloned().collect();
            Some((flag, values))
        };
        Ok(Self(flags().into_iter().filter_map(typed).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|typed| *self = typed)
    }
}

impl Args for Typed {
    fn augment_args(command: Command) -> Command {
        command.args(flags().into_iter().map(
            |Flag {
                 name,
                 value_name,
                 key,
                 help,
             }| {
                Arg::new(name.clone())
                    .short((name == "port").then_some('p'))
                    .long(name)
                    .value_name(value_name)
                    .action(ArgAction::Append)
                    .allow_hyphen_values(value_name == "ARGS")
                    .hide_short_help(help.is_empty())
                    .help(if help.is_empty() {
                        format!("Sets {key}")
                    } else {
                        help.into()
                    })
                    .help_heading("Settings")
            },
        ))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

#[derive(Args)]
pub struct Settings {
    /// Any setting, such as components.scheduler.replicas=2; null resets one
    #[arg(long, value_name = "KEY=VALUE", help_heading = "Settings")]
    set: Vec<String>,
    /// Three of etcd, the API servers and the webhook, and two of the rest
    #[arg(long, help_heading = "Settings", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    ha: Option<bool>,
    /// Sets images.kubeRegistry to the mirror for cn, or to the global one
    #[arg(
        long,
        value_name = "COUNTRY",
        help_heading = "Settings",
        hide_short_help = true
    )]
    kube_image_mirror_country: Option<String>,
    /// Take the release from this file of `karmadm bundle create`
    #[arg(long, value_name = "FILE", help_heading = "Settings")]
    bundle: Option<PathBuf>,
    /// Ask the registries for each image's digest, and store it
    #[arg(long, help_heading = "Settings", hide_short_help = true)]
    pin_digests: bool,
    #[command(flatten)]
    typed: Typed,
    #[command(flatten)]
    skipped: Skipped,
}

#[derive(Args)]
pub struct Skipped {
    /// Leave out a check, by its name
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = PossibleValuesParser::new(SKIPPABLE))]
    skip_check: Vec<String>,
}

impl Skipped {
    pub fn register(&self, global: &Global) {
        global
            .skipped_checks
            .get_or_init(|| self.skip_check.clone());
    }
}

impl Settings {
    pub fn given(&self, global: &Global) -> Result<Given> {
        let overlay = self.overlay(global)?;
        global.bring(self.brought(&overlay)?);
        self.skipped.register(global);
        Ok(Given {
            is_whole: global.config.is_some() || overlay.get("version").is_some(),
            overlay,
            pins_digests: self.pin_digests,
            admin_file: None,
        })
    }

    /// The same for a command that would do nothing about a file's members.
    pub fn given_without_members(&self, global: &Global) -> Result<Given> {
        let given = self.given(global)?;
        let has_members = given.overlay.has("members");
        (!has_members).then_some(given).ok_or_else(|| {
            Error::bad_input("has no effect with this command")
                .about("members")
                .fix("use `karmadm apply`")
        })
    }

    /// The settings for a command that asks no cluster, and so neither pins nor checks.
    pub fn given_offline(&self, global: &Global) -> Result<Overlay> {
        let flags = [
            ("--pin-digests", self.pin_digests),
            ("--skip-check", !self.skipped.skip_check.is_empty()),
        ];
        let idle = flags.into_iter().filter(|(_, is_given)| *is_given);
        Error::all(
            idle.map(|(flag, _)| Error::bad_input("has no effect with this command").about(flag)),
        )?;
        Ok(self.given(global)?.overlay)
    }

    /// An upgrade or a bundle may be for several releases, so their flags can be repeated.
    fn brought(&self, overlay: &Overlay) -> Result<Brought> {
        let all = |key: &str| {
            let typed = self
                .typed
                .0
                .iter()
                .filter(|(flag, _)| flag.key == key)
                .flat_map(|(_, values)| values);
            let mut all = Vec::from_iter(typed.filter(|value| !value.is_empty()).cloned());
            if all.is_empty() {
                all.extend(overlay.get(key).map(String::from));
            }
            all
        };
        let mut trees = all("releaseSource");
        (trees.len() <= 1).ok_or_else(|| {
            Error::bad_input("can be given only once")
                .about("--release-source")
                .fix("for several releases, put {version} in it")
        })?;
        let entries = all("releaseFile")
            .into_iter()
            .map(|path| Entry::from_file(path.as_ref()));
        Ok(Brought {
            tree: trees.pop(),
            entries: entries.collect::<Result<_>>()?,
            crds: all("crds"),
            bundle: self.bundle.as_deref().map(Bundle::read).transpose()?,
        })
    }

    /// The settings that this run gives: the file, then `--set`, then the flags.
    fn overlay(&self, global: &Global) -> Result<Overlay> {
        self.laid_over(Overlay::default())?.check_typed()?;
        let overlay = self.laid_over(global.overlay()?)?;
        overlay.check_given()?;
        Ok(overlay)
    }

    fn laid_over(&self, mut overlay: Overlay) -> Result<Overlay> {
        for assignment in &self.set {
            overlay.assign(Shape::settings(), assignment)?;
        }
        if let Some(ha) = self.ha {
            overlay.set_by_flag("ha", "ha", &[&ha.to_string()])?;
        }
        if let Some(country) = &self.kube_image_mirror_country {
            let mirror = kube_mirror(country);
            let mirror = mirror.map_err(|error| error.about("--kube-image-mirror-country"))?;
            overlay.set("images.kubeRegistry", &[mirror])?;
        }
        for (flag, typed) in &self.typed.0 {
            let typed: Vec<_> = typed.iter().map(String::as_str).collect();
            // karmadactl takes an empty value as none.
            if typed.iter().any(|text| !text.is_empty()) {
                overlay.set_by_flag(&flag.name, &flag.key, &typed)?;
            }
        }
        Ok(overlay)
    }

    /// Takes out all values of a flag, for a command that has a use for several.
    pub fn take(&mut self, key: &str) -> Vec<String> {
        self.typed
            .0
            .extract_if(.., |(flag, _)| flag.key == key)
            .flat_map(|(_, values)| values)
            .collect()
    }
}
