//! What was chosen for an instance on its host.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::component::Component;
use crate::files;
use crate::users::Users;

/// What was chosen for this host, and must stay as it is on later runs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Placement {
    pub storage: Storage,
    pub members: Vec<EtcdMember>,
    /// Whether etcd has ever run, so that an empty one means loss.
    pub has_data: bool,
    /// The UID of Karmada's kube-system namespace. Another one means that the data was lost.
    pub data_id: Option<String>,
    /// Every node that has held a hostPath of this instance.
    pub data_nodes: BTreeSet<String>,
    /// The tags of kube-apiserver and etcd that last ran. They don't follow Karmada's version.
    pub kubernetes_tag: Option<String>,
    pub etcd_tag: Option<String>,
    pub node_port: Option<u16>,
    /// The address of a node, or of the load balancer.
    pub address: Option<String>,
    pub hold: Option<Hold>,
    /// Those that the namespace requires.
    pub users: Option<Users>,
    /// The components whose pods keep each other off a node, and that have no node to spare.
    pub crowded: BTreeSet<Component>,
    /// Earlier endpoints, which stay open for as long as an agent uses them.
    pub former_doors: BTreeSet<Door>,
    /// Changes whenever members' tokens are replaced.
    pub member_tokens: Option<String>,
    /// Whether monitoring is on, and the host has the Prometheus operator's CRDs.
    pub has_monitors: bool,
    /// The closest that the host can keep a Service's traffic, as a value of `trafficDistribution`.
    pub traffic_distribution: Option<String>,
    /// The instance that this one is a restored copy of, until it is resumed.
    pub original: Option<Original>,
    /// The end of the last certificates that were replaced too late for their users to reload them.
    pub late_renewal: Option<jiff::Timestamp>,
    /// The revisions of etcd pods that 0.1.0 started, by the revision that each stands for.
    pub kept_revisions: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Original {
    pub id: String,
    pub endpoint: String,
}

/// An endpoint, and the node port behind it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Door {
    pub url: String,
    pub node_port: Option<u16>,
}

impl Door {
    /// The host, without the brackets of an IPv6 address, and the port.
    pub fn address(&self) -> Option<(String, u16)> {
        let url = url::Url::parse(&self.url).ok()?;
        Some((
            url.host_str()?.trim_matches(['[', ']']).to_owned(),
            url.port_or_known_default()?,
        ))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "camelCase")]
pub enum Storage {
    Claim {
        class: String,
    },
    HostPath {
        path: String,
    },
    #[default]
    EmptyDir,
    External {
        prefix: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EtcdMember {
    /// The node that holds its hostPath.
    pub node: Option<String>,
    /// etcd's own name for it, once it belongs to a cluster of several.
    pub id: Option<String>,
    /// Whether it has joined, and has yet to get its vote.
    #[serde(default, rename = "isLearner")]
    pub is_learner: bool,
    /// Whether a restore has given it the data, so that it needn't join.
    #[serde(default, rename = "isSeeded")]
    pub is_seeded: bool,
    /// Its folder within the volume. A new one gives the member a fresh start and spares the old data.
    pub directory: String,
}

impl EtcdMember {
    pub fn new(node: Option<String>) -> Self {
        Self {
            node,
            id: None,
            is_learner: false,
            is_seeded: false,
            directory: format!("member-{}", files::random_id()),
        }
    }
}

impl Placement {
    /// Whether it is restored, and has yet to be told that it is in charge.
    pub fn awaits_resume(&self) -> bool {
        self.hold.is_some() || self.original.is_some()
    }

    /// The same storage and address, as they are while other data is on its way.
    pub fn vacated(&self) -> Self {
        let members = self.members.iter();
        Self {
            members: members
                .map(|member| EtcdMember::new(member.node.clone()))
                .collect(),
            has_data: false,
            ..self.clone()
        }
    }

    /// Also true of a vacated one.
    pub fn has_had_data(&self) -> bool {
        self.has_data || self.data_id.is_some()
    }

    /// The indexes of the members that form the cluster now. The others have yet to join it.
    pub fn joined_members(&self) -> Vec<usize> {
        let knows_ids = self.members.iter().any(|member| member.id.is_some());
        let has_joined = |index: &usize| match knows_ids {
            true => self.members[*index].id.is_some(),
            false => *index == 0 || !self.has_data || self.members[*index].is_seeded,
        };
        (0..self.members.len()).filter(has_joined).collect()
    }

    /// The same without the learners.
    pub fn voters(&self) -> Vec<usize> {
        let mut voters = self.joined_members();
        voters.retain(|index| !self.members[*index].is_learner);
        voters
    }
}

/// What a restored control plane keeps still until its original is known to be off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Hold {
    Controllers,
    ControllersAndAgents,
}

impl std::fmt::Display for Storage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Claim { class } => write!(f, "a claim of StorageClass {class}"),
            Self::HostPath { path } => write!(f, "hostPath {path}"),
            Self::EmptyDir => f.write_str("emptyDir"),
            Self::External { prefix } => write!(f, "an external etcd under {prefix}"),
        }
    }
}
