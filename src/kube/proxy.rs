//! Which proxy leads to a server. The rules are those of Go's `httpproxy`, and so of kubectl.

use std::net::{IpAddr, SocketAddr};

use http::Uri;
use hyper_util::client::proxy::matcher::{Intercept, Matcher};
use ipnet::IpNet;

use crate::error::{Error, Result};

/// Gives the proxy that a kubeconfig names for `server`, or else the one that the environment does.
pub fn for_server(server: &Uri, named: Option<&str>) -> Result<Option<Intercept>> {
    let variable = |name: &str| {
        let spellings = [name.to_uppercase(), name.to_lowercase()].into_iter();
        let mut values = spellings.filter_map(|name| std::env::var(name).ok());
        values.find(|value| !value.is_empty())
    };
    let from_environment = || {
        let is_exempt = is_exempt(server, &variable("no_proxy").unwrap_or_default());
        variable(&format!("{}_proxy", server.scheme_str()?)).filter(|_| !is_exempt)
    };
    let named = named.filter(|url| !url.is_empty()).map(String::from);
    let proxy = named.or_else(from_environment);
    proxy.map(|url| parse(&url, server)).transpose()
}

fn parse(url: &str, server: &Uri) -> Result<Intercept> {
    let url = match url.contains("://") {
        true => url.to_owned(),
        false => format!("http://{url}"),
    };
    // The URL may hold a password, so the error doesn't repeat it.
    Matcher::builder()
        .all(url)
        .build_lossy()
        .intercept(server)
        .ok_or_else(|| {
            Error::bad_input("is no http, https or socks5 URL")
                .about("the proxy")
                .fix("correct HTTPS_PROXY, or the kubeconfig's proxy-url")
        })
}

fn is_exempt(server: &Uri, no_proxy: &str) -> bool {
    let host = server
        .host()
        .unwrap_or_default()
        .trim_matches(['[', ']'])
        .to_lowercase();
    let address = host
        .parse::<IpAddr>()
        .ok()
        .map(|address| address.to_canonical());
    let usual_port = if server.scheme_str() == Some("http") {
        80
    } else {
        443
    };
    let port = server.port_u16().unwrap_or(usual_port);

    let covers = |entry: &str| {
        if let Ok(network) = entry.parse::<IpNet>() {
            address.is_some_and(|address| network.contains(&address))
        } else if let Ok(listed) = entry.parse::<IpAddr>() {
            address == Some(listed)
        } else if let Ok(listed) = entry.parse::<SocketAddr>() {
            address == Some(listed.ip()) && port == listed.port()
        } else {
            entry == "*" || address.is_none() && covers_name(entry, &host, port)
        }
    };
    let is_local = host == "localhost" || address.is_some_and(|address| address.is_loopback());
    is_local
        || no_proxy
            .to_lowercase()
            .split(',')
            .map(str::trim)
            .any(covers)
}

/// A domain covers itself and all below it. With a leading dot, it covers only what is below.
fn covers_name(entry: &str, host: &str, port: u16) -> bool {
    let (domain, listed_port) = entry.split_once(':').unwrap_or((entry, ""));
    let is_within = match domain.trim_prefix('*').strip_prefix('.') {
        Some(parent) => host.ends_with(&format!(".{parent}")),
        None => host == domain || host.ends_with(&format!(".{domain}")),
    };
    !domain.is_empty() && is_within && (listed_port.is_empty() || listed_port.parse() == Ok(port))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_proxy_exempts_what_it_does_in_go() {
        for (server, no_proxy, expected) in [
            ("https://api.corp.test:6443", "", false),
            ("https://api.corp.test:6443", ",", false),
            ("https://api.corp.test:6443", "other.test, corp.test,", true),
            ("https://API.corp.test:6443", ".Corp.test", true),
            ("https://api.corp.test:6443", "*.corp.test", true),
            ("https://api.corp.test:6443", "*corp.test", false),
            ("https://corp.test", ".corp.test", false),
            ("https://corp.test", "corp.test:443", true),
            ("https://mycorp.test", "corp.test", false),
            ("https://api.corp.test:6443", "corp.test:443", false),
            ("https://api.corp.test:6443", "10.0.0.0/8,*", true),
            ("https://10.1.2.3:6443", "10.0.0.0/8", true),
            ("https://10.1.2.3:6443", "10.1.2.3:6443", true),
            (
                "https://10.1.2.3:6443",
                "10.1.2.3:443,2.3,10.*,<local>",
                false,
            ),
            ("https://[fd00::1]:6443", "fd00::/8", true),
            ("https://[fd00::1]:6443", "fd00:0::1", true),
            ("https://localhost:6443", "", true),
            ("https://127.0.0.2:6443", "", true),
            ("https://[::1]:6443", "", true),
        ] {
            assert_eq!(
                is_exempt(&server.parse().unwrap(), no_proxy),
                expected,
                "{server} {no_proxy}"
            );
        }
    }

    #[test]
    fn a_proxy_needs_no_scheme() {
        let server = Uri::from_static("https://api.corp.test");
        for (url, expected) in [
            ("proxy:3128", "http://proxy:3128/"),
            ("me:p%40ss@proxy:3128", "http://proxy:3128/"),
            ("socks5://proxy:1080", "socks5://proxy:1080/"),
        ] {
            assert_eq!(parse(url, &server).unwrap().uri(), expected);
        }
        assert!(parse("ftp://proxy", &server).is_err());
    }
}
