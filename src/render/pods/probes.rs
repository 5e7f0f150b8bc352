//! The kubelet's probes of a program. They follow its final arguments, which may move or close their port.

use std::net::IpAddr;

use k8s_openapi::api::core::v1::{Container, Probe, TCPSocketAction};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use crate::component::Component;
use crate::flags;
use crate::spec::{API_PORT, ETCD_PORT};

/// How the kubelet can ask a program.
#[derive(Debug, PartialEq)]
enum Access {
    Usual,
    Port(u16),
    /// It answers only those who log in, so the kubelet can see no more than that it listens.
    Listening(u16),
    None,
}

pub fn fit(component: Component, container: &mut Container) {
    // Ready within a second of being able to serve.
    let readiness = container.readiness_probe.get_or_insert_default();
    readiness.period_seconds = Some(1);
    readiness.timeout_seconds = Some(10);
    readiness.failure_threshold = Some(5);

    // Restarted only after minutes of failing.
    let liveness = container.liveness_probe.get_or_insert_default();
    liveness.initial_delay_seconds = Some(60);
    liveness.period_seconds = Some(10);
    liveness.timeout_seconds = Some(10);
    liveness.failure_threshold = Some(12);

    let access = access(component, container.args.as_deref().unwrap_or_default());
    if let Access::Listening(_) = access {
        // A server listens some seconds before its caches are filled.
        readiness.success_threshold = Some(5);
    }
    for probe in [
        &mut container.readiness_probe,
        &mut container.liveness_probe,
    ] {
        *probe = probe.take().and_then(|probe| through(&access, probe));
    }
}

fn through(access: &Access, mut probe: Probe) -> Option<Probe> {
    match *access {
        Access::Usual => {}
        Access::Port(port) => probe.http_get.as_mut()?.port = IntOrString::Int(port.into()),
        Access::Listening(port) => {
            probe.http_get = None;
            probe.tcp_socket = Some(TCPSocketAction {
                port: IntOrString::Int(port.into()),
                host: None,
            });
        }
        Access::None => return None,
    }
    Some(probe)
}

fn access(component: Component, args: &[String]) -> Access {
    let value = |name| flags::value_of(args.iter().map(String::as_str), name);
    match component {
        Component::Etcd => {
            let urls = value("listen-metrics-urls").unwrap_or_default().split(',');
            let mut plain = urls.filter_map(|url| url.strip_prefix("http://")).map(at);
            plain
                .find(|access| *access != Access::None)
                .unwrap_or(Access::Listening(ETCD_PORT))
        }
        Component::ApiServer => {
            let is_off = |value: &str| value.starts_with(['f', 'F', '0']);
            // Its file may turn anonymous requests off.
            let may_refuse = value("anonymous-auth").is_some_and(is_off)
                || value("authentication-config").is_some();
            if may_refuse {
                Access::Listening(API_PORT)
            } else {
                Access::Usual
            }
        }
        Component::KubeControllerManager => {
            let host = value("bind-address").unwrap_or_default();
            at(&format!(
                "{host}:{}",
                value("secure-port").unwrap_or("10257")
            ))
        }
        Component::Agent
        | Component::ControllerManager
        | Component::Scheduler
        | Component::Descheduler
        | Component::SchedulerEstimator => {
            value("health-probe-bind-address").map_or(Access::Usual, at)
        }
        _ => Access::Usual,
    }
}

/// The kubelet asks at the pod's own address, and so can't reach a program on loopback.
fn at(address: &str) -> Access {
    let (host, port) = address.rsplit_once(':').unwrap_or_default();
    let is_loopback = host
        .trim_matches(['[', ']'])
        .parse()
        .is_ok_and(|host: IpAddr| host.is_loopback());
    match port.parse() {
        Ok(port) if port != 0 && !is_loopback && host != "localhost" => Access::Port(port),
        _ => Access::None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Component::*;

    #[test]
    fn probes_follow_the_arguments() {
        for (component, args, expected) in [
            (ApiServer, "--anonymous-auth=true", Access::Usual),
            (
                ApiServer,
                "--anonymous-auth=false",
                Access::Listening(API_PORT),
            ),
            (KubeControllerManager, "--v=2", Access::Port(10257)),
            (
                KubeControllerManager,
                "--bind-address=127.0.0.1",
                Access::None,
            ),
            (KubeControllerManager, "--bind-address=::1", Access::None),
            (KubeControllerManager, "--secure-port=0", Access::None),
            (
                Scheduler,
                "--health-probe-bind-address=$(POD_IP):9000",
                Access::Port(9000),
            ),
            (Scheduler, "--health-probe-bind-address=0", Access::None),
            (
                Etcd,
                "--listen-metrics-urls=http://127.0.0.1:1,http://[::]:2",
                Access::Port(2),
            ),
            (
                Etcd,
                "--listen-metrics-urls=https://0.0.0.0:2381",
                Access::Listening(ETCD_PORT),
            ),
        ] {
            assert_eq!(access(component, &[args.into()]), expected, "{args}");
        }
    }
}
