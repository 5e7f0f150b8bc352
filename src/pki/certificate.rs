//! Reads certificates and keys, and says what is wrong with them.

use std::net::IpAddr;

use jiff::Timestamp;
use pem::{EncodeConfig, LineEnding, Pem};
use rcgen::KeyPair;
use x509_parser::prelude::{FromDer, GeneralName, X509Certificate};

use super::{Leaf, Usage};
use crate::error::{Error, Result};
use crate::files;

/// More than an operating system trusts.
const MOST_IN_A_FILE: usize = 256;
const LONGEST_CHAIN: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    der: Vec<u8>,
    /// Kept apart, so that the search for an issuer parses nothing.
    subject: Vec<u8>,
    issuer: Vec<u8>,
}

impl Certificate {
    pub fn from_der(der: Vec<u8>) -> Result<Self> {
        let (_, x509) = X509Certificate::from_der(&der)
            .map_err(|_| Error::bad_input("is not an X.509 certificate"))?;
        let [subject, issuer] = [x509.subject(), x509.issuer()].map(|name| name.as_raw().to_vec());
        Ok(Self {
            der,
            subject,
            issuer,
        })
    }

    /// Every certificate in PEM text, the most junior first.
    pub fn chain_in(text: &str) -> Result<Vec<Self>> {
        let blocks = blocks(text)?
            .into_iter()
            .filter(|block| block.tag() == "CERTIFICATE");
        let mut chain = blocks
            .map(|block| Self::from_der(block.into_contents()))
            .collect::<Result<Vec<_>>>()?;
        if chain.is_empty() {
            return Err(Error::bad_input("holds no certificate")
                .fix("give a PEM file with BEGIN CERTIFICATE"));
        }
        if chain.len() > MOST_IN_A_FILE {
            return Err(Error::bad_input(format!(
                "holds more than the limit of {MOST_IN_A_FILE} certificates"
            )));
        }
        let all = chain.clone();
        chain.sort_by_cached_key(|certificate| {
            std::cmp::Reverse(certificate.path_through(&all).len())
        });
        chain.dedup();
        Ok(chain)
    }

    pub fn first_in(text: &str) -> Result<Self> {
        Ok(Self::chain_in(text)?.remove(0))
    }

