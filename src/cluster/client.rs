//! Requests to an API server, with passing faults ridden out.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use backon::{ExponentialBuilder, Retryable};
use http::{Method, Request, Response, StatusCode, header};
use http_body_util::BodyExt;
use kube::client::Body;
use kube::config::{KubeConfigOptions, Kubeconfig};
use serde_json::Value;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::Tunnel;
use crate::error::{Context, Error, Result, root_cause};
use crate::object::Fields;

pub const JSON: &str = "application/json";
const MOST_IN_FLIGHT: usize = 32;

#[derive(Clone)]
pub struct Cluster {
    pub(super) client: kube::Client,
    /// What messages call it.
    pub name: String,
    tunnel: Option<Arc<Tunnel>>,
    in_flight: Arc<Semaphore>,
    impersonated: Option<String>,
    retry_for: Duration,
    timeout: Duration,
}

pub struct Reply {
    pub status: StatusCode,
    pub body: Vec<u8>,
}

impl Reply {
    /// Whether the API server refused for this reason. A proxy's bare 404 is no "NotFound".
    pub fn is(&self, reason: &str) -> bool {
        !self.status.is_success() && self.json().text("/reason") == reason
    }

    fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }

    pub fn text(&self, about: impl Display) -> Result<String> {
        self.require_success(about).map(|()| String::from_utf8_lossy(&self.body).into_owned())
    }

    pub fn value(&self, about: impl Display) -> Result<Value> {
        self.require_success(&about)?;
        serde_json::from_slice(&self.body).or_failed(about)
    }

    fn require_success(&self, about: impl Display) -> Result {
        if self.status.is_success() {
            return Ok(());
        }
        let (status, body) = (self.json(), String::from_utf8_lossy(&self.body));
        let message = status["message"].as_str().unwrap_or(body.trim());
        let error =
            Error::failed(format!("{} ({})", console::truncate_str(message, 600, "…"), self.status)).about(about);
        Err(match self.status {
            StatusCode::UNAUTHORIZED => error.fix("log in again, and run the same command"),
            _ if message.contains(" cannot ") => error.fix("`karmadm rbac` prints the role that karmadm needs"),
            _ => error,
        })
    }
}

/// As kubectl reads it: the given file, or else those of KUBECONFIG that exist, or else the usual one.
pub fn read_kubeconfig(given: Option<&Path>) -> Result<Kubeconfig> {
    let files = given.map_or_else(
        || kubeconfig_paths().into_iter().filter(|path| path.exists()).collect(),
        |path| vec![path.to_owned()],
    );
    files.iter().try_fold(Kubeconfig::default(), |all, path| {
        Kubeconfig::read_from(path).and_then(|file| all.merge(file)).map_err(|error| {
            // The parser's message may quote a line with a token.
            Error::bad_input(error.to_string().lines().next().unwrap_or_default()).about(path.display())
        })
    })
}

pub fn kubeconfig_paths() -> Vec<PathBuf> {
    let listed = std::env::var_os("KUBECONFIG").filter(|list| !list.is_empty());
    let usual = || vec![dirs::home_dir().unwrap_or_default().join(".kube").join("config")];
    listed.map_or_else(usual, |list| std::env::split_paths(&list).collect())
}

impl Cluster {
    /// The cluster that kubectl would use.
    pub async fn host(kubeconfig: Option<&Path>, context: Option<&str>) -> Result<Self> {
        let options = KubeConfigOptions { context: context.map(Into::into), ..KubeConfigOptions::default() };
        let config = kube::Config::from_custom_kubeconfig(read_kubeconfig(kubeconfig)?, &options).await;
        let in_cluster = || kube::Config::incluster().ok().filter(|_| kubeconfig.is_none() && context.is_none());
        let config = config.or_else(|error| in_cluster().ok_or(error)).or_bad_input("the host's kubeconfig").map_err(
            |error| error.fix("name the cluster to install on with --kubeconfig and --context, or KUBECONFIG"),
        )?;
        Self::with(config)
    }

