//! Local files: read under a size limit, written privately and whole.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};

use tempfile::NamedTempFile;

use crate::engine::Disk;
use crate::error::{Context, Error, Result};

pub const MIB: u64 = 1 << 20;

/// How Kubernetes reads a manifest: `yes` and `no` are text. A snippet could repeat a secret.
pub fn manifest_options() -> serde_saphyr::Options {
    serde_saphyr::options! { strict_booleans: true, with_snippet: false }
}

/// Reads at most `limit` bytes, and refuses a source that holds more.
pub fn read_limited(source: impl Read, limit: u64, name: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .or_bad_input(name)?;
    if bytes.len() as u64 > limit {
        return Err(too_large(limit).about(name));
    }
    Ok(bytes)
}

pub fn too_large(limit: u64) -> Error {
    let limit = match limit % MIB {
        0 => format!("{} MiB", limit / MIB),
        _ => format!("{} KiB", limit / 1024),
    };
    Error::bad_input(format!("is larger than the limit of {limit}"))
}

pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let name = path.display().to_string();
    read_limited(File::open(path).or_bad_input(&name)?, limit, &name)
}

pub fn read_text(path: &Path) -> Result<String> {
    read_text_within(path, MIB)
}

/// Gives a YAML file's text to `parse`, and names the file in its error.
pub fn read_yaml<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let yaml = read_text(path)?;
    parse(&yaml).map_err(|error| match yaml.contains('\u{a0}') {
        true => error
            .about(path.display())
            .fix("it has no-break spaces, as a web page leaves: use plain ones"),
        false => error.about(path.display()),
    })
}

pub fn read_text_within(path: &Path, limit: u64) -> Result<String> {
    decode(&read(path, limit)?).map_err(|error| error.about(path.display()))
}

/// Reads UTF-8, or whatever the byte-order mark says.
pub fn decode(bytes: &[u8]) -> Result<String> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(Error::bad_input("is not UTF-8 text").fix("save it as UTF-8")),
    }
}

/// A file that only its owner can read, and that gets its name only once it is whole.
pub struct PendingFile {
    file: NamedTempFile,
    path: PathBuf,
}

impl PendingFile {
    pub fn new(_: Disk, path: &Path) -> Result<Self> {
        let folder = path
            .parent()
            .filter(|folder| !folder.is_empty())
            .unwrap_or(Path::new("."));
        let file = fs::create_dir_all(folder)
            .and_then(|()| NamedTempFile::with_prefix_in(".karmadm-", folder));
        Ok(Self {
            file: file.or_failed(path.display())?,
            path: path.to_owned(),
        })
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    /// Another handle, with a position of its own.
    pub fn reopen(&self) -> io::Result<File> {
        self.file.reopen()
    }

    /// Gives the file its name, which must be free.
    pub fn publish(self) -> Result {
        self.file().sync_all().or_failed(self.path.display())?;
        self.file
            .persist_noclobber(&self.path)
            .map(drop)
            .or_failed(self.path.display())
    }

    fn with(disk: Disk, path: &Path, content: &[u8]) -> Result<Self> {
        let pending = Self::new(disk, path)?;
        pending
            .file()
            .write_all(content)
            .or_failed(path.display())?;
        Ok(pending)
    }
}

impl Disk {
    /// Writes a file that must not exist yet.
    pub fn create(self, path: &Path, content: &[u8]) -> Result {
        PendingFile::with(self, path, content)?.publish()
    }

    /// Writes a file that is ours to replace.
    pub fn replace(self, path: &Path, content: &[u8]) -> Result {
        let pending = PendingFile::with(self, path, content)?;
        pending.file().sync_all().or_failed(path.display())?;
        pending
            .file
            .persist(path)
            .map(drop)
            .or_failed(path.display())
    }

    pub fn remove(self, path: &Path) -> Result {
        fs::remove_file(path).or_failed(path.display())
    }
}

/// Refuses to go on where a command's output file would replace another.
pub fn require_absent(path: &Path) -> Result {
    if path.symlink_metadata().is_ok() {
        return Err(Error::refused("exists already")
            .about(path.display())
            .fix("choose another name, or move it"));
    }
    Ok(())
}

/// Whether a relative path ends within the folder that it starts from, and never leaves it.
pub fn stays_inside(path: &Path) -> bool {
    let step = |depth: usize, part| match part {
        Component::Normal(_) => Some(depth + 1),
        Component::CurDir => Some(depth),
        Component::ParentDir => depth.checked_sub(1),
        Component::RootDir | Component::Prefix(_) => None,
    };
    path.components().try_fold(0, step).is_some()
}

/// For a private file in an archive.
pub fn tar_header(size: u64) -> tar::Header {
    let mut header = tar::Header::new_gnu();
    header.set_size(size);
    header.set_mode(0o600);
    header.set_mtime(jiff::Timestamp::now().as_second().unsigned_abs());
    header
}

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(aws_lc_rs::digest::digest(
        &aws_lc_rs::digest::SHA256,
        bytes.as_ref(),
    ))
}

/// Hashes what is written to it.
pub struct Sha256(aws_lc_rs::digest::Context);

impl Default for Sha256 {
    fn default() -> Self {
        Self(aws_lc_rs::digest::Context::new(&aws_lc_rs::digest::SHA256))
    }
}

impl Sha256 {
    pub fn of(content: impl Read) -> io::Result<String> {
        let mut hash = Self::default();
        io::copy(
            &mut io::BufReader::with_capacity(1 << 18, content),
            &mut hash,
        )?;
        Ok(hash.finish())
    }

    pub fn finish(self) -> String {
        hex::encode(self.0.finish())
    }
}

impl Write for Sha256 {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    aws_lc_rs::rand::fill(&mut bytes).expect("the system has a random source");
    bytes
}

/// Eight characters that are valid in any Kubernetes name.
pub fn random_id() -> String {
    hex::encode(random::<4>())
}