    pub(super) fn x509(&self) -> X509Certificate<'_> {
        X509Certificate::from_der(&self.der)
            .expect("it was parsed when it was made")
            .1
    }

    pub fn pem(&self) -> String {
        encode(&Pem::new("CERTIFICATE", self.der.clone()))
    }

    pub fn subject(&self) -> String {
        self.x509().subject().to_string()
    }

    /// Whether karmadm has issued it. Its library makes the serial number of the public key's hash.
    pub fn is_own(&self) -> bool {
        let x509 = self.x509();
        let hash = files::sha256(&x509.public_key().subject_public_key.data);
        hex::encode(x509.raw_serial()).ends_with(&hash[4..40])
    }

    pub fn not_after(&self) -> Timestamp {
        Timestamp::from_second(self.x509().validity().not_after.timestamp())
            .unwrap_or(Timestamp::MAX)
    }

    pub fn is_signed_by(&self, issuer: &Certificate) -> bool {
        self.issuer == issuer.subject
            && self
                .x509()
                .verify_signature(Some(issuer.x509().public_key()))
                .is_ok()
    }

    /// Itself, its issuer, that one's issuer and so on, as far as `others` has them.
    pub fn path_through<'a>(&'a self, others: &'a [Certificate]) -> Vec<&'a Certificate> {
        let mut path = vec![self];
        while path.len() < LONGEST_CHAIN
            && let Some(parent) = others
                .iter()
                .find(|other| !path.contains(other) && path[path.len() - 1].is_signed_by(other))
        {
            path.push(parent);
        }
        path
    }

    pub fn check_dates(&self) -> Result {
        let (x509, now) = (self.x509(), Timestamp::now());
        let fault = match x509.validity() {
            _ if self.not_after() < now => format!("expired on {}", self.not_after()),
            dates if dates.not_before.timestamp() > now.as_second() => {
                format!("is not valid until {}", dates.not_before)
            }
            _ => return Ok(()),
        };
        Err(Error::refused(format!("\"{}\" {fault}", self.subject())))
    }

    pub fn check_is_ca(&self) -> Result {
        let x509 = self.x509();
        let may_sign = x509
            .key_usage()
            .ok()
            .flatten()
            .is_none_or(|usage| usage.value.key_cert_sign());
        if !x509.is_ca() || !may_sign {
            return Err(Error::refused(format!(
                "\"{}\" is not a CA: it lacks CA:TRUE or keyCertSign",
                self.subject()
            )));
        }
        self.check_dates()
    }

    pub fn check_key(&self, key: &PrivateKey) -> Result {
        if self.x509().public_key().subject_public_key.data != key.pair.public_key_raw() {
            return Err(Error::refused(format!(
                "the key does not belong to \"{}\"",
                self.subject()
            )));
        }
        Ok(())
    }

    /// Checks that it can do the job of `leaf`.
    pub fn check_serves_as(&self, leaf: &Leaf) -> Result {
        let x509 = self.x509();
        let mut faults = Vec::new();
        let extended = x509
            .extended_key_usage()
            .ok()
            .flatten()
            .map(|extension| extension.value);
        for usage in leaf.usages {
            let has = extended.is_none_or(|has| {
                has.any
                    || if *usage == Usage::Server {
                        has.server_auth
                    } else {
                        has.client_auth
                    }
            });
            faults.extend((!has).then(|| format!("lacks the usage {}", usage.name())));
        }
        faults.extend(
            leaf.names
                .iter()
                .filter(|name| !self.covers(name))
                .map(|name| format!("lacks the name {name}")),
        );
        // The subject of a client is who it logs in as.
        if leaf.usages == [Usage::Client] && leaf.ca != super::Ca::Etcd {
            if !x509
                .subject()
                .iter_common_name()
                .any(|name| name.as_str() == Ok(&leaf.common_name))
            {
                faults.push(format!("needs CN={}", leaf.common_name));
            }
            let is_in = |group: &str| {
                x509.subject()
                    .iter_organization()
                    .any(|name| name.as_str() == Ok(group))
            };
            match leaf.organization {
                Some(group) if !is_in(group) => faults.push(format!("needs O={group}")),
                None if is_in("system:masters") => {
                    faults.push("must not have O=system:masters".into())
                }
                _ => {}
            }
        }
        if leaf.name == "etcd-peer"
            && x509
                .subject_alternative_name()
                .is_ok_and(|names| names.is_some())
        {
            faults.push(
                "must have no alternative names: etcd would match them against the pod's address"
                    .into(),
            );
        }
        Error::all(faults.into_iter().map(Error::refused))
    }

    /// Its DNS names and addresses.
    pub fn names(&self) -> Vec<String> {
        let x509 = self.x509();
        let name = |name: &GeneralName| match name {
            GeneralName::DNSName(name) => Some(name.to_lowercase()),
            GeneralName::IPAddress(bytes) => {
                let four = <[u8; 4]>::try_from(*bytes).map(IpAddr::from);
                four.or_else(|_| <[u8; 16]>::try_from(*bytes).map(IpAddr::from))
                    .ok()
                    .map(|address| address.to_string())
            }
            _ => None,
        };
        x509.subject_alternative_name()
            .ok()
            .flatten()
            .iter()
            .flat_map(|all| &all.value.general_names)
            .filter_map(name)
            .collect()
    }

    fn covers(&self, wanted: &str) -> bool {
        let wildcard = wanted
            .split_once('.')
            .map(|(_, domain)| format!("*.{domain}"))
            .unwrap_or_default();
        let address = wanted.parse::<IpAddr>().map(|address| address.to_string());
        self.names().iter().any(|name| {
            address
                .as_ref()
                .map_or(*name == wanted || *name == wildcard, |address| {
                    name == address
                })
        })
    }
}

pub struct PrivateKey {
    /// As it was given: rcgen would label a PKCS#1 or SEC1 key as PKCS#8 without converting it.
    pub pem: String,
    pub(super) pair: KeyPair,
}

impl PrivateKey {
    pub fn generate() -> Self {
        let pair = KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)
            .expect("P-256 is always available");
        Self {
            pem: pair.serialize_pem().replace("\r\n", "\n"),
            pair,
        }
    }

    pub fn parse(text: &str) -> Result<Self> {
        if text.contains("BEGIN ENCRYPTED PRIVATE KEY") || text.contains("4,ENCRYPTED") {
            return Err(Error::bad_input("the key is encrypted")
                .fix("decrypt it: openssl pkey -in FILE -out plain.key"));
        }
        let block = blocks(text)?
            .into_iter()
            .find(|block| block.tag().ends_with("PRIVATE KEY"));
        let pem =
            encode(&block.ok_or_else(|| Error::bad_input("holds no private key in PEM form"))?);
        let pair = KeyPair::from_pem(&pem).map_err(|_| {
            Error::bad_input("the key is damaged, or is neither ECDSA nor RSA of 2048 bits or more")
        })?;
        Ok(Self { pem, pair })
    }

    pub fn public_pem(&self) -> String {
        self.pair.public_key_pem().replace("\r\n", "\n")
    }
}

fn blocks(text: &str) -> Result<Vec<Pem>> {
    pem::parse_many(text).map_err(|_| Error::bad_input("holds a damaged PEM block"))
}

fn encode(block: &Pem) -> String {
    pem::encode_config(block, EncodeConfig::new().set_line_ending(LineEnding::LF))
}
