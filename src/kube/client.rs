//! Requests to an API server, with passing faults ridden out.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use backon::{ExponentialBuilder, Retryable};
use http::{Method, Request, Response, StatusCode, header};
use http_body_util::BodyExt;
use kube::client::Body;
use serde_json::Value;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tracing::debug;

use super::Tunnel;
use super::patience::Patience;
use super::reply::{Reply, Server, is_about_expiry, is_overload};
use super::transport::{OwnConnection, cause_of};
use super::tunnel::OpenTunnels;
use crate::engine::Permit;
use crate::error::{Context, Error, Result, Symptom, root_cause};

pub const JSON: &str = "application/json";
pub(super) const LOG_IN_AGAIN: &str = "log in again, and run the same command";
const MOST_IN_FLIGHT: usize = 64;
/// A conflict can also be a quota's or a controller's race, which has nothing to do with our preconditions.
const TRIES_ON_CONFLICT: u32 = 3;
const TRIES_OF_A_TRANSFER: usize = 10;

#[derive(Clone)]
pub struct Cluster {
    pub(super) client: kube::Client,
    /// What messages call it.
    pub name: String,
    server: Server,
    /// The one that leads to it.
    pub(super) tunnel: Option<Arc<Tunnel>>,
    /// Those that lead through it.
    pub(super) tunnels: OpenTunnels,
    has_own_connections: bool,
    in_flight: Arc<Semaphore>,
    has_answered: Arc<AtomicBool>,
    impersonated: Option<String>,
    patience: Patience,
}

impl Cluster {
    pub(super) fn new(client: kube::Client, name: String, tunnel: Option<Tunnel>) -> Self {
        Self {
            client,
            name,
            server: tunnel.as_ref().map_or(Server::Host, Tunnel::server),
            has_answered: Arc::new(tunnel.is_some().into()),
            tunnel: tunnel.map(Arc::new),
            tunnels: OpenTunnels::default(),
            has_own_connections: false,
            in_flight: Arc::new(Semaphore::new(MOST_IN_FLIGHT)),
            impersonated: None,
            patience: Patience::USUAL,
        }
    }

    /// For probes, whose failure is an answer. One lost request isn't.
    pub fn impatient(&self) -> Self {
        Self {
            patience: Patience::FOR_A_PROBE,
            ..self.clone()
        }
    }

    /// For a server that is known to answer, and may be at the end of a slow link.
    pub fn unhurried(&self) -> Self {
        self.waiting_up_to(Patience::USUAL.timeout)
    }

    /// For a request that takes long by nature.
    pub fn waiting_up_to(&self, timeout: Duration) -> Self {
        Self {
            patience: Patience {
                timeout,
                ..self.patience
            },
            ..self.clone()
        }
    }

    /// For a caller that asks again and again anyway.
    pub fn polled(&self) -> Self {
        Self {
            patience: Patience::FOR_A_POLL,
            ..self.clone()
        }
    }

    /// For a few large reads at once.
    ///
    /// A new connection carries about 14 kB in its first round trip and twice as much in each next, so several are quicker
    /// than one. Tunnels then take them over, and save their own handshakes.
    pub fn side_by_side(&self) -> Self {
        Self {
            has_own_connections: true,
            ..self.clone()
        }
    }

    pub fn as_user(&self, user: String) -> Self {
        Self {
            impersonated: Some(user),
            ..self.clone()
        }
    }

    /// Reads a path that names no single object.
    pub async fn read(&self, path: &str) -> Result<Value> {
        self.send(Method::GET, path, JSON, &[]).await?.value(path)
    }

    /// Asks an API server's /readyz. The error names the checks that fail.
    pub async fn readiness(&self, path: &str) -> Result {
        let reply = self.send(Method::GET, path, "*/*", &[]).await?;
        let failing = reply.failing_checks();
        if failing.is_empty() {
            return reply.text(path).map(drop);
        }
        Err(Error::failed(format!("is not ready: {}", failing.join(", "))).about(&self.name))
    }

    /// Asks a question that takes a body, such as a review. The server stores nothing.
    pub async fn query(&self, path: &str, body: &Value) -> Result<Value> {
        self.send(Method::POST, path, JSON, body.to_string().as_bytes())
            .await?
            .value(path)
    }

    /// Sends a request that changes nothing. `format` is that of its body or, without one, of the answer.
    pub(super) async fn send(
        &self,
        method: Method,
        path: &str,
        format: &str,
        body: &[u8],
    ) -> Result<Reply> {
        self.send_with(None, method, path, format, body).await
    }

    /// Sends any request. Each try at a write spends the permit anew, for the lock may have gone meanwhile.
    pub(super) async fn send_with(
        &self,
        permit: Option<&Permit>,
        method: Method,
        path: &str,
        format: &str,
        body: &[u8],
    ) -> Result<Reply> {
        let _turn = self.in_flight.acquire().await;
        let attempt = async || {
            if let Some(permit) = permit {
                permit.spend().await.map_err(Err)?;
            }
            match self.exchange(method.clone(), path, format, body).await {
                Ok(reply) if !is_overload(reply.status) && !reply.is("Conflict") => Ok(reply),
                may_pass => Err(may_pass),
            }
        };
        let start = Instant::now();
        let (mut tries, mut conflicts) = (0, 0);
        let is_worth_another = |last: &Result<Reply>| {
            conflicts += u32::from(last.as_ref().is_ok_and(|reply| reply.is("Conflict")));
            tries += 1;
            let is_lasting = last.as_ref().is_err_and(Error::is_lasting);
            let has_answered = self.has_answered.load(Ordering::Relaxed);
            !is_lasting
                && conflicts < TRIES_ON_CONFLICT
                && self
                    .patience
                    .allows_another(has_answered, tries, start.elapsed())
        };
        let as_asked = |last: &Result<Reply>, pause: Option<Duration>| {
            pause.max(
                last.as_ref()
                    .ok()
                    .and_then(|reply| Some(reply.retry_after?.min(self.patience.retry_for))),
            )
        };
        attempt
            .retry(backoff().without_max_times())
            .when(is_worth_another)
            .adjust(as_asked)
            .notify(|_, pause| debug!(?pause, "trying {method} {path} again"))
            .await
            .or_else(|last| last)
    }

