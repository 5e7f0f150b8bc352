//! Why a pod has no volume yet, or can't write to it.

use k8s_openapi::api::core::v1::{PersistentVolumeClaim, Pod};

use super::cause::Cause;
use super::diagnosis::Fault;
use crate::error::Error;
use crate::kube::{Cluster, EventExt, Meta};
use crate::object::Kind;

/// Kubernetes marks a claim with this once it has handed it to a provisioner.
const PROVISIONER: &str = "volume.kubernetes.io/storage-provisioner";

/// Finds a claim of the pod that has no volume, and gives the claim's own words for it.
pub async fn unbound(host: &Cluster, pod: &Pod) -> Option<Fault> {
    let volumes = pod.spec.iter().flat_map(|spec| &spec.volumes).flatten();
    let source = volumes
        .filter_map(|volume| volume.persistent_volume_claim.as_ref())
        .next()?;
    let id = Kind::CLAIM.id(Some(pod.namespace()), &source.claim_name);
    let claim: PersistentVolumeClaim = host.get_as(&id).await.ok()??;
    if claim.status.as_ref()?.phase.as_deref() != Some("Pending") {
        return None;
    }
    let events = host.events(&claim).await.unwrap_or_default();
    let told = events
        .iter()
        .rfind(|event| event.is_warning())
        .or(events.last());
    let error = Error::failed(format!(
        "has no volume: {}",
        told.map_or("it is pending", |event| event.message())
    ));
    let (cause, fix) = match claim.annotation(PROVISIONER) {
        Some(provisioner) => (
            Cause::VolumeIsComing,
            format!("see to the provisioner {provisioner}, and run the command again"),
        ),
        // It only waits for its pod to get a node, so the scheduler's words tell more.
        None if told.is_some_and(|event| event.reason() == "WaitForFirstConsumer") => return None,
        None => (
            Cause::Other,
            "create a volume for it, or name another class with --storage-classes-name".into(),
        ),
    };
    Some(Fault {
        cause,
        error: error.about(id).fix(fix),
    })
}

/// Names the setting that lets etcd's pods, and so the helper pods, write to their volume.
pub fn way_to_write(pod: &Pod) -> String {
    let context = pod
        .spec
        .as_ref()
        .and_then(|spec| spec.security_context.as_ref());
    let (why, setting) = match context.and_then(|context| context.run_as_user) {
        Some(0) => (
            "where SELinux guards the volume",
            "seLinuxOptions.type=spc_t",
        ),
        _ => (
            "where the volume is root's and fsGroup is not applied",
            "runAsUser=0",
        ),
    };
    format!("{why}, add `--set components.etcd.securityContext.{setting}`")
}
