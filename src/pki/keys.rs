//! All of an instance's keys, laid out as its Secrets are.

use std::collections::BTreeMap;

use age::secrecy::ExposeSecret;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Ca, Certificate, Leaf, PrivateKey, Supplied, issue, leaves};
use crate::error::{Error, Result};
use crate::files;
use crate::instance::Instance;
use crate::object::{Fields, Object, base64};
use crate::spec::Spec;

pub const CERT: &str = "tls.crt";
pub const KEY: &str = "tls.key";
pub const TRUST: &str = "ca.crt";
/// The certificates above a CA that is an intermediate.
pub(super) const PARENTS: &str = "parents.crt";
/// The CA before a rotation, with its parents. It is trusted, but signs nothing.
const RETIRING: &str = "retiring.crt";
/// Present where the CA is the user's.
pub(super) const SUPPLIED: &str = "supplied";

pub const TOKEN_KEY: &str = "token-key";
pub const ENCRYPTION_KEY: &str = "encryption-key";
pub const BACKUP_KEY: &str = "backup-key";
pub const EXTERNAL_ETCD: &str = "external-etcd";

/// Secrets by the suffix of their name. It has no `Debug`, so that it can't end up in a log.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Keys(BTreeMap<String, BTreeMap<String, String>>);

/// Which certificates to replace although they still work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Renewal {
    #[default]
    None,
    EndingWithin(SignedDuration),
    /// Those that karmadm has issued, and any other that ends this soon.
    OwnOrEndingWithin(SignedDuration),
    /// Leaves the one that clients outside the host verify.
    AllButApiServer,
    All,
}

