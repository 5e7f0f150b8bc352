//! An object store. Each takes its address and credentials from the variables of its own tools.

use std::fs::File;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use futures::TryStreamExt;
use object_store::aws::{AmazonS3Builder, AmazonS3ConfigKey};
use object_store::azure::{AzureConfigKey, MicrosoftAzureBuilder};
use object_store::buffered::BufWriter;
use object_store::gcp::{GoogleCloudStorageBuilder, GoogleConfigKey};
use object_store::path::Path;
use object_store::{ClientConfigKey, ObjectStore, ObjectStoreExt, RetryConfig};
use regex::Regex;
use tokio::io::AsyncWriteExt;
use url::Url;

use crate::engine::Permit;
use crate::error::{Context, Error, Result, Symptom, root_cause};

/// With the parts in flight, it bounds the memory of an upload. A store takes 10,000 parts.
const PART: usize = 8 << 20;
const PARTS_AT_ONCE: usize = 3;

/// One object or prefix.
pub struct Store<'a> {
    url: &'a Url,
    client: Arc<dyn ObjectStore>,
    path: Path,
}

impl<'a> Store<'a> {
    pub fn open(url: &'a Url) -> Result<Self> {
        // The library's default would ask a full store again for minutes.
        let retry = RetryConfig {
            max_retries: 6,
            retry_timeout: Duration::from_secs(30),
            ..RetryConfig::default()
        };
        macro_rules! client {
            // The usual timeout would cover a whole download, so only silence ends one.
            ($builder:ty, $key:ty) => {
                Arc::new(
                    <$builder>::from_env()
                        .with_url(url.as_str())
                        .with_retry(retry)
                        .with_config(<$key>::Client(ClientConfigKey::Timeout), "24h")
                        .with_config(<$key>::Client(ClientConfigKey::ReadTimeout), "5m")
                        .build()
                        .or_bad_input(url)?,
                )
            };
        }
        let client: Arc<dyn ObjectStore> = match url.scheme() {
            "s3" => client!(AmazonS3Builder, AmazonS3ConfigKey),
            "gs" => client!(GoogleCloudStorageBuilder, GoogleConfigKey),
            _ => client!(MicrosoftAzureBuilder, AzureConfigKey),
        };
        let path = Path::from_url_path(url.path()).or_bad_input(url)?;
        Ok(Self { url, client, path })
    }

    /// Asks with GET, because the answer to a HEAD has no body to tell a missing bucket from a missing object.
    pub async fn exists(&self) -> Result<bool> {
        match self
            .client
            .get(&self.path)
            .await
            .map_err(|error| self.explain(&error))
        {
            Ok(_) => Ok(true),
            Err(error) if error.has(Symptom::NotFound) => Ok(false),
            Err(error) => Err(error),
        }
    }

    /// The names and sizes of the objects right under the prefix.
    pub async fn list(&self) -> Result<Vec<(String, u64)>> {
        let listed = self.client.list_with_delimiter(Some(&self.path)).await;
        let objects = listed
            .map_err(|error| self.explain(&error))?
            .objects
            .into_iter();
        Ok(objects
            .filter_map(|object| Some((object.location.filename()?.into(), object.size)))
            .collect())
    }

    /// The object appears only with its last part.
    pub async fn upload(&self, permit: &Permit, content: File) -> Result {
        permit.spend().await?;
        let mut object = BufWriter::with_capacity(self.client.clone(), self.path.clone(), PART)
            .with_max_concurrency(PARTS_AT_ONCE);
        let mut content =
            tokio::io::BufReader::with_capacity(1 << 20, tokio::fs::File::from_std(content));
        if let Err(error) = tokio::io::copy_buf(&mut content, &mut object).await {
            let _ = object.abort().await;
            return Err(self.explain(&error));
        }
        object
            .shutdown()
            .await
            .map_err(|error| self.explain(&error))
    }

    pub async fn download(&self, to: File) -> Result {
        let object = self.client.get(&self.path).await;
        let mut chunks = object.map_err(|error| self.explain(&error))?.into_stream();
        let mut file = tokio::fs::File::from_std(to);
        while let Some(chunk) = chunks
            .try_next()
            .await
            .map_err(|error| self.explain(&error))?
        {
            file.write_all(&chunk).await.or_failed(self.url)?;
        }
        file.flush().await.or_failed(self.url)
    }

    pub async fn delete(&self, permit: &Permit) -> Result {
        permit.spend().await?;
        self.client
            .delete(&self.path)
            .await
            .map_err(|error| self.explain(&error))
    }

    fn explain(&self, error: &(dyn std::error::Error + 'static)) -> Error {
        let refusal = of_refusal(&error.to_string());
        let silence = || {
            Error::failed(root_cause(error))
                .fix("check the store's endpoint, and the variables that hold its credentials")
        };
        refusal.unwrap_or_else(silence).about(self.url)
    }
}

/// Reads the XML in which all three stores refuse. The rest of it may repeat a signed request.
fn of_refusal(text: &str) -> Option<Error> {
    static REFUSAL: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"<Code>(\w+)</Code>(?:\s*<Message>([^<\n]*))?").expect("a valid pattern")
    });
    let found = REFUSAL.captures(text)?;
    let (code, message) = (
        &found[1],
        found.get(2).map_or("", |message| message.as_str()),
    );
    let told = |cause: &str| Error::failed(format!("{cause} ({code}: {message})"));
    Some(match code {
        "NoSuchKey" | "BlobNotFound" => Error::bad_input("does not exist")
            .with(Symptom::NotFound)
            .fix("`karmadm backup list` shows what is there"),
        "NoSuchBucket" | "ContainerNotFound" => {
            told("its bucket does not exist").fix("create the bucket, or correct its name")
        }
        "InvalidAccessKeyId"
        | "SignatureDoesNotMatch"
        | "ExpiredToken"
        | "InvalidToken"
        | "AuthenticationFailed"
        | "AuthenticationRequired" => told("the store does not accept the credentials")
            .fix("correct them; `karmadm backup --help` names their variables"),
        "AccessDenied" | "AuthorizationPermissionMismatch" => {
            told("the credentials may not do this")
                .with(Symptom::Forbidden)
                .fix("let them list, read, write and delete under this prefix")
        }
        "XMinioStorageFull"
        | "XMinioAdminBucketQuotaExceeded"
        | "QuotaExceeded"
        | "InsufficientStorage" => {
            told("the store is full").fix("make room in it, or keep fewer backups")
        }
        _ => told("the store refuses"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_is_named_without_the_signed_request() {
        let text = "403: <Error><Code>SignatureDoesNotMatch</Code><Message>No.</Message><CanonicalRequest>token</CanonicalRequest>";
        let error = of_refusal(text).unwrap().to_string();
        assert_eq!(
            error,
            "the store does not accept the credentials (SignatureDoesNotMatch: No.)"
        );
        assert!(of_refusal("connection refused").is_none());
    }
}
