//! `member manifest` prints what a pull member's own admin applies.

use serde_json::json;

use super::settings_of;
use super::{Fleet, check_agent_is_ours};
use crate::config::MemberSettings;
use crate::config::Mode;
use crate::engine::{Operation, OperationPlan, Report, Writer};
use crate::error::{Error, Result};
use crate::fleet::{Hub, Member, WantedAgent, check_can_have_agents};
use crate::object::Object;
use crate::object::to_yaml_stream;
use crate::plan::{LiveState, Session};
use crate::record::Record;
use crate::render::member::cluster;

pub struct Manifest {
    pub name: String,
    /// The UID of its namespace kube-system, which a new member needs.
    pub cluster_id: Option<String>,
}

impl Operation for Manifest {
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
        let new = Member {
            name: name.clone(),
            mode: Mode::Pull,
            ..Member::default()
        };
        let member = fleet.get(name).cloned().unwrap_or(new);
        member.has_agent().ok_or_else(|| {
            Error::refused("is in push mode, and has no agent").about(member.label())
        })?;
        check_can_have_agents(&fleet.spec, &live.keys)
            .map_err(|error| error.about(member.label()))?;
        if member.ready {
            // New roles or a new Work would reach its agent with no trial.
            check_agent_is_ours(&member)?;
            (!WantedAgent::of(&fleet.spec, &live.keys)?.is_missed_by(&member)).ok_or_else(
                || {
                    let upgrade = session.instance.command(&format!("member upgrade {name}"));
                    Error::refused("is due for a new agent")
                        .about(member.label())
                        .fix(format!("run `{upgrade}` first"))
                },
            )?;
        }
        let cluster = self.new_cluster(&fleet, &member)?;
        let overview = Report::new(
            json!({ "name": name }),
            format!("Karmada gets ready for the agent of {name}, whose manifest is printed."),
        );
        Ok(
            OperationPlan::new(overview).report(async move |writer: &Writer, _| {
                let hub = Hub::open(writer).await?;
                let objects = hub.manifests(&member).await?;
                hub.put(&hub.karmada, cluster.as_slice()).await?;
                Ok(Report::result(
                    json!({ "apiVersion": "v1", "kind": "List", "items": objects }),
                    to_yaml_stream(&objects),
                ))
            }),
        )
    }
}

impl Manifest {
    /// The Cluster to make, as its agent would. The agent may make none, and stops unless the id is its member's.
    fn new_cluster(&self, fleet: &Fleet, member: &Member) -> Result<Option<Object>> {
        let refusal = |cause: String| Error::refused(cause).about(member.label());
        let Some(id) = &self.cluster_id else {
            let ask = "kubectl get namespace kube-system -o jsonpath={.metadata.uid}";
            return member.cluster.as_ref().map(|_| None).ok_or_else(|| {
                Error::bad_input("is new, and needs --cluster-id")
                    .about(member.label())
                    .fix(format!("its admin gets that with `{ask}`"))
            });
        };
        match fleet
            .members
            .iter()
            .find(|other| other.spec()["id"] == **id)
        {
            Some(other) if other.name == member.name => Ok(None),
            Some(other) => Err(refusal(format!("is the same cluster as {}", other.name))),
            None if member.ready => {
                Err(refusal("is another cluster than --cluster-id names".into()))
            }
            None => {
                let settings = MemberSettings {
                    mode: Mode::Pull,
                    ..settings_of(member)
                };
                let mut connection = member.connection();
                connection["id"] = json!(id);
                Ok(Some(cluster(&member.name, &settings, &connection)))
            }
        }
    }
}
