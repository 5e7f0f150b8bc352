//! `maintain`: what the CronJob runs. One task that fails doesn't keep the others from running.

use serde_json::json;

use super::backup::Backup;
use super::{etcd, lines};
use crate::backup::file::Seal;
use crate::checks::health::keys;
use crate::config::Maintenance;
use crate::engine::{Operation, OperationPlan, Report, Writer};
use crate::error::{Error, Result};
use crate::fleet::Hub;
use crate::phases;
use crate::pki::Renewal;
use crate::plan::{LiveState, Session};
use crate::record::{Record, State};

pub struct Maintain;

impl Operation for Maintain {
    fn can_follow(&self, record: &Record) -> bool {
        record.is_between_steps()
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let record = live.require_installed()?;
        let spec = record.spec()?;
        (!spec.placement.awaits_resume()).ok_or_else(|| {
            Error::refused("is restored, and runs no maintenance yet")
                .about(&session.instance)
                .fix(record.way_to_resume())
        })?;
        let backup = backup(&spec.settings.maintenance)?;
        let target = backup.as_ref().map(|backup| backup.to.to_string());
        let saving = target
            .as_ref()
            .map_or_default(|target| format!("A backup goes to {target}.\n"));
        let text = format!(
            "{saving}Certificates that end soon are renewed, and etcd is defragmented if that pays."
        );
        Ok(
            OperationPlan::new(Report::new(json!({ "backupTo": target }), text)).report(
                async move |writer: &Writer, _| {
                    let outcomes = [
                        save(writer, backup.as_ref()).await,
                        renew(writer).await,
                        defragment(writer).await,
                    ];
                    Error::any(outcomes.clone())?;
                    let done = Vec::from_iter(outcomes.into_iter().flatten().flatten());
                    Ok(Report::new(
                        json!({ "done": done }),
                        lines(
                            done.iter()
                                .map(String::as_str)
                                .chain(["The maintenance is done."]),
                        ),
                    ))
                },
            ),
        )
    }
}

fn backup(settings: &Maintenance) -> Result<Option<Backup>> {
    let (Some(to), Some(recipient)) = (&settings.backup_to, &settings.recipient) else {
        return Ok(None);
    };
    Ok(Some(Backup {
        to: to.parse().map_err(Error::bad_input)?,
        seal: Seal::for_recipients(std::slice::from_ref(recipient))?,
        opener: None,
        // With no limit it is still read back.
        keep: Some(settings.keep.map_or(usize::MAX, |keep| keep as usize)),
    }))
}

async fn save(writer: &Writer, backup: Option<&Backup>) -> Result<Option<String>> {
    let Some(backup) = backup else {
        return Ok(None);
    };
    let live = writer.live().await?;
    let place = backup.free_place(live.require_record()?).await?;
    Ok(Some(
        backup
            .save(writer, writer.permit(), &live, &place)
            .await?
            .text,
    ))
}

async fn renew(writer: &Writer) -> Result<Option<String>> {
    let live = writer.live().await?;
    let record = live.require_record()?;
    let spec = record.spec()?;
    let mut keys = live.keys.clone();
    // The pods of an unfinished change may not be those that the record describes.
    if record.state == State::Installed && !record.is_moving() {
        let renewal = Renewal::EndingWithin(spec.settings.renew_within());
        keys = phases::renew(writer, renewal).await?;
        Hub::open(writer).await?.catch_up().await?;
    }
    // What is left is a CA, or a certificate that the user signs.
    keys::last_for(&spec, &keys, spec.settings.warn_within().unsigned_abs())?;
    Ok((keys != live.keys).then(|| "The certificates that ended soon are renewed.".into()))
}

async fn defragment(writer: &Writer) -> Result<Option<String>> {
    let live = writer.live().await?;
    if live.etcd_members().next().is_none() {
        return Ok(None);
    }
    let members = etcd::members(writer, &live).await?;
    if !members
        .iter()
        .any(etcd::MemberReport::is_worth_defragmenting)
    {
        return Ok(None);
    }
    let report = etcd::defragment(writer, &etcd::in_turn(members, writer)?).await?;
    Ok(Some(report.text.trim_end().into()))
}
