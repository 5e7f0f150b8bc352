use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::global::{Choice, Global};
use super::settings::Skipped;
use crate::config::{MemberSettings, Overlay};
use crate::error::{Error, Result};
use crate::operations::member::{Add, Fleet, Manifest, Remove, Renew, Upgrade, table};
use crate::phases::preflight;

/// Add, renew and remove member clusters
#[derive(Subcommand)]
pub enum Member {
    /// Make a cluster a member, and wait until it is ready. Run again, it resumes, repairs or takes over
    #[command(after_help = "Examples:
  karmadm member add paris --member-kubeconfig paris.config --label env=production
  karmadm member add store-17 --member-kubeconfig store.config --pull")]
    Add(Box<Addition>),
    /// List the members, with their versions and when their credentials end
    #[command(after_help = "Example:\n  karmadm member list -o json")]
    List,
    /// Bring agents to the control plane's version and settings
    #[command(after_help = "Example:\n  karmadm member upgrade store-17")]
    Upgrade {
        /// The members [default: all]
        names: Vec<String>,
    },
    /// Replace a push member's tokens, or an agent's certificate, with no gap
    #[command(after_help = "Examples:
  karmadm member renew --all
  karmadm member renew paris --member-kubeconfig paris.config")]
    Renew {
        /// The members
        #[arg(required_unless_present = "all")]
        names: Vec<String>,
        /// Every member that karmadm has added
        #[arg(long, conflicts_with_all = ["names", "member_kubeconfig"])]
        all: bool,
        #[command(flatten)]
        login: Login,
    },
    /// Take a member out of Karmada. Its workloads keep running
    #[command(
        after_help = "Examples:\n  karmadm member remove paris\n  karmadm member remove store-17 --gone"
    )]
    Remove {
        /// The member
        #[arg(id = "member", value_name = "NAME")]
        name: String,
        /// Also delete all that Karmada has put on it
        #[arg(long)]
        delete_workloads: bool,
        /// The member is gone for good, so change nothing on it
        #[arg(long, conflicts_with_all = ["delete_workloads", "member_kubeconfig"])]
        gone: bool,
        #[command(flatten)]
        login: Login,
    },
    /// Print what a pull member's own admin applies. It holds the agent's key
    #[command(
        after_help = "Example:\n  (umask 077; karmadm member manifest store-17 --cluster-id UID > agent.yaml)"
    )]
    Manifest {
        /// The member, which may be a new one
        #[arg(id = "member", value_name = "NAME")]
        name: String,
        /// For a new member, the UID of its namespace kube-system
        #[arg(long, value_name = "UID")]
        cluster_id: Option<String>,
    },
}

#[derive(Args)]
pub struct Login {
    /// A kubeconfig of the member's admin
    #[arg(long, value_name = "FILE")]
    member_kubeconfig: Option<PathBuf>,
    /// The member's context in that file
    #[arg(long, value_name = "CONTEXT", requires = "member_kubeconfig")]
    member_context: Option<String>,
}

#[derive(Args)]
#[command(mut_arg("member_kubeconfig", |arg| arg.required(true)))]
pub struct Addition {
    /// The member's name in Karmada
    #[arg(id = "member", value_name = "NAME")]
    name: String,
    #[command(flatten)]
    login: Login,
    /// Run an agent on it, for a member that Karmada can't reach
    #[arg(long)]
    pull: bool,
    /// A label of its Cluster
    #[arg(long = "label", value_name = "KEY=VALUE")]
    labels: Vec<String>,
    /// Its cloud provider
    #[arg(long)]
    provider: Option<String>,
    /// Its region
    #[arg(long)]
    region: Option<String>,
    /// One of its zones
    #[arg(long = "zone", value_name = "ZONE")]
    zones: Vec<String>,
    /// Where Karmada's pods reach its API server [default: as in its kubeconfig]
    #[arg(long, value_name = "URL")]
    api_endpoint: Option<String>,
    /// The proxy through which they do [default: as in its kubeconfig]
    #[arg(long, value_name = "URL")]
    proxy_url: Option<String>,
    #[command(flatten)]
    skipped: Skipped,
}

impl From<Login> for MemberSettings {
    fn from(login: Login) -> Self {
        Self {
            kubeconfig: login.member_kubeconfig,
            context: login.member_context,
            ..Self::default()
        }
    }
}

impl Member {
    pub async fn run(self, global: &Global) -> Result {
        let instance = global.overlay()?;
        match self {
            Self::Add(addition) => {
                addition.skipped.register(global);
                let add = Add {
                    given: addition.overlay()?,
                    name: addition.name,
                };
                global.change(&instance, &add).await
            }
            Self::List => {
                let session = global.session(&instance, Choice::Reading).await?;
                let fleet = Fleet::read(&session, &preflight::read(&session).await?).await?;
                global.ui().result(&fleet.members, table(&fleet.members))
            }
            Self::Upgrade { names } => global.change(&instance, &Upgrade { names }).await,
            Self::Renew { names, login, .. } => {
                (names.len() == 1 || login.member_kubeconfig.is_none()).ok_or_else(|| {
                    Error::bad_input("is for one member at a time").about("--member-kubeconfig")
                })?;
                global
                    .change(
                        &instance,
                        &Renew {
                            names,
                            login: login.into(),
                        },
                    )
                    .await
            }
            Self::Remove {
                name,
                delete_workloads,
                gone,
                login,
            } => {
                let remove = Remove {
                    name,
                    login: login.into(),
                    deletes_workloads: delete_workloads,
                    is_gone: gone,
                };
                global.change(&instance, &remove).await
            }
            Self::Manifest { name, cluster_id } => {
                named(&name)?;
                global
                    .change(&instance, &Manifest { name, cluster_id })
                    .await
            }
        }
    }
}

/// Gives settings with just this member in them, if it can have that name.
fn named(name: &str) -> Result<Overlay> {
    let mut overlay = Overlay::default();
    overlay.add("members", serde_json::json!({ name: {} }));
    overlay.check_given().map(|()| overlay)
}

impl Addition {
    fn overlay(&self) -> Result<Overlay> {
        let mut overlay = named(&self.name)?;
        let path = self
            .login
            .member_kubeconfig
            .iter()
            .map(|path| path.to_string_lossy().into_owned());
        let flags = [
            ("member-kubeconfig", "kubeconfig", Vec::from_iter(path)),
            (
                "member-context",
                "context",
                Vec::from_iter(self.login.member_context.clone()),
            ),
            (
                "pull",
                "mode",
                Vec::from_iter(self.pull.then(|| "Pull".into())),
            ),
            ("label", "labels", self.labels.clone()),
            (
                "provider",
                "provider",
                Vec::from_iter(self.provider.clone()),
            ),
            ("region", "region", Vec::from_iter(self.region.clone())),
            ("zone", "zones", self.zones.clone()),
            (
                "api-endpoint",
                "apiEndpoint",
                Vec::from_iter(self.api_endpoint.clone()),
            ),
            (
                "proxy-url",
                "proxyUrl",
                Vec::from_iter(self.proxy_url.clone()),
            ),
        ];
        for (flag, field, typed) in flags.iter().filter(|(.., typed)| !typed.is_empty()) {
            let typed = Vec::from_iter(typed.iter().map(String::as_str));
            overlay.set_by_flag(flag, &format!("members.{}.{field}", self.name), &typed)?;
        }
        overlay.check_given().map(|()| overlay)
    }
}
