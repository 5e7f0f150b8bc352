//! The table of health checks, with causes before their symptoms.

use self::Aspect::*;
use self::Depth::*;

/// How closely an instance is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// What shows on the host, to a user who may not read the keys.
    Outside,
    /// What "ready" means: users can use Karmada, and its data is safe.
    Vital,
    Full,
    /// It also writes.
    Deep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Keys,
    State,
    Storage,
    Nodes,
    Etcd,
    Images,
    HostObjects,
    Data,
    Crds,
    KarmadaObjects,
    Roles,
    Rollouts,
    Api,
    Endpoint,
    ApiServices,
    Webhooks,
    Leaders,
    Versions,
    Scheduling,
    Members,
    Agents,
    UnseenAgents,
    Estimators,
    Certificates,
    Rotation,
    Reach,
    Room,
    Maintenance,
    Login,
    Layout,
}

/// Each aspect with its name, the least depth that has it, and what is true if it passes.
pub const TABLE: [(Aspect, &str, Depth, &str); 30] = [
    (Keys, "keys", Vital, "the keys are there, and valid"),
    (State, "state", Outside, "the last command has finished"),
    (
        Storage,
        "storage",
        Outside,
        "etcd's volumes are there to stay",
    ),
    (Nodes, "nodes", Full, "the pods' nodes are ready"),
    (Etcd, "etcd", Vital, "etcd has room, and no alarm"),
    (Images, "images", Full, "the images are of the release"),
    (
        HostObjects,
        "host-objects",
        Outside,
        "the objects in the host are as installed",
    ),
    (Data, "data", Vital, "etcd has the instance's data"),
    (Crds, "crds", Vital, "the CRDs are of the release"),
    (
        KarmadaObjects,
        "karmada-objects",
        Vital,
        "webhooks, CA bundles and roles are as installed",
    ),
    (Roles, "roles", Full, "each component may do its work"),
    (
        Rollouts,
        "rollouts",
        Outside,
        "every component has its pods",
    ),
    (Api, "api", Vital, "Karmada's API server answers"),
    (Endpoint, "endpoint", Vital, "the endpoint leads to it"),
    (
        ApiServices,
        "api-services",
        Vital,
        "the aggregated APIs answer",
    ),
    (Webhooks, "webhooks", Vital, "the webhooks admit and deny"),
    (Leaders, "leaders", Vital, "each controller has a leader"),
    (
        Versions,
        "versions",
        Full,
        "the programs report the release",
    ),
    (
        Scheduling,
        "scheduling",
        Deep,
        "the scheduler and the controllers do their work",
    ),
    (Members, "members", Full, "the member clusters are ready"),
    (
        Agents,
        "agents",
        Full,
        "each agent fits the release, and has a certificate that lasts",
    ),
    (
        UnseenAgents,
        "agent-versions",
        Full,
        "each agent's version is known",
    ),
    (
        Estimators,
        "estimators",
        Full,
        "each estimator has its member's login",
    ),
    (
        Certificates,
        "certificates",
        Full,
        "no certificate ends soon",
    ),
    (Rotation, "rotation", Vital, "no old CA is still trusted"),
    (
        Reach,
        "reach",
        Vital,
        "this workstation reaches the endpoint",
    ),
    (
        Room,
        "room",
        Full,
        "etcd's quota and volume are far from full",
    ),
    (
        Maintenance,
        "maintenance",
        Outside,
        "the last maintenance ran, and in time",
    ),
    (
        Login,
        "login",
        Vital,
        "no admin kubeconfig on this workstation ends soon",
    ),
    (
        Layout,
        "layout",
        Full,
        "this version of karmadm wrote the objects",
    ),
];

impl Aspect {
    /// Whether Karmada works even so.
    pub fn is_only_a_warning(self) -> bool {
        matches!(
            self,
            UnseenAgents | Rotation | Reach | Room | Maintenance | Login | Layout
        )
    }

    pub fn needs_api(self) -> bool {
        matches!(
            self,
            Data | Crds
                | KarmadaObjects
                | Roles
                | ApiServices
                | Webhooks
                | Leaders
                | Scheduling
                | Members
                | Agents
                | UnseenAgents
                | Estimators
        )
    }

    /// Whether its failure may be no more than a symptom of an earlier one's.
    pub fn follows_from(self, cause: Self) -> bool {
        match self {
            Keys | State | Storage | Nodes | Rotation | Layout => false,
            Etcd | Certificates => cause == Keys,
            Login => matches!(cause, Keys | Certificates),
            Maintenance => cause == State,
            Room => matches!(cause, Keys | Etcd | Rollouts),
            Images | HostObjects | Data => matches!(cause, Keys | State),
            Crds | KarmadaObjects => matches!(cause, Keys | State | Data),
            // A pod that can't start is why a command didn't finish.
            Rollouts => cause != State,
            Agents | UnseenAgents | Estimators => !matches!(cause, Members | Agents),
            _ => true,
        }
    }
}