impl Keys {
    pub fn from_secrets<'a>(
        instance: &Instance,
        secrets: impl Iterator<Item = &'a Object>,
    ) -> Self {
        let mut keys = Self::default();
        for secret in secrets {
            let suffix = secret
                .name()
                .strip_prefix(&instance.object_name(""))
                .unwrap_or_default();
            for (key, _) in secret.entries("/data") {
                keys.set(suffix, key, secret.secret_text(key).unwrap_or_default());
            }
        }
        keys
    }

    /// One entry of a Secret, or nothing.
    pub fn get(&self, secret: &str, key: &str) -> &str {
        self.0
            .get(secret)
            .and_then(|entries| entries.get(key))
            .map_or("", String::as_str)
    }

    pub fn set(&mut self, secret: &str, key: &str, value: impl Into<String>) {
        self.0
            .entry(secret.to_owned())
            .or_default()
            .insert(key.to_owned(), value.into());
    }

    pub fn has(&self, secret: &str, key: &str) -> bool {
        !self.get(secret, key).is_empty()
    }

    /// What is stored for a CA.
    pub fn authority(&self, ca: Ca) -> Vec<(&'static str, &str)> {
        let entries =
            [CERT, KEY, PARENTS, RETIRING, SUPPLIED].map(|key| (key, self.get(ca.name(), key)));
        entries
            .into_iter()
            .filter(|(key, value)| *key == CERT || !value.is_empty())
            .collect()
    }

    pub fn can_sign(&self, ca: Ca) -> bool {
        self.has(ca.name(), KEY)
    }

    /// Whether a CA of karmadm's own is here without its key.
    pub fn is_salvaged(&self, ca: Ca) -> bool {
        self.has(ca.name(), CERT) && !self.can_sign(ca) && !self.has(ca.name(), SUPPLIED)
    }

    pub fn remove(&mut self, secret: &str) {
        self.0.remove(secret);
    }

    pub(super) fn issuers(&self, ca: Ca) -> Vec<Certificate> {
        [CERT, RETIRING]
            .iter()
            .filter_map(|key| Certificate::first_in(self.get(ca.name(), key)).ok())
            .collect()
    }

    /// The CAs whose clients may log in. Not their parents, which sign for others as well.
    pub fn trust(&self, ca: Ca) -> String {
        self.issuers(ca).iter().map(Certificate::pem).collect()
    }

    /// What clients outside the host verify the server by: some need the chain up to its root.
    pub fn public_trust(&self) -> String {
        [CERT, PARENTS, RETIRING]
            .map(|key| self.get(Ca::Karmada.name(), key))
            .concat()
    }

    /// The Secrets that existing data needs, and that are not here.
    pub fn lost(&self, spec: &Spec) -> Vec<&'static str> {
        let authorities = Ca::needed_by(spec).into_iter().map(|ca| (ca.name(), CERT));
        let needed = authorities.chain([(ENCRYPTION_KEY, "key"), (TOKEN_KEY, "sa.key")]);
        needed
            .filter(|(secret, key)| !self.has(secret, key))
            .map(|(secret, _)| secret)
            .collect()
    }

    /// Adds whatever `spec` needs and these keys lack. What is valid stays, except for `renewal`.
    pub fn completed(&self, spec: &Spec, supplied: &Supplied, renewal: Renewal) -> Result<Keys> {
        let mut keys = self.clone();
        for ca in Ca::needed_by(spec) {
            if !keys.has(ca.name(), CERT) || (supplied.has(ca) && !spec.placement.has_data) {
                keys.replace_authority(ca, supplied)?;
            } else if supplied.has(ca)
                && supplied.keys.get(ca.name(), CERT) != keys.get(ca.name(), CERT)
            {
                return Err(
                    Error::refused("the given CA is not the one that this instance uses")
                        .about(ca.name())
                        .fix(format!(
                            "move to it with `{}`",
                            spec.instance.command("certs rotate-ca")
                        )),
                );
            } else if supplied.keys.has(ca.name(), KEY) {
                keys.set(ca.name(), KEY, supplied.keys.get(ca.name(), KEY));
            }
        }
        let renewed: Vec<_> = leaves(spec)
            .iter()
            .map(|leaf| keys.renew(spec, leaf, supplied, renewal))
            .collect();
        Error::any(renewed)?;
        if let Some(external) = supplied.keys.0.get(EXTERNAL_ETCD) {
            keys.0.insert(EXTERNAL_ETCD.into(), external.clone());
        }
        keys.add_lasting_keys()?;
        Ok(keys)
    }

    /// The keys that no renewal replaces: tokens, stored data and backups depend on them.
    fn add_lasting_keys(&mut self) -> Result {
        if !self.has(TOKEN_KEY, "sa.key") {
            self.set(TOKEN_KEY, "sa.key", PrivateKey::generate().pem);
        }
        self.set(
            TOKEN_KEY,
            "sa.pub",
            PrivateKey::parse(self.get(TOKEN_KEY, "sa.key"))?.public_pem(),
        );
        if !self.has(ENCRYPTION_KEY, "key") {
            self.set(ENCRYPTION_KEY, "key", base64(files::random::<32>()));
        }
        if !self.has(BACKUP_KEY, "key") {
            self.set(
                BACKUP_KEY,
                "key",
                age::pq::Identity::generate().to_string().expose_secret(),
            );
        }
        Ok(())
    }

    fn replace_authority(&mut self, ca: Ca, supplied: &Supplied) -> Result {
        self.0.remove(ca.name());
        if let Some(given) = supplied.keys.0.get(ca.name()) {
            self.0.insert(ca.name().into(), given.clone());
        } else {
            let (certificate, key) = issue::authority(ca)?;
            self.set(ca.name(), CERT, certificate.pem());
            self.set(ca.name(), KEY, key.pem);
        }
        Ok(())
    }

    fn renew(&mut self, spec: &Spec, leaf: &Leaf, supplied: &Supplied, renewal: Renewal) -> Result {
        let (secret, ca) = (leaf.secret(), leaf.ca.name());
        let (is_given, can_sign) = (supplied.keys.has(&secret, CERT), self.can_sign(leaf.ca));
        let current = self.check(leaf, &self.issuers(leaf.ca));
        let is_due = match (&current, renewal) {
            (Err(_), _) | (_, Renewal::All) => true,
            (_, Renewal::AllButApiServer) => leaf.name != "apiserver",
            // Agents may not trust the new CA yet.
            (_, Renewal::EndingWithin(_)) if self.is_rotating() && leaf.name == "apiserver" => {
                false
            }
            (Ok(current), Renewal::OwnOrEndingWithin(_)) if can_sign && current.is_own() => true,
            (Ok(current), Renewal::EndingWithin(time) | Renewal::OwnOrEndingWithin(time)) => {
                is_given || can_sign && current.not_after() < Timestamp::now() + time
            }
            (_, Renewal::None) => is_given && !self.is_rotating(),
        };
        let (chain, key) = if !is_due {
            return Ok(());
        } else if is_given {
            (
                supplied.keys.get(&secret, CERT).to_owned(),
                supplied.keys.get(&secret, KEY).to_owned(),
            )
        } else if can_sign {
            self.issue(spec, leaf)?
        } else {
            let why = current
                .err()
                .map(|error| format!(" ({error})"))
                .unwrap_or_default();
            return Err(Error::refused(format!(
                "needs a new certificate{why}, and karmadm has no key for {ca}"
            ))
            .about(&leaf.name)
            .fix("pass --cert-dir with the certificates that `karmadm certs request` lists"));
        };
        self.set(&secret, CERT, chain);
        self.set(&secret, KEY, key);
        Ok(())
    }

    fn issue(&self, spec: &Spec, leaf: &Leaf) -> Result<(String, String)> {
        let ca = leaf.ca.name();
        let chain = Certificate::chain_in(&[CERT, PARENTS].map(|key| self.get(ca, key)).concat())?;
        Error::any(chain.iter().map(Certificate::check_dates)).map_err(|error| {
            error.about(ca).fix(format!(
                "move to a new CA with `{}`",
                spec.instance.command("certs rotate-ca")
            ))
        })?;
        let validity = spec.settings.validity();
        let wanted = Timestamp::now()
            .checked_add(validity)
            .unwrap_or(Timestamp::MAX);
        let until = chain
            .iter()
            .map(Certificate::not_after)
            .fold(wanted, Timestamp::min);
        let (certificate, key) = issue::leaf(
            leaf,
            &chain[0],
            &PrivateKey::parse(self.get(ca, KEY))?,
            until,
        )?;
        let intermediates = chain.iter().filter(|parent| !parent.is_signed_by(parent));
        Ok((
            [&certificate]
                .into_iter()
                .chain(intermediates)
                .map(Certificate::pem)
                .collect(),
            key.pem,
        ))
    }

    /// Checks the stored certificate for `leaf`: its key, its chain up to one of `issuers`, dates, names and usages.
    pub(super) fn check(&self, leaf: &Leaf, issuers: &[Certificate]) -> Result<Certificate> {
        if !self.has(&leaf.secret(), CERT) {
            return Err(Error::refused("there is none"));
        }
        let chain = Certificate::chain_in(self.get(&leaf.secret(), CERT))?;
        let known = [&chain[1..], issuers].concat();
        let path = chain[0].path_through(&known);
        let anchored = match path[1..].iter().position(|link| issuers.contains(link)) {
            Some(anchor) => Error::any(path[1..=anchor + 1].iter().map(|link| link.check_is_ca())),
            None => Err(Error::refused(format!(
                "is not signed by {}",
                leaf.ca.name()
            ))),
        };
        let key = PrivateKey::parse(self.get(&leaf.secret(), KEY))
            .and_then(|key| chain[0].check_key(&key));
        Error::any([
            anchored,
            key,
            chain[0].check_dates(),
            chain[0].check_serves_as(leaf),
        ])?;
        Ok(chain[0].clone())
    }

    /// Just one of the Secrets.
    pub fn only(&self, secret: &str) -> Keys {
        let mut keys = self.clone();
        keys.0.retain(|name, _| name == secret);
        keys
    }

    /// These Secrets, and those of `others` that are not among them.
    pub fn or(&self, others: &Keys) -> Keys {
        Self(others.0.clone().into_iter().chain(self.0.clone()).collect())
    }

    /// A CA that only `others` have, and that is not the one which these certificates trust.
    pub fn distrusted_in(&self, spec: &Spec, others: &Keys) -> Option<Ca> {
        let distrusts = |leaf: &Leaf| {
            let trust = self.get(&leaf.secret(), TRUST);
            let is_lost = !self.has(leaf.ca.name(), CERT);
            is_lost && !trust.is_empty() && !trust.contains(others.get(leaf.ca.name(), CERT))
        };
        leaves(spec).into_iter().find(distrusts).map(|leaf| leaf.ca)
    }

    /// With a login for a pull-mode member's agent, in the Secret `agent-cert`.
    pub fn with_agent(&self, spec: &Spec, leaf: &Leaf) -> Result<Keys> {
        let mut keys = self.clone();
        keys.renew(spec, leaf, &Supplied::default(), Renewal::All)?;
        Ok(keys)
    }

    pub fn is_rotating(&self) -> bool {
        self.0.values().any(|secret| secret.contains_key(RETIRING))
    }

    /// Gives each CA a successor, and keeps trusting the old one. A CA that has one already stays.
    pub fn with_new_authorities(&self, spec: &Spec, supplied: &Supplied) -> Result<Keys> {
        let mut keys = self.clone();
        for ca in Ca::needed_by(spec)
            .into_iter()
            .filter(|ca| !self.has(ca.name(), RETIRING))
        {
            if self.has(ca.name(), SUPPLIED) && !supplied.has(ca) {
                return Err(Error::refused("is your own CA, so karmadm can't make its successor")
                    .about(ca.name())
                    .fix("give the new one with --ca-cert-file and --ca-key-file, --ca-secret or --cert-dir"));
            }
            keys.replace_authority(ca, supplied)?;
            keys.set(
                ca.name(),
                RETIRING,
                [CERT, PARENTS].map(|key| self.get(ca.name(), key)).concat(),
            );
        }
        Ok(keys)
    }

    pub fn without_retiring_authorities(&self) -> Keys {
        let mut keys = self.clone();
        keys.0
            .values_mut()
            .for_each(|secret| drop(secret.remove(RETIRING)));
        keys
    }
}
