//! `etcd status` and `etcd defrag`.

use futures::future::join_all;
use serde::Serialize;
use serde_json::json;

use super::lines;
use crate::engine::{Operation, OperationPlan, Report, Writer};
use crate::error::{Error, Result};
use crate::etcd::{Alarm, Etcd, MemberStatus, USUAL_QUOTA, larger_quota, quota};
use crate::kube::Wait;
use crate::plan::{LiveState, Session};
use crate::record::Record;
use crate::spec::Workload;
use crate::ui::text::{Mark, size, some_of, table};

#[derive(Serialize)]
pub struct MemberReport {
    name: String,
    #[serde(flatten)]
    status: Option<MemberStatus>,
    quota: u64,
    alarms: Vec<String>,
    /// Why it has no status.
    error: Option<String>,
    #[serde(skip)]
    client: Etcd,
}

impl MemberReport {
    fn is_well(&self) -> bool {
        self.error.is_none() && self.alarms.is_empty()
    }

    fn is_full(&self) -> bool {
        self.alarms.iter().any(|alarm| alarm == "NOSPACE")
    }

    pub fn is_worth_defragmenting(&self) -> bool {
        self.is_full()
            || self
                .status
                .as_ref()
                .is_some_and(|status| status.is_worth_defragmenting(self.quota))
    }

    fn row(&self) -> [String; 7] {
        let mark = if self.is_well() {
            Mark::Pass
        } else {
            Mark::Fail
        }
        .styled();
        let of = |fact: &dyn Fn(&MemberStatus) -> String| self.status.as_ref().map_or_default(fact);
        [
            format!("{mark} {}", self.name),
            of(&|status| status.version.clone()),
            of(&|status| {
                if status.is_leader {
                    "leader"
                } else {
                    "follower"
                }
                .into()
            }),
            of(&|status| size(status.bytes)),
            of(&|status| size(status.bytes_in_use)),
            of(&|status| {
                format!(
                    "{}% of {}",
                    status.bytes * 100 / self.quota,
                    size(self.quota)
                )
            }),
            self.error.clone().unwrap_or(some_of(&self.alarms)),
        ]
    }
}

/// Asks each member about itself.
pub async fn members(session: &Session, live: &LiveState) -> Result<Vec<MemberReport>> {
    let spec = live.require_installed()?.spec()?;
    (!spec.settings.has_external_etcd()).ok_or_else(|| {
        Error::refused("has an external etcd")
            .about(&live.instance)
            .fix("use that etcd's own tools")
    })?;
    let ask = async |index| {
        let id = Workload::etcd(index).id(&spec.instance);
        let client =
            Etcd::connect_to(&session.host.impatient(), &spec, &live.keys, &[index]).await?;
        let probe = client.impatient();
        let (status, alarms) = tokio::join!(probe.status(), probe.alarms());
        let is_own = |alarm: &&Alarm| {
            status
                .as_ref()
                .is_ok_and(|status| status.id == alarm.member)
        };
        Ok(MemberReport {
            quota: live.objects.get(&id).map_or(USUAL_QUOTA, quota),
            name: id.name,
            alarms: alarms
                .iter()
                .flatten()
                .filter(is_own)
                .map(|alarm| alarm.alarm.clone())
                .collect(),
            error: status
                .as_ref()
                .err()
                .or(alarms.as_ref().err())
                .map(Error::headline),
            status: status.ok(),
            client,
        })
    };
    join_all(spec.placement.joined_members().into_iter().map(ask))
        .await
        .into_iter()
        .collect()
}

/// Gives the report, and whether all is well.
pub fn status(members: &[MemberReport]) -> (Report, bool) {
    let heading = [
        "MEMBER", "VERSION", "ROLE", "SIZE", "IN USE", "QUOTA", "ALARMS",
    ]
    .map(String::from);
    let is_well = members.iter().all(MemberReport::is_well);
    let text = table(
        [heading]
            .into_iter()
            .chain(members.iter().map(MemberReport::row)),
    );
    (
        Report::result(json!({ "ok": is_well, "members": members }), text),
        is_well,
    )
}

pub struct Defrag;

impl Operation for Defrag {
    /// A full etcd may be what other work is stuck on.
    fn can_follow(&self, record: &Record) -> bool {
        record.is_between_steps()
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let members = in_turn(members(session, live).await?, session)?;
        let names = Vec::from_iter(members.iter().map(|member| &member.name));
        let overview = Report::new(
            json!({ "members": names }),
            format!(
                "These are defragmented, one after the other: {}.",
                some_of(&names)
            ),
        );
        Ok(OperationPlan::new(overview)
            .report(async move |writer: &Writer, _| defragment(writer, &members).await))
    }
}

/// Puts the leader last. It refuses unless all answer, because the quorum may need each.
pub fn in_turn(mut members: Vec<MemberReport>, session: &Session) -> Result<Vec<MemberReport>> {
    let silent =
        |member: &MemberReport| Some(Error::refused(member.error.as_ref()?).about(&member.name));
    Error::all(members.iter().filter_map(silent)).map_err(|error| {
        error.fix(format!(
            "`{}` tells why",
            session.instance.command("status")
        ))
    })?;
    members.sort_by_key(|member| {
        member
            .status
            .as_ref()
            .is_some_and(|status| status.is_leader)
    });
    Ok(members)
}

pub async fn defragment(writer: &Writer, members: &[MemberReport]) -> Result<Report> {
    let permit = writer.permit();
    let patient = |member: &MemberReport| Etcd(member.client.0.waiting_up_to(writer.timeout));
    let leader = patient(members.last().expect("etcd has a member"));
    if members.iter().any(MemberReport::is_full) {
        // An earlier run may have compacted this very revision. The sizes afterwards tell whether there is room.
        if let Err(error) = leader
            .compact(permit, leader.status().await?.revision)
            .await
        {
            writer.ui.detail(error);
        }
    }
    let (mut told, mut sizes, mut full) = (Vec::new(), Vec::new(), Vec::new());
    for member in members {
        let etcd = patient(member);
        let work = async {
            etcd.defragment(permit).await?;
            Wait::up_to(writer.timeout)
                .until(async || Ok(etcd.members().await?))
                .await?;
            etcd.status().await
        };
        let after = writer.ui.phase(&member.name, work).await?.bytes;
        let before = member.status.as_ref().map_or(0, |status| status.bytes);
        told.push(format!(
            "{} went from {} to {}.",
            member.name,
            size(before),
            size(after)
        ));
        sizes.push(json!({ "name": member.name, "bytesBefore": before, "bytes": after }));
        // Without some room, the next write would raise the alarm again.
        if after > member.quota / 20 * 19 {
            full.push(
                Error::failed(format!(
                    "still holds {} of its quota of {}",
                    size(after),
                    size(member.quota)
                ))
                .about(&member.name)
                .fix(format!(
                    "run `{}`",
                    larger_quota(&writer.instance, after.max(member.quota))
                )),
            );
        }
    }
    Error::all(full)?;
    for alarm in leader
        .alarms()
        .await?
        .iter()
        .filter(|alarm| alarm.is_about_space())
    {
        leader.disarm(permit, alarm).await?;
        told.push("The alarm NOSPACE is cleared.".into());
    }
    told.dedup();
    Ok(Report::new(json!({ "members": sizes }), lines(told)))
}
