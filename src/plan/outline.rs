//! The record and the spec that a run leads to. They need neither CRDs nor keys.

use super::{Desired, LiveState, Nodes, Objections, Purpose, Replacement, Session, placement};
use crate::error::Result;
use crate::fleet;
use crate::object::Fields;
use crate::record::{AdminFile, Goal, LastWorking, Record, State};
use crate::spec::{Original, Spec, Storage};

pub struct Outline {
    pub record: Record,
    pub spec: Spec,
    pub objections: Objections,
    pub nodes: Nodes,
}

impl Outline {
    pub async fn new(session: &Session, live: &LiveState, desired: &Desired) -> Result<Self> {
        let mut record = match (&live.record, &desired.purpose) {
            (Some(record), _) => record.clone(),
            (None, Purpose::PutBack(_, record)) => (**record).clone(),
            // The instance has lost only its record, and its id names its folder on the nodes.
            (None, Purpose::Replace(incoming)) if live.check_record_is_there().is_err() => {
                let mut record = Record::new(&session.instance, desired.revision());
                record.id = incoming.source.id.clone();
                record
            }
            (None, _) => Record::new(&session.instance, desired.revision()),
        };
        let incoming = desired.incoming(live);
        if let Some(incoming) = incoming {
            make_room(&mut record, incoming, live.record.is_none());
            note_original(&mut record, incoming, live)?;
        }
        take_up(&mut record, desired);

        let mut spec = Spec {
            instance: record.instance.clone(),
            release: desired.release.clone(),
            settings: desired.settings.settings()?,
            placement: record.placement.clone(),
            node_addresses: Vec::new(),
        };
        let (nodes, objections) =
            placement::choose(&session.host, live, &record.id, &mut spec).await?;
        if let Some(incoming) = incoming {
            let is_seeded = incoming.is_small && has_placed_volumes(live, &spec);
            spec.placement
                .members
                .iter_mut()
                .for_each(|member| member.is_seeded = is_seeded);
            spec.placement.has_data = true;
            spec.placement.data_id = incoming.source.placement.data_id.clone();
            record.last_working = LastWorking::Current;
            record.newer_crds = incoming.source.newer_crds.clone();
        }
        spec.placement.former_doors = fleet::former_doors(&session.host, live, &spec).await;
        record.placement = spec.placement.clone();
        Ok(Self {
            record,
            spec,
            objections,
            nodes,
        })
    }
}

/// A volume that is first used by a helper pod would be made wherever that runs, and not apart from the others.
fn has_placed_volumes(live: &LiveState, spec: &Spec) -> bool {
    let is_bound = |index| {
        let claim = live.objects.get(&spec.etcd_claim(index));
        claim.is_some_and(|claim| claim.text("/status/phase") == "Bound" && !claim.is_terminating())
    };
    matches!(spec.placement.storage, Storage::HostPath { .. })
        || (0..spec.placement.members.len()).all(is_bound)
}

/// Lets go of all that describes the old data, so that its place is chosen as for an empty instance.
fn make_room(record: &mut Record, incoming: &Replacement, is_new: bool) {
    let source = &incoming.source;
    record.previous = None;
    record.karmada_objects = source.karmada_objects.clone();
    if is_new && source.admin_file != AdminFile::Unknown {
        record.admin_file = source.admin_file.clone();
    }
    record.placement = record.placement.vacated();
    let placement = &mut record.placement;
    placement.kubernetes_tag = source.placement.kubernetes_tag.clone();
    placement.etcd_tag = source.placement.etcd_tag.clone();
    placement.node_port = placement.node_port.or(source.placement.node_port);
    placement.hold = incoming.hold;
}

/// Marks an instance that a restore makes anew as a copy. One that has had data of its own stays what it was.
fn note_original(record: &mut Record, incoming: &Replacement, live: &LiveState) -> Result {
    let Replacement { goal, source, .. } = incoming;
    let has_data = live
        .record
        .as_ref()
        .is_some_and(|own| own.placement.has_data);
    if matches!(goal, Goal::Restore { .. }) && !has_data && record.id != source.id {
        record.placement.original = Some(Original {
            id: source.id.clone(),
            endpoint: source.spec()?.endpoint(),
        });
    }
    Ok(())
}

/// Notes in the record what the run is about to do.
fn take_up(record: &mut Record, desired: &Desired) {
    let is_a_step = desired.purpose.is_a_move() || matches!(desired.purpose, Purpose::Replace(_));
    if !is_a_step
        && record.can_drop_journal()
        && let Some(Goal::Rollback { to }) = record.journal.take().map(|journal| journal.goal)
    {
        record.last_working = LastWorking::Earlier(to.into());
    }
    record.turn_to(desired.revision());
    if record.state == State::Uninstalled || !matches!(desired.purpose, Purpose::Configure) {
        record.state = State::Installing;
    }
    match &desired.purpose {
        Purpose::Resume => {
            record.placement.hold = None;
            record.placement.original = None;
        }
        Purpose::NewTokens(name) => record.placement.member_tokens = Some(name.clone()),
        _ => {}
    }
    if let Some(chosen) = &desired.admin_file {
        record.admin_file = chosen.clone();
    }
}
