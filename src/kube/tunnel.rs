//! Reaches a pod through the host's API, so that nothing else need be reachable.

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use tower_http::decompression::DecompressionLayer;

use futures::FutureExt;
use k8s_openapi::api::core::v1::Pod;
use kube::client::middleware::BaseUriLayer;
use rustls::pki_types::{PrivateKeyDer, pem::PemObject};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Mutex, watch};
use tokio::task::JoinSet;
use tower::ServiceBuilder;
use tracing::debug;

use super::identity::{certificates, trusting};
use super::reply::Server;
use super::transport::{Protocol, direct, https};
use super::{Cluster, Meta, PodExt};
use crate::component::Component;
use crate::error::{Context, Error, Result, Symptom};
use crate::instance::{COMPONENT, Instance};

use crate::pki::{CERT, Ca, KEY, Keys, TRUST};
use crate::spec::{API_PORT, INTERNAL_API, Spec};

/// A loopback port whose every connection goes to a pod of one component. It closes when dropped.
pub struct Tunnel {
    pub address: SocketAddr,
    component: Component,
    fault: watch::Receiver<Option<Error>>,
    /// Its pods as the caller has just read them, which saves the first connection a list.
    known_pods: Arc<OnceLock<Vec<Pod>>>,
    is_retired: AtomicBool,
    _listening: JoinSet<()>,
}

/// The clients that a command has opened through a host, by their destination and login.
pub(super) type OpenTunnels = Arc<Mutex<BTreeMap<String, Cluster>>>;

#[derive(Clone)]
struct Destination {
    host: Cluster,
    namespace: String,
    /// The query that lists its pods.
    selector: (&'static str, String),
    component: Component,
    port: u16,
}

impl Tunnel {
    /// Listens on `local_port`, or with 0 on any.
    pub async fn open(
        host: &Cluster,
        instance: &Instance,
        component: Component,
        port: u16,
        local_port: u16,
    ) -> Result<Self> {
        let selector = format!("{},{COMPONENT}={component}", instance.selector());
        Self::to_pods(
            host,
            &instance.namespace,
            selector,
            component,
            port,
            local_port,
        )
        .await
    }

    pub async fn to_pods(
        host: &Cluster,
        namespace: &str,
        selector: String,
        component: Component,
        port: u16,
        local_port: u16,
    ) -> Result<Self> {
        let destination = Destination {
            host: host.clone(),
            namespace: namespace.into(),
            selector: ("labelSelector", selector),
            component,
            port,
        };
        Self::listen(destination, local_port).await
    }

    pub async fn to_pod(
        host: &Cluster,
        pod: &Pod,
        component: Component,
        port: u16,
    ) -> Result<Self> {
        let selector = ("fieldSelector", format!("metadata.name={}", pod.name()));
        let destination = Destination {
            host: host.clone(),
            namespace: pod.namespace().into(),
            selector,
            component,
            port,
        };
        Self::listen(destination, 0).await
    }

    async fn listen(destination: Destination, local_port: u16) -> Result<Self> {
        let component = destination.component;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, local_port))
            .await
            .or_failed(format!("port {local_port}"))?;
        let address = listener.local_addr().or_failed("the tunnel")?;
        debug!("a tunnel to {component} listens on {address}");

        let (report, fault) = watch::channel(None);
        let mut listening = JoinSet::new();
        let known_pods = Arc::new(OnceLock::new());
        let mut for_the_first = Some(known_pods.clone());
        listening.spawn(async move {
            while let Ok((mut connection, _)) = listener.accept().await {
                let pods = for_the_first.take().and_then(|pods| pods.get().cloned());
                let destination = destination.clone();
                let report = report.clone();
                tokio::spawn(async move {
                    report.send_replace(None);
                    // Noted while the connection is open, so that whoever sees it close finds the reason.
                    if let Err(error) = destination.forward(&mut connection, pods).await {
                        debug!("the tunnel to {component} failed: {}", error.headline());
                        report.send_replace(Some(error));
                    }
                });
            }
        });
        Ok(Self {
            address,
            component,
            fault,
            known_pods,
            is_retired: AtomicBool::default(),
            _listening: listening,
        })
    }

    pub(super) fn server(&self) -> Server {
        match self.component {
            Component::Etcd => Server::Etcd,
            _ => Server::ControlPlane,
        }
    }

    /// Keeps later callers from sharing it. Its pod may be on a node that has died.
    pub(super) fn retire(&self) {
        self.is_retired.store(true, Ordering::Relaxed);
    }

    /// Why the latest connection failed, if it did.
    pub fn fault(&self) -> Option<Error> {
        self.fault.borrow().clone()
    }

    pub fn into_plain_client(self, name: &str) -> Result<Cluster> {
        let config = kube::Config::new(format!("http://{}", self.address).parse().or_failed(name)?);
        Ok(Cluster::new(
            kube::Client::try_from(config).or_failed(name)?,
            name.into(),
            Some(self),
        ))
    }

    /// A client that verifies the server as `server_name`, and logs in with the certificate in `secret`.
    pub fn into_client(
        self,
        name: &str,
        server_name: String,
        keys: &Keys,
        ca: Ca,
        secret: &str,
    ) -> Result<Cluster> {
        let client = client(
            name,
            &format!("https://{}", self.address),
            Some(&server_name),
            keys,
            ca,
            secret,
        )?;
        Ok(Cluster::new(client, name.into(), Some(self)))
    }
}

