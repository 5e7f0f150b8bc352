//! Image registries, with Docker's or Podman's logins.

mod login;

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};

use futures::TryStreamExt;
use futures::future::try_join_all;
use indicatif::ProgressBar;
use oci_client::client::{ClientConfig, ClientProtocol};
use oci_client::errors::{OciDistributionError as Fault, OciErrorCode};
use oci_client::manifest::{
    IMAGE_MANIFEST_LIST_MEDIA_TYPE, IMAGE_MANIFEST_MEDIA_TYPE, OCI_IMAGE_INDEX_MEDIA_TYPE,
    OCI_IMAGE_MEDIA_TYPE,
};

use oci_client::RegistryOperation::{self, Pull, Push};
use oci_client::{Client, Reference};
use serde_json::{Value, json};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_util::io::ReaderStream;

use crate::engine::Permit;
use crate::error::{Context, Error, Result, root_cause};
use crate::files;
use crate::object::Fields;

const CONNECT_WITHIN: Duration = Duration::from_secs(10);
const MANIFEST_TYPES: [&str; 4] = [
    OCI_IMAGE_MEDIA_TYPE,
    OCI_IMAGE_INDEX_MEDIA_TYPE,
    IMAGE_MANIFEST_MEDIA_TYPE,
    IMAGE_MANIFEST_LIST_MEDIA_TYPE,
];

#[derive(Clone)]
pub struct Registries(Client);

/// An image's manifest, or an index of those for several platforms.
#[derive(Clone)]
pub struct Manifest {
    pub bytes: Vec<u8>,
    pub json: Value,
}

impl Manifest {
    pub fn parse(bytes: Vec<u8>) -> Result<Self> {
        Ok(Self {
            json: serde_json::from_slice(&bytes).or_failed("a manifest")?,
            bytes,
        })
    }

    pub fn digest(&self) -> String {
        format!("sha256:{}", files::sha256(&self.bytes))
    }

    pub fn media_type(&self) -> &str {
        self.json["mediaType"]
            .as_str()
            .unwrap_or(if self.children().is_empty() {
                OCI_IMAGE_MEDIA_TYPE
            } else {
                OCI_IMAGE_INDEX_MEDIA_TYPE
            })
    }

    pub fn children(&self) -> &[Value] {
        self.json.items("/manifests")
    }

    /// The digest and size of its configuration and of each layer.
    pub fn blobs(&self) -> impl Iterator<Item = (&str, u64)> {
        let all = self
            .json
            .get("config")
            .into_iter()
            .chain(self.json.items("/layers"));
        all.map(|blob| (blob.text("/digest"), blob.number("/size").unsigned_abs()))
    }
}

fn platform(description: &Value) -> String {
    format!(
        "{}/{}",
        description.text("/os"),
        description.text("/architecture")
    )
}

pub fn reference(text: &str) -> Result<Reference> {
    text.parse().or_bad_input(text)
}

impl Registries {
    pub fn new() -> Result<Self> {
        let config = ClientConfig {
            protocol: ClientProtocol::Https,
            // One streamed request for a layer, which every registry takes.
            use_monolithic_push: true,
            connect_timeout: Some(CONNECT_WITHIN),
            read_timeout: Some(Duration::from_secs(300)),
            user_agent: "karmadm",
            ..ClientConfig::default()
        };
        Client::try_from(config)
            .map(Self)
            .or_failed("the registry client")
    }

    /// Makes a request, and logs in anew if the registry refuses it.
    ///
    /// The client hides why it got no token, which may be only a rate limit.
    async fn request<T>(
        &self,
        image: &Reference,
        operation: RegistryOperation,
        attempt: impl AsyncFn() -> Result<T, Fault>,
    ) -> Result<T> {
        retried(image, async || match attempt().await {
            Err(fault) if is_unauthorized(&fault) => {
                login::log_in(&self.0, image, operation).await?;
                attempt().await
            }
            answer => answer,
        })
        .await
    }

    pub async fn manifest(&self, image: &Reference) -> Result<Manifest> {
        let login = login::stored(image);
        let pull = async || {
            self.0
                .pull_manifest_raw(image, &login, &MANIFEST_TYPES)
                .await
        };
        let (bytes, _) = self.request(image, Pull, pull).await?;
        Manifest::parse(bytes.into())
    }

    pub async fn platforms(&self, image: &Reference, manifest: &Manifest) -> Result<Vec<String>> {
        let Some((config, _)) = manifest.blobs().next() else {
            let all = manifest
                .children()
                .iter()
                .map(|child| platform(&child["platform"]));
            return Ok(all
                .filter(|platform| platform != "unknown/unknown")
                .collect());
        };
        let json = self
            .request(image, Pull, async || {
                let mut json = Vec::new();
                self.0.pull_blob(image, config, &mut json).await?;
                Ok(json)
            })
            .await?;
        Ok(vec![platform(
            &serde_json::from_slice(&json).or_failed(image)?,
        )])
    }

