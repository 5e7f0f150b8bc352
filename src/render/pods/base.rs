//! The pod spec that components, helpers and the operator all start from.

use k8s_openapi::DeepMerge;
use k8s_openapi::api::core::v1::{
    Container, LocalObjectReference, PodSecurityContext, PodSpec, SeccompProfile,
};

use crate::config::{Pods, PullPolicy};
use crate::users::Users;

/// Makes the spec of a pod that runs `program`, placed as the settings say.
/// Unless they say otherwise, it meets the `restricted` level of Pod Security.
pub fn base_spec(pods: &Pods, users: Users, mut program: Container) -> PodSpec {
    let pull_policy = pods.image_pull_policy.unwrap_or(PullPolicy::IfNotPresent);
    program.image_pull_policy = Some(format!("{pull_policy:?}"));
    let security = program.security_context.get_or_insert_default();
    security.allow_privilege_escalation = Some(false);
    security.read_only_root_filesystem = Some(true);
    security.capabilities.get_or_insert_default().drop = Some(vec!["ALL".into()]);

    let pull_secrets = pods.image_pull_secrets.iter().cloned();
    let pull_secrets = pull_secrets.map(|name| LocalObjectReference { name });
    PodSpec {
        service_account_name: pods.service_account_name.clone(),
        automount_service_account_token: Some(false),
        enable_service_links: Some(false),
        priority_class_name: pods.priority_class_name.clone(),
        node_selector: Some(pods.node_selector.clone()).filter(|selector| !selector.is_empty()),
        affinity: pods.affinity.clone(),
        tolerations: Some(pods.tolerations.clone()),
        image_pull_secrets: Some(pull_secrets.collect()),
        security_context: Some(security_context(pods, users)),
        containers: vec![program],
        ..PodSpec::default()
    }
}

/// The container that runs a pod's program. Sidecars come after it.
pub fn program(pod: &mut PodSpec) -> &mut Container {
    &mut pod.containers[0]
}

fn security_context(pods: &Pods, Users { user, group }: Users) -> PodSecurityContext {
    let given = pods.security_context.clone().unwrap_or_default();
    let mut context = PodSecurityContext {
        run_as_non_root: Some(given.run_as_user.unwrap_or(user) != 0),
        run_as_user: Some(user),
        run_as_group: Some(group),
        fs_group: Some(group),
        fs_group_change_policy: Some("OnRootMismatch".into()),
        seccomp_profile: Some(SeccompProfile {
            type_: "RuntimeDefault".into(),
            ..SeccompProfile::default()
        }),
        ..PodSecurityContext::default()
    };
    context.merge_from(given);
    context
}
