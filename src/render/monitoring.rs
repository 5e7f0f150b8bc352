//! What Prometheus needs: a Service for each component, a role, scrape settings and alerts.

use serde_json::{Value, json};

use super::access::subject;
use super::template::{Templates, drop_unset};
use super::{Manifests, pods};
use crate::component::Component;
use crate::error::Result;
use crate::instance::{COMPONENT, MONITORING};
use crate::object::{Kind, Object, to_yaml};
use crate::pki::{CERT, KEY, SCRAPER, TRUST};
use crate::spec::{API_PORT, Spec};

pub const PROMETHEUS_API: &str = "monitoring.coreos.com/v1";
const SERVICE_MONITOR: Kind = Kind(PROMETHEUS_API, "ServiceMonitor");
const PROMETHEUS_RULE: Kind = Kind(PROMETHEUS_API, "PrometheusRule");
const CLUSTER_ROLE: Kind = Kind("rbac.authorization.k8s.io/v1", "ClusterRole");
const LOGIN: &str = "metrics-client-cert";
/// Tells a Service from the instance's others.
const SCRAPED: &str = "karmadm/metrics";
/// Some buckets of the API server's histogram of its clients' certificates, in seconds.
const CERTIFICATE_BUCKETS: [i64; 6] = [0, 3600, 21_600, 86_400, 172_800, 604_800];

/// Where a component serves its metrics.
struct Target {
    component: Component,
    /// The suffix of its Service, which has no room for the longer names.
    suffix: String,
    port: u16,
    /// The name in its certificate. Without one it serves plain HTTP, and asks for no login.
    server_name: Option<String>,
}

impl Target {
    fn of(spec: &Spec, component: Component) -> Self {
        let port_or_older = |older| {
            if spec.release.version.minor() < (1, 11) {
                older
            } else {
                8080
            }
        };
        let (name, port, has_tls) = match component {
            Component::Etcd => ("etcd", 2381, false),
            Component::ApiServer => ("apiserver", API_PORT, true),
            Component::KubeControllerManager => ("kube-controller", 10257, true),
            Component::AggregatedApiServer => ("aggregated", 8443, true),
            Component::Search => ("search", 8443, true),
            Component::MetricsAdapter => ("adapter", 8443, true),
            Component::Webhook => ("webhook", 8080, false),
            Component::ControllerManager | Component::Agent => ("controller", 8080, false),
            Component::Scheduler => ("scheduler", port_or_older(10351), false),
            Component::Descheduler => ("descheduler", port_or_older(10358), false),
            Component::SchedulerEstimator => ("estimator", port_or_older(10351), false),
        };
        let server_name = has_tls.then(|| spec.instance.host_name(component.name()));
        Self {
            component,
            suffix: format!("{name}-metrics"),
            port,
            server_name,
        }
    }

    fn scheme(&self) -> &str {
        if self.server_name.is_some() {
            "https"
        } else {
            "http"
        }
    }

    /// It has no address of its own, so that each pod is a target, ready or not.
    fn service(&self, spec: &Spec) -> Object {
        let body = json!({
            "metadata": { "labels": { SCRAPED: self.component.name() } },
            "spec": {
                "clusterIP": "None",
                "publishNotReadyAddresses": true,
                "selector": pods::labels_with(&spec.instance, COMPONENT, self.component.name()),
                "ports": [{ "name": "metrics", "port": self.port }],
            },
        });
        spec.instance.object(Kind::SERVICE, &self.suffix, body)
    }

    fn monitor(&self, spec: &Spec) -> Object {
        let entry = |key| json!({ "name": spec.instance.object_name(LOGIN), "key": key });
        let tls = |name| json!({ "serverName": name, "ca": { "secret": entry(TRUST) }, "cert": { "secret": entry(CERT) }, "keySecret": entry(KEY) });
        let body = json!({
            "metadata": { "labels": spec.settings.monitoring.labels },
            "spec": {
                "selector": pods::matching(pods::labels_with(&spec.instance, SCRAPED, self.component.name())),
                "endpoints": [{ "port": "metrics", "scheme": self.scheme(), "tlsConfig": self.server_name.as_ref().map(tls) }],
            },
        });
        spec.instance.object(SERVICE_MONITOR, &self.suffix, body)
    }

