//! Looks at the certificate that a server presents, whoever has signed it and whatever it is for.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::aws_lc_rs::default_provider;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{DigitallySignedStruct, SignatureScheme};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::TlsConnector;

use super::{Tunnel, trusting};

const ANSWERS_WITHIN: Duration = Duration::from_secs(5);

impl Tunnel {
    pub async fn served_certificate(&self) -> Option<CertificateDer<'static>> {
        let witness = Arc::new(Witness::default());
        let mut tls = trusting("").with_no_client_auth();
        tls.dangerous().set_certificate_verifier(witness.clone());
        let connection = TcpStream::connect(self.address).await.ok()?;
        let handshake =
            TlsConnector::from(Arc::new(tls)).connect(self.address.ip().into(), connection);
        let _ = timeout(ANSWERS_WITHIN, handshake).await;
        witness.0.get().cloned()
    }
}

/// Notes the certificate, and accepts none.
#[derive(Debug, Default)]
struct Witness(OnceLock<CertificateDer<'static>>);

fn refusal<T>() -> Result<T, rustls::Error> {
    Err(rustls::Error::General("it was only looked at".into()))
}

impl ServerCertVerifier for Witness {
    fn verify_server_cert(
        &self,
        served: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        self.0.get_or_init(|| served.clone().into_owned());
        refusal()
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        refusal()
    }

    fn verify_tls13_signature(
        &self,
        _: &[u8],
        _: &CertificateDer,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        refusal()
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        default_provider()
            .signature_verification_algorithms
            .supported_schemes()
    }
}
