//! The table of certificates.

use serde::Serialize;

use crate::component::{Component, Role};
use crate::spec::{INTERNAL_API, MOST_ETCD_MEMBERS, Spec, Workload};

pub const ADMIN: &str = "admin";
/// The user that Prometheus scrapes as.
pub const SCRAPER: &str = "karmadm:metrics";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Ca {
    #[serde(rename = "ca")]
    Karmada,
    #[serde(rename = "etcd-ca")]
    Etcd,
    #[serde(rename = "front-proxy-ca")]
    FrontProxy,
}

impl Ca {
    pub const ALL: [Self; 3] = [Self::Karmada, Self::Etcd, Self::FrontProxy];

    pub fn needed_by(spec: &Spec) -> Vec<Ca> {
        let own_etcd = spec.settings.runs(Component::Etcd).then_some(Ca::Etcd);
        [Ca::Karmada, Ca::FrontProxy]
            .into_iter()
            .chain(own_etcd)
            .collect()
    }

    /// The name of its Secret, and of its files in a `--cert-dir`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Karmada => "ca",
            Self::Etcd => "etcd-ca",
            Self::FrontProxy => "front-proxy-ca",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Usage {
    Server,
    Client,
}

impl Usage {
    /// As openssl calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Server => "serverAuth",
            Self::Client => "clientAuth",
        }
    }
}

/// A certificate that a CA signs.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Leaf {
    /// The name of its files in a `--cert-dir`.
    pub name: String,
    pub ca: Ca,
    pub usages: &'static [Usage],
    pub common_name: String,
    pub organization: Option<&'static str>,
    /// The DNS names and addresses that it must cover.
    pub names: Vec<String>,
    /// Names that karmadm adds for convenience, and doesn't ask of a user's certificate.
    #[serde(skip)]
    pub aliases: Vec<String>,
}

impl Leaf {
    pub fn secret(&self) -> String {
        if self.name == ADMIN {
            "admin-config".into()
        } else {
            format!("{}-cert", self.name)
        }
    }

    /// Whether it logs in to Karmada's API server, and so comes with a kubeconfig.
    pub fn is_login(&self) -> bool {
        self.ca == Ca::Karmada && self.usages == [Usage::Client]
    }

    /// The login of an agent of karmadm's. It is in no group, so it has only the roles that name it.
    pub fn own_agent(user: &str) -> Self {
        Self::client("agent", Ca::Karmada, user)
    }

    /// The login of an agent that karmadactl has registered.
    pub fn agent(spec: &Spec, member: &str) -> Self {
        let (kind, group) = match spec.release.agents_are_nodes {
            true => ("system:node", "system:nodes"),
            false => ("system:karmada:agent", "system:karmada:agents"),
        };
        Self {
            organization: Some(group),
            ..Self::client("agent", Ca::Karmada, format!("{kind}:{member}"))
        }
    }

    fn client(name: impl Into<String>, ca: Ca, common_name: impl Into<String>) -> Self {
        let (name, common_name) = (name.into(), common_name.into());
        Self {
            name,
            ca,
            usages: &[Usage::Client],
            common_name,
            organization: None,
            names: vec![],
            aliases: vec![],
        }
    }

    fn server(spec: &Spec, name: &str, ca: Ca, services: &[String]) -> Self {
        let names: Vec<_> = services
            .iter()
            .map(|service| spec.instance.host_name(service))
            .collect();
        let aliases = names
            .iter()
            .map(|name| format!("{name}.{}", spec.settings.cluster_domain()))
            .collect();
        Self {
            usages: &[Usage::Server],
            names,
            aliases,
            ..Self::client(name, ca, format!("karmada-{name}"))
        }
    }
}

pub fn leaves(spec: &Spec) -> Vec<Leaf> {
    let settings = &spec.settings;
    let mut table = vec![
        Leaf {
            organization: Some("system:masters"),
            ..Leaf::client(ADMIN, Ca::Karmada, "system:admin")
        },
        api_server(spec),
        Leaf::client("front-proxy-client", Ca::FrontProxy, "front-proxy-client"),
    ];
    if settings.monitoring.enabled {
        table.push(Leaf::client("metrics-client", Ca::Karmada, SCRAPER));
        let name = Component::KubeControllerManager.name();
        table.push(Leaf::server(spec, name, Ca::Karmada, &[name.into()]));
    }
    if settings.runs(Component::Etcd) {
        // Every possible member is named, so that growing restarts none.
        let members: Vec<_> = (0..MOST_ETCD_MEMBERS)
            .map(|index| Workload::etcd(index).suffix)
            .collect();
        // etcd's JSON gateway calls etcd with the serving certificate.
        table.push(Leaf {
            usages: &[Usage::Server, Usage::Client],
            ..Leaf::server(spec, "etcd", Ca::Etcd, &members)
        });
        // etcd matches the names in a peer's client certificate against the pod's address, so it has none.
        table.push(Leaf::client("etcd-peer", Ca::Etcd, "karmada-etcd-peer"));
    }
    for component in settings.components() {
        if component.is_karmada() && component.row().role == Role::Server {
            let servers = spec
                .workloads_of(component)
                .into_iter()
                .map(|workload| workload.suffix);
            table.extend(
                servers.map(|name| {
                    Leaf::server(spec, &name, Ca::Karmada, std::slice::from_ref(&name))
                }),
            );
        }
        if !matches!(
            component,
            Component::Etcd | Component::ApiServer | Component::SchedulerEstimator
        ) {
            table.push(Leaf::client(
                format!("{component}-client"),
                Ca::Karmada,
                component.identity(),
            ));
        }
        if component.uses_etcd() && settings.runs(Component::Etcd) {
            table.push(Leaf::client(
                format!("{component}-etcd-client"),
                Ca::Etcd,
                format!("karmada-{component}"),
            ));
        }
    }
    table
}

fn api_server(spec: &Spec) -> Leaf {
    let mut leaf = Leaf::server(
        spec,
        "apiserver",
        Ca::Karmada,
        &["apiserver".into(), INTERNAL_API.into()],
    );
    let extra = &spec.settings.certificates;
    let doors = spec
        .placement
        .former_doors
        .iter()
        .cloned()
        .chain([spec.door()]);
    leaf.names
        .extend(doors.filter_map(|door| Some(door.address()?.0)));
    leaf.names
        .extend(extra.extra_dns_names.iter().map(|name| name.to_lowercase()));
    leaf.names
        .extend(extra.extra_addresses.iter().map(ToString::to_string));
    leaf.names.sort();
    leaf.names.dedup();
    let addresses = [
        spec.address(),
        spec.placement.address.as_deref(),
        Some("localhost"),
        Some("127.0.0.1"),
    ];
    leaf.aliases
        .extend(addresses.into_iter().flatten().map(String::from));
    leaf.aliases.extend_from_slice(&spec.node_addresses);
    leaf
}
