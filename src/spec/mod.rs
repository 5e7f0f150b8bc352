//! Everything that decides what an instance looks like, except its keys.

mod placement;

use std::net::Ipv6Addr;

pub use placement::{Door, EtcdMember, Hold, Original, Placement, Storage};

use crate::component::{Component, Origin};
use crate::config::{ServiceType, Settings};

use crate::instance::{DEFAULT_NAME, Instance};
use crate::object::{Id, Kind};
use crate::release::Release;

pub const API_PORT: u16 = 5443;
pub const ETCD_PORT: u16 = 2379;
/// The Service by which the components reach the API server, whatever is done to the public one.
pub const INTERNAL_API: &str = "apiserver-internal";
/// Its readiness, less two hooks that sleep for a second and then add built-in objects. Only a first start lacks those.
pub const API_SERVES: &str = "/readyz?exclude=poststarthook/rbac/bootstrap-roles\
                              &exclude=poststarthook/scheduling/bootstrap-system-priority-classes";
pub const MOST_ETCD_MEMBERS: usize = 5;

#[derive(Clone, Debug)]
pub struct Spec {
    pub instance: Instance,
    pub release: Release,
    pub settings: Settings,
    pub placement: Placement,
    /// Where else the node port answers. A new certificate names these, and a change of them renews none.
    pub node_addresses: Vec<String>,
}

/// A Deployment or StatefulSet. etcd has one for each member, and the estimator one for each cluster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Workload {
    pub component: Component,
    /// Follows the instance's prefix in its name.
    pub suffix: String,
    pub etcd_member: Option<usize>,
    pub member_cluster: Option<String>,
}

impl Workload {
    pub fn of(component: Component) -> Self {
        Self {
            component,
            suffix: component.name().into(),
            etcd_member: None,
            member_cluster: None,
        }
    }

    pub fn etcd(index: usize) -> Self {
        let suffix = if index == 0 {
            "etcd".into()
        } else {
            format!("etcd-{index}")
        };
        Self {
            suffix,
            etcd_member: Some(index),
            ..Self::of(Component::Etcd)
        }
    }

    fn estimator(cluster: &str) -> Self {
        let plain = Self::of(Component::SchedulerEstimator);
        Self {
            suffix: format!("{}-{cluster}", plain.suffix),
            member_cluster: Some(cluster.into()),
            ..plain
        }
    }

    /// Its pods' label `app`, as upstream's installers have it. Only the default instance takes the bare names.
    pub fn app(&self, instance: &Instance) -> String {
        match self.component {
            Component::Etcd | Component::KubeControllerManager if instance.name == DEFAULT_NAME => {
                self.component.name().into()
            }
            Component::Etcd => instance.object_name(self.component.name()),
            _ => instance.object_name(&self.suffix),
        }
    }

    pub fn id(&self, instance: &Instance) -> Id {
        instance.id(
            if self.etcd_member.is_some() {
                Kind::STATEFUL_SET
            } else {
                Kind::DEPLOYMENT
            },
            &self.suffix,
        )
    }
}

impl Spec {
    pub fn workloads(&self) -> Vec<Workload> {
        let is_held =
            |component: &Component| self.placement.hold.is_some() && component.is_controller();
        self.settings
            .components()
            .filter(|component| !is_held(component))
            .flat_map(|c| self.workloads_of(c))
            .collect()
    }

    pub fn workloads_of(&self, component: Component) -> Vec<Workload> {
        match component {
            Component::Etcd => (0..self.placement.members.len())
                .map(Workload::etcd)
                .collect(),
            Component::SchedulerEstimator => self
                .settings
                .addons
                .scheduler_estimator
                .keys()
                .map(|cluster| Workload::estimator(cluster))
                .collect(),
            _ => vec![Workload::of(component)],
        }
    }

