//! `uninstall`: removes what the inventory lists.

mod host_path;
mod namespace;
mod overview;
mod salvage;

use futures::future::try_join_all;
use serde_json::json;

use super::stop::stop;
use super::{init, lines};
use crate::admin_file;
use crate::engine::{Consent, Operation, OperationPlan, Report, Writer};
use crate::error::{Error, Result};
use crate::fleet::by_hand;
use crate::fleet::{Member, members};
use crate::kube::Meta;
use crate::object::{Id, Kind, Object};
use crate::plan::{LiveState, Session, purged_addresses, read_nodes};
use crate::record::{Goal, Journal, Record, State};
use crate::spec::Storage;
use overview::overview;

pub struct Uninstall {
    pub purge: bool,
}

impl Operation for Uninstall {
    fn can_follow(&self, record: &Record) -> bool {
        match record.goal() {
            // Its Services, and the only record of its workloads, would go with ours.
            Some(Goal::Adopt) => false,
            Some(Goal::Purge) => self.purge,
            _ => true,
        }
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let Self { purge } = *self;
        if inventory(live).is_empty() && live.record.is_none() {
            return self.leftovers(session).await;
        }
        let mut live = live.clone();
        match purge {
            true if live.record.is_none() => {
                live.record = salvage::record(&live, &inventory(&live))?
            }
            true => {}
            false => refuse_loss(&live)?,
        }
        let members = known_members(session, &live).await;
        // A held instance shares the members' credentials with its original.
        let is_held = live
            .record
            .as_ref()
            .is_some_and(|record| record.placement.hold.is_some());
        let ids = inventory(&live).into_iter().map(Object::id);
        let (goes, stays): (Vec<_>, Vec<_>) = ids.partition(|id| purge || !is_kept(id));
        let unfound = salvage::unfound_data(&live);
        let text = overview(&live, &goes, &stays, members.as_deref(), purge) + &unfound;
        let data = json!({ "removed": goes, "kept": stays, "members": members });
        let details = Report::new(
            &data,
            format!("{text}\n{}", lines(goes.iter().map(|id| format!("- {id}")))),
        );
        let mut plan = OperationPlan::new(Report::new(data, text)).details(async { Ok(details) });

        if !purge {
            let barring = live
                .record
                .as_ref()
                .filter(|record| !init::can_follow(record));
            let init = match barring.and_then(Record::goal) {
                Some(goal) => goal.command(&session.instance),
                None => session.instance.command("init"),
            };
            return Ok(plan
                .consent(Consent::Confirm("Uninstall?".into()))
                .step(async |writer: &Writer| {
                    let addresses = writer.live().await?.service_addresses();
                    let note = |record: &mut Record| {
                        record.state = State::Uninstalled;
                        record.service_addresses.extend(addresses);
                    };
                    writer.update(note).await
                })
                .step(async move |writer: &Writer| remove(writer, &live, false).await)
                .ending(format!(
                    "Karmada is uninstalled. `{init}` brings it back with its data."
                )));
        }
        if let Some(mut record) = live.record.clone() {
            record.state = State::Uninstalled;
            plan = plan.journal_in(record, Goal::Purge);
        }
        Ok(plan
            .consent(Consent::TypeName(
                "Karmada's data and keys will be gone for good.".into(),
            ))
            .step(async move |writer: &Writer| {
                // Said first: once the API is gone, no later run can name the members.
                members
                    .iter()
                    .flatten()
                    .filter(|_| !is_held)
                    .for_each(|member| writer.ui.warn(by_hand(member)));
                purged_addresses::keep(writer, &live);
                remove(writer, &live, true).await
            })
            .ending(format!("Karmada is purged.{unfound}")))
    }
}

impl Uninstall {
    /// A purge that was stopped at its very end has left the namespace.
    async fn leftovers(&self, session: &Session) -> Result<OperationPlan<'_>> {
        let text = format!("Nothing of {} is installed on this host.", session.instance);
        let plan = OperationPlan::new(Report::new(json!({ "removed": [] }), text));
        Ok(
            match namespace::own(session).await?.filter(|_| self.purge) {
                // No Lease can be made in one that is on its way out.
                Some(own) if !own.is_terminating() => plan.step(namespace::remove_if_unused),
                _ => plan,
            },
        )
    }
}

