//! Short-lived pods that work on etcd's data, from images that the instance uses anyway.

use k8s_openapi::api::core::v1::{Container, PodSpec, ResourceRequirements};
use k8s_openapi::apimachinery::pkg::api::resource::Quantity;
use serde_json::{Value, json};

use super::etcd::DATA_VOLUME;
use super::template::{Templates, drop_unset};
use super::{DATA_MOUNT, patch, pods};
use crate::component::Component;
use crate::error::Result;
use crate::files;
use crate::instance::{APP, COMPONENT, HELPER, WORKLOAD};
use crate::object::{DEFAULT_CONTAINER, Fields, Kind, Object};
use crate::pki::Keys;
use crate::spec::{EtcdMember, Spec, Storage, Workload};

/// What a helper pod finds at [`DATA_MOUNT`].
#[derive(Clone, Copy)]
pub enum Mount<'a> {
    Nothing,
    /// The volume of an etcd member, which no other pod may have meanwhile.
    Member(usize),
    HostPath {
        path: &'a str,
        node: &'a str,
    },
}

/// Makes a pod that runs `command` in `program`'s image. In all else it is etcd's pod, patches included.
pub fn helper_pod(
    spec: &Spec,
    program: Component,
    command: &[String],
    mount: Mount,
) -> Result<Object> {
    let mut pod = etcd_pod(spec, mount)?;
    let own = json!(own_parts(spec, program, command));
    let mut container = own["containers"][0].clone();
    for field in ["securityContext", "imagePullPolicy"] {
        container[field] = pod["spec"]["containers"][0][field].clone();
    }
    let data = json!({ "name": DATA_VOLUME, "mountPath": DATA_MOUNT });
    container["volumeMounts"] = container
        .items("/volumeMounts")
        .iter()
        .cloned()
        .chain([data])
        .collect();

    // One that prepares etcd's volume must get no other.
    let prepares =
        |each: &&Value| matches!(mount, Mount::Member(_)) && each["restartPolicy"].is_null();
    let preparers = Vec::from_iter(pod.items("/spec/initContainers").iter().filter(prepares));
    let mounts = preparers
        .iter()
        .flat_map(|each| each.items("/volumeMounts"));
    let mounted = Vec::from_iter(mounts.map(|mount| mount.text("/name")).chain([DATA_VOLUME]));
    let volumes = pod
        .items("/spec/volumes")
        .iter()
        .filter(|volume| mounted.contains(&volume.text("/name")));

    let mut pull_secrets = pod.items("/spec/imagePullSecrets").to_vec();
    for name in spec.settings.pods(program).image_pull_secrets {
        let secret = json!({ "name": name });
        if !pull_secrets.contains(&secret) {
            pull_secrets.push(secret);
        }
    }
    // etcd's own account may not exist yet, or any more.
    let own_account = spec.instance.object_name(Component::Etcd.name());
    let account = pod["spec"]["serviceAccountName"]
        .as_str()
        .filter(|name| *name != own_account);

    let differences = json!({
        "metadata": {
            "labels": { COMPONENT: HELPER, WORKLOAD: null, APP: null },
            "annotations": { DEFAULT_CONTAINER: HELPER },
        },
        "spec": {
            "containers": [container],
            "initContainers": preparers,
            "volumes": Vec::from_iter(volumes.chain(own.items("/volumes"))),
            "imagePullSecrets": pull_secrets,
            "serviceAccountName": account,
            "topologySpreadConstraints": null,
            "restartPolicy": "Never",
            "terminationGracePeriodSeconds": 1,
        },
    });
    json_patch::merge(&mut pod, &differences);
    // What keeps the members apart would keep a helper from their nodes.
    if let Some(affinity) = pod["spec"]["affinity"].as_object_mut() {
        affinity.remove("podAntiAffinity");
    }
    if let Mount::HostPath { node, .. } = mount {
        // Past the scheduler, which would avoid a cordoned node.
        pod["spec"]["nodeName"] = json!(node);
    }
    drop_unset(&mut pod);
    Ok(spec
        .instance
        .object(Kind::POD, &format!("{HELPER}-{}", files::random_id()), pod))
}

/// The pod that an etcd member would have, if `mount` held its data.
fn etcd_pod(spec: &Spec, mount: Mount) -> Result<Value> {
    let mut spec = spec.clone();
    let placement = &mut spec.placement;
    let index = match mount {
        Mount::Member(index) => index,
        Mount::Nothing => {
            placement.storage = Storage::EmptyDir;
            placement.members = vec![EtcdMember::new(None)];
            0
        }
        Mount::HostPath { path, node } => {
            placement.storage = Storage::HostPath { path: path.into() };
            placement.members = vec![EtcdMember::new(Some(node.into()))];
            0
        }
    };
    let member = Workload::etcd(index);
    let written = Templates::new(&spec)
        .component(&member, &Keys::default())?
        .pop();
    let mut set = pods::complete(
        &spec,
        &member,
        written.expect("a template ends with its workload"),
        &[],
    );
    let id = set.id();
    for each in &spec.settings.patches {
        if each.kind == id.kind && each.name == id.name {
            patch::apply(&mut set, &each.patch)?;
        }
    }
    Ok(set["spec"]["template"].take())
}

/// The helper's container, and the Secrets that its command names.
fn own_parts(spec: &Spec, program: Component, command: &[String]) -> PodSpec {
    let resources = spec.settings.pods(Component::Etcd).resources;
    let container = Container {
        name: HELPER.into(),
        image: Some(spec.image(program)),
        // Kubernetes would expand $(NAME).
        command: Some(
            command
                .iter()
                .map(|word| word.replace("$(", "$$("))
                .collect(),
        ),
        resources: Some(resources.unwrap_or_else(least_resources)),
        ..Container::default()
    };
    let mut pod = PodSpec {
        containers: vec![container],
        ..PodSpec::default()
    };
    pods::mount_secrets(spec, &mut pod, command, &[]);
    pod
}

/// Asks for as much as the smallest component, so that a LimitRange that admits that admits this.
pub(super) fn least_resources() -> ResourceRequirements {
    let requests = [
        ("cpu".into(), Quantity("25m".into())),
        ("memory".into(), Quantity("64Mi".into())),
    ];
    ResourceRequirements {
        requests: Some(requests.into()),
        ..ResourceRequirements::default()
    }
}
