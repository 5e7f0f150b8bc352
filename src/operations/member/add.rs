//! `member add` makes a cluster a member, or changes or repairs one.

use serde_json::json;

use super::changes::Changes;
use super::{Fleet, of_member, settings_of};
use crate::config::{MemberSettings, Overlay};
use crate::engine::{Operation, OperationPlan, Report, Writer};
use crate::error::Result;
use crate::fleet::{Access, Join};
use crate::plan::{LiveState, Session};
use crate::record::Record;

pub struct Add {
    pub name: String,
    /// What was given under `members`. It goes on top of what the member was added with.
    pub given: Overlay,
}

impl Operation for Add {
    fn can_follow(&self, record: &Record) -> bool {
        record.is_between_steps()
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let name = &self.name;
        let fleet = Fleet::to_change(session, live).await?;
        let existing = fleet.get(name);
        let mut settings = Overlay::default();
        let earlier = existing.map(|member| MemberSettings {
            context: None,
            ..settings_of(member)
        });
        settings.add(
            &format!("members.{name}"),
            json!(earlier.unwrap_or_default()),
        );
        let settings = settings
            .with(&self.given)
            .settings()?
            .members
            .remove(name)
            .unwrap_or_default();

        let difference = Join::difference(name, &settings, existing)
            .unwrap_or("is checked, and repaired if need be".into());
        let overview = Report::new(
            json!({ "name": name, "mode": settings.mode }),
            format!("Member {name} {difference}."),
        );
        let vetting = async {
            let access = Access::open(name, &settings).await?;
            Join::vet(
                session,
                (&fleet.spec, &live.keys),
                &fleet.members,
                name,
                settings,
                Some(access),
            )
            .await
        };
        let joins = vec![vetting.await.map_err(|error| of_member(name, error))?];
        let data = overview.data.clone();
        Ok(Changes {
            joins,
            ..Changes::default()
        }
        .into_plan(overview)
        .report(async move |writer: &Writer, _| {
            let outcome = if writer.has_written() {
                ""
            } else {
                ", and nothing had to change"
            };
            Ok(Report::new(
                data,
                format!("Member {name} is ready{outcome}."),
            ))
        }))
    }
}
