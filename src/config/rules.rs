//! What each kind of text in the settings must look like.

use std::net::IpAddr;

use url::Url;

use super::limits::quantity;
use crate::backup::Place;
use crate::instance::{self, is_dns_label, is_dns_name};
use crate::release::Image;

/// What a text must be, and the test of it.
pub struct Rule(pub &'static str, pub fn(&str) -> bool);

pub const DNS_NAME: Rule = Rule("a DNS name", is_dns_name);
pub const SERVER_NAME: Rule = Rule("a DNS name", is_server_name);
pub const HOST: Rule = Rule("an IP address or a DNS name", is_host);
pub const ENDPOINT: Rule = Rule("a URL like https://example.com:8443", is_https_origin);
pub const ETCD_URL: Rule = Rule("a URL like https://etcd.example.com:2379", is_https_origin);
pub const MEMBER: Rule = Rule("a member cluster's name", is_dns_label);
/// Karmada's own limit, which leaves room in the name of the member's namespace.
pub const NEW_MEMBER: Rule = Rule(
    "a name of up to 48 of a-z, 0-9 and -, that doesn't end in impersonator",
    |name| is_dns_label(name) && name.len() <= 48 && !name.ends_with("impersonator"),
);
pub const OBJECT_NAME: Rule = Rule("an object's name, of a-z, 0-9, - and .", is_dns_name);
pub const SIZE: Rule = Rule("a size like 5Gi", is_quantity);
pub const QUANTITY: Rule = Rule("a quantity like 100m or 256Mi", is_quantity);
pub const FOLDER: Rule = Rule("an absolute path with no ..", is_absolute);
pub const KEY_PREFIX: Rule = Rule("a path like /karmada", is_absolute);
pub const ARGUMENT: Rule = Rule("an argument like --name=value", |arg| arg.starts_with('-'));
pub const LABEL_KEY: Rule = Rule("a key like example.com/name", is_label_key);
pub const LABEL_VALUE: Rule = Rule("up to 63 letters, digits, -, _ and .", is_label_value);
pub const FREE_LABEL: Rule = Rule(
    "a label that karmadm doesn't find its pods by",
    is_free_label,
);
pub const IMAGE: Rule = Rule("an image like example.com/name:tag", is_image);
pub const REPOSITORY: Rule = Rule(
    "an image with no tag, like example.com/name",
    |repository| is_image(&format!("{repository}:tag")),
);
pub const REGISTRY: Rule = Rule("a registry and path like example.com/mirror", |registry| {
    is_image(&format!("{}/name", registry.trim_end_matches('/')))
});
pub const PREFIX: Rule = Rule("a prefix like s3://bucket/karmada/", |text| {
    text.parse()
        .is_ok_and(|place: Place| matches!(place, Place::Store(_)) && place.is_folder())
});
pub const TAG: Rule = Rule("a tag like v1.35.2", |tag| is_image(&format!("name:{tag}")));

fn is_server_name(name: &str) -> bool {
    is_dns_name(&name.trim_prefix("*.").to_lowercase())
}

fn is_absolute(path: &str) -> bool {
    path.starts_with('/') && !path.split('/').any(|part| part == "..")
}

fn is_image(text: &str) -> bool {
    Image::parse(text).is_ok()
}

fn is_free_label(key: &str) -> bool {
    let ours = [
        instance::MANAGED_BY,
        instance::INSTANCE,
        instance::COMPONENT,
        instance::WORKLOAD,
    ];
    !ours.contains(&key)
}

fn is_label_value(value: &str) -> bool {
    value.is_empty() || is_label_word(value)
}

fn is_host(text: &str) -> bool {
    text.parse::<IpAddr>().is_ok() || is_dns_name(text)
}

fn is_https_origin(text: &str) -> bool {
    let is_bare = |url: Url| {
        url.scheme() == "https"
            && url.as_str() == format!("{}/", url.origin().ascii_serialization())
    };
    Url::parse(text).is_ok_and(is_bare)
}

pub fn is_proxy(text: &str) -> bool {
    Url::parse(text).is_ok_and(|url| ["http", "https", "socks5"].contains(&url.scheme()))
        && !text.contains('@')
}

fn is_quantity(text: &str) -> bool {
    quantity(text).is_some()
}

fn is_label_key(key: &str) -> bool {
    key.split_once('/')
        .map_or(is_label_word(key), |(prefix, name)| {
            is_dns_name(prefix) && is_label_word(name)
        })
}

fn is_label_word(word: &str) -> bool {
    is_dns_label(&word.to_ascii_lowercase().replace(['.', '_'], "-"))
}
