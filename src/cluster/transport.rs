//! HTTP/2 clients. With one connection for all requests, a distant server costs one handshake and one slow start.

use std::time::Duration;

use http::{Request, header};
use hyper_rustls::{FixedServerNameResolver, HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::{Client, connect::HttpConnector};
use hyper_util::rt::{TokioExecutor, TokioTimer};
use kube::client::{Body, ConfigExt};
use rustls::ClientConfig;
use rustls::pki_types::ServerName;
use tower::{BoxError, ServiceBuilder};

use crate::error::{Context, Result};

pub const CONNECT_WITHIN: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    Http1,
    Http2,
    Either,
}

/// With `server_name`, the server is verified as that, whatever its address.
pub fn https(
    tls: ClientConfig,
    server_name: Option<&str>,
    protocol: Protocol,
) -> Result<Client<HttpsConnector<HttpConnector>, Body>> {
    let mut tcp = HttpConnector::new();
    tcp.enforce_http(false);
    tcp.set_nodelay(true);
    tcp.set_connect_timeout(Some(CONNECT_WITHIN));
    let mut connector = HttpsConnectorBuilder::new().with_tls_config(tls).https_or_http();
    if let Some(name) = server_name {
        let name = ServerName::try_from(name.to_owned()).or_bad_input(name)?;
        connector = connector.with_server_name_resolver(FixedServerNameResolver::new(name));
    }
    let connector = match protocol {
        Protocol::Http1 => connector.enable_http1().wrap_connector(tcp),
        Protocol::Http2 | Protocol::Either => connector.enable_all_versions().wrap_connector(tcp),
    };
    // The pings notice a server that has died.
    Ok(Client::builder(TokioExecutor::new())
        .http2_only(protocol == Protocol::Http2)
        .timer(TokioTimer::new())
        .http2_keep_alive_interval(Duration::from_secs(5))
        .build(connector))
}

/// kube's own client speaks only HTTP/1.1, and is kept for the proxies that it knows.
pub fn client_for(config: kube::Config, name: &str) -> Result<kube::Client> {
    if config.proxy_url.is_some() {
        return kube::Client::try_from(config).or_bad_input(name);
    }
    let (tls, server_name) = (config.rustls_client_config().or_bad_input(name)?, config.tls_server_name.as_deref());
    let (shared, for_websockets) =
        (https(tls.clone(), server_name, Protocol::Either)?, https(tls, server_name, Protocol::Http1)?);
    let service = ServiceBuilder::new()
        .layer(config.base_uri_layer())
        .option_layer(config.auth_layer().or_bad_input(name)?)
        .layer(config.extra_headers_layer().or_bad_input(name)?)
        .map_err(BoxError::from)
        .service_fn(move |request: Request<Body>| {
            if request.headers().contains_key(header::UPGRADE) { &for_websockets } else { &shared }.request(request)
        });
    Ok(kube::Client::new(service, config.default_namespace))
}
