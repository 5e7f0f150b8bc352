//! Everything that a user can set. The doc comments become the JSON Schema's descriptions.

use std::collections::BTreeMap;
use std::path::PathBuf;

use k8s_openapi::api::core::v1::{
    Affinity, Container, EnvVar, PodSecurityContext, ResourceRequirements, Toleration,
    TopologySpreadConstraint, Volume, VolumeMount,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Maintenance, MemberSettings, Monitoring};
use crate::component::Component;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Settings {
    /// The Karmada release, such as v1.20.0 or v1.20.
    pub version: Option<String>,
    /// The instance's name.
    pub name: Option<String>,
    /// The host namespace that holds the instance.
    pub namespace: Option<String>,
    /// The release's crds.tar.gz: a file or a URL.
    pub crds: Option<String>,
    /// The release's source, instead of its tag on GitHub: a checkout, a source archive or a URL.
    pub release_source: Option<String>,
    /// A catalog entry for a fork or a newer release.
    pub release_file: Option<PathBuf>,
    /// Three etcd members and three replicas each of the API servers and the webhook, and two of the rest, spread over nodes and zones.
    pub ha: bool,
    /// The host's cluster domain.
    pub cluster_domain: Option<String>,
    pub images: Images,
    pub access: Access,
    pub certificates: Certificates,
    pub etcd: Etcd,
    pub addons: Addons,
    /// A CronJob that backs up, renews certificates and defragments etcd. Any of its keys turns it on.
    pub maintenance: Maintenance,
    /// Services, a login, scrape settings and alerts for Prometheus.
    pub monitoring: Monitoring,
    /// Settings for one component, or for `all`.
    #[schemars(schema_with = "super::schema::components")]
    pub components: BTreeMap<String, Pods>,
    /// Changes to the rendered objects, for what no setting covers.
    pub patches: Vec<Patch>,
    /// The member clusters, by name. Only `apply` and `diff` act on them.
    pub members: BTreeMap<String, MemberSettings>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Images {
    /// The registry and path that every image comes from.
    pub registry: Option<String>,
    /// The same for etcd's and Kubernetes' images alone.
    pub kube_registry: Option<String>,
    /// The version of kube-apiserver and kube-controller-manager.
    pub kube_tag: Option<String>,
    /// The tag of etcd's image.
    pub etcd_tag: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Access {
    pub service_type: ServiceType,
    /// The node port. Unset, it is 32443 or the nearest free one.
    #[schemars(range(min = 1))]
    pub node_port: Option<u16>,
    /// The address of the node port in kubeconfigs. Unset, it is a node's.
    pub address: Option<String>,
    /// The URL of an ingress or load balancer in front, which passes TLS through.
    pub endpoint: Option<String>,
    pub service_annotations: BTreeMap<String, String>,
    pub load_balancer_class: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum ServiceType {
    #[default]
    NodePort,
    ClusterIP,
    LoadBalancer,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Certificates {
    /// How long a certificate lasts, such as 365d.
    #[serde(deserialize_with = "super::duration::deserialize")]
    #[schemars(with = "Option<String>", extend("format" = "length-of-time"))]
    pub validity: Option<jiff::SignedDuration>,
    /// More DNS names for the API server's certificate.
    pub extra_dns_names: Vec<String>,
    /// More IP addresses for the API server's certificate.
    pub extra_addresses: Vec<std::net::IpAddr>,
    /// Your own CA's certificate, with its parents if it is an intermediate.
    pub ca_cert_file: Option<PathBuf>,
    /// Your own CA's key.
    pub ca_key_file: Option<PathBuf>,
    /// A Secret in the instance's namespace that holds your own CA as tls.crt and tls.key.
    pub ca_secret: Option<String>,
    /// A folder with every certificate that `karmadm certs request` lists.
    pub cert_dir: Option<PathBuf>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Etcd {
    /// Unset: PVC with a default StorageClass, or else hostPath on a one-node host.
    pub storage_mode: Option<StorageMode>,
    pub storage_class: Option<String>,
    /// The size of each claim.
    pub size: Option<String>,
    /// The folder on the node in which each instance gets its own.
    pub host_path: Option<String>,
    pub external: ExternalEtcd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum StorageMode {
    #[serde(rename = "PVC")]
    Pvc,
    HostPath,
    EmptyDir,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct ExternalEtcd {
    /// Client URLs. With any, karmadm runs no etcd.
    pub servers: Vec<String>,
    pub key_prefix: Option<String>,
    pub ca_file: Option<PathBuf>,
    pub cert_file: Option<PathBuf>,
    pub key_file: Option<PathBuf>,
    /// A Secret in the instance's namespace with ca.crt, tls.crt and tls.key.
    pub secret: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Addons {
    pub descheduler: bool,
    pub search: bool,
    pub metrics_adapter: bool,
    /// The member clusters that get an estimator.
    pub scheduler_estimator: BTreeMap<String, Estimator>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Estimator {
    /// A Secret in the instance's namespace with the member's `kubeconfig`. Unset, Karmada's credential is used.
    pub kubeconfig_secret: Option<String>,
}

/// What can be set on the pods of any component.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Pods {
    pub image: Option<String>,
    /// An image without its tag, which then follows the version.
    pub image_repository: Option<String>,
    #[schemars(range(min = 1, max = 100))]
    pub replicas: Option<u16>,
    pub resources: Option<ResourceRequirements>,
    pub labels: BTreeMap<String, String>,
    pub annotations: BTreeMap<String, String>,
    pub node_selector: BTreeMap<String, String>,
    pub affinity: Option<Affinity>,
    pub tolerations: Vec<Toleration>,
    pub topology_spread_constraints: Vec<TopologySpreadConstraint>,
    pub priority_class_name: Option<String>,
    /// Fields of the pods' security context, on top of karmadm's. Helper pods take etcd's.
    pub security_context: Option<PodSecurityContext>,
    pub image_pull_policy: Option<PullPolicy>,
    pub image_pull_secrets: Vec<String>,
    /// An existing ServiceAccount to use instead of the component's own.
    pub service_account_name: Option<String>,
    /// Arguments, as [--v=4] or as {v: 4}. Each replaces karmadm's argument of the same name.
    #[schemars(schema_with = "super::schema::arguments")]
    pub extra_args: Vec<String>,
    /// The names of arguments to leave out, for a program that doesn't know them.
    pub remove_args: Vec<String>,
    pub feature_gates: BTreeMap<String, bool>,
    pub env: Vec<EnvVar>,
    pub extra_volumes: Vec<Volume>,
    pub extra_volume_mounts: Vec<VolumeMount>,
    pub sidecars: Vec<Container>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub enum PullPolicy {
    Always,
    IfNotPresent,
    Never,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    pub kind: String,
    pub name: String,
    /// A JSON merge patch (a map) or a JSON patch (a list of operations).
    pub patch: Value,
}

/// The key under `components` whose settings reach every component.
pub const ALL: &str = "all";

impl Settings {
    pub fn cluster_domain(&self) -> &str {
        self.cluster_domain.as_deref().unwrap_or("cluster.local")
    }

    pub fn has_external_etcd(&self) -> bool {
        !self.etcd.external.servers.is_empty()
    }

    pub fn etcd_prefix(&self) -> &str {
        self.etcd
            .external
            .key_prefix
            .as_deref()
            .unwrap_or("/registry")
    }

    pub fn runs(&self, component: Component) -> bool {
        match component {
            Component::Etcd => !self.has_external_etcd(),
            Component::Agent => false,
            Component::Descheduler => self.addons.descheduler,
            Component::Search => self.addons.search,
            Component::MetricsAdapter => self.addons.metrics_adapter,
            Component::SchedulerEstimator => !self.addons.scheduler_estimator.is_empty(),
            _ => true,
        }
    }

    pub fn components(&self) -> impl Iterator<Item = Component> {
        Component::all().filter(|component| self.runs(*component))
    }

    pub fn replicas(&self, component: Component) -> u16 {
        let of = |key: &str| self.components.get(key).and_then(|pods| pods.replicas);
        match component {
            Component::Etcd => of(component.row().key).unwrap_or(if self.ha { 3 } else { 1 }),
            _ => of(component.row().key)
                .or(of(ALL))
                .unwrap_or(match self.ha {
                    false => 1,
                    true if component.takes_requests() => 3,
                    true => 2,
                }),
        }
    }

    /// A component's own settings on top of those for all: lists add up, and its own values win.
    pub fn pods(&self, component: Component) -> Pods {
        let mut merged = Value::Object(Default::default());
        // Those for all are about the host, and an agent runs on its member.
        let shared = (component != Component::Agent).then_some(ALL);
        for pods in shared
            .into_iter()
            .chain([component.row().key])
            .filter_map(|key| self.components.get(key))
        {
            add(&mut merged, serde_json::json!(pods));
        }
        serde_json::from_value(merged).expect("merged pod settings keep their type")
    }
}

fn add(base: &mut Value, more: Value) {
    match (base, more) {
        (_, Value::Null) => {}
        (Value::Array(base), Value::Array(more)) => base.extend(more),
        (Value::Object(base), Value::Object(more)) => {
            more.into_iter()
                .for_each(|(key, value)| add(base.entry(key).or_insert(Value::Null), value));
        }
        (base, more) => *base = more,
    }
}

impl Pods {
    /// The names of the flags in `extra_args`, without their dashes.
    pub fn flag_names(&self) -> impl Iterator<Item = &str> {
        self.extra_args.iter().map(|arg| flag_name(arg))
    }

    /// Each amount in `resources`, with its dotted key.
    pub(super) fn amounts(&self) -> Vec<(String, &String)> {
        let Some(resources) = &self.resources else {
            return Vec::new();
        };
        let mut amounts = Vec::new();
        for (field, listed) in [
            ("requests", &resources.requests),
            ("limits", &resources.limits),
        ] {
            for (name, amount) in listed.iter().flatten() {
                amounts.push((format!("resources.{field}.{name}"), &amount.0));
            }
        }
        amounts
    }

    /// The feature gates that are set, in either way.
    pub fn gate_names(&self) -> impl Iterator<Item = &str> {
        let in_args = self
            .extra_args
            .iter()
            .filter_map(|arg| arg.strip_prefix("--feature-gates="));
        let in_args = in_args.flat_map(|gates| gates.split(',')).map(flag_name);
        self.feature_gates.keys().map(String::as_str).chain(in_args)
    }
}

pub fn flag_name(arg: &str) -> &str {
    arg.split('=').next().unwrap_or(arg).trim_start_matches('-')
}
