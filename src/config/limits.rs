//! Limits that catch a forgotten or mistyped unit.
//!
//! They hold for what a run gives, and not for what is stored: an instance must always open.
//! The limits of whole numbers are in the schema.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use jiff::SignedDuration;
use regex::Regex;

use super::{Overlay, Settings};
use crate::error::{Error, Result};

/// The least and the most of a quantity.
struct Limit(&'static str, &'static str);

/// etcd's write-ahead log alone starts at 128 MiB.
const CLAIM: Limit = Limit("256Mi", "64Ti");
const MEMORY: Limit = Limit("8Mi", "4Ti");
const CPU: Limit = Limit("1m", "256");
const VALIDITY: RangeInclusive<SignedDuration> =
    SignedDuration::from_secs(30)..=SignedDuration::from_hours(100 * 365 * 24);

impl Limit {
    /// The fault of a quantity that is out of bounds.
    fn check(&self, key: &str, text: &str) -> Option<Error> {
        let Self(least, most) = self;
        let allowed = quantity(least)?..=quantity(most)?;
        let cause = format!("must be from {least} to {most}, not {text:?}");
        (!allowed.contains(&quantity(text)?)).then(|| Error::bad_input(cause).about(key))
    }
}

/// Refuses each value that is beyond its limit. `given` has the settings as they were typed.
pub(super) fn check(settings: &Settings, given: &Overlay) -> Result {
    let mut faults = Vec::new();
    if let Some(size) = &settings.etcd.size {
        faults.extend(CLAIM.check("etcd.size", size));
    }
    if let Some(validity) = settings.certificates.validity
        && !VALIDITY.contains(&validity)
    {
        let typed = given.get("certificates.validity").unwrap_or_default();
        let cause = format!("must be from 30s to 100y, not {typed:?}");
        faults.push(Error::bad_input(cause).about("certificates.validity"));
    }
    for (component, pods) in &settings.components {
        for (field, amount) in pods.amounts() {
            let limit = match field.rsplit('.').next() {
                // Zero asks for no reservation, or for no limit.
                _ if quantity(amount) == Some(0.0) => continue,
                Some("memory") => MEMORY,
                Some("cpu") => CPU,
                _ => continue,
            };
            faults.extend(limit.check(&format!("components.{component}.{field}"), amount));
        }
    }
    Error::all(faults)
}

/// The amount that a Kubernetes quantity stands for.
pub fn quantity(text: &str) -> Option<f64> {
    static QUANTITY: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^([0-9]*\.?[0-9]+)([KMGTPE]i|[numkMGTPE]|e[0-9]+|)$").expect("a valid pattern")
    });
    let (_, [number, unit]) = QUANTITY.captures(text)?.extract();
    let power = |units: &[&str]| Some(units.iter().position(|known| *known == unit)? as i32);
    let binary = power(&["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"]).map(|n| 1024f64.powi(n));
    let decimal =
        power(&["n", "u", "m", "", "k", "M", "G", "T", "P", "E"]).map(|n| 1e3f64.powi(n - 3));
    match binary.or(decimal) {
        Some(factor) => Some(number.parse::<f64>().ok()? * factor),
        None => text.parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quantity_has_the_amount_of_its_unit() {
        for (text, amount) in [
            ("10", Some(10.0)),
            ("500m", Some(0.5)),
            ("1.5Ki", Some(1536.0)),
            ("2G", Some(2e9)),
            ("1e3", Some(1e3)),
            ("5GB", None),
            ("-1", None),
        ] {
            assert_eq!(quantity(text), amount, "{text}");
        }
    }
}
