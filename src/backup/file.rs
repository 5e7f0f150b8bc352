//! The backup file: a tar archive, usually inside age. docs/formats.md describes it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;
use std::pin::pin;
use std::sync::{Arc, OnceLock};

use age::secrecy::{ExposeSecret, SecretString};
use age_core::format::{FILE_KEY_BYTES, FileKey, Stanza};
use futures::{Stream, TryStreamExt};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::snapshot::{SnapshotCheck, Verdict, visible_id};
use crate::error::{Context, Error, Result};
use crate::files::{self, MIB};
use crate::fleet::Member;
use crate::object::Fields;
use crate::pki::Keys;
use crate::record::Record;

pub const FORMAT: i64 = 1;

const LARGEST_MANIFEST: u64 = 16 * MIB;
/// 64 MiB of memory for each guess at a passphrase. age's own choice could take a gigabyte.
const WORK_FACTOR: u8 = 16;
const BUFFER: usize = 1 << 18;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Manifest {
    pub format: i64,
    pub created: jiff::Timestamp,
    pub record: Record,
    pub keys: Keys,
    /// The release's crds.tar.gz, in base64.
    pub crds: String,
    /// Nothing if Karmada's API was down.
    pub members: Option<Vec<Member>>,
    /// Nothing with an external etcd.
    pub snapshot_bytes: Option<u64>,
}

pub enum Seal {
    None,
    Recipients(Vec<Box<dyn age::Recipient + Send>>),
}

impl Seal {
    pub fn for_passphrase(passphrase: &str) -> Self {
        let mut recipient = age::scrypt::Recipient::new(passphrase.into());
        recipient.set_work_factor(WORK_FACTOR);
        Self::Recipients(vec![Box::new(recipient)])
    }

    #[expect(deprecated, reason = "most users' keys are X25519")]
    pub fn for_recipients(recipients: &[String]) -> Result<Self> {
        let parse = |text: &String| -> Result<Box<dyn age::Recipient + Send>> {
            match (
                text.parse::<age::pq::Recipient>(),
                text.parse::<age::x25519::Recipient>(),
            ) {
                (Ok(recipient), _) => Ok(Box::new(recipient)),
                (_, Ok(recipient)) => Ok(Box::new(recipient)),
                _ => Err(Error::bad_input("is not an age public key")
                    .about("--recipient")
                    .fix("`age-keygen` makes one")),
            }
        };
        recipients
            .iter()
            .map(parse)
            .collect::<Result<_>>()
            .map(Self::Recipients)
    }

    /// For the text of an age identity file.
    pub fn for_identity(identity: &str) -> Result<Self> {
        let file =
            age::IdentityFile::from_buffer(identity.as_bytes()).or_failed("the backup key")?;
        file.to_recipients()
            .map(Self::Recipients)
            .or_failed("the backup key")
    }
}

/// What may open a file.
#[derive(Clone)]
pub struct Opener {
    /// The texts of age identity files.
    identities: Vec<String>,
    passphrase: Option<String>,
    /// Kept from the first reading, so that the second costs no scrypt.
    file_key: Arc<OnceLock<[u8; FILE_KEY_BYTES]>>,
}

impl Opener {
    pub fn new(identities: Vec<String>, passphrase: Option<String>) -> Self {
        Self {
            identities,
            passphrase,
            file_key: Arc::default(),
        }
    }
}

impl age::Identity for Opener {
    fn unwrap_stanza(&self, stanza: &Stanza) -> Option<Result<FileKey, age::DecryptError>> {
        if let Some(known) = self.file_key.get() {
            return Some(Ok(FileKey::new(Box::new(*known))));
        }
        let mut identity =
            age::scrypt::Identity::new(SecretString::from(self.passphrase.as_deref()?));
        identity.set_max_work_factor(WORK_FACTOR + 4);
        Some(
            identity
                .unwrap_stanza(stanza)?
                .inspect(|key| _ = self.file_key.set(*key.expose_secret())),
        )
    }
}

/// Writes the file, and checks the snapshot against etcd's own sum on the way.
pub async fn write(
    file: &File,
    seal: &Seal,
    manifest: &Manifest,
    snapshot: impl Stream<Item = Result<Vec<u8>>>,
) -> Result {
    let mut file = BufWriter::with_capacity(BUFFER, file);
    match seal {
        Seal::None => pack(&mut file, manifest, snapshot).await?,
        Seal::Recipients(recipients) => {
            let encryptor = age::Encryptor::with_recipients(
                recipients.iter().map(|recipient| &**recipient as _),
            );
            let mut sealed = encryptor
                .or_bad_input("--recipient")?
                .wrap_output(&mut file)
                .or_failed("the backup")?;
            pack(&mut sealed, manifest, snapshot).await?;
            sealed.finish().or_failed("the backup")?;
        }
    }
    file.flush().or_failed("the backup")
}

