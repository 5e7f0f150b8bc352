//! HTTP/2 clients. With one connection for all requests, a distant server costs one handshake and one slow start.

use std::time::Duration;
use tower_http::decompression::DecompressionLayer;

use http::{Request, Uri, header};
use hyper_rustls::{
    FixedServerNameResolver, HttpsConnector, HttpsConnectorBuilder, MaybeHttpsStream,
};
use hyper_timeout::TimeoutConnector;
use hyper_util::client::legacy::connect::proxy::{SocksV5, Tunnel};
use hyper_util::client::legacy::{Client, connect::HttpConnector};
use hyper_util::client::proxy::matcher::Intercept;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use kube::client::{AuthError, Body, ConfigExt};
use rustls::ClientConfig;
use rustls::pki_types::ServerName;
use tokio::net::TcpStream;
use tower::util::BoxCloneSyncService;
use tower::{BoxError, ServiceBuilder, ServiceExt};

use super::identity::take_certificate;
use crate::error::{Context, Error, Result, root_cause};

const CONNECT_WITHIN: Duration = Duration::from_secs(10);
const PING_EVERY: Duration = Duration::from_secs(5);
/// A dead connection to the host must be noticed before the lock is given up.
const HOST_ANSWERS_WITHIN: Duration = Duration::from_secs(5);
/// In a tunnel a ping may queue behind megabytes.
const STALLED_AFTER: Duration = Duration::from_secs(30);

/// Opens connections to a server: directly, or through a proxy that may itself speak TLS.
pub type Route = BoxCloneSyncService<Uri, MaybeHttpsStream<TokioIo<TcpStream>>, BoxError>;

/// Marks a request that is to have a connection to itself.
#[derive(Clone, Copy)]
pub struct OwnConnection;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    Http1,
    Http2,
    Either,
}

fn tcp() -> HttpConnector {
    let mut tcp = HttpConnector::new();
    tcp.enforce_http(false);
    tcp.set_nodelay(true);
    tcp.set_keepalive(Some(PING_EVERY));
    tcp.set_keepalive_interval(Some(PING_EVERY));
    tcp
}

pub fn direct() -> Route {
    Route::new(
        tcp()
            .map_response(MaybeHttpsStream::Http)
            .map_err(BoxError::from),
    )
}

/// As in kubectl, a proxy that speaks TLS is verified by the cluster's CA.
fn through(proxy: &Intercept, tls: &ClientConfig) -> Route {
    if proxy
        .uri()
        .scheme_str()
        .is_some_and(|scheme| scheme.starts_with("socks"))
    {
        let mut socks = SocksV5::new(proxy.uri().clone(), tcp());
        if let Some((user, password)) = proxy.raw_auth() {
            socks = socks.with_auth(user.into(), password.into());
        }
        return Route::new(
            socks
                .map_response(MaybeHttpsStream::Http)
                .map_err(BoxError::from),
        );
    }
    let first_hop = HttpsConnectorBuilder::new()
        .with_tls_config(tls.clone())
        .https_or_http();
    let mut tunnel = Tunnel::new(
        proxy.uri().clone(),
        first_hop.enable_http1().wrap_connector(tcp()),
    );
    if let Some(login) = proxy.basic_auth() {
        tunnel = tunnel.with_auth(login.clone());
    }
    Route::new(tunnel.map_err(BoxError::from))
}

/// With `server_name`, the server is verified as that, whatever its address.
pub fn https(
    route: Route,
    tls: ClientConfig,
    server_name: Option<&str>,
    protocol: Protocol,
) -> Result<Client<TimeoutConnector<HttpsConnector<Route>>, Body>> {
    let mut connector = HttpsConnectorBuilder::new()
        .with_tls_config(tls)
        .https_or_http();
    if let Some(name) = server_name.filter(|name| !name.is_empty()) {
        let name = ServerName::try_from(name.to_owned()).or_bad_input(name)?;
        connector = connector.with_server_name_resolver(FixedServerNameResolver::new(name));
    }
    let connector = match protocol {
        Protocol::Http1 => connector.enable_http1().wrap_connector(route),
        Protocol::Http2 | Protocol::Either => connector.enable_all_versions().wrap_connector(route),
    };
    let mut connector = TimeoutConnector::new(connector);
    connector.set_connect_timeout(Some(CONNECT_WITHIN));
    connector.set_write_timeout(Some(STALLED_AFTER));
    Ok(Client::builder(TokioExecutor::new())
        .http2_only(protocol == Protocol::Http2)
        .timer(TokioTimer::new())
        .http2_keep_alive_interval(PING_EVERY)
        .http2_keep_alive_timeout(if protocol == Protocol::Http2 {
            STALLED_AFTER
        } else {
            HOST_ANSWERS_WITHIN
        })
        .build(connector))
}

/// Makes a client for a kubeconfig's cluster. kube's own speaks only HTTP/1.1.
pub fn client_for(mut config: kube::Config, proxy: Option<&Intercept>) -> Result<kube::Client> {
    let unusable = |error: kube::Error| Error::bad_input(cause_of(&error));
    let certificate = take_certificate(&mut config.auth_info)?;
    let token = config.auth_layer().map_err(unusable)?;
    if token.is_some() || certificate.is_some() {
        // kube would run the login plugin once more, to see whether it prints a certificate.
        config.auth_info.exec = None;
        config.auth_info.auth_provider = None;
    }
    let mut tls = config.rustls_client_config().map_err(unusable)?;
    if let Some(certificate) = certificate {
        tls.client_auth_cert_resolver = certificate;
    }

    let route = proxy.map_or_else(direct, |proxy| through(proxy, &tls));
    let server_name = config.tls_server_name.as_deref();
    let shared = https(route.clone(), tls.clone(), server_name, Protocol::Either)?;
    let single = https(route, tls, server_name, Protocol::Http1)?;
    let service = ServiceBuilder::new()
        .layer(config.base_uri_layer())
        .layer(DecompressionLayer::new())
        .option_layer(token)
        .layer(config.extra_headers_layer().map_err(unusable)?)
        .map_err(BoxError::from)
        .service_fn(move |request: Request<Body>| {
            let is_alone = request.headers().contains_key(header::UPGRADE)
                || request.extensions().get::<OwnConnection>().is_some();
            match is_alone {
                true => single.request(request),
                false => shared.request(request),
            }
        });
    Ok(kube::Client::new(service, config.default_namespace))
}

/// The library's own message would repeat what a failing login plugin printed, which may be a token.
pub fn cause_of(error: &kube::Error) -> String {
    let mut chain =
        std::iter::successors(Some(error as &(dyn std::error::Error + 'static)), |error| {
            error.source()
        });
    match chain.find_map(|error| error.downcast_ref()) {
        Some(AuthError::AuthExecRun { cmd, out }) => format!(
            "the login plugin {cmd} ended with {}\n{}",
            out.status,
            String::from_utf8_lossy(&out.stderr)
        )
        .trim()
        .into(),
        Some(AuthError::AuthExecParse(_)) => "the login plugin printed no ExecCredential".into(),
        _ => root_cause(error),
    }
}
