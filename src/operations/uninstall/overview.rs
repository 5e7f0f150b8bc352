//! What an uninstall tells before it asks.

use std::collections::BTreeMap;

use crate::object::Id;

use crate::fleet::Member;
use crate::pki::BACKUP_KEY;
use crate::plan::LiveState;
use crate::spec::Storage;
use crate::ui::text::some_of;

pub fn overview(
    live: &LiveState,
    goes: &[Id],
    stays: &[Id],
    members: Option<&[Member]>,
    purge: bool,
) -> String {
    let counted = |ids: &[Id]| {
        let mut counts = BTreeMap::<&str, usize>::new();
        ids.iter()
            .for_each(|id| *counts.entry(&id.kind).or_default() += 1);
        counts
            .into_iter()
            .map(|(kind, count)| format!("{count} {kind}{}", if count > 1 { "s" } else { "" }))
            .collect::<Vec<_>>()
    };
    let (mut goes, mut stays) = (counted(goes), counted(stays));
    if let Some(record) = &live.record {
        let is_ours = !matches!(record.placement.storage, Storage::External { .. });
        if purge && is_ours {
            &mut goes
        } else {
            &mut stays
        }
        .insert(0, format!("the data on {}", record.placement.storage));
        if purge { &mut goes } else { &mut stays }.push("the record".into());
    }
    if purge
        && live.keys.has(BACKUP_KEY, "key")
        && live
            .record
            .as_ref()
            .is_none_or(|record| record.last_backup.is_some())
    {
        goes.push("the instance's key to the backups that `upgrade` made".into());
    }
    stays.push("all that runs on member clusters".into());
    let members = members.map_or("unknown, as Karmada's API doesn't answer".into(), |all| {
        some_of(all.iter().map(|member| &member.name))
    });
    format!(
        "{}\n  goes:     {}\n  stays:    {}\n  members:  {members}",
        live.instance,
        goes.join(", "),
        stays.join(", ")
    )
}