/// Takes back a first install that never held any data of its own.
pub(super) async fn withdraw(writer: &Writer) -> Result {
    writer.update(start_purge).await?;
    remove(writer, &writer.live().await?, true).await
}

pub(super) fn start_purge(record: &mut Record) {
    record.state = State::Uninstalled;
    record.journal = Some(Journal::new(Goal::Purge));
}

/// A copy that somebody made of an object has our labels too, but is not in the record.
fn inventory(live: &LiveState) -> Vec<&Object> {
    let is_listed = |id: &Id| match &live.record {
        Some(record) => record.host_objects.contains(id),
        None => id.name.starts_with(&live.instance.object_name("")) && !id.is(Kind::POD),
    };
    live.objects
        .iter()
        .filter(|(id, _)| is_listed(id))
        .map(|(_, object)| object)
        .collect()
}

/// The data, the keys that open it, and the CRD bundle, which a site with no download can't make again.
fn is_kept(id: &Id) -> bool {
    id.is(Kind::CLAIM) || id.is(Kind::SECRET) || id.is(Kind::CONFIG_MAP)
}

fn refuse_loss(live: &LiveState) -> Result {
    // Without the record, only etcd's workloads know where the data is.
    live.check_record_is_there()?;
    let Some(record) = &live.record else {
        return Ok(());
    };
    if let Some(claim) = live
        .objects
        .values()
        .find(|object| object.is(Kind::CLAIM) && object.is_terminating())
    {
        return Err(
            Error::refused("is being deleted, and would go with the pod")
                .about(claim.id())
                .fix("`karmadm backup` saves the data"),
        );
    }
    (record.placement.storage != Storage::EmptyDir || !record.placement.has_data).ok_or_else(|| {
        Error::refused("has its data on emptyDir, which would go with the pod")
            .about("etcd")
            .fix("`karmadm backup` saves it; then uninstall with --purge")
    })
}

/// Nothing if Karmada's API is down.
async fn known_members(session: &Session, live: &LiveState) -> Option<Vec<Member>> {
    let karmada = session
        .host
        .impatient()
        .karmada(&live.record.as_ref()?.spec().ok()?, &live.keys)
        .await
        .ok()?;
    members(&karmada.impatient()).await.ok()
}

async fn remove(writer: &Writer, live: &LiveState, purge: bool) -> Result {
    let (host, ui) = (&writer.host, &writer.ui);
    let nodes = read_nodes(host).await?;
    let wipers = host_path::start_wipers(writer, live, &nodes, purge);
    let (stopped, wipers) = tokio::join!(ui.phase("pods", stop(writer, live, &nodes)), wipers);
    let stopped = stopped?;
    let remains = host_path::wipe(writer, wipers).await;

    // The keys stay for as long as a pod or a node may still have the data.
    let is_complete = stopped.left.is_empty() && remains.iter().all(|remains| !remains.can_retry);
    let goes = |object: &&Object| (purge && is_complete) || !is_kept(&object.id());
    let deleted = inventory(live)
        .into_iter()
        .filter(goes)
        .map(|object| host.delete(object));
    ui.phase("objects", try_join_all(deleted)).await?;
    if purge && is_complete {
        let removed = live
            .record
            .iter()
            .flat_map(|record| admin_file::remove(writer.disk(), record));
        removed.for_each(|path| ui.detail(format!("removed {}", path.display())));
        writer.delete_record().await?;
        ui.phase("namespace", namespace::remove_if_unused(writer))
            .await?;
    } else {
        writer
            .update(|record| record.ended_pods.extend(stopped.ended))
            .await?;
    }
    Error::all(
        stopped
            .left
            .into_iter()
            .chain(remains.into_iter().map(|remains| remains.error)),
    )
    .map_err(|error| error.prefixed("left behind"))
}