async fn pack(
    output: impl Write,
    manifest: &Manifest,
    snapshot: impl Stream<Item = Result<Vec<u8>>>,
) -> Result {
    let mut archive = tar::Builder::new(output);
    let json = serde_json::to_vec_pretty(manifest).or_failed("the backup")?;
    for (name, content) in [
        ("manifest.json", &json),
        ("manifest.sha256", &files::sha256(&json).into_bytes()),
    ] {
        archive
            .append_data(
                &mut files::tar_header(content.len() as u64),
                name,
                content.as_slice(),
            )
            .or_failed("the backup")?;
    }
    if let Some(size) = manifest.snapshot_bytes {
        // The library takes an entry from a blocking reader only, so this one's content follows its header by hand.
        archive
            .append_data(&mut files::tar_header(size), "snapshot.db", io::empty())
            .or_failed("the backup")?;
        let mut snapshot = pin!(snapshot);
        let mut check = SnapshotCheck::new(size, visible_id(&manifest.record));
        while let Some(chunk) = snapshot.try_next().await? {
            check
                .write_all(&chunk)
                .and_then(|()| archive.get_mut().write_all(&chunk))
                .or_failed("the backup")?;
        }
        match check.verdict() {
            Verdict::Sound => {}
            Verdict::Damaged => {
                return Err(Error::failed("arrived damaged")
                    .about("etcd's snapshot")
                    .fix("try again"));
            }
            Verdict::OtherData => {
                return Err(Error::refused(
                    "no longer holds this instance's data, so there is nothing to save",
                )
                .about("etcd")
                .fix("put the data back, or `karmadm restore` an earlier backup"));
            }
        }
        archive
            .get_mut()
            .write_all(&vec![0; (size.next_multiple_of(512) - size) as usize])
            .or_failed("the backup")?;
    }
    archive.finish().or_failed("the backup")
}

pub fn needs_passphrase(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| {
        age::Decryptor::new(file.take(BUFFER as u64)).is_ok_and(|file| file.is_scrypt())
    })
}

/// Reads and checks the whole file, and copies its snapshot to `snapshot`. Gives the manifest and its digest.
pub fn read(path: &Path, opener: &Opener, snapshot: impl Write) -> Result<(Manifest, String)> {
    let mut file = BufReader::with_capacity(BUFFER, File::open(path).or_bad_input(path.display())?);
    let unpacked = match file
        .fill_buf()
        .or_bad_input(path.display())?
        .starts_with(b"age-encryption.org/")
    {
        true => unseal(file, opener).and_then(|plain| unpack(plain, snapshot)),
        false => unpack(file, snapshot),
    };
    unpacked.map_err(|error| error.about(path.display()))
}

fn unseal(mut file: impl BufRead, opener: &Opener) -> Result<impl Read> {
    // The library would read a header of any length.
    let has_header = file
        .fill_buf()
        .map_err(damaged)?
        .windows(5)
        .any(|bytes| bytes == b"\n--- ");
    has_header.ok_or_else(|| {
        damaged(format!(
            "its header doesn't end within {} KiB",
            BUFFER >> 10
        ))
    })?;
    let mut identities: Vec<Box<dyn age::Identity>> = vec![Box::new(opener.clone())];
    for text in &opener.identities {
        let file = age::IdentityFile::from_buffer(text.as_bytes())
            .map_err(|_| Error::bad_input("is not an age identity file").about("--identity"))?;
        identities.extend(
            file.into_identities()
                .or_bad_input("--identity")?
                .into_iter()
                .map(|identity| identity as _),
        );
    }
    age::Decryptor::new_buffered(file)
        .map_err(damaged)?
        .decrypt(identities.iter().map(|identity| &**identity))
        .map_err(|error| {
            Error::refused(format!("can't be opened: {error}"))
                .fix("give its key with --identity, or its passphrase")
        })
}

fn unpack(input: impl Read, mut snapshot: impl Write) -> Result<(Manifest, String)> {
    let mut archive = tar::Archive::new(input);
    let mut entries = archive.entries().map_err(damaged)?.raw(true);
    let mut next = |name: &str| match entries.next() {
        Some(Ok(entry)) if *entry.path_bytes() == *name.as_bytes() => Ok(entry),
        _ => Err(damaged(format!("it has no {name}"))),
    };
    let json = files::read_limited(next("manifest.json")?, LARGEST_MANIFEST, "manifest.json")
        .map_err(damaged)?;
    let (digest, stated) = (
        files::sha256(&json),
        files::read_limited(next("manifest.sha256")?, 64, "its sum").map_err(damaged)?,
    );
    (digest.as_bytes() == stated).ok_or_else(|| damaged("its manifest doesn't match its sum"))?;
    let json: Value = serde_json::from_slice(&json).map_err(damaged)?;
    (json.number("/format") <= FORMAT)
        .ok_or_else(|| Error::refused("is from a newer karmadm").fix("upgrade karmadm"))?;
    Record::from_json(json["record"].clone())?;
    let manifest: Manifest =
        serde_json::from_value(json).map_err(|_| damaged("its manifest is incomplete"))?;

    if let Some(size) = manifest.snapshot_bytes {
        let mut entry = BufReader::with_capacity(BUFFER, next("snapshot.db")?);
        let mut check = SnapshotCheck::new(size, visible_id(&manifest.record));
        while let chunk @ [_, ..] = entry.fill_buf().map_err(damaged)? {
            check
                .write_all(chunk)
                .and_then(|()| snapshot.write_all(chunk))
                .or_failed("the snapshot")?;
            let length = chunk.len();
            entry.consume(length);
        }
        match check.verdict() {
            Verdict::Sound => {}
            Verdict::Damaged => return Err(damaged("its snapshot doesn't match its sum")),
            Verdict::OtherData => {
                return Err(Error::refused(
                    "was taken after etcd had lost the instance's data, and holds none of it",
                )
                .fix("restore an earlier backup"));
            }
        }
    }
    io::copy(&mut archive.into_inner(), &mut io::sink()).map_err(damaged)?;
    Ok((manifest, digest))
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::refused(format!("is damaged, or is not a karmadm backup: {cause}"))
        .fix("give the file as karmadm wrote it, not compressed or packed anew")
}
