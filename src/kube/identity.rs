//! The TLS side of a login: whom to trust, and what to present.

use std::sync::Arc;

use age::secrecy::ExposeSecret;
use base64::prelude::{BASE64_STANDARD, Engine};
use kube::config::AuthInfo;
use rustls::client::WantsClientCert;
use rustls::crypto::aws_lc_rs::{default_provider, sign::any_supported_type};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::{ClientConfig, ConfigBuilder, RootCertStore};

use crate::error::{Context, Result};

pub fn certificates(pem: &str) -> Vec<CertificateDer<'static>> {
    CertificateDer::pem_slice_iter(pem.as_bytes())
        .flatten()
        .collect()
}

/// Begins a client that trusts these CAs alone.
pub fn trusting(authorities: &str) -> ConfigBuilder<ClientConfig, WantsClientCert> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(certificates(authorities));
    ClientConfig::builder_with_provider(default_provider().into())
        .with_safe_default_protocol_versions()
        .expect("the provider has the usual versions")
        .with_root_certificates(roots)
}

/// Takes the client certificate out of a login, in a form that rustls presents without reading it.
///
/// rustls reads only X.509 v3, and some distributions still issue v1.
pub fn take_certificate(user: &mut AuthInfo) -> Result<Option<Arc<SingleCertAndKey>>> {
    let key_data = user.client_key_data.take();
    let key_data = key_data.as_ref().map(ExposeSecret::expose_secret);
    let key = content("client-key", key_data, user.client_key.take())?;
    let chain = user.client_certificate_data.take();
    let chain = content(
        "client-certificate",
        chain.as_deref(),
        user.client_certificate.take(),
    )?;
    if chain.is_empty() {
        return Ok(None);
    }
    let chain: Result<_, _> = CertificateDer::pem_slice_iter(&chain).collect();
    let chain = chain.or_bad_input("client-certificate")?;
    let key = PrivateKeyDer::from_pem_slice(&key).or_bad_input("client-key")?;
    let key = any_supported_type(&key).or_bad_input("client-key")?;
    Ok(Some(Arc::new(CertifiedKey::new(chain, key).into())))
}

fn content(field: &str, data: Option<&str>, file: Option<String>) -> Result<Vec<u8>> {
    match (
        data.filter(|data| !data.is_empty()),
        file.filter(|file| !file.is_empty()),
    ) {
        (Some(data), _) => BASE64_STANDARD.decode(unwrapped(data)).or_bad_input(field),
        (None, Some(file)) => std::fs::read(&file).or_bad_input(file),
        (None, None) => Ok(Vec::new()),
    }
}

/// Takes out of base64 the line breaks that Go passes over.
pub fn unwrapped(data: &str) -> String {
    data.replace(['\r', '\n'], "")
}