    async fn exchange(
        &self,
        method: Method,
        path: &str,
        format: &str,
        body: &[u8],
    ) -> Result<Reply> {
        let exchange = async {
            let (head, body) = self.open(method, path, format, body).await?.into_parts();
            self.has_answered.store(true, Ordering::Relaxed);
            let body = body
                .collect()
                .await
                .map_err(|error| self.unreachable(root_cause(&error)))?;
            let seconds = head
                .headers
                .get(header::RETRY_AFTER)
                .and_then(|value| value.to_str().ok()?.parse().ok());
            Ok(Reply {
                server: self.server,
                status: head.status,
                retry_after: seconds.map(Duration::from_secs),
                body: body.to_bytes().into(),
            })
        };
        timeout(self.patience.timeout, exchange)
            .await
            .map_err(|_| self.silent())?
    }

    /// Asks a question once, and leaves the answer's body unread.
    pub async fn stream(&self, path: &str, body: &Value) -> Result<Response<Body>> {
        self.open(Method::POST, path, JSON, body.to_string().as_bytes())
            .await
    }

    async fn open(
        &self,
        method: Method,
        path: &str,
        format: &str,
        body: &[u8],
    ) -> Result<Response<Body>> {
        let describes = if body.is_empty() {
            header::ACCEPT
        } else {
            header::CONTENT_TYPE
        };
        let request = Request::builder()
            .method(&method)
            .uri(path)
            .header(describes, format);
        let request = self.impersonated.iter().fold(request, |request, user| {
            request.header("Impersonate-User", user)
        });
        let mut request = request
            .header(header::USER_AGENT, "karmadm")
            .body(Body::from(body.to_vec()))
            .or_failed(path)?;
        if self.has_own_connections {
            request.extensions_mut().insert(OwnConnection);
        }
        let start = Instant::now();
        let response = self.client.send(request).await;
        let response = response.map_err(|error| self.unreachable(cause_of(&error)));
        debug!(
            server = ?self.server,
            status = response.as_ref().ok().map(|response| response.status().as_u16()),
            error = response.as_ref().err().map(Error::headline),
            took = ?start.elapsed(),
            "{method} {path}"
        );
        response
    }

    /// Opens a port-forward or an exec.
    pub(super) async fn upgraded<T>(
        &self,
        opening: impl Future<Output = kube::Result<T>>,
    ) -> Result<T> {
        match timeout(self.patience.timeout, opening)
            .await
            .map_err(|_| self.silent())?
        {
            Ok(opened) => Ok(opened),
            Err(kube::Error::Api(status))
                if !StatusCode::from_u16(status.code).is_ok_and(is_overload) =>
            {
                let is_lasting = StatusCode::from_u16(status.code)
                    .is_ok_and(|status| Server::Kubelet.refuses_for_good(status));
                let error = Error::failed(status.message);
                let error = match status.code {
                    401 => error.with(Symptom::Forbidden).fix(LOG_IN_AGAIN),
                    403 => error
                        .with(Symptom::Forbidden)
                        .fix("`karmadm rbac` prints the role that karmadm needs"),
                    _ => error,
                };
                Err(if is_lasting { error.lasting() } else { error })
            }
            Err(error) => Err(Error::failed(cause_of(&error)).with(Symptom::Broken)),
        }
    }

    /// Why the host didn't let the last connection through to its pod, if it didn't.
    pub fn blocked_tunnel(&self) -> Option<Error> {
        let fault = self.tunnel.as_ref()?.fault()?;
        (fault.has(Symptom::NoTunnel) || fault.has(Symptom::Forbidden)).then_some(fault)
    }

    fn silent(&self) -> Error {
        debug!(server = ?self.server, "a request has timed out");
        self.tunnel.iter().for_each(|tunnel| tunnel.retire());
        self.unreachable(format!(
            "no answer within {} s",
            self.patience.timeout.as_secs()
        ))
    }

    /// Makes the error for a failed connection. A tunnel's own fault says more than the reset that it caused.
    fn unreachable(&self, cause: String) -> Error {
        let failure =
            |cause: &str| Error::failed(format!("can't be reached: {cause}")).about(&self.name);
        match self.tunnel.as_ref().and_then(|tunnel| tunnel.fault()) {
            Some(refusal) if refusal.is_lasting() => {
                refusal.prefixed(&format!("{} can't be reached", self.name))
            }
            Some(fault) => failure(&fault.to_string()).with(Symptom::Broken),
            None if is_about_expiry(&cause) => failure(&cause).with(Symptom::Expired),
            None => failure(&cause).with(Symptom::Broken),
        }
    }
}

/// Starts a stream over whenever its connection breaks.
pub async fn restarted_if_broken<T>(transfer: impl AsyncFn() -> Result<T>) -> Result<T> {
    (|| transfer())
        .retry(backoff().with_max_times(TRIES_OF_A_TRANSFER))
        .when(|error| error.has(Symptom::Broken))
        .notify(|error, pause| debug!(?pause, "starting a transfer over: {}", error.headline()))
        .await
}

fn backoff() -> ExponentialBuilder {
    ExponentialBuilder::new()
        .with_min_delay(Duration::from_millis(25))
        .with_max_delay(Duration::from_secs(1))
        .with_jitter()
}
