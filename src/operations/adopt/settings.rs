//! The settings that make our layout behave as the original does.

use std::collections::BTreeSet;

use k8s_openapi::api::core::v1::{Volume, VolumeMount};
use serde_json::{Value, json};

use super::original::{Original, arguments};
use crate::component::Component;
use crate::config::{Overlay, flag_name};
use crate::error::Result;
use crate::instance::APP;
use crate::kube::{LiveWorkload, ServiceExt};
use crate::object::Object;
use crate::pki::Certificate;
use crate::release::Image;
use crate::render::Manifests;

/// Flags that belong to the other installers' layout, or that do nothing without nodes.
const PLUMBING: &[&str] = &[
    "allocate-node-cidrs",
    "apiserver-count",
    "authentication-kubeconfig",
    "authorization-kubeconfig",
    "bind-address",
    "client-ca-file",
    "cluster-cidr",
    "cluster-name",
    "enable-scheduler-estimator",
    "health-probe-bind-address",
    "leader-elect",
    "leader-elect-resource-namespace",
    "metrics-bind-address",
    "node-cidr-mask-size",
    "secure-port",
];

/// Derives every setting but the arguments. Those can only be told from ours once ours are rendered.
pub fn shape(original: &Original, endpoint: Option<&str>) -> Result<Overlay> {
    let mut overlay = Overlay::default();
    // The operator turns an add-on off by giving it no replica.
    let is_on = |component: Component, workload: &LiveWorkload| {
        !component.row().addon || workload.replicas() > 0
    };
    for component in Component::in_host() {
        if let Some(workload) = original
            .workload(component)
            .filter(|workload| is_on(component, workload))
        {
            add_pods(&mut overlay, component, workload)?;
        }
    }
    for (member, _) in original.estimators() {
        overlay.add("addons.schedulerEstimator", json!({ member: {} }));
    }
    match original.workload(Component::Etcd) {
        Some(etcd) => {
            add_storage(&mut overlay, etcd);
            avoid_anti_affinity(&mut overlay, etcd);
        }
        None => {
            let servers = server_flag(original, "--etcd-servers=").unwrap_or_default();
            add(
                &mut overlay,
                "etcd.external.servers",
                servers.split(',').collect(),
            );
            add(
                &mut overlay,
                "etcd.external.keyPrefix",
                json!(original.key_prefix(Component::ApiServer)),
            );
        }
    }
    add_access(&mut overlay, original, endpoint)?;
    Ok(overlay)
}

/// Adds a setting, unless its value is empty.
fn add(overlay: &mut Overlay, key: &str, value: Value) {
    if ![Value::Null, json!(""), json!({}), json!([])].contains(&value) {
        overlay.add(key, value);
    }
}

fn add_pods(overlay: &mut Overlay, component: Component, workload: &LiveWorkload) -> Result {
    let row = component.row();
    if row.addon && component != Component::SchedulerEstimator {
        add(overlay, &format!("addons.{}", row.key), json!(true));
    }
    let mut put =
        |field: &str, value| add(overlay, &format!("components.{}.{field}", row.key), value);
    let spec = workload.pod_spec().cloned().unwrap_or_default();
    let program = workload.program().cloned().unwrap_or_default();

    let replicas = workload.replicas().max(1);
    if component == Component::Etcd {
        put("replicas", json!((replicas | 1).min(5)));
    } else {
        put("replicas", json!(replicas));
        let literal = program
            .env
            .iter()
            .flatten()
            .filter(|variable| variable.value.is_some());
        put("env", json!(Vec::from_iter(literal)));
    }
    let repository = Image::parse(workload.image().unwrap_or_default())?.repository;
    let usual = ["docker.io/karmada", "registry.k8s.io"].map(|at| format!("{at}/{}", row.program));
    if !usual.contains(&repository) {
        put("imageRepository", json!(repository));
    }
    let pull_secrets = spec
        .image_pull_secrets
        .iter()
        .flatten()
        .map(|secret| &secret.name);
    put("imagePullSecrets", json!(Vec::from_iter(pull_secrets)));
    put("resources", json!(program.resources));
    put("nodeSelector", json!(spec.node_selector));
    put("tolerations", json!(spec.tolerations));
    put("priorityClassName", json!(spec.priority_class_name));
    let node_affinity = spec.affinity.and_then(|affinity| affinity.node_affinity);
    put("affinity.nodeAffinity", json!(node_affinity));
    put("sidecars", json!(spec.containers.get(1..)));
    Ok(())
}

