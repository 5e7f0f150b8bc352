//! The backup that a restore works from.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::backup::file::{self, Manifest, Opener};
use crate::backup::{Fetched, Place};
use crate::engine::{Report, interruption};
use crate::error::{Context, Error, Result};
use crate::fleet::Member;
use crate::pki::{ENCRYPTION_KEY, TOKEN_KEY};
use crate::plan::LiveState;
use crate::release::Crds;
use crate::spec::Hold;
use crate::ui::text::{age, size, some_of, table};

/// A backup that has been read to its end, and found whole.
pub struct Source {
    pub(super) file: Fetched,
    pub(super) opener: Opener,
    pub manifest: Manifest,
    pub(super) digest: String,
}

impl Source {
    pub async fn verify(place: &Place, file: Fetched, opener: Opener) -> Result<Self> {
        let reading = (file.path.clone(), opener.clone());
        let read = tokio::task::spawn_blocking(move || {
            file::read(&reading.0, &reading.1, std::io::sink())
        });
        let read = tokio::select! {
            read = read => read.or_failed(place)?,
            interrupted = interruption() => return Err(interrupted),
        };
        let (manifest, digest) = read.map_err(|mut error| {
            // The name of a temporary copy would tell the user nothing.
            let copy = Some(file.path.display().to_string());
            error.problems.iter_mut().for_each(|problem| {
                drop(
                    problem
                        .object
                        .take_if(|object| Some(&*object) == copy.as_ref()),
                )
            });
            error.about(place)
        })?;
        Ok(Self {
            file,
            opener,
            manifest,
            digest,
        })
    }

    /// What `backup verify` says.
    pub fn contents(&self) -> Report {
        let Manifest {
            created,
            record,
            members,
            snapshot_bytes,
            ..
        } = &self.manifest;
        let placement = &record.placement;
        let tag = |tag: &Option<String>| tag.clone().unwrap_or("unknown".into());
        let facts = [
            (
                "instance",
                format!("{}, with the id {}", record.instance, record.id),
            ),
            (
                "taken",
                format!("{}, {} ago", created.strftime("%F %T UTC"), age(*created)),
            ),
            ("Karmada", record.revision.release.version.to_string()),
            ("Kubernetes", tag(&placement.kubernetes_tag)),
            (
                "data",
                snapshot_bytes.map_or("none, as its etcd is external".into(), |bytes| {
                    format!("{} from etcd {}", size(bytes), tag(&placement.etcd_tag))
                }),
            ),
            ("members", self.members()),
        ];
        let data = json!({
            "instance": record.instance,
            "id": record.id,
            "created": created,
            "version": record.revision.release.version,
            "snapshotBytes": snapshot_bytes,
            "members": members,
        });
        let facts = table(facts.map(|(name, fact)| [format!("  {name}"), fact]));
        Report::result(
            data,
            format!("The backup is whole, with its keys, settings and CRDs.\n{facts}"),
        )
    }

    fn members(&self) -> String {
        let members = self.manifest.members.as_ref();
        members.map_or("unknown".into(), |all| {
            some_of(all.iter().map(|member| &member.name))
        })
    }

    pub(super) fn crds(&self) -> Result<Crds> {
        let archive = BASE64_STANDARD.decode(&self.manifest.crds);
        Crds::parse(
            archive.or_bad_input("the backup's CRDs")?,
            "the backup's CRDs",
        )
    }

    /// Refuses an instance whose lasting keys are not those of the backup.
    pub(super) fn check_is_of(&self, live: &LiveState) -> Result {
        let differs = |(secret, key): (&str, &str)| {
            live.keys.has(secret, key)
                && live.keys.get(secret, key) != self.manifest.keys.get(secret, key)
        };
        let is_another = [(ENCRYPTION_KEY, "key"), (TOKEN_KEY, "sa.key")]
            .into_iter()
            .any(differs);
        (!is_another).ok_or_else(|| {
            Error::refused("is another control plane than the one in the backup")
                .about(&live.instance)
                .fix("restore under another --name, or purge this one first")
        })
    }

    pub(super) fn hold(&self) -> Option<Hold> {
        match &self.manifest.members {
            Some(members) if members.is_empty() => None,
            Some(members) if !members.iter().any(Member::has_agent) => Some(Hold::Controllers),
            _ => Some(Hold::ControllersAndAgents),
        }
    }

    pub(super) fn overview(&self) -> String {
        let Manifest {
            created, record, ..
        } = &self.manifest;
        format!(
            "The backup is of {} at {}, and is {} old. Its members: {}.",
            record.instance,
            record.revision.release.version,
            age(*created),
            self.members()
        )
    }
}
