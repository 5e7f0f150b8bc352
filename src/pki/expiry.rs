//! When an instance's certificates end.

use jiff::Timestamp;
use serde::Serialize;

use super::{CERT, Ca, Certificate, EXTERNAL_ETCD, Keys, leaves};

use crate::spec::Spec;

#[derive(Clone, Debug, Serialize)]
pub struct Expiry {
    pub name: String,
    pub expires: Timestamp,
}

impl Keys {
    /// Every certificate, the first to expire first.
    pub fn expiries(&self, spec: &Spec) -> Vec<Expiry> {
        let authorities = Ca::needed_by(spec)
            .into_iter()
            .map(|ca| (ca.name().to_owned(), ca.name().to_owned()));
        let all = authorities.chain(
            leaves(spec)
                .into_iter()
                .map(|leaf| (leaf.secret(), leaf.name)),
        );
        let external = (EXTERNAL_ETCD.to_owned(), EXTERNAL_ETCD.to_owned());
        let expiry = |(secret, name): (String, String)| {
            Some(Expiry {
                name,
                expires: Certificate::first_in(self.get(&secret, CERT))
                    .ok()?
                    .not_after(),
            })
        };
        let mut expiries: Vec<_> = all.chain([external]).filter_map(expiry).collect();
        expiries.sort_by_key(|expiry| expiry.expires);
        expiries
    }
}
