//! What is often asked of pods, nodes, Services, Secrets, Leases and events.

use k8s_openapi::api::coordination::v1::Lease;
use k8s_openapi::api::core::v1::{
    Container, ContainerState, ContainerStateTerminated, ContainerStatus, Event, Node,
    NodeCondition, Pod, PodCondition, PodSpec, Secret, Service, ServicePort,
};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;

use super::Meta;
use crate::object::DEFAULT_CONTAINER;

/// Finds the container that runs the program of a pod or a template. Admission may have put others before it.
pub(super) fn program<'a>(meta: Option<&ObjectMeta>, spec: &'a PodSpec) -> Option<&'a Container> {
    let named = meta.and_then(|meta| meta.annotations.as_ref()?.get(DEFAULT_CONTAINER));
    let mut containers = spec
        .containers
        .iter()
        .chain(spec.init_containers.iter().flatten());
    containers.find(|container| named.is_none_or(|name| *name == container.name))
}

pub trait PodExt {
    /// The container that runs its program.
    fn program(&self) -> Option<&Container>;
    /// The state of its program. A sidecar may outlive it.
    fn program_state(&self) -> Option<&ContainerState>;
    fn container_statuses(&self) -> &[ContainerStatus];
    fn condition(&self, name: &str) -> Option<&PodCondition>;
    fn phase(&self) -> Option<&str>;
    fn node_name(&self) -> Option<&str>;
    /// Whether it passes its readiness probes, and is not being deleted.
    fn is_ready(&self) -> bool;

    fn program_name(&self) -> &str {
        self.program().map_or("", |program| &program.name)
    }

    /// The image of its program.
    fn image(&self) -> Option<&str> {
        self.program()?.image.as_deref()
    }

    /// Whether its program runs, ready or not.
    fn is_running(&self) -> bool {
        self.program_state()
            .is_some_and(|state| state.running.is_some())
    }

    /// How its program ended, if it has.
    fn exit(&self) -> Option<&ContainerStateTerminated> {
        self.program_state()?.terminated.as_ref()
    }

    fn has_condition(&self, name: &str) -> bool {
        self.condition(name)
            .is_some_and(|condition| condition.status == "True")
    }
}

impl PodExt for Pod {
    fn program(&self) -> Option<&Container> {
        program(Some(&self.metadata), self.spec.as_ref()?)
    }

    fn program_state(&self) -> Option<&ContainerState> {
        let mut statuses = self.container_statuses().iter();
        let status = statuses.find(|status| status.name == self.program_name())?;
        status.state.as_ref()
    }

    fn container_statuses(&self) -> &[ContainerStatus] {
        let status = self.status.as_ref();
        status
            .and_then(|status| status.container_statuses.as_deref())
            .unwrap_or_default()
    }

    fn condition(&self, name: &str) -> Option<&PodCondition> {
        let conditions = self.status.as_ref()?.conditions.as_ref()?;
        conditions.iter().find(|condition| condition.type_ == name)
    }

    fn phase(&self) -> Option<&str> {
        self.status.as_ref()?.phase.as_deref()
    }

    fn node_name(&self) -> Option<&str> {
        self.spec.as_ref()?.node_name.as_deref()
    }

    fn is_ready(&self) -> bool {
        self.has_condition("Ready") && !self.is_terminating()
    }
}

pub trait NodeExt {
    /// Its Ready condition.
    fn readiness(&self) -> Option<&NodeCondition>;

    /// The full names of its images. The list lags by up to a minute, and has only the 50 largest.
    fn images(&self) -> impl Iterator<Item = &String>;
    fn is_ready(&self) -> bool;
}

impl NodeExt for Node {
    fn images(&self) -> impl Iterator<Item = &String> {
        let images = self
            .status
            .iter()
            .flat_map(|status| &status.images)
            .flatten();
        images.flat_map(|image| &image.names).flatten()
    }

    fn readiness(&self) -> Option<&NodeCondition> {
        let conditions = self.status.as_ref()?.conditions.as_ref()?;
        conditions
            .iter()
            .find(|condition| condition.type_ == "Ready")
    }

    fn is_ready(&self) -> bool {
        self.readiness().is_some_and(|ready| ready.status == "True") && !self.is_terminating()
    }
}

pub trait ServiceExt {
    fn ports(&self) -> &[ServicePort];
    /// The name or address that its load balancer was given.
    fn balancer_address(&self) -> Option<String>;

    /// The node port of its first port.
    fn node_port(&self) -> Option<u16> {
        self.ports().first()?.node_port?.try_into().ok()
    }
}

impl ServiceExt for Service {
    fn ports(&self) -> &[ServicePort] {
        let spec = self.spec.as_ref();
        spec.and_then(|spec| spec.ports.as_deref())
            .unwrap_or_default()
    }

    fn balancer_address(&self) -> Option<String> {
        let balancer = self.status.as_ref()?.load_balancer.as_ref()?;
        let ingress = balancer.ingress.as_ref()?.first()?;
        ingress.hostname.clone().or(ingress.ip.clone())
    }
}

pub trait SecretExt {
    /// One decoded entry, empty if it is absent.
    fn bytes(&self, key: &str) -> &[u8];

    /// One entry as text, empty if it is absent or not UTF-8.
    fn text(&self, key: &str) -> &str {
        str::from_utf8(self.bytes(key)).unwrap_or_default()
    }
}

impl SecretExt for Secret {
    fn bytes(&self, key: &str) -> &[u8] {
        let entry = self.data.as_ref().and_then(|data| data.get(key));
        entry.map_or(&[], |entry| &entry.0)
    }
}

pub trait LeaseExt {
    fn holder(&self) -> &str;

    /// The host name of the pod that holds it. client-go's leader election appends a UUID to that.
    fn holding_pod(&self) -> &str {
        self.holder().split('_').next().unwrap_or_default()
    }
}

impl LeaseExt for Lease {
    fn holder(&self) -> &str {
        let spec = self.spec.as_ref();
        spec.and_then(|spec| spec.holder_identity.as_deref())
            .unwrap_or_default()
    }
}

pub trait EventExt {
    fn reason(&self) -> &str;
    fn message(&self) -> &str;
    fn is_warning(&self) -> bool;
}

impl EventExt for Event {
    fn reason(&self) -> &str {
        self.reason.as_deref().unwrap_or_default()
    }

    fn message(&self) -> &str {
        self.message.as_deref().unwrap_or_default()
    }

    fn is_warning(&self) -> bool {
        self.type_.as_deref() == Some("Warning")
    }
}
