//! The CronJob that runs `karmadm maintain`, with its account and role.

use k8s_openapi::DeepMerge;
use k8s_openapi::api::batch::v1::CronJob;
use serde_json::json;

use super::template::{Templates, drop_unset};
use super::{Manifests, access, kinds, pods};
use crate::config::{ALL, Pods};
use crate::error::Result;
use crate::instance::{COMPONENT, MAINTENANCE};
use crate::object::{Kind, Object};
use crate::spec::Spec;
use crate::users::Users;

/// The kinds that it adds, and those that are read though an instance may have none.
const ALSO_READ: [&str; 5] = [
    "cronjobs.batch",
    "roles.rbac.authorization.k8s.io",
    "rolebindings.rbac.authorization.k8s.io",
    "persistentvolumeclaims",
    "poddisruptionbudgets.policy",
];

/// It comes after every other feature, because its role must read their objects.
pub fn add(spec: &Spec, manifests: &mut Manifests) -> Result {
    let Spec {
        instance, settings, ..
    } = spec;
    let Some(image) = settings.maintenance_image() else {
        return Ok(());
    };
    let given = &settings.maintenance;
    let name = instance.object_name(MAINTENANCE);
    let account = given.service_account.as_ref().unwrap_or(&name);

    let mut resources = kinds::resources_of(manifests);
    resources.extend(ALSO_READ.map(String::from));
    let objects = &mut manifests.foundation;
    if given.service_account.is_none() {
        objects.push(instance.object(
            Kind::SERVICE_ACCOUNT,
            MAINTENANCE,
            json!({ "automountServiceAccountToken": false }),
        ));
    }
    let subject =
        json!({ "kind": "ServiceAccount", "namespace": instance.namespace, "name": account });
    objects.extend(access::maintenance_role(
        &name,
        &instance.namespace,
        subject,
        &resources,
    ));

    let values = json!({
        "instance": instance.name,
        "schedule": given.schedule(),
        "is_suspended": spec.placement.awaits_resume(),
        "account": account,
        "image": image,
        "secret": given.secret,
    });
    let written = Templates::new(spec).objects(
        include_str!("../../templates/host/maintenance.yaml"),
        values,
    )?;
    objects.push(complete(spec, written[0].typed()?));
    Ok(())
}

/// Places its pods as `components.all` places the others.
fn complete(spec: &Spec, mut cron_job: CronJob) -> Object {
    let shared = spec
        .settings
        .components
        .get(ALL)
        .cloned()
        .unwrap_or_default();
    let job = cron_job
        .spec
        .get_or_insert_default()
        .job_template
        .spec
        .get_or_insert_default();
    let metadata = job.template.metadata.get_or_insert_default();
    let ours = pods::labels_with(&spec.instance, COMPONENT, MAINTENANCE);
    metadata.labels = Some(shared.labels.clone().into_iter().chain(ours).collect());
    metadata.annotations = Some(shared.annotations.clone()).filter(|all| !all.is_empty());

    let mut written = job.template.spec.take().unwrap_or_default();
    let mut program = written
        .containers
        .pop()
        .expect("a template has its program");
    program.resources = shared.resources.clone().or(program.resources);
    let pod = job.template.spec.insert(pods::base_spec(
        &shared,
        spec.placement.users.unwrap_or(Users::USUAL),
        program,
    ));
    pod.merge_from(written);
    // A sidecar would keep the Job from ending.
    pods::add_extras(
        pod,
        &Pods {
            sidecars: Vec::new(),
            ..shared
        },
    );

    let mut whole = json!(cron_job);
    drop_unset(&mut whole);
    Object(whole)
}
