//! From a template's Deployment or StatefulSet, which has only its program, to the whole workload.

use std::path::Path;

use k8s_openapi::DeepMerge;
use k8s_openapi::api::apps::v1::{
    Deployment, DeploymentStrategy, RollingUpdateDeployment, StatefulSet,
};
use k8s_openapi::api::core::v1::{
    Container, EmptyDirVolumeSource, ExecAction, Lifecycle, LifecycleHandler, PodSpec,
    PodTemplateSpec, Sysctl, TopologySpreadConstraint, Volume,
};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use serde_json::{from_value, json};

use super::arguments::arguments;
use super::{
    base_spec, component_selector, matching, mount, mount_secrets, probes, program, selector,
};
use crate::component::{Component, Role};
use crate::config::Pods;
use crate::flags;
use crate::instance::{APP, COMPONENT, VERSION};
use crate::object::{DEFAULT_CONTAINER, Kind, Object};
use crate::render::etcd;
use crate::render::template::drop_unset;
use crate::spec::{Spec, Storage, Workload};
use crate::users::Users;

const PART_OF: &str = "app.kubernetes.io/part-of";

const KEPT_REVISIONS: i32 = 2;

/// Turns a template's workload into the whole one.
pub fn complete(spec: &Spec, workload: &Workload, object: Object, secrets: &[Object]) -> Object {
    let mut pods = spec.settings.pods(workload.component);
    // It would exit at the flag, and a Karmada object's gates name it whatever the version.
    if workload.component == Component::Webhook && !spec.release.webhook_has_gates() {
        pods.feature_gates.clear();
    }
    let completion = Completion {
        spec,
        workload,
        component: workload.component,
        pods,
        secrets,
    };
    let mut whole = if object.is(Kind::DEPLOYMENT) {
        json!(completion.deployment(from_value(object.0).expect("a valid Deployment")))
    } else {
        json!(completion.stateful_set(from_value(object.0).expect("a valid StatefulSet")))
    };
    drop_unset(&mut whole);
    Object(whole)
}

/// All that a workload is completed from.
struct Completion<'a> {
    spec: &'a Spec,
    workload: &'a Workload,
    component: Component,
    pods: Pods,
    secrets: &'a [Object],
}

impl Completion<'_> {
    fn deployment(&self, mut deployment: Deployment) -> Deployment {
        deployment.metadata.merge_from(self.metadata());
        let wanted = deployment.spec.get_or_insert_default();
        wanted.replicas = Some(self.spec.settings.replicas(self.component).into());
        wanted.selector = matching(selector(&self.spec.instance, self.workload));
        wanted.revision_history_limit = Some(KEPT_REVISIONS);
        let (surge, unavailable) = match self.spec.placement.crowded.contains(&self.component) {
            true => (IntOrString::Int(0), 1),
            false => (IntOrString::String("100%".into()), 0),
        };
        wanted.strategy = Some(DeploymentStrategy {
            rolling_update: Some(RollingUpdateDeployment {
                max_surge: Some(surge),
                max_unavailable: Some(IntOrString::Int(unavailable)),
            }),
            type_: None,
        });
        self.fill(&mut wanted.template);
        deployment
    }

    /// Completes the StatefulSet of one etcd member.
    fn stateful_set(&self, mut set: StatefulSet) -> StatefulSet {
        set.metadata.merge_from(self.metadata());
        let wanted = set.spec.get_or_insert_default();
        wanted.replicas = Some(1);
        wanted.selector = matching(selector(&self.spec.instance, self.workload));
        wanted.revision_history_limit = Some(KEPT_REVISIONS);
        self.fill(&mut wanted.template);
        set
    }

    /// The labels and annotations of both the workload and its pods.
    fn metadata(&self) -> ObjectMeta {
        let mut labels = self.pods.labels.clone();
        labels.extend(selector(&self.spec.instance, self.workload));
        labels.insert(COMPONENT.into(), self.component.name().into());
        labels.insert(PART_OF.into(), "karmada".into());
        if self.component.is_karmada() {
            labels.insert(VERSION.into(), self.spec.release.version.to_string());
        } else {
            // An upgrade of Karmada must not restart these.
            labels.remove(VERSION);
        }
        ObjectMeta {
            labels: Some(labels),
            annotations: Some(self.pods.annotations.clone()),
            ..ObjectMeta::default()
        }
    }

    fn fill(&self, template: &mut PodTemplateSpec) {
        let metadata = template.metadata.get_or_insert_default();
        metadata.merge_from(self.metadata());
        metadata
            .labels
            .get_or_insert_default()
            .entry(APP.into())
            .or_insert(self.workload.app(&self.spec.instance));
        let annotations = metadata.annotations.get_or_insert_default();
        annotations.insert(
            DEFAULT_CONTAINER.into(),
            self.component.row().program.into(),
        );

        let watches_members = matches!(
            self.component,
            Component::ControllerManager | Component::Search | Component::MetricsAdapter
        );
        if let Some(tokens) = &self.spec.placement.member_tokens
            && watches_members
            && self.spec.release.keeps_first_token()
        {
            annotations.insert("karmadm/member-tokens".into(), tokens.clone());
        }

        let mut written = template.spec.take().unwrap_or_default();
        let own = written
            .containers
            .pop()
            .expect("a template has its program");
        let pod = template.spec.insert(self.pod(own));
        pod.merge_from(written);
    }

    fn pod(&self, own: Container) -> PodSpec {
        let Self {
            spec, component, ..
        } = *self;
        let mut own_args = own.args.clone().unwrap_or_default();
        own_args.extend(
            spec.release
                .args
                .get(&component)
                .into_iter()
                .flatten()
                .cloned(),
        );

        let mut pod = base_spec(&self.pods, self.users(), self.container(own, &own_args));
        pod.service_account_name
            .get_or_insert(spec.instance.object_name(component.name()));
        pod.topology_spread_constraints = Some(self.spread());
        if component.is_karmada() && component.row().role == Role::Server {
            stop_gently(&mut pod);
        }
        if component.uses_etcd() && spec.etcd_servers().len() > 1 {
            notice_dead_peers(&mut pod);
        }
        mount_secrets(spec, &mut pod, &own_args, self.secrets);
        if let Some(index) = self.workload.etcd_member {
            etcd::mount_data(spec, &mut pod, index);
        }
        add_extras(&mut pod, &self.pods);
        make_room_for_audit_log(&mut pod);
        pod
    }

    fn users(&self) -> Users {
        let placement = &self.spec.placement;
        let users = placement.users.unwrap_or(Users::USUAL);
        match (self.component, &placement.storage) {
            // The kubelet makes the folder for root, and applies no fsGroup to a hostPath.
            (Component::Etcd, Storage::HostPath { .. }) => Users { user: 0, ..users },
            _ => users,
        }
    }

    fn container(&self, mut container: Container, own_args: &[String]) -> Container {
        container.name = self.component.row().program.into();
        container.image = Some(self.spec.image(self.component));
        container.args = Some(arguments(own_args, &self.pods));
        container.resources = self.pods.resources.clone().or(container.resources);
        probes::fit(self.component, &mut container);
        container
    }

    /// Spreads the pods over nodes and zones wherever the host allows it.
    /// It never keeps a pod from starting, and the user's own constraints take its place.
    fn spread(&self) -> Vec<TopologySpreadConstraint> {
        let is_etcd = self.component == Component::Etcd;
        // etcd has it from the start, so that growing doesn't restart the first member.
        let is_single = self.spec.settings.replicas(self.component) == 1 && !is_etcd;
        if is_single || !self.pods.topology_spread_constraints.is_empty() {
            return self.pods.topology_spread_constraints.clone();
        }
        let over = |key: &str| TopologySpreadConstraint {
            topology_key: key.into(),
            max_skew: 1,
            when_unsatisfiable: "ScheduleAnyway".into(),
            label_selector: Some(component_selector(&self.spec.instance, self.component)),
            // The pods that a rollout is about to end mustn't count.
            match_label_keys: (!is_etcd).then(|| vec!["pod-template-hash".into()]),
            ..TopologySpreadConstraint::default()
        };
        vec![
            over("kubernetes.io/hostname"),
            over("topology.kubernetes.io/zone"),
        ]
    }
}

