//! The cluster IPs of an instance that was just purged.
//!
//! Cluster DNS gives them out for a while longer, and the programs of a new instance would call them in vain. The record
//! is gone by then, so they are kept on the workstation.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use serde_json::json;

use super::{LiveState, Session};
use crate::files::{self, MIB};

/// CoreDNS usually caches for 30 seconds.
const OF_USE_FOR: Duration = Duration::from_secs(300);

pub fn keep(session: &Session, live: &LiveState) {
    let addresses = live.service_addresses();
    if !addresses.is_empty() {
        let text = json!(addresses).to_string();
        session.sources.cache.write(&name(session), text.as_bytes());
    }
}

pub fn recall(session: &Session) -> Option<BTreeMap<String, IpAddr>> {
    let (cache, name) = (&session.sources.cache, name(session));
    cache.age(&name).filter(|age| *age < OF_USE_FOR)?;
    serde_json::from_slice(&cache.read(&name, MIB)?).ok()
}

fn name(Session { host, instance, .. }: &Session) -> String {
    let place = files::sha256(format!("{} {instance}", host.name));
    format!("addresses-{}.json", &place[..16])
}