    /// A cluster that a kubeconfig in a Secret names. Its writer mustn't get to run commands or read files here.
    pub async fn from_secret(yaml: &str) -> Result<Self> {
        let mut file = Kubeconfig::from_yaml(yaml).map_err(|_| Error::refused("holds no kubeconfig"))?;
        for user in file.auth_infos.iter_mut().filter_map(|user| user.auth_info.as_mut()) {
            (user.exec, user.auth_provider, user.token_file, user.client_certificate, user.client_key) =
                Default::default();
        }
        Self::with(
            kube::Config::from_custom_kubeconfig(file, &KubeConfigOptions::default())
                .await
                .or_failed("its kubeconfig")?,
        )
    }

    fn with(mut config: kube::Config) -> Result<Self> {
        config.default_retry = false;
        config.connect_timeout = Some(Duration::from_secs(5));
        let name = format!("the host at {}", config.cluster_url.to_string().trim_end_matches('/'));
        Ok(Self::new(kube::Client::try_from(config).or_bad_input(&name)?, name, None))
    }

    pub(super) fn new(client: kube::Client, name: String, tunnel: Option<Tunnel>) -> Self {
        let (tunnel, in_flight) = (tunnel.map(Arc::new), Arc::new(Semaphore::new(MOST_IN_FLIGHT)));
        Self {
            client,
            name,
            tunnel,
            in_flight,
            impersonated: None,
            retry_for: Duration::from_secs(4),
            timeout: Duration::from_secs(30),
        }
    }

    /// For probes, whose failure is an answer.
    pub fn impatient(&self) -> Self {
        Self { retry_for: Duration::ZERO, timeout: Duration::from_secs(5), ..self.clone() }
    }

    pub fn as_user(&self, user: String) -> Self {
        Self { impersonated: Some(user), ..self.clone() }
    }

    /// Reads a path that names no single object.
    pub async fn read(&self, path: &str) -> Result<Value> {
        self.send(Method::GET, path, JSON, &[]).await?.value(path)
    }

    pub async fn read_text(&self, path: &str) -> Result<String> {
        self.send(Method::GET, path, "*/*", &[]).await?.text(path)
    }

    pub async fn post(&self, path: &str, body: &Value) -> Result<Value> {
        self.send(Method::POST, path, JSON, body.to_string().as_bytes()).await?.value(path)
    }

    /// Sends a request. `format` is that of its body or, without one, of the answer.
    pub(super) async fn send(&self, method: Method, path: &str, format: &str, body: &[u8]) -> Result<Reply> {
        let _turn = self.in_flight.acquire().await;
        let attempt = async || {
            let exchange = async {
                let (head, body) = self.open(method.clone(), path, format, body).await?.into_parts();
                let body = body.collect().await.map_err(|error| self.unreachable(root_cause(&error)))?;
                Ok(Reply { status: head.status, body: body.to_bytes().into() })
            };
            let late = |_| Err(self.unreachable(format!("no answer within {} s", self.timeout.as_secs())));
            match timeout(self.timeout, exchange).await.unwrap_or_else(late) {
                Ok(reply) if !reply.status.is_server_error() && reply.status != StatusCode::TOO_MANY_REQUESTS => {
                    Ok(reply)
                }
                may_pass => Err(may_pass),
            }
        };
        let start = Instant::now();
        let backoff = ExponentialBuilder::new().with_min_delay(Duration::from_millis(50)).without_max_times();
        let retried = attempt.retry(backoff.with_max_delay(Duration::from_secs(1)).with_jitter());
        retried.when(|_| start.elapsed() < self.retry_for).await.or_else(|last| last)
    }

    /// Sends a request once, and leaves the answer's body unread.
    pub(super) async fn open(&self, method: Method, path: &str, format: &str, body: &[u8]) -> Result<Response<Body>> {
        let describes = if body.is_empty() { header::ACCEPT } else { header::CONTENT_TYPE };
        let request = Request::builder().method(method).uri(path).header(describes, format);
        let request = self.impersonated.iter().fold(request, |request, user| request.header("Impersonate-User", user));
        let request = request.header(header::USER_AGENT, "karmadm").body(Body::from(body.to_vec())).or_failed(path)?;
        self.client.send(request).await.map_err(|error| self.unreachable(root_cause(&error)))
    }

    fn unreachable(&self, cause: String) -> Error {
        let cause = self.tunnel.as_ref().and_then(|tunnel| tunnel.fault()).unwrap_or(cause);
        Error::failed(format!("can't be reached: {cause}")).about(&self.name)
    }
}