    /// An image's manifests, its own last. An image that is named by digest keeps all its platforms.
    pub async fn manifests(
        &self,
        image: &Reference,
        platforms: &[String],
    ) -> Result<Vec<Manifest>> {
        let mut top = self.manifest(image).await?;
        let has = self.platforms(image, &top).await?;
        Error::any(platforms.iter().map(|wanted| {
            has.contains(wanted)
                .ok_or_else(|| Error::refused(format!("is not built for {wanted}")).about(image))
        }))?;
        if !platforms.is_empty() && !top.children().is_empty() && image.digest().is_none() {
            let chosen = Vec::from_iter(
                top.children()
                    .iter()
                    .filter(|child| platforms.contains(&platform(&child["platform"]))),
            );
            let mut index = top.json.clone();
            index["manifests"] = json!(chosen);
            top = Manifest::parse(index.to_string().into())?;
        }
        let children = top.children().iter().map(async |child| {
            self.manifest(&image.clone_with_digest(child.text("/digest").into()))
                .await
        });
        Ok([try_join_all(children).await?, vec![top]].concat())
    }

    /// Writes a blob to what `open` gives, and checks its digest.
    pub async fn pull_blob<W: AsyncWrite>(
        &self,
        image: &Reference,
        digest: &str,
        open: impl AsyncFn() -> std::io::Result<W>,
    ) -> Result {
        self.request(image, Pull, async || {
            self.0.pull_blob(image, digest, open().await?).await
        })
        .await
    }

    pub async fn log_in_to_push(&self, image: &Reference) -> Result {
        retried(image, async || login::log_in(&self.0, image, Push).await).await
    }

    /// Gives whether the registry lacked it. The registry checks the digest.
    pub async fn push_blob<R: AsyncRead + Send + 'static>(
        &self,
        _: &Permit,
        image: &Reference,
        (digest, size): (&str, u64),
        open: impl AsyncFn() -> std::io::Result<R>,
        bar: &ProgressBar,
    ) -> Result<bool> {
        self.request(image, Push, async || {
            if self.0.blob_exists(image, digest).await? {
                return Ok(false);
            }
            let bar = bar.clone();
            let chunks = ReaderStream::with_capacity(open().await?, 1 << 18)
                .inspect_ok(move |chunk| bar.inc(chunk.len() as u64));
            self.0
                .push_blob_stream(image, chunks.map_err(Fault::from), digest, Some(size))
                .await
                .map(|_| true)
        })
        .await
    }

    pub async fn push_manifest(
        &self,
        _: &Permit,
        image: &Reference,
        manifest: &Manifest,
    ) -> Result {
        let media_type: http::HeaderValue = manifest.media_type().parse().or_failed(image)?;
        // Where a registry omits `Location`, the client panics unless the manifest is named as if by a tag.
        let name = image.digest().or(image.tag()).unwrap_or("latest");
        let tagged = Reference::with_tag(
            image.registry().into(),
            image.repository().into(),
            name.into(),
        );
        self.request(image, Push, async || {
            self.0
                .push_manifest_raw(&tagged, manifest.bytes.clone(), media_type.clone())
                .await
        })
        .await
        .map(drop)
    }
}

async fn retried<T>(image: &Reference, attempt: impl AsyncFn() -> Result<T, Fault>) -> Result<T> {
    let may_pass = |fault: &Fault| match fault {
        _ if is_throttled(fault) => true,
        Fault::ServerError { code, .. } => *code >= 500,
        other => matches!(
            other,
            Fault::RequestError(_) | Fault::IoError(_) | Fault::DigestError(_)
        ),
    };
    let backoff = ExponentialBuilder::new()
        .with_min_delay(Duration::from_millis(250))
        .with_max_times(4);
    (|| attempt())
        .retry(backoff)
        .when(may_pass)
        // The client doesn't show Retry-After, so the waits for a rate limit add up to a minute.
        .adjust(|fault, wait| wait.map(|wait| wait * if is_throttled(fault) { 16 } else { 1 }))
        .await
        .map_err(|fault| failure(image, &fault))
}

fn is_unauthorized(fault: &Fault) -> bool {
    match fault {
        Fault::UnauthorizedError { .. } | Fault::ServerError { code: 401, .. } => true,
        Fault::RequestError(error) => error.status() == Some(http::StatusCode::UNAUTHORIZED),
        _ => false,
    }
}

fn is_throttled(fault: &Fault) -> bool {
    match fault {
        Fault::ServerError { code, .. } => *code == 429,
        Fault::RegistryError { envelope, .. } => {
            let mut codes = envelope.errors.iter().map(|each| &each.code);
            codes.any(|code| *code == OciErrorCode::Toomanyrequests)
        }
        Fault::AuthenticationFailure(reply) => reply
            .replace(' ', "")
            .to_lowercase()
            .contains("toomanyrequests"),
        _ => false,
    }
}

fn failure(image: &Reference, fault: &Fault) -> Error {
    let error = Error::failed(root_cause(fault)).about(image);
    match fault {
        Fault::UnauthorizedError { .. } | Fault::AuthenticationFailure(_)
            if !is_throttled(fault) =>
        {
            error.fix(format!("docker login {}", image.registry()))
        }
        Fault::RegistryError { envelope, .. } => Error::failed(
            Vec::from_iter(envelope.errors.iter().map(|each| each.message.as_str())).join("; "),
        )
        .about(image),
        _ => error,
    }
}