    /// The same for a Prometheus with no operator, which has the login's Secret mounted.
    fn scrape_config(&self, spec: &Spec) -> Value {
        let instance = &spec.instance;
        let file = |key| {
            format!(
                "/etc/prometheus/secrets/{}/{key}",
                instance.object_name(LOGIN)
            )
        };
        let tls = |name| json!({ "server_name": name, "ca_file": file(TRUST), "cert_file": file(CERT), "key_file": file(KEY) });
        let name = format!(
            "{}.{}",
            instance.host_name(&self.suffix),
            spec.settings.cluster_domain()
        );
        let label = |name, value| json!({ "target_label": name, "replacement": value });
        let mut config = json!({
            "job_name": format!("{}/{}", instance.namespace, instance.object_name(&self.suffix)),
            "scheme": self.scheme(),
            "tls_config": self.server_name.as_ref().map(tls),
            "dns_sd_configs": [{ "names": [format!("_metrics._tcp.{name}")] }],
            "relabel_configs": [label("job", instance.object_name(&self.suffix)), label("namespace", instance.namespace.clone())],
        });
        drop_unset(&mut config);
        config
    }
}

pub fn add(spec: &Spec, manifests: &mut Manifests) -> Result {
    if !spec.settings.monitoring.enabled {
        return Ok(());
    }
    let mut components = Vec::from_iter(spec.workloads().iter().map(|workload| workload.component));
    components.dedup();
    let targets = Vec::from_iter(
        components
            .into_iter()
            .map(|component| Target::of(spec, component)),
    );
    let alerts = alerts(spec, &targets)?;
    let scrape_configs = Vec::from_iter(targets.iter().map(|target| target.scrape_config(spec)));
    let files = json!({ "scrape.yaml": to_yaml(&json!({ "scrape_configs": scrape_configs })), "alerts.yaml": to_yaml(&alerts) });

    let mut objects = Vec::from_iter(targets.iter().map(|target| target.service(spec)));
    objects.push(
        spec.instance
            .object(Kind::CONFIG_MAP, "prometheus", json!({ "data": files })),
    );
    if spec.placement.has_monitors {
        objects.extend(targets.iter().map(|target| target.monitor(spec)));
        let rule =
            json!({ "metadata": { "labels": spec.settings.monitoring.labels }, "spec": alerts });
        objects.push(spec.instance.object(PROMETHEUS_RULE, "alerts", rule));
    }
    for object in &mut objects {
        object.merge(&json!({ "metadata": { "labels": { COMPONENT: MONITORING } } }));
        drop_unset(object);
    }
    manifests.foundation.extend(objects);
    manifests.roles.extend(role());
    Ok(())
}

fn alerts(spec: &Spec, targets: &[Target]) -> Result<Object> {
    let Spec {
        instance,
        settings,
        placement,
        ..
    } = spec;
    let is_down = |target: &Target| {
        format!(
            r#"absent(up{{namespace="{}",job="{}"}} == 1)"#,
            instance.namespace,
            instance.object_name(&target.suffix)
        )
    };
    let others = targets
        .iter()
        .filter(|target| target.component != Component::ApiServer);
    let maintenance = &settings.maintenance;
    let pause = maintenance
        .longest_pause()
        .filter(|_| maintenance.backup_to.is_some() && !placement.awaits_resume());
    let values = json!({
        "jobs": Vec::from_iter(others.map(is_down)).join(" or "),
        "is_active": placement.hold.is_none(),
        "has_etcd": settings.runs(Component::Etcd),
        "soon": CERTIFICATE_BUCKETS.into_iter().filter(|seconds| *seconds <= settings.last_stretch().as_secs()).max(),
        "backup_pause": pause.map(|pause| format!("{}m", pause.as_mins() + 30)),
    });
    Ok(Templates::new(spec)
        .objects(include_str!("../../templates/host/alerts.yaml"), values)?
        .remove(0))
}

fn role() -> [Object; 2] {
    let rules = json!({ "rules": [{ "nonResourceURLs": ["/metrics"], "verbs": ["get"] }] });
    let binding = json!({
        "roleRef": { "apiGroup": "rbac.authorization.k8s.io", "kind": CLUSTER_ROLE.1, "name": SCRAPER },
        "subjects": [subject("User", SCRAPER)],
    });
    [(CLUSTER_ROLE, rules), (Kind::CLUSTER_ROLE_BINDING, binding)]
        .map(|(kind, body)| Object::new(&kind.id(None, SCRAPER), body))
}
