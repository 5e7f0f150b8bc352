//! From a kubeconfig to a cluster.

use std::path::{Path, PathBuf};

use age::secrecy::ExposeSecret;
use kube::config::{KubeConfigOptions, Kubeconfig};

use super::identity::unwrapped;
use super::transport::client_for;
use super::{Cluster, proxy};
use crate::error::{Context, Error, Result};
use crate::files::{self, MIB};
use crate::pki::Certificate;

/// Room for some thousands of clusters with their certificates.
pub const LARGEST_KUBECONFIG: u64 = 16 * MIB;

/// As kubectl reads it: the given file, or else those of KUBECONFIG that exist, or else the usual one.
pub fn read_kubeconfig(given: Option<&Path>) -> Result<Kubeconfig> {
    let paths = given.map_or_else(
        || {
            kubeconfig_paths()
                .into_iter()
                .filter(|path| path.exists())
                .collect()
        },
        |path| vec![path.to_owned()],
    );
    paths.iter().try_fold(Kubeconfig::default(), |all, path| {
        let size = path.metadata().or_bad_input(path.display())?.len();
        (size <= LARGEST_KUBECONFIG)
            .ok_or_else(|| files::too_large(LARGEST_KUBECONFIG).about(path.display()))?;
        Kubeconfig::read_from(path)
            .and_then(|file| all.merge(as_go_reads_it(file)))
            .map_err(|error| {
                // The parser's message may quote a line with a token.
                Error::bad_input(error.to_string().lines().next().unwrap_or_default())
                    .about(path.display())
            })
    })
}

/// Evens out what kubectl takes and kube doesn't. Above all, an empty text is an absent one.
fn as_go_reads_it(mut file: Kubeconfig) -> Kubeconfig {
    let drop_if_empty = |field: &mut Option<String>| drop(field.take_if(|text| text.is_empty()));
    drop_if_empty(&mut file.current_context);
    for cluster in file
        .clusters
        .iter_mut()
        .filter_map(|named| named.cluster.as_mut())
    {
        drop_if_empty(&mut cluster.certificate_authority);
        drop_if_empty(&mut cluster.certificate_authority_data);
        cluster.certificate_authority_data =
            cluster.certificate_authority_data.as_deref().map(unwrapped);
    }
    for user in file
        .auth_infos
        .iter_mut()
        .filter_map(|named| named.auth_info.as_mut())
    {
        drop_if_empty(&mut user.username);
        drop_if_empty(&mut user.token_file);
        drop_if_empty(&mut user.impersonate);
        user.token.take_if(|token| token.expose_secret().is_empty());
    }
    file
}

/// The `proxy-url` of a context's cluster. kube mixes it up with the environment's proxy.
fn named_proxy(file: &Kubeconfig, context: Option<&str>) -> Option<String> {
    let name = context.or(file.current_context.as_deref())?;
    let context = file
        .contexts
        .iter()
        .find(|each| each.name == name)?
        .context
        .as_ref()?;
    let cluster = file
        .clusters
        .iter()
        .find(|each| each.name == context.cluster)?;
    cluster.cluster.as_ref()?.proxy_url.clone()
}

pub fn kubeconfig_paths() -> Vec<PathBuf> {
    let listed = std::env::var_os("KUBECONFIG").filter(|list| !list.is_empty());
    let usual = || {
        vec![
            dirs::home_dir()
                .unwrap_or_default()
                .join(".kube")
                .join("config"),
        ]
    };
    listed.map_or_else(usual, |list| std::env::split_paths(&list).collect())
}

/// What a kubeconfig says of an API server, for those who reach it by other means.
pub struct Server {
    pub url: String,
    pub trust: String,
    pub is_unverified: bool,
    pub proxy: Option<String>,
}

impl Cluster {
    /// The cluster that kubectl would use.
    pub async fn host(kubeconfig: Option<&Path>, context: Option<&str>) -> Result<Self> {
        let options = KubeConfigOptions {
            context: context.map(Into::into),
            ..KubeConfigOptions::default()
        };
        let file = read_kubeconfig(kubeconfig)?;
        let proxy = named_proxy(&file, context);
        // A kubeconfig that is only broken must not lead to the cluster that this pod runs in.
        let names_none = kubeconfig.is_none() && context.is_none() && file.contexts.is_empty();
        let config = kube::Config::from_custom_kubeconfig(file, &options).await;
        let in_cluster = || kube::Config::incluster().ok().filter(|_| names_none);
        let config = config
            .or_else(|error| in_cluster().ok_or(error))
            .or_bad_input("the host's kubeconfig")
            .map_err(|error| {
                error.fix(
                    "name the cluster to install on with --kubeconfig and --context, or KUBECONFIG",
                )
            })?;
        Self::with("the host", config, proxy.as_deref())
    }

    pub async fn member(kubeconfig: &Path, context: Option<&str>) -> Result<(Self, Server)> {
        let options = KubeConfigOptions {
            context: context.map(Into::into),
            ..KubeConfigOptions::default()
        };
        let file = read_kubeconfig(Some(kubeconfig))?;
        let proxy = named_proxy(&file, context).filter(|proxy| !proxy.is_empty());
        let config = kube::Config::from_custom_kubeconfig(file, &options)
            .await
            .or_bad_input(kubeconfig.display())?;
        let roots = config.root_cert.iter().flatten();
        let server = Server {
            url: config.cluster_url.to_string(),
            trust: roots
                .filter_map(|der| Some(Certificate::from_der(der.clone()).ok()?.pem()))
                .collect(),
            is_unverified: config.accept_invalid_certs,
            proxy,
        };
        Ok((
            Self::with("the member", config, server.proxy.as_deref())?,
            server,
        ))
    }

    /// A cluster that a kubeconfig in a Secret names. Its writer mustn't get to run commands or read files here.
    pub async fn from_secret(yaml: &str) -> Result<Self> {
        let mut file =
            Kubeconfig::from_yaml(yaml).map_err(|_| Error::refused("holds no kubeconfig"))?;
        for user in file
            .auth_infos
            .iter_mut()
            .filter_map(|user| user.auth_info.as_mut())
        {
            (
                user.exec,
                user.auth_provider,
                user.token_file,
                user.client_certificate,
                user.client_key,
            ) = Default::default();
        }
        let proxy = named_proxy(&file, None);
        let config =
            kube::Config::from_custom_kubeconfig(file, &KubeConfigOptions::default()).await;
        Self::with(
            "the cluster",
            config.or_failed("its kubeconfig")?,
            proxy.as_deref(),
        )
    }

    fn with(what: &str, config: kube::Config, proxy: Option<&str>) -> Result<Self> {
        let proxy = proxy::for_server(&config.cluster_url, proxy)?;
        let mut name = format!(
            "{what} at {}",
            config.cluster_url.to_string().trim_end_matches('/')
        );
        if let Some(proxy) = proxy.as_ref().and_then(|proxy| proxy.uri().authority()) {
            name += &format!(" (through the proxy {proxy})");
        }
        let client = client_for(config, proxy.as_ref()).map_err(|error| error.about(&name))?;
        Ok(Self::new(client, name, None))
    }
}