    pub fn image(&self, component: Component) -> String {
        let (images, release, placement) = (&self.settings.images, &self.release, &self.placement);
        let kube_registry = images
            .kube_registry
            .as_deref()
            .or(images.registry.as_deref())
            .unwrap_or("registry.k8s.io");
        let (registry, tag) = match component.row().origin {
            Origin::Karmada => (
                images.registry.as_deref().unwrap_or(&release.registry),
                release.version.to_string(),
            ),
            Origin::Etcd => {
                let chosen = images.etcd_tag.as_ref().or(placement.etcd_tag.as_ref());
                (kube_registry, chosen.unwrap_or(&release.etcd).clone())
            }
            Origin::Kubernetes => {
                let chosen = images
                    .kube_tag
                    .as_ref()
                    .or(placement.kubernetes_tag.as_ref());
                (kube_registry, chosen.unwrap_or(&release.kubernetes).clone())
            }
        };
        let own = self.settings.components.get(component.row().key);
        let usual = || {
            format!(
                "{}/{}",
                registry.trim_end_matches('/'),
                component.row().program
            )
        };
        let repository = own
            .and_then(|pods| pods.image_repository.clone())
            .unwrap_or_else(usual);
        own.and_then(|pods| pods.image.clone())
            .unwrap_or(format!("{repository}:{tag}"))
    }

    /// The URL in the admin kubeconfig and in cluster-info.
    pub fn endpoint(&self) -> String {
        let access = &self.settings.access;
        match (
            &access.endpoint,
            access.service_type,
            self.address(),
            self.placement.node_port,
        ) {
            (Some(endpoint), ..) => endpoint.trim_end_matches('/').to_owned(),
            (_, ServiceType::NodePort, Some(address), Some(port)) => https(address, port),
            (_, ServiceType::LoadBalancer, Some(address), _) => https(address, API_PORT),
            _ => https(&self.instance.host_name("apiserver"), API_PORT),
        }
    }

    pub fn door(&self) -> Door {
        Door {
            url: self.endpoint(),
            node_port: self.placement.node_port,
        }
    }

    pub fn endpoint_address(&self) -> Option<(String, u16)> {
        self.door().address()
    }

    /// Whether the user named the node port, or kubeconfigs and agents already rely on it.
    pub fn has_fixed_port(&self) -> bool {
        self.settings.access.node_port.is_some()
            || (self.placement.has_data && self.placement.node_port.is_some())
    }

    pub fn address(&self) -> Option<&str> {
        self.settings
            .access
            .address
            .as_deref()
            .or(self.placement.address.as_deref())
    }

    pub fn internal_endpoint(&self) -> String {
        https(&self.instance.host_name(INTERNAL_API), API_PORT)
    }

    pub fn etcd_servers(&self) -> Vec<String> {
        let url = |member: &Workload| https(&self.instance.host_name(&member.suffix), ETCD_PORT);
        let own = self.workloads_of(Component::Etcd);
        own.iter()
            .map(url)
            .chain(self.settings.etcd.external.servers.iter().cloned())
            .collect()
    }

    pub fn etcd_claim(&self, index: usize) -> Id {
        self.instance.id(
            Kind::CLAIM,
            &format!("{}-data", Workload::etcd(index).suffix),
        )
    }

    /// The members that form the cluster now, as etcd's `--initial-cluster` names them.
    pub fn etcd_peers(&self) -> Vec<String> {
        let peer = |index: usize| {
            let name = self.instance.object_name(&Workload::etcd(index).suffix);
            format!("{name}={}", self.etcd_peer_url(index))
        };
        self.placement
            .joined_members()
            .into_iter()
            .map(peer)
            .collect()
    }

    pub fn etcd_peer_url(&self, index: usize) -> String {
        https(
            &self.instance.host_name(&Workload::etcd(index).suffix),
            2380,
        )
    }
}

pub fn https(host: &str, port: u16) -> String {
    if host.parse::<Ipv6Addr>().is_ok() {
        format!("https://[{host}]:{port}")
    } else {
        format!("https://{host}:{port}")
    }
}
