//! `member renew` replaces members' credentials.

use futures::future::join_all;
use serde_json::json;

use super::changes::Changes;
use super::{Fleet, check_agent_is_ours, chosen, of_member, settings_of};
use crate::config::MemberSettings;
use crate::engine::{Operation, OperationPlan, Report};
use crate::error::{Error, Result};
use crate::fleet::{Access, Join, Member};
use crate::plan::{LiveState, Session};
use crate::record::Record;
use crate::ui::text::some_of;

pub struct Renew {
    pub names: Vec<String>,
    /// Only its kubeconfig and context count.
    pub login: MemberSettings,
}

impl Operation for Renew {
    fn can_follow(&self, record: &Record) -> bool {
        record.is_between_steps()
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let fleet = Fleet::to_change(session, live).await?;
        let chosen = chosen(&fleet, &self.names, |member| member.cluster.is_some())?;
        let vetted = join_all(
            chosen
                .iter()
                .map(|member| self.vet(session, live, &fleet, member)),
        )
        .await;
        let mut changes = Changes::default();
        for (member, join) in chosen.iter().zip(vetted) {
            match join {
                Ok(join) => changes.joins.push(join),
                Err(error) => changes.failures.push(of_member(&member.name, error)),
            }
        }
        if changes.joins.is_empty() {
            Error::all(changes.failures.clone())?;
        }
        let names = Vec::from_iter(changes.joins.iter().map(|join| join.name.clone()));
        let overview = Report::new(
            json!({ "members": names }),
            format!("These get new credentials: {}.", some_of(&names)),
        );
        Ok(changes
            .into_plan(overview)
            .ending(format!("These have new credentials: {}.", some_of(&names))))
    }
}

impl Renew {
    async fn vet(
        &self,
        session: &Session,
        live: &LiveState,
        fleet: &Fleet,
        member: &Member,
    ) -> Result<Join> {
        let name = &member.name;
        let with_kubeconfig = |error: Error| {
            let renew = session
                .instance
                .command(&format!("member renew {name} --member-kubeconfig FILE"));
            Error::refused(error).fix(format!("run `{renew}`"))
        };
        let access = if self.login.kubeconfig.is_some() {
            Some(Access::open(name, &self.login).await?)
        } else if !member.has_agent() {
            Some(
                Access::as_karmada(&fleet.karmada, member)
                    .await
                    .map_err(with_kubeconfig)?,
            )
        } else {
            check_agent_is_ours(member)?;
            member.ready.ok_or_else(|| {
                with_kubeconfig(Error::refused(
                    "is offline, so its agent can't take a new certificate",
                ))
            })?;
            None
        };
        let mut join = Join::vet(
            session,
            (&fleet.spec, &live.keys),
            &fleet.members,
            name,
            settings_of(member),
            access,
        )
        .await?;
        join.renews = true;
        Ok(join)
    }
}
