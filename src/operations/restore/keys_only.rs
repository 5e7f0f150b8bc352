//! `restore --keys-only`: puts back lost keys and a lost record, and leaves the data as it is.

use super::Source;
use crate::engine::{Consent, Operation, OperationPlan, Rehearsal};
use crate::error::{Error, Result};
use crate::object::{Kind, Object};
use crate::operations::{ending, preview};
use crate::pki::Ca;
use crate::plan::{Desired, Given, LiveState, Purpose, Session};
use crate::record::{Goal, Record};
use crate::render::DIGEST;

pub struct RestoreKeys {
    pub source: Source,
    pub given: Given,
}

impl Operation for RestoreKeys {
    fn can_follow(&self, record: &Record) -> bool {
        !matches!(record.goal(), Some(Goal::Adopt | Goal::Purge))
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let vetting = async {
            Rehearsal::new(session, live)
                .vet(self.desired(session, live).await?)
                .await
        };
        let vetted = session.ui.phase("preflight", vetting).await?;
        let headline = "The keys are back, and Karmada works with the data that it had.";
        let differs = |wanted: &Object| {
            let found = live.objects.get(&wanted.id());
            found.is_none_or(|found| found.annotation(DIGEST) != wanted.annotation(DIGEST))
        };
        let mut workloads = vetted.plan().manifests.workloads.iter();
        let changes_settings =
            live.record.is_none() && workloads.any(|(_, wanted)| differs(wanted));
        let question =
            "The settings become those of the backup, which differ from what runs. Go on?";
        Ok(preview::single_run(session, vetted)
            .consent(changes_settings.then(|| Consent::Confirm(question.into())))
            .report(ending::with_login(&self.given, headline.into())))
    }
}

impl RestoreKeys {
    async fn desired(&self, session: &Session, live: &LiveState) -> Result<Desired> {
        let manifest = &self.source.manifest;
        let mut saved = manifest.record.clone();
        saved.journal = None;
        let is_its_own = match &live.record {
            Some(record) => {
                record.placement.has_data && record.placement.data_id == saved.placement.data_id
            }
            None => live.check_record_is_there().is_err() && saved.instance == live.instance,
        };
        is_its_own.ok_or_else(|| {
            Error::refused("doesn't have the data that these keys are for")
                .about(&live.instance)
                .fix("give a backup of this instance, or restore the whole backup")
        })?;
        self.source.check_is_of(live)?;
        if let Some(ca) = live.keys.distrusted_in(&saved.spec()?, &manifest.keys) {
            return Err(Error::refused("in the backup is from before a rotation")
                .about(ca.name())
                .fix("give a newer backup"));
        }
        if let Some(ca) = Ca::ALL
            .into_iter()
            .find(|ca| manifest.keys.is_salvaged(*ca) && !live.keys.can_sign(*ca))
        {
            let rotate = live.instance.command("certs rotate-ca");
            return Err(Error::refused("had lost its key when the backup was taken")
                .about(ca.name())
                .fix(format!("give an older backup, or run `{rotate}`")));
        }
        session.sources.remember(self.source.crds()?);
        let base = match live.record {
            Some(_) => live.intended()?,
            None => {
                bring_up_to_date(session, live, &mut saved).await?;
                saved.revision.clone()
            }
        };
        Desired::over(
            session,
            base,
            &self.given,
            Purpose::PutBack(manifest.keys.clone(), saved.into()),
        )
        .await
    }
}

/// Gives a saved record the version that runs now, or refuses one that no longer describes the instance.
async fn bring_up_to_date(session: &Session, live: &LiveState, saved: &mut Record) -> Result {
    let stale = |since: &str| {
        Error::refused(format!("is from before {since}"))
            .about("the backup")
            .fix("give a newer one, or restore it whole")
    };
    let members = live.etcd_members().count();
    (members == 0 || members == saved.placement.members.len())
        .ok_or_else(|| stale("a change of etcd's members"))?;
    let bundles = live
        .objects
        .keys()
        .filter(|id| id.is(Kind::CONFIG_MAP) && id.name.contains("-crds-"));
    let newer = Vec::from_iter(
        bundles
            .filter(|id| !saved.host_objects.contains(id))
            .cloned(),
    );
    let release = &mut saved.revision.release;
    match live.labelled_version() {
        Some(running) => *release = session.sources.describe(&running, Some(release)).await?,
        None => newer.is_empty().ok_or_else(|| stale("an upgrade"))?,
    }
    saved.host_objects.extend(newer);
    Ok(())
}