fn add_storage(overlay: &mut Overlay, etcd: &LiveWorkload) {
    if let LiveWorkload::StatefulSet(set) = etcd
        && let Some(claims) = set
            .spec
            .as_ref()
            .and_then(|spec| spec.volume_claim_templates.as_ref())
        && let Some(claim) = claims.first().and_then(|claim| claim.spec.as_ref())
    {
        let size = claim
            .resources
            .as_ref()
            .and_then(|resources| resources.requests.as_ref()?.get("storage"));
        add(
            overlay,
            "etcd.storageClass",
            json!(claim.storage_class_name),
        );
        add(overlay, "etcd.size", json!(size));
    }
    if volumes(etcd).any(|volume| volume.host_path.is_some()) {
        add(overlay, "etcd.storageMode", json!("hostPath"));
    }
}

/// The chart's etcd runs until the end, and keeps every pod with upstream's label off its node.
fn avoid_anti_affinity(overlay: &mut Overlay, etcd: &LiveWorkload) {
    let rules = etcd
        .pod_spec()
        .and_then(|pod| pod.affinity.as_ref()?.pod_anti_affinity.as_ref());
    if rules.is_some_and(|rules| {
        rules
            .required_during_scheduling_ignored_during_execution
            .is_some()
    }) {
        add(
            overlay,
            "components.etcd.labels",
            json!({ APP: "karmada-etcd" }),
        );
    }
}

fn volumes(workload: &LiveWorkload) -> impl Iterator<Item = &Volume> {
    let volumes = workload.pod_spec().and_then(|spec| spec.volumes.as_ref());
    volumes.into_iter().flatten()
}

/// Adds the Service's shape, and the names by which clients know the API server.
fn add_access(overlay: &mut Overlay, original: &Original, endpoint: Option<&str>) -> Result {
    let mut put = |key: &str, value| add(overlay, key, value);
    let service = original.service.spec.clone().unwrap_or_default();
    put("access.serviceType", json!(service.type_));
    put("access.nodePort", json!(original.service.node_port()));
    put(
        "access.loadBalancerClass",
        json!(service.load_balancer_class),
    );
    put(
        "access.endpoint",
        json!(endpoint.filter(|url| !url.contains(".svc"))),
    );
    let (addresses, names): (Vec<_>, Vec<_>) =
        Certificate::first_in(&original.pem(["apiserver", "karmada"], "crt"))?
            .names()
            .into_iter()
            .filter(|name| !name.is_empty())
            .partition(|name| name.parse::<std::net::IpAddr>().is_ok());
    put("certificates.extraAddresses", json!(addresses));
    put("certificates.extraDnsNames", json!(names));
    put(
        "clusterDomain",
        json!(server_flag(
            original,
            "--service-account-issuer=https://kubernetes.default.svc."
        )),
    );
    Ok(())
}

/// The rest of the API server's argument that starts so.
fn server_flag(original: &Original, start: &str) -> Option<String> {
    let arguments = arguments(original.workload(Component::ApiServer)?);
    arguments
        .iter()
        .find_map(|argument| argument.strip_prefix(start))
        .map(String::from)
}

/// Adds the original's arguments that `ours` lack, and the volumes that those name.
pub fn add_arguments(overlay: &mut Overlay, original: &Original, ours: &Manifests) {
    let mut programs = Vec::from_iter(
        ours.programs()
            .filter(|(component, _)| *component != Component::Etcd),
    );
    programs.dedup_by_key(|(component, _)| *component);
    for (component, own) in programs {
        let Some(old) = original.workload(component) else {
            continue;
        };
        let carried: Vec<_> = arguments(old)
            .into_iter()
            .filter(|argument| is_users(argument, own))
            .collect();
        let is_named = |mount: &&VolumeMount| {
            let path = format!("={}", mount.mount_path);
            carried.iter().any(|argument| argument.contains(&path))
        };
        let mounts = old
            .program()
            .and_then(|program| program.volume_mounts.as_ref());
        let mounts: Vec<_> = mounts.into_iter().flatten().filter(is_named).collect();
        let mounted =
            volumes(old).filter(|volume| mounts.iter().any(|mount| mount.name == volume.name));
        let key = |field: &str| format!("components.{}.{field}", component.row().key);
        add(overlay, &key("extraArgs"), json!(carried));
        add(
            overlay,
            &key("extraVolumes"),
            json!(Vec::from_iter(mounted)),
        );
        add(overlay, &key("extraVolumeMounts"), json!(mounts));
    }
}

/// Whether the original's owner chose an argument, and not its installer.
fn is_users(argument: &str, own: &Object) -> bool {
    let name = flag_name(argument);
    let value = argument.split_once('=').map_or("true", |(_, value)| value);
    let parts = |list: &str| list.split(',').map(String::from).collect::<BTreeSet<_>>();
    match own.flag(name) {
        _ if PLUMBING.contains(&name)
            || name.starts_with("scheduler-estimator-")
            || value.is_empty() =>
        {
            false
        }
        Some(ours) if name == "etcd-prefix" => ours != value,
        // Where we have a file or an address of our own, so had they.
        Some(ours) => {
            !ours.starts_with('/') && name != "etcd-servers" && parts(ours) != parts(value)
        }
        None => true,
    }
}
