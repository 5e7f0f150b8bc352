//! Where a backup goes to or comes from: a file, a pipe or an object, or a folder or prefix of several.

use std::fmt::{self, Display};
use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf, is_separator};
use std::str::FromStr;

use tempfile::{NamedTempFile, TempPath};
use url::Url;

use super::store::Store;
use crate::engine::{Permit, interruption};
use crate::error::{Context, Error, Result, Symptom};
use crate::files::{self, PendingFile};

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    File(PathBuf),
    /// Standard output, or standard input.
    Pipe,
    Store(Url),
}

impl FromStr for Place {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let url = match Url::parse(text) {
            _ if text == "-" => return Ok(Self::Pipe),
            Ok(url) if text.contains("://") => url,
            _ if text.contains("://") => return Err("it is no valid URL".into()),
            _ => return Ok(Self::File(text.into())),
        };
        let is_plain = url.has_host()
            && Some(url.authority()) == url.host_str()
            && url.query().is_none()
            && url.fragment().is_none();
        match url.scheme() {
            "s3" | "gs" | "az" if is_plain => Ok(Self::Store(url)),
            scheme @ ("s3" | "gs" | "az") => Err(format!(
                "write it as {scheme}://BUCKET/PREFIX/; the endpoint and the credentials come from variables"
            )),
            _ => Err("give a file, a folder, -, or an s3://, gs:// or az:// URL".into()),
        }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Pipe => f.write_str("-"),
            Self::Store(url) => url.fmt(f),
        }
    }
}

/// A backup as a local file, which is removed with this value if it is only a copy.
pub struct Fetched {
    pub path: PathBuf,
    _copy: Option<TempPath>,
}

impl From<PathBuf> for Fetched {
    fn from(path: PathBuf) -> Self {
        Self { path, _copy: None }
    }
}

impl Place {
    /// Whether it holds backups, and is none itself. A store has no folders, so there an extension marks an object.
    pub fn is_folder(&self) -> bool {
        match self {
            Self::File(path) => path.is_dir() || self.to_string().ends_with(is_separator),
            Self::Pipe => false,
            Self::Store(url) => {
                url.path().ends_with('/') || Path::new(url.path()).extension().is_none()
            }
        }
    }

    pub fn join(&self, name: &str) -> Self {
        match self {
            Self::File(folder) => Self::File(folder.join(name)),
            Self::Pipe => Self::Pipe,
            Self::Store(prefix) => {
                let mut url = prefix.clone();
                url.set_path(&format!("{}/{name}", prefix.path().trim_end_matches('/')));
                Self::Store(url)
            }
        }
    }

    /// The names and sizes of what a folder holds.
    pub(super) async fn entries(&self) -> Result<Vec<(String, u64)>> {
        match self {
            Self::File(folder) => {
                let entry = |entry: fs::DirEntry| {
                    Some((
                        entry.file_name().into_string().ok()?,
                        entry.path().metadata().ok()?.len(),
                    ))
                };
                Ok(fs::read_dir(folder)
                    .or_bad_input(self)?
                    .flatten()
                    .filter_map(entry)
                    .collect())
            }
            Self::Pipe => Ok(Vec::new()),
            Self::Store(url) => Store::open(url)?.list().await,
        }
    }

    /// Refuses a place that has a backup already, or can't take one.
    pub async fn require_free(&self) -> Result {
        match self {
            Self::File(path) => files::require_absent(path),
            Self::Pipe => (!io::stdout().is_terminal()).ok_or_else(|| {
                Error::bad_input("is a terminal")
                    .about("standard output")
                    .fix("redirect it")
            }),
            Self::Store(url) => match Store::open(url)?.exists().await {
                Ok(true) => Err(Error::refused("exists already")
                    .about(url)
                    .fix("choose another name")),
                // An account that may only upload can't tell.
                Err(error) if !error.has(Symptom::Forbidden) => Err(error.refusing()),
                _ => Ok(()),
            },
        }
    }

    /// Starts the local file. A snapshot may have to start over, so only a whole one goes anywhere else.
    pub(super) fn begin(&self, permit: &Permit) -> Result<PendingFile> {
        match self {
            Self::File(path) => PendingFile::new(permit.disk(), path),
            _ => PendingFile::new(permit.disk(), &std::env::temp_dir().join("backup")),
        }
    }

    /// Puts a whole file in its place, and gives the name by which to find it.
    pub(super) async fn deliver(&self, permit: &Permit, pending: PendingFile) -> Result<PathBuf> {
        let mut content = pending.reopen().or_failed(self)?;
        match self {
            Self::File(path) => {
                pending.publish()?;
                return std::path::absolute(path).or_failed(self);
            }
            Self::Pipe => drop(
                io::copy(&mut content, &mut io::stdout().lock()).or_failed("standard output")?,
            ),
            Self::Store(url) => Store::open(url)?.upload(permit, content).await?,
        }
        Ok(self.to_string().into())
    }

    /// A restore reads its backup twice, so what is not a file is copied to one.
    pub async fn fetch(&self) -> Result<Fetched> {
        if let Self::File(path) = self {
            return Ok(path.clone().into());
        }
        let (mut file, copy) = NamedTempFile::with_prefix(".karmadm-")
            .or_failed(self)?
            .into_parts();
        let copying = async {
            match self {
                Self::Store(url) => Store::open(url)?.download(file).await,
                _ => {
                    let copied =
                        tokio::task::spawn_blocking(move || io::copy(&mut io::stdin(), &mut file));
                    copied
                        .await
                        .or_failed(self)?
                        .map(drop)
                        .or_bad_input("standard input")
                }
            }
        };
        // From here on Ctrl-C ends the run in order, and so removes the copy, which holds keys.
        tokio::select! {
            copied = copying => copied?,
            interrupted = interruption() => return Err(interrupted),
        }
        Ok(Fetched {
            path: copy.to_path_buf(),
            _copy: Some(copy),
        })
    }

    pub async fn delete(&self, permit: &Permit) -> Result {
        match self {
            Self::File(path) => permit.disk().remove(path),
            Self::Pipe => Ok(()),
            Self::Store(url) => Store::open(url)?.delete(permit).await,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_is_read_as_users_write_it() {
        let cases = [
            ("a.backup", Some("a.backup")),
            ("new/", Some("new/NAME")),
            ("-", Some("-")),
            ("s3://bucket", Some("s3://bucket/NAME")),
            ("s3://bucket/daily", Some("s3://bucket/daily/NAME")),
            ("gs://bucket/prod.eu/", Some("gs://bucket/prod.eu/NAME")),
            ("az://container/a.backup", Some("az://container/a.backup")),
            ("s3://key:secret@bucket/a", None),
            ("s3://bucket/a?endpoint=x", None),
            ("s3:///a", None),
            ("https://example.com/a", None),
        ];
        for (text, wanted) in cases {
            let file = |place: Place| {
                if place.is_folder() {
                    place.join("NAME")
                } else {
                    place
                }
                .to_string()
            };
            assert_eq!(text.parse().ok().map(file).as_deref(), wanted, "{text}");
        }
    }
}