fn client(
    name: &str,
    url: &str,
    server_name: Option<&str>,
    keys: &Keys,
    ca: Ca,
    secret: &str,
) -> Result<kube::Client> {
    let key = PrivateKeyDer::from_pem_slice(keys.get(secret, KEY).as_bytes()).map_err(|_| {
        Error::failed(format!(
            "karmadm's login, the Secret {secret}, is missing or damaged"
        ))
        .about(name)
    })?;
    // The login has a copy of its CA, which still serves when the CA's own Secret is lost.
    let tls = trusting(&(keys.trust(ca) + keys.get(secret, TRUST)))
        .with_client_auth_cert(certificates(keys.get(secret, CERT)), key)
        .or_failed(secret)?;
    let client = https(direct(), tls, server_name, Protocol::Http2)?;
    let service = ServiceBuilder::new()
        .layer(BaseUriLayer::new(url.parse().or_failed(name)?))
        .layer(DecompressionLayer::new())
        .service(client);
    Ok(kube::Client::new(service, "default"))
}

impl Destination {
    async fn forward(&self, connection: &mut TcpStream, known_pods: Option<Vec<Pod>>) -> Result {
        let Self {
            host,
            namespace,
            selector,
            component,
            port,
        } = self;
        let query = [(selector.0, selector.1.as_str())];
        let pods = match known_pods {
            Some(pods) => pods,
            None => host.list_as(Some(namespace), &query).await?,
        };
        let running = pods
            .iter()
            .filter(|pod| pod.is_running() && !pod.is_terminating());
        // A server's newest pod is the one that stays. etcd's newest may be a learner, which answers nothing.
        let pod = match component {
            Component::Etcd => {
                running.min_by_key(|pod| (!pod.is_ready(), &pod.metadata.creation_timestamp))
            }
            _ => running.max_by_key(|pod| (pod.is_ready(), &pod.metadata.creation_timestamp)),
        };
        let pod = pod.ok_or_else(|| Error::failed(format!("no {component} pod is running")))?;

        debug!("forwarding to port {port} of {}", pod.id());
        let failed = |cause: String| Error::failed(cause).about(pod.id());
        let opened = host
            .upgraded(host.pod_api(pod).portforward(pod.name(), &[*port]))
            .await;
        let mut forwarder = opened.map_err(|error| match error.has(Symptom::Forbidden) {
            true => error.about(pod.id()),
            false => error
                .prefixed("no tunnel gets through from this workstation")
                .about(pod.id())
                .with(Symptom::NoTunnel)
                .fix("see whether `kubectl port-forward` works; a proxy must pass WebSockets"),
        })?;
        let mut stream = forwarder
            .take_stream(*port)
            .expect("this port was asked for");
        let refusal = forwarder
            .take_error(*port)
            .expect("this port was asked for")
            .fuse();
        let _ = connection.set_nodelay(true);
        let result = tokio::select! {
            biased;
            Some(refusal) = refusal => Err(failed(refusal.rsplit(": ").next().unwrap_or_default().trim().to_owned())),
            _ = tokio::io::copy_bidirectional_with_sizes(connection, &mut stream, 1 << 16, 1 << 16) => Ok(()),
        };
        forwarder.abort();
        result
    }
}

impl Cluster {
    /// A Karmada that has these keys, as its admin and with no tunnel.
    pub fn karmada_at(endpoint: &str, keys: &Keys) -> Result<Cluster> {
        let client = client(endpoint, endpoint, None, keys, Ca::Karmada, "admin-config")?;
        Ok(Cluster::new(client, endpoint.into(), None))
    }

    /// Karmada's API server, as its admin. Nothing connects before the first request.
    pub async fn karmada(&self, spec: &Spec, keys: &Keys) -> Result<Cluster> {
        let instance = &spec.instance;
        let open = async {
            let tunnel = Tunnel::open(self, instance, Component::ApiServer, API_PORT, 0).await?;
            tunnel.into_client(
                "Karmada's API server",
                instance.host_name(INTERNAL_API),
                keys,
                Ca::Karmada,
                "admin-config",
            )
        };
        let login = keys.trust(Ca::Karmada) + keys.get("admin-config", CERT);
        self.shared(format!("{instance} {login}"), open).await
    }

    /// Opens a client once for each key, because a tunnel's handshakes take several round trips.
    pub async fn shared(
        &self,
        key: String,
        open: impl Future<Output = Result<Cluster>>,
    ) -> Result<Cluster> {
        let mut tunnels = self.tunnels.lock().await;
        let is_retired = |tunnel: &Arc<Tunnel>| tunnel.is_retired.load(Ordering::Relaxed);
        tunnels.retain(|_, client| !client.tunnel.as_ref().is_some_and(is_retired));
        if let Some(client) = tunnels.get(&key) {
            return Ok(client.clone());
        }
        let client = open.await?;
        tunnels.insert(key, client.clone());
        Ok(client)
    }

    /// Comes before servers restart. An open tunnel would stay with an old pod for as long as that answers.
    pub async fn forget_tunnels(&self) {
        self.tunnels.lock().await.clear();
    }

    /// Has its first connection choose among these pods, which were read a moment ago.
    pub fn among<'a>(self, pods: impl IntoIterator<Item = &'a Pod>) -> Self {
        if let Some(tunnel) = &self.tunnel {
            tunnel
                .known_pods
                .get_or_init(|| pods.into_iter().cloned().collect());
        }
        self
    }
}
