//! The member clusters: who they are, how they join and leave, and how their agents follow the control plane.

mod access;
mod agent;
mod follow;
mod hub;
mod join;
mod leave;
mod note;
mod tokens;
mod trial;

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use access::Access;
pub use follow::{WantedAgent, follow, former_doors, go_ahead, roll_out};
pub use hub::Hub;
pub use join::{Join, check_can_have_agents};
pub use leave::{Leave, by_hand};
pub use note::{Note, Slot};
pub use tokens::TokenChange;

use crate::config::Mode;
use crate::error::{Error, Result};
use crate::kube::Cluster;
use crate::object::{Fields, Kind, Object};
use crate::release::Version;
use crate::render::agent::AWAITED;
use crate::ui::text::some_of;

/// How many members are worked on at a time.
pub const AT_ONCE: usize = 16;
/// The fields of a Cluster's spec that say how Karmada gets to the member.
const CONNECTION: [&str; 6] = [
    "id",
    "apiEndpoint",
    "proxyURL",
    "insecureSkipTLSVerification",
    "secretRef",
    "impersonatorSecretRef",
];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Member {
    pub name: String,
    pub mode: Mode,
    pub ready: bool,
    /// Why it is not ready.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub reason: String,
    pub kubernetes_version: Option<String>,
    /// Known only of an agent of karmadm's.
    pub agent_version: Option<Version>,
    /// When its agent's certificate ends. A push member's tokens have no end.
    pub credential_expires: Option<Timestamp>,
    /// Whether a new agent waits for it.
    pub is_behind: bool,
    /// Whether the agent that waited for it runs, and its stored note has yet to say so.
    #[serde(skip)]
    pub has_just_caught_up: bool,
    /// None for a member that another tool made.
    #[serde(skip)]
    pub note: Option<Note>,
    /// Its Cluster, without the status.
    #[serde(skip)]
    pub cluster: Option<Object>,
}

impl Member {
    pub fn has_agent(&self) -> bool {
        self.mode == Mode::Pull
    }

    /// Its note, if it has an agent of karmadm's.
    pub fn with_own_agent(&self) -> Option<&Note> {
        self.note
            .as_ref()
            .filter(|note| note.agents().next().is_some() && !note.is_leaving)
    }

    pub fn has_foreign_agent(&self) -> bool {
        self.has_agent() && self.with_own_agent().is_none()
    }

    pub fn is_leaving(&self) -> bool {
        self.note.as_ref().is_some_and(|note| note.is_leaving)
            || self.cluster.as_ref().is_some_and(Object::is_terminating)
    }

    pub fn spec(&self) -> &Value {
        self.cluster
            .as_ref()
            .map_or(&Value::Null, |cluster| &cluster["spec"])
    }

    pub fn connection(&self) -> Value {
        CONNECTION
            .map(|field| (field, self.spec()[field].clone()))
            .into_iter()
            .collect()
    }

    pub fn label(&self) -> String {
        format!("member {}", self.name)
    }

    fn of(mut cluster: Object) -> Self {
        let ready = cluster.has_condition("Ready") && !cluster.is_terminating();
        let reason = match cluster.condition("Ready")["message"].as_str() {
            _ if ready => "",
            _ if cluster.is_terminating() => "it is being removed",
            message => message.unwrap_or("it has no status yet"),
        };
        let member = Self {
            name: cluster.name().into(),
            mode: Mode::deserialize(cluster.at("/spec/syncMode")).unwrap_or_default(),
            ready,
            reason: reason.into(),
            kubernetes_version: cluster["status"]["kubernetesVersion"]
                .as_str()
                .map(Into::into),
            ..Self::default()
        };
        cluster.merge(&json!({ "status": null, "metadata": { "managedFields": null }, "spec": { "resourceModels": null } }));
        Self {
            cluster: Some(cluster),
            ..member
        }
    }

    fn with(mut self, mut note: Note, work: Option<&Object>) -> Self {
        let has_arrived =
            |next: &mut note::Agent| work.is_some_and(|work| agent::is_alone(work, next.serial));
        if !note.is_on_trial
            && let Some(arrived) = note.next.take_if(has_arrived)
        {
            note.agent = Some(arrived);
            self.has_just_caught_up = true;
        }
        self.agent_version = note.agent.as_ref().map(|agent| agent.version.clone());
        self.credential_expires = note.agent.as_ref().map(|agent| agent.expires);
        self.is_behind = note.next.is_some();
        Self {
            note: Some(note),
            ..self
        }
    }
}

/// Reads every member. The number of requests grows only with the pages.
pub async fn members(karmada: &Cluster) -> Result<Vec<Member>> {
    let mut members = BTreeMap::new();
    let path = Kind::CLUSTER.all(None).path();
    let clusters = karmada.scan(&path, &[], |cluster| {
        members.insert(cluster.name().to_owned(), Member::of(cluster));
    });
    let ((), notes) = tokio::try_join!(clusters, notes(karmada))?;
    let works = match notes.values().any(|note| note.next.is_some()) {
        true => {
            karmada
                .list(&Kind::WORK.all(None), &[("labelSelector", AWAITED)])
                .await?
        }
        false => Vec::new(),
    };
    let works = BTreeMap::from_iter(
        works
            .iter()
            .map(|work| (work.label(AWAITED).unwrap_or_default(), work)),
    );
    for (name, note) in notes {
        let member = members.remove(&name).unwrap_or_else(|| Member {
            name: name.clone(),
            mode: note.settings.mode,
            reason: "it has not joined yet".into(),
            ..Member::default()
        });
        let member = member.with(note, works.get(name.as_str()).copied());
        members.insert(name, member);
    }
    Ok(members.into_values().collect())
}

async fn notes(karmada: &Cluster) -> Result<BTreeMap<String, Note>> {
    let mut namespaces = Vec::new();
    let path = Kind::NAMESPACE.all(None).path();
    karmada
        .scan_metadata(&path, &[("labelSelector", note::MEMBER)], |namespace| {
            namespaces.push(namespace)
        })
        .await?;
    let read = |namespace: &Object| {
        Ok((
            namespace.label(note::MEMBER).unwrap_or_default().into(),
            Note::from_namespace(namespace)?,
        ))
    };
    namespaces
        .iter()
        .filter(|namespace| !namespace.is_terminating())
        .map(read)
        .collect()
}

pub fn named<'a>(members: &'a [Member], name: &str) -> Result<&'a Member> {
    members
        .iter()
        .find(|member| member.name == name)
        .ok_or_else(|| {
            let names = some_of(members.iter().map(|member| &member.name));
            Error::refused("there is no such member")
                .about(format!("member {name}"))
                .fix(format!("name one of Karmada's: {names}"))
        })
}