/// Makes a server go on until its Service has let go, and end soon after.
/// Open watches would otherwise hold the pod for a minute.
fn stop_gently(pod: &mut PodSpec) {
    let sleep = ExecAction {
        command: Some(vec!["sleep".into(), "5".into()]),
    };
    program(pod).lifecycle = Some(Lifecycle {
        pre_stop: Some(LifecycleHandler {
            exec: Some(sleep),
            ..LifecycleHandler::default()
        }),
        ..Lifecycle::default()
    });
    pod.termination_grace_period_seconds = Some(12);
}

/// Makes the kernel probe idle connections within seconds, and not after two hours.
/// etcd's clients keep one to each member for each resource, and gRPC doesn't probe them. After a
/// node's death, the first write of each resource would hang, however much later. gRPC's own limit, ten seconds of
/// silence, then ends them.
fn notice_dead_peers(pod: &mut PodSpec) {
    let sysctl = |name: &str, value: &str| Sysctl {
        name: name.into(),
        value: value.into(),
    };
    let sysctls = pod
        .security_context
        .get_or_insert_default()
        .sysctls
        .get_or_insert_default();
    for ours in [
        sysctl("net.ipv4.tcp_keepalive_time", "5"),
        sysctl("net.ipv4.tcp_keepalive_intvl", "1"),
    ] {
        if !sysctls.iter().any(|given| given.name == ours.name) {
            sysctls.push(ours);
        }
    }
}

/// Appends the user's variables, volumes and sidecars to ours.
pub fn add_extras(pod: &mut PodSpec, pods: &Pods) {
    let container = program(pod);
    container
        .env
        .get_or_insert_default()
        .extend_from_slice(&pods.env);
    container
        .volume_mounts
        .get_or_insert_default()
        .extend_from_slice(&pods.extra_volume_mounts);
    pod.volumes
        .get_or_insert_default()
        .extend_from_slice(&pods.extra_volumes);
    pod.containers.extend_from_slice(&pods.sidecars);
}

/// Gives an audit log a folder that can be written, unless the user has mounted one.
fn make_room_for_audit_log(pod: &mut PodSpec) {
    let container = program(pod);
    let args = container.args.iter().flatten().map(String::as_str);
    let log = flags::value_of(args, "audit-log-path");
    let folder = log
        .and_then(|log| Path::new(log).parent())
        .filter(|folder| folder.has_root() && folder.parent().is_some());
    let mounts = container.volume_mounts.as_deref().unwrap_or_default();
    let is_mounted = |folder: &&Path| {
        mounts
            .iter()
            .any(|mount| folder.starts_with(&mount.mount_path))
    };
    if let Some(folder) = folder.filter(|folder| !is_mounted(folder)) {
        let folder = folder.display().to_string();
        let volume = Volume {
            name: "own-audit-log".into(),
            empty_dir: Some(EmptyDirVolumeSource::default()),
            ..Volume::default()
        };
        mount(pod, volume, &folder);
    }
}
