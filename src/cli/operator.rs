use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::global::Global;
use crate::config::{ChartValues, Overlay, from_yaml};
use crate::error::{Error, Result};
use crate::files;
use crate::instance::Instance;
use crate::object::{Fields, Object};
use crate::operations::operator::apply::Apply;
use crate::operations::operator::delete::Delete;
use crate::operations::operator::instance::KARMADA;
use crate::operations::operator::uninstall::Uninstall;
use crate::operations::operator::{self, Install};
use crate::plan::Session;
use crate::render::operator::OPERATOR;
use crate::sources::{Brought, Bundle};

/// Run karmada-operator and its instances, under the version lock
#[derive(Subcommand)]
pub enum Operator {
    /// Install the operator, or change its values
    #[command(
        after_help = "Example:\n  karmadm operator install --version v1.20.0 --set operator.replicaCount=2"
    )]
    Install(Chart),
    /// Move the operator and all its instances to the next minor or patch
    #[command(after_help = "Example:\n  karmadm operator upgrade --version v1.20.0")]
    #[command(mut_arg("version", |arg| arg.required(true)))]
    Upgrade(Chart),
    /// Remove the operator, which must have no instance
    #[command(after_help = "Example:\n  karmadm operator uninstall --purge")]
    Uninstall {
        /// Remove its CRD too
        #[arg(long)]
        purge: bool,
    },
    /// Create or update the Karmada object of the -f file, and wait until it is ready
    #[command(after_help = "Example:\n  karmadm operator apply -f tenant1.yaml")]
    Apply,
    /// Delete a Karmada object, and with it the control plane
    #[command(after_help = "Example:\n  karmadm operator delete tenant1 --purge")]
    Delete {
        #[arg(value_name = "NAME")]
        instance: String,
        /// Accept that its CA and its data are lost
        #[arg(long)]
        purge: bool,
    },
}

#[derive(Args)]
pub struct Chart {
    /// The release; see `karmadm versions`
    #[arg(long)]
    version: Option<String>,
    /// The release's source, instead of its tag on GitHub
    #[arg(long, value_name = "FOLDER|ARCHIVE|URL")]
    release_source: Option<String>,
    /// The operator's CRD, operator.karmada.io_karmadas.yaml, instead of a download
    #[arg(long, value_name = "FILE|URL")]
    crds: Option<String>,
    /// Take the CRD from this file of `karmadm bundle create --operator`
    #[arg(long, value_name = "FILE", conflicts_with = "crds")]
    bundle: Option<PathBuf>,
    /// A values file of the operator's Helm chart
    #[arg(long, value_name = "FILE")]
    values: Vec<PathBuf>,
    /// One of the chart's values
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

impl Operator {
    pub async fn run(self, global: &Global) -> Result {
        match self {
            Self::Install(chart) => install(global, chart, false).await,
            Self::Upgrade(chart) => install(global, chart, true).await,
            Self::Uninstall { purge } => {
                let session = own_session(global).await?;
                global.engine().run(&session, &Uninstall { purge }).await
            }
            Self::Apply => {
                let path = global
                    .config
                    .as_ref()
                    .ok_or_else(|| Error::bad_input("name the Karmada object's file with -f"))?;
                let karmada: Object = files::read_yaml(path, from_yaml)?;
                let is_karmada = karmada.is(KARMADA) && karmada.text("/apiVersion") == KARMADA.0;
                is_karmada.ok_or_else(|| {
                    Error::bad_input(format!("is not a Karmada of {}", KARMADA.0))
                        .about(path.display())
                })?;
                let named = global.named(Overlay::default())?;
                let [name, namespace] = ["name", "namespace"]
                    .map(|key| named.get(key).or(karmada["metadata"][key].as_str()));
                let session =
                    global.session_on(global.host().await?, Instance::new(name, namespace)?);
                global.engine().run(&session, &Apply(karmada)).await
            }
            Self::Delete { instance, purge } => {
                let session = global.session_on(
                    global.host().await?,
                    Instance::new(Some(&instance), global.namespace.as_deref())?,
                );
                global.engine().run(&session, &Delete { purge }).await
            }
        }
    }
}

async fn install(global: &Global, chart: Chart, is_upgrade: bool) -> Result {
    let mut values = Overlay::default();
    for path in &chart.values {
        values.lay(&files::read_yaml(path, |yaml| {
            Overlay::parse(ChartValues::shape(), yaml)
        })?);
    }
    chart
        .set
        .iter()
        .try_for_each(|assignment| values.assign(ChartValues::shape(), assignment))?;
    global.bring(Brought {
        tree: chart.release_source,
        bundle: chart.bundle.as_deref().map(Bundle::read).transpose()?,
        ..Brought::default()
    });
    let install = Install {
        version: chart.version,
        crd: chart.crds,
        values,
        is_upgrade,
    };
    global
        .engine()
        .run(&own_session(global).await?, &install)
        .await
}

async fn own_session(global: &Global) -> Result<Session> {
    let host = global.host().await?;
    let found = operator::namespace(&host).await.map_err(Error::refusing)?;
    if let Some((found, given)) = found.as_ref().zip(global.namespace.as_ref()) {
        (found == given).ok_or_else(|| {
            Error::refused(format!(
                "runs in {found} already, and acts in every namespace"
            ))
            .about(OPERATOR)
        })?;
    }
    Ok(global.session_on(
        host,
        Instance::new(
            Some(OPERATOR),
            found.as_deref().or(global.namespace.as_deref()),
        )?,
    ))
}
