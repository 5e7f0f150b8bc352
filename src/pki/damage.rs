//! Keys that somebody has deleted or overwritten.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{
    BACKUP_KEY, CERT, Ca, Certificate, ENCRYPTION_KEY, KEY, Keys, Leaf, PrivateKey, TOKEN_KEY,
    TRUST, leaves,
};
use crate::error::Error;
use crate::spec::Spec;

impl Keys {
    /// Leaves out each lasting key that is damaged. It then counts as lost, and no run builds on it.
    pub fn without_damaged(mut self) -> Self {
        self.mend_encryption_key();
        let authorities = Ca::ALL.map(|ca| (ca.name(), self.is_whole(ca)));
        let others = [
            (ENCRYPTION_KEY, self.has_whole_encryption_key()),
            (
                TOKEN_KEY,
                PrivateKey::parse(self.get(TOKEN_KEY, "sa.key")).is_ok(),
            ),
            (
                BACKUP_KEY,
                self.get(BACKUP_KEY, "key").starts_with("AGE-SECRET-KEY-"),
            ),
        ];
        for (secret, _) in authorities
            .into_iter()
            .chain(others)
            .filter(|(_, is_whole)| !is_whole)
        {
            self.remove(secret);
        }
        self
    }

    fn is_whole(&self, ca: Ca) -> bool {
        Certificate::first_in(self.get(ca.name(), CERT)).is_ok_and(|certificate| {
            let key = PrivateKey::parse(self.get(ca.name(), KEY));
            !self.can_sign(ca) || key.and_then(|key| certificate.check_key(&key)).is_ok()
        })
    }

    /// The API server's file has a copy of the key.
    fn mend_encryption_key(&mut self) {
        let words = self
            .get(ENCRYPTION_KEY, "config.yaml")
            .split([' ', '\n', '"']);
        let copies = Vec::from_iter(words.filter(|word| is_a_key(word)).map(String::from));
        if let [copy] = copies.as_slice()
            && !is_a_key(self.get(ENCRYPTION_KEY, "key"))
        {
            self.set(ENCRYPTION_KEY, "key", copy);
        }
    }

    /// Where the API server's file names another key, there is no telling which one the data needs.
    fn has_whole_encryption_key(&self) -> bool {
        let [key, file] = ["key", "config.yaml"].map(|entry| self.get(ENCRYPTION_KEY, entry));
        is_a_key(key) && (file.contains(key) || !file.contains("secretbox"))
    }

    /// Takes the certificate of each lost CA from a Secret that trusts it. Its key stays lost.
    pub fn with_salvaged_authorities(&self, spec: &Spec) -> Self {
        let mut keys = self.clone();
        for leaf in leaves(spec) {
            let copy = Certificate::first_in(self.get(&leaf.secret(), TRUST));
            if let Ok(copy) = copy
                && !keys.has(leaf.ca.name(), CERT)
            {
                keys.set(leaf.ca.name(), CERT, copy.pem());
            }
        }
        keys
    }

    /// Each certificate that is missing or invalid, and why.
    pub fn faults(&self, spec: &Spec) -> Vec<(Leaf, Error)> {
        let fault = |leaf: Leaf| {
            self.check(&leaf, &self.issuers(leaf.ca))
                .err()
                .map(|fault| (leaf, fault))
        };
        leaves(spec).into_iter().filter_map(fault).collect()
    }
}

fn is_a_key(text: &str) -> bool {
    BASE64_STANDARD
        .decode(text)
        .is_ok_and(|key| key.len() == 32)
}
