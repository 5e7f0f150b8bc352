//! karmada-operator's own objects.

use k8s_openapi::api::apps::v1::{
    Deployment, DeploymentSpec, DeploymentStrategy, RollingUpdateDeployment,
};
use k8s_openapi::api::core::v1::{
    Container, ContainerPort, EmptyDirVolumeSource, PodSpec, PodTemplateSpec, ServiceAccount,
    Volume,
};
use k8s_openapi::api::policy::v1::{PodDisruptionBudget, PodDisruptionBudgetSpec};
use k8s_openapi::api::rbac::v1::Subject;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use serde_json::{Value, json};

use super::pods::Labels;
use super::template::drop_unset;
use super::{REVISION, access, pods, short_digest, stamp};
use crate::config::ChartValues;
use crate::instance::{Instance, WORKLOAD};
use crate::object::{DEFAULT_CONTAINER, Kind, Object};
use crate::release::Version;
use crate::users::Users;

/// The name of each of its objects, and of the instance whose labels they have.
pub const OPERATOR: &str = "karmada-operator";

/// Makes the operator's objects in the order of applying: the CRD first, and the Deployment last.
pub fn objects(
    own: &Instance,
    version: &Version,
    values: &ChartValues,
    crd: &Object,
    users: Users,
) -> Vec<Object> {
    let object = |kind: Kind, body| Object::new(&kind.id(Some(&own.namespace), OPERATOR), body);
    let account = Subject {
        kind: "ServiceAccount".into(),
        namespace: Some(own.namespace.clone()),
        name: OPERATOR.into(),
        api_group: None,
    };
    let mut objects = vec![object(
        Kind::SERVICE_ACCOUNT,
        json!(ServiceAccount::default()),
    )];
    objects.extend(access::operator_roles(&own.namespace, &[json!(account)]));
    if values.operator.pdb.enabled {
        objects.push(object(Kind::DISRUPTION_BUDGET, json!(budget(own, values))));
    }
    objects.push(object(
        Kind::DEPLOYMENT,
        json!(deployment(own, version, values, users)),
    ));
    objects.iter_mut().for_each(|object| drop_unset(object));
    objects.insert(0, Object::new(&crd.id(), json!({ "spec": crd["spec"] })));
    objects.iter_mut().for_each(|object| stamp(own, object));
    objects
}

fn selector(own: &Instance) -> Labels {
    pods::labels_with(own, WORKLOAD, "operator")
}

/// Makes the budget. As in the chart, `maxUnavailable` wins unless it is empty.
fn budget(own: &Instance, values: &ChartValues) -> PodDisruptionBudget {
    let given = &values.operator.pdb;
    let most = given.max_unavailable.clone();
    let most = most.filter(|most| *most != IntOrString::String(String::new()));
    let least = given.min_available.clone().unwrap_or(IntOrString::Int(1));
    PodDisruptionBudget {
        spec: Some(PodDisruptionBudgetSpec {
            min_available: most.is_none().then_some(least),
            max_unavailable: most,
            selector: Some(pods::matching(selector(own))),
            ..PodDisruptionBudgetSpec::default()
        }),
        ..PodDisruptionBudget::default()
    }
}

fn deployment(own: &Instance, version: &Version, values: &ChartValues, users: Users) -> Deployment {
    let operator = &values.operator;
    let mut labels = operator.labels.clone();
    labels.extend(selector(own));
    let usual_strategy = DeploymentStrategy {
        type_: Some("RollingUpdate".into()),
        rolling_update: Some(RollingUpdateDeployment {
            max_unavailable: Some(IntOrString::Int(0)),
            max_surge: Some(IntOrString::String("50%".into())),
        }),
    };
    Deployment {
        metadata: ObjectMeta {
            labels: Some(labels),
            ..ObjectMeta::default()
        },
        spec: Some(DeploymentSpec {
            replicas: Some(operator.replica_count.unwrap_or(1).into()),
            strategy: Some(operator.strategy.clone().unwrap_or(usual_strategy)),
            selector: pods::matching(selector(own)),
            template: template(own, version, values, users),
            ..DeploymentSpec::default()
        }),
        status: None,
    }
}

