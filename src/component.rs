//! The table of components. A new one is a row here and a template in templates/.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Component {
    Etcd,
    ApiServer,
    KubeControllerManager,
    AggregatedApiServer,
    Webhook,
    ControllerManager,
    Scheduler,
    Descheduler,
    Search,
    MetricsAdapter,
    SchedulerEstimator,
    /// It runs on pull members, and never in the host.
    Agent,
}

/// Whose program it is, which decides the version of its image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Etcd,
    Kubernetes,
    Karmada,
}

/// How it behaves, which decides when it may start and what "working" means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Store,
    Server,
    /// Acts only while it holds a Lease.
    Controller,
}

pub struct Row {
    pub component: Component,
    /// Its key under `components` in the settings.
    pub key: &'static str,
    /// Follows the instance's prefix in the names of its objects.
    pub name: &'static str,
    /// The name of the program, and of its image.
    pub program: &'static str,
    pub origin: Origin,
    pub role: Role,
    pub addon: bool,
    pub template: &'static str,
}

macro_rules! table {
    ($($component:ident $key:literal $name:literal $program:literal $origin:ident $role:ident $addon:literal $place:literal;)*) => {
        const TABLE: &[Row] = &[$(Row {
            component: Component::$component,
            key: $key,
            name: $name,
            program: $program,
            origin: Origin::$origin,
            role: Role::$role,
            addon: $addon,
            template: include_str!(concat!("../templates/", $place, "/", $name, ".yaml")),
        }),*];
    };
}

table! {
    Etcd                  "etcd"                  "etcd"                    "etcd"                         Etcd       Store      false "host";
    ApiServer             "apiServer"             "apiserver"               "kube-apiserver"               Kubernetes Server     false "host";
    KubeControllerManager "kubeControllerManager" "kube-controller-manager" "kube-controller-manager"      Kubernetes Controller false "host";
    AggregatedApiServer   "aggregatedApiServer"   "aggregated-apiserver"    "karmada-aggregated-apiserver" Karmada    Server     false "host";
    Webhook               "webhook"               "webhook"                 "karmada-webhook"              Karmada    Server     false "host";
    ControllerManager     "controllerManager"     "controller-manager"      "karmada-controller-manager"   Karmada    Controller false "host";
    Scheduler             "scheduler"             "scheduler"               "karmada-scheduler"            Karmada    Controller false "host";
    Descheduler           "descheduler"           "descheduler"             "karmada-descheduler"          Karmada    Controller true  "host";
    Search                "search"                "search"                  "karmada-search"               Karmada    Server     true  "host";
    MetricsAdapter        "metricsAdapter"        "metrics-adapter"         "karmada-metrics-adapter"      Karmada    Server     true  "host";
    SchedulerEstimator    "schedulerEstimator"    "scheduler-estimator"     "karmada-scheduler-estimator"  Karmada    Server     true  "host";
    Agent                 "agent"                 "agent"                   "karmada-agent"                Karmada    Controller false "member";
}

impl Component {
    pub fn all() -> impl Iterator<Item = Component> {
        TABLE.iter().map(|row| row.component)
    }

    pub fn in_host() -> impl Iterator<Item = Component> {
        Self::all().filter(|component| *component != Self::Agent)
    }

    pub fn addons() -> impl Iterator<Item = Component> {
        Self::all().filter(|component| component.row().addon)
    }

    pub fn row(self) -> &'static Row {
        TABLE
            .iter()
            .find(|row| row.component == self)
            .expect("every component has a row")
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// The setting that overrides its image.
    pub fn image_key(self) -> String {
        format!("components.{}.image", self.row().key)
    }

    /// Its field under `components` in a KarmadaInitConfig or a Karmada object.
    pub fn upstream_key(self) -> String {
        match (self, self.row().key.split_at(1)) {
            (Self::Etcd | Self::KubeControllerManager, _) => self.row().key.into(),
            (_, (first, rest)) => {
                format!("karmada{}{rest}", first.to_uppercase()).replace("Api", "API")
            }
        }
    }

    pub fn is_karmada(self) -> bool {
        self.row().origin == Origin::Karmada
    }

    pub fn is_controller(self) -> bool {
        self.row().role == Role::Controller
    }

    /// Whether users' requests pass through it.
    pub fn takes_requests(self) -> bool {
        matches!(
            self,
            Self::ApiServer | Self::AggregatedApiServer | Self::Webhook
        )
    }

    pub fn uses_etcd(self) -> bool {
        matches!(
            self,
            Self::ApiServer | Self::AggregatedApiServer | Self::Search
        )
    }

    /// The user that Karmada's API server knows it as.
    pub fn identity(self) -> String {
        match self {
            // Kubernetes has built-in roles and flow schemas for this name.
            Self::KubeControllerManager => "system:kube-controller-manager".into(),
            _ => format!("system:karmada:{}", self.row().program),
        }
    }
}

impl Display for Component {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
