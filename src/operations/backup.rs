//! `backup`. It changes nothing that the instance runs on, so it needs no lock and works beside any other run.

use std::fs::File;
use std::io;

use serde_json::json;

use crate::backup::file::{self, Opener, Seal};
use crate::backup::{self, Place, series};
use crate::engine::{Engine, Permit, Report};
use crate::error::{Context, Error, Result};
use crate::files::Sha256;
use crate::phases::preflight;
use crate::plan::{LiveState, Session};
use crate::record::{BackupNote, Record};

pub struct Backup {
    pub to: Place,
    pub seal: Seal,
    /// Nothing where only a recipient has the key.
    pub opener: Option<Opener>,
    /// How many of the instance's backups the folder is to hold afterwards.
    pub keep: Option<usize>,
}

impl Backup {
    pub async fn run(&self, engine: &Engine, session: &Session) -> Result {
        let live = preflight::read(session).await?;
        let place = self.free_place(live.require_installed()?).await?;
        let pruning = self
            .keep
            .map_or_default(|keep| format!(" Its newest {keep} there would be kept."));
        let text = format!("{} would be saved to {place}.{pruning}", session.instance);
        let preview = Report::new(json!({ "path": place.to_string() }), text);
        let save = async |permit: &Permit| self.save(session, permit, &live, &place).await;
        engine.run_unlocked(preview, save).await
    }

    pub async fn free_place(&self, record: &Record) -> Result<Place> {
        let place = match self.to.is_folder() {
            true => self.to.join(&series::file_name(record)),
            false => self.to.clone(),
        };
        place.require_free().await.map(|()| place)
    }

    pub async fn save(
        &self,
        session: &Session,
        permit: &Permit,
        live: &LiveState,
        place: &Place,
    ) -> Result<Report> {
        let note = backup::save(session, permit, live, place, &self.seal).await?;
        if self.keep.is_some() {
            session
                .ui
                .phase("verify", self.verify(permit, place, &note))
                .await?;
        }
        if let Err(error) = note
            .announce(&session.host.writable(permit), &session.instance)
            .await
        {
            session
                .ui
                .warn(format!("`status` won't know of this backup: {error}"));
        }
        let deleted = match self.keep {
            Some(keep) => {
                session
                    .ui
                    .phase("prune", series::prune(permit, &self.to, place, keep))
                    .await?
            }
            None => Vec::new(),
        };
        let mut text = format!(
            "Saved to {}. It holds all keys and the members' credentials.",
            note.path.display()
        );
        text.extend(deleted.iter().map(|path| format!("\nDeleted {path}.")));
        let mut data = json!(note);
        data["deleted"] = json!(deleted);
        Ok(Report::new(data, text))
    }

    /// Reads the backup back from where it is now.
    async fn verify(&self, permit: &Permit, place: &Place, note: &BackupNote) -> Result {
        let copy = place.fetch().await?;
        let sha256 = File::open(&copy.path)
            .and_then(Sha256::of)
            .or_failed(place)?;
        let opens = |opener| file::read(&copy.path, opener, io::sink()).is_ok();
        if sha256 == note.sha256 && self.opener.as_ref().is_none_or(opens) {
            return Ok(());
        }
        // It would count as the newest backup, and as one to keep.
        place.delete(permit).await?;
        Err(
            Error::failed("did not read back as it was written, and is deleted again")
                .about(place)
                .fix("try again"),
        )
    }
}