fn template(
    own: &Instance,
    version: &Version,
    values: &ChartValues,
    users: Users,
) -> PodTemplateSpec {
    let mut template = PodTemplateSpec {
        metadata: Some(ObjectMeta {
            labels: Some(values.operator.pod_labels.clone()),
            annotations: Some(values.operator.pod_annotations.clone()),
            ..ObjectMeta::default()
        }),
        spec: Some(pod(own, version, values, users)),
    };
    let revision = revision(&template);
    let metadata = template.metadata.get_or_insert_default();
    metadata
        .labels
        .get_or_insert_default()
        .extend(selector(own));
    let annotations = metadata.annotations.get_or_insert_default();
    annotations.insert(REVISION.into(), revision);
    annotations.insert(DEFAULT_CONTAINER.into(), OPERATOR.into());
    template
}

/// Sums up the pod. Unset placement fields count as null: running operators have that digest,
/// and another would restart them.
fn revision(template: &PodTemplateSpec) -> String {
    let mut template = json!(template);
    if let Value::Object(pod) = &mut template["spec"] {
        for field in ["affinity", "nodeSelector", "priorityClassName"] {
            pod.entry(field).or_insert(Value::Null);
        }
    }
    short_digest(&template)
}

fn pod(own: &Instance, version: &Version, values: &ChartValues, users: Users) -> PodSpec {
    let operator = &values.operator;
    let mut args = vec![
        format!("--leader-elect-resource-namespace={}", own.namespace),
        "--v=2".into(),
    ];
    args.extend_from_slice(&operator.extra_args);
    let container = Container {
        name: OPERATOR.into(),
        image: Some(values.image(&version.to_string())),
        command: Some(vec!["/bin/karmada-operator".into()]),
        args: Some(args),
        env: Some(operator.env.clone()),
        resources: Some(operator.resources.clone()),
        ports: Some(vec![ContainerPort {
            name: Some("metrics".into()),
            container_port: 8080,
            ..ContainerPort::default()
        }]),
        ..Container::default()
    };
    let mut pod = pods::base_spec(&values.pods(), users, container);
    pod.service_account_name = Some(OPERATOR.into());
    pod.automount_service_account_token = Some(true);
    // Where it keeps the CRD bundles that it downloads.
    let cache = Volume {
        name: "cache".into(),
        empty_dir: Some(EmptyDirVolumeSource::default()),
        ..Volume::default()
    };
    pods::mount(&mut pod, cache, "/var/lib/karmada");
    pod
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::from_yaml;

    fn own() -> Instance {
        Instance::new(Some(OPERATOR), None).unwrap()
    }

    #[test]
    fn the_revision_is_the_one_that_running_operators_have() {
        let template = template(
            &own(),
            &"v1.18.2".parse().unwrap(),
            &ChartValues::default(),
            Users::USUAL,
        );
        let annotations = template.metadata.unwrap().annotations.unwrap();
        assert_eq!(annotations[REVISION], "3482af34eb51e7cb0955");
    }

    #[test]
    fn a_budget_has_one_bound() {
        for (given, wanted) in [
            ("{}", json!([1, null])),
            ("{minAvailable: 2, maxUnavailable: ''}", json!([2, null])),
            (
                "{minAvailable: 2, maxUnavailable: 50%}",
                json!([null, "50%"]),
            ),
        ] {
            let values = from_yaml(&format!("operator: {{pdb: {given}}}")).unwrap();
            let spec = budget(&own(), &values).spec.unwrap();
            assert_eq!(json!([spec.min_available, spec.max_unavailable]), wanted);
        }
    }
}
