//! Are the keys there, are the certificates valid, and for how long?

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::Timestamp;

use crate::error::{Error, Result};
use crate::object::Kind;
use crate::pki::{CERT, Ca, EXTERNAL_ETCD, Keys};
use crate::record::Record;
use crate::spec::Spec;
use crate::ui::text::some_of;

pub fn are_valid(record: &Record, spec: &Spec, keys: &Keys) -> Result {
    none_is_lost(record, spec, keys)?;
    let instance = &spec.instance;
    let external = &spec.settings.etcd.external;
    let needs_login = spec.settings.has_external_etcd() && external.secret.is_none();
    (!needs_login || keys.has(EXTERNAL_ETCD, CERT)).ok_or_else(|| {
        let init = instance.command("init");
        Error::failed("is gone or damaged")
            .about(instance.id(Kind::SECRET, EXTERNAL_ETCD))
            .fix(format!(
                "run `{init}` with the three --external-etcd-*-path files"
            ))
    })?;
    last_for(spec, keys, Duration::ZERO)?;
    Error::all(keys.faults(spec).into_iter().map(|(leaf, fault)| {
        let (cause, init) = (fault.headline(), instance.command("init"));
        let fix = match keys.can_sign(leaf.ca) {
            true => format!("run `{init}`"),
            false => format!("run `{init} --cert-dir FOLDER`"),
        };
        Error::failed(format!("has no valid certificate: {cause}"))
            .about(instance.id(Kind::SECRET, &leaf.secret()))
            .fix(fix)
    }))
}

/// Fails for each key that the data needs, and that no run could make anew.
pub fn none_is_lost(record: &Record, spec: &Spec, keys: &Keys) -> Result {
    let instance = &spec.instance;
    let lost = keys
        .lost(spec)
        .into_iter()
        .filter(|_| spec.placement.has_data);
    let can_rotate = keys.with_salvaged_authorities(spec).lost(spec).is_empty();
    let put_back = |file: &str| instance.command(&format!("restore --keys-only --from {file}"));
    let rotate = instance.command("certs rotate-ca");
    let fix = match (&record.last_backup, can_rotate) {
        (Some(_), true) => format!(
            "run `{}` with a backup, or move to new CAs with `{rotate}`",
            put_back("FILE")
        ),
        (None, true) => format!(
            "run `{rotate}`, or with a backup at hand `{}`",
            put_back("FILE")
        ),
        (_, false) => format!(
            "run `{}` with a backup; a purge discards the data",
            put_back("FILE")
        ),
    };
    Error::all(lost.map(|secret| {
        Error::refused("is gone or damaged")
            .about(instance.id(Kind::SECRET, secret))
            .fix(&fix)
    }))
}

/// Fails for the certificates that end within `time`, with one line for all that one command renews.
pub fn last_for(spec: &Spec, keys: &Keys, time: Duration) -> Result {
    let now = Timestamp::now();
    let limit = now.saturating_add(time).unwrap_or(Timestamp::MAX);
    let mut ending: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for each in keys
        .expiries(spec)
        .into_iter()
        .filter(|each| each.expires < limit)
    {
        let command = match each.name.as_str() {
            name if Ca::ALL.iter().any(|ca| ca.name() == name) => "certs rotate-ca",
            EXTERNAL_ETCD => {
                "init --external-etcd-ca-cert-path FILE --external-etcd-client-cert-path FILE --external-etcd-client-key-path FILE"
            }
            _ => "certs renew",
        };
        ending.entry(command).or_default().push(each);
    }
    // A rotation renews all the others too.
    let Some((command, ending)) = ending.pop_last() else {
        return Ok(());
    };
    let first = ending[0].expires;
    let verb = if first < now { "expired" } else { "expires" };
    Err(Error::failed(format!("{verb} on {first}"))
        .about(some_of(ending.iter().map(|each| &each.name)))
        .fix(format!("run `{}`", spec.instance.command(command))))
}
