//! What the `member` commands share.

mod add;
pub(super) mod changes;
mod manifest;
mod remove;
mod renew;
mod table;
mod upgrade;

pub use add::Add;
pub use manifest::Manifest;
pub use remove::Remove;
pub use renew::Renew;
pub use table::table;
pub use upgrade::Upgrade;
pub(super) use upgrade::new_agents;

use crate::config::MemberSettings;
use crate::error::{Error, Result};
use crate::fleet::{Member, members, named};
use crate::kube::Cluster;
use crate::plan::{LiveState, Session};
use crate::spec::Spec;

/// Karmada and its members, as a plan finds them.
pub struct Fleet {
    pub karmada: Cluster,
    pub spec: Spec,
    pub members: Vec<Member>,
}

impl Fleet {
    pub async fn read(session: &Session, live: &LiveState) -> Result<Self> {
        let spec = live.require_installed()?.spec()?;
        let karmada = session.host.karmada(&spec, &live.keys).await?;
        let members = members(&karmada).await.map_err(|error| {
            error.refusing().fix(format!(
                "`{}` tells why",
                session.instance.command("status")
            ))
        })?;
        Ok(Self {
            karmada,
            spec,
            members,
        })
    }

    /// The same for a change. A held copy must leave the members to its original.
    pub async fn to_change(session: &Session, live: &LiveState) -> Result<Self> {
        let record = live.require_installed()?;
        record.require_unheld().map_err(Error::refusing)?;
        Self::read(session, live).await
    }

    pub fn get(&self, name: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.name == name)
    }
}

/// Names the member that an error is about, before any object of that member's.
pub(super) fn of_member(name: &str, mut error: Error) -> Error {
    let member = format!("member {name}");
    for problem in &mut error.problems {
        if problem.object.as_ref() != Some(&member) {
            problem.cause = problem.to_string();
            problem.object = Some(member.clone());
        }
    }
    error
}

fn settings_of(member: &Member) -> MemberSettings {
    let noted = member.note.as_ref().map(|note| note.settings.clone());
    noted.unwrap_or(MemberSettings {
        mode: member.mode,
        ..MemberSettings::default()
    })
}

/// The members that these names mean. No name means all of karmadm's that `is_usual` picks.
fn chosen<'a>(
    fleet: &'a Fleet,
    names: &[String],
    is_usual: impl Fn(&Member) -> bool,
) -> Result<Vec<&'a Member>> {
    match names.is_empty() {
        true => Ok(fleet
            .members
            .iter()
            .filter(|member| member.note.is_some() && is_usual(member))
            .collect()),
        false => names
            .iter()
            .map(|name| named(&fleet.members, name))
            .collect(),
    }
}

fn check_agent_is_ours(member: &Member) -> Result {
    (!member.has_foreign_agent()).ok_or_else(|| {
        Error::refused("has an agent that another tool installed")
            .about(member.label())
            .fix(format!(
                "`karmadm member add {} --member-kubeconfig FILE` takes it over",
                member.name
            ))
    })
}
