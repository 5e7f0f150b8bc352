use insta::assert_snapshot;
use karmadm::object::{Fields, Id, Kind, Object, to_yaml_stream};
use karmadm::pki::{Keys, Renewal, Supplied};
use karmadm::release::catalog;
use karmadm::render::access::Declaration;
use karmadm::render::{Manifests, Mount, helper_pod, render};
use karmadm::spec::Spec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::json;

use crate::support::{seeded, spec, stand_in_crds};

fn with_keys(spec: &Spec) -> Manifests {
    let keys = Keys::default()
        .completed(spec, &Supplied::default(), Renewal::None)
        .unwrap();
    render(spec, &keys, &stand_in_crds()).unwrap()
}

/// The roles and Services that are named within Karmada, and that neither karmadm nor Kubernetes makes.
fn dangling_in_karmada(manifests: &Manifests) -> Vec<Id> {
    let built_in = [
        "cluster-admin",
        "system:node-bootstrapper",
        "system:certificates.k8s.io:",
    ];
    let named_by = |object: &Object| {
        let (role, service) = (&object["roleRef"], object.at("/spec/service"));
        match (role["name"].as_str(), service["name"].as_str()) {
            (Some(name), _) if !built_in.iter().any(|start| name.starts_with(start)) => {
                let namespace = object.id().namespace.filter(|_| role["kind"] == "Role");
                Some(Id {
                    kind: role.text("/kind").into(),
                    name: name.into(),
                    namespace,
                    ..object.id()
                })
            }
            (_, Some(name)) => Some(Kind::SERVICE.id(service["namespace"].as_str(), name)),
            _ => None,
        }
    };
    manifests
        .karmada()
        .filter_map(named_by)
        .filter(|id| manifests.karmada().all(|object| object.id() != *id))
        .collect()
}

const CHOICES: &[&str] = &[
    "name=tenant1",
    "namespace=team-a",
    "ha=true",
    "clusterDomain=corp.test",
    "access.serviceType=LoadBalancer",
    "access.address=fd00::1",
    "etcd.external.servers=https://[fd00::2]:2379",
    "addons.search=true",
    "addons.descheduler=true",
    "addons.metricsAdapter=true",
    "addons.schedulerEstimator.member1={}",
    "components.all.tolerations=[{key: system, operator: Exists}]",
];

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn every_reference_resolves(release in select(catalog::releases()), choices in subsequence(CHOICES, 0..CHOICES.len()), has_ca_key: bool) {
        let spec = spec(&release.version.to_string(), &choices);
        let mut keys = Keys::default().completed(&spec, &Supplied::default(), Renewal::None).unwrap();
        if !has_ca_key {
            keys.set("ca", "tls.key", "");
        }
        let manifests = render(&spec, &keys, &stand_in_crds()).unwrap();
        let mut open = manifests.open_host_references(&spec.instance.namespace);
        open.retain(|reference| !reference.to.is(Kind::STORAGE_CLASS));
        prop_assert!(open.is_empty(), "{:?}", open);
        prop_assert_eq!(dangling_in_karmada(&manifests), []);
        prop_assert!(spec.etcd_servers().iter().chain([&spec.endpoint()]).all(|url| url::Url::parse(url).is_ok()));

        let helper = helper_pod(&spec, karmadm::component::Component::Webhook, &[], Mount::Nothing).unwrap();
        let tolerations = usize::from(choices.iter().any(|choice| choice.contains("tolerations")));
        for pod in manifests.programs().map(|(_, workload)| workload).chain([&helper]) {
            prop_assert_eq!(pod.pod_spec().items("/tolerations").len(), tolerations);
        }
    }
}

#[test]
fn the_default_objects_are_as_reviewed() {
    let manifests = render(&spec("v1.18.2", &[]), &Keys::default(), &Default::default()).unwrap();
    assert_snapshot!(
        "host",
        to_yaml_stream(manifests.host().filter(|object| !object.is(Kind::SECRET)))
    );
    assert_snapshot!("karmada", to_yaml_stream(manifests.karmada()));
}

#[test]
fn what_cannot_be_changed_is_the_same_in_every_release() {
    let fixed = |version: String| {
        let manifests = with_keys(&spec(&version, &[]));
        let lasting = manifests
            .host()
            .filter(|object| !object.is(Kind::CONFIG_MAP));
        lasting
            .map(|object| {
                json!([
                    object.id(),
                    object["spec"]["selector"],
                    object["spec"]["serviceName"]
                ])
            })
            .collect::<Vec<_>>()
    };
    let all: Vec<_> = catalog::releases()
        .iter()
        .map(|release| fixed(release.version.to_string()))
        .collect();
    assert!(all.iter().all(|each| *each == all[0]));
}

#[test]
fn only_the_signer_mounts_a_ca_and_no_pod_gets_a_token() {
    let manifests = with_keys(&spec("v1.18.2", &["addons.search=true"]));
    let mounts_ca = |pod: &&Object| {
        pod.pod_spec()
            .items("/volumes")
            .iter()
            .any(|volume| volume.text("/secret/secretName").ends_with("-ca"))
    };
    let workloads = manifests.workloads_of(|_| true);
    assert_eq!(
        workloads
            .iter()
            .copied()
            .filter(mounts_ca)
            .map(Object::name)
            .collect::<Vec<_>>(),
        ["karmada-kube-controller-manager"]
    );
    assert!(
        workloads
            .iter()
            .all(|workload| workload.pod_spec()["automountServiceAccountToken"] == false)
    );
}

#[test]
fn accounts_and_roles_are_the_same_without_the_ca_s_key() {
    let spec = spec("v1.18.2", &[]);
    let mut keys = Keys::default()
        .completed(&spec, &Supplied::default(), Renewal::None)
        .unwrap();
    let access = |keys: &Keys| {
        let Manifests {
            foundation, roles, ..
        } = render(&spec, keys, &stand_in_crds()).unwrap();
        (
            Vec::from_iter(
                foundation
                    .into_iter()
                    .filter(|object| object.is(Kind::SERVICE_ACCOUNT)),
            ),
            roles,
        )
    };
    let generated = access(&keys);
    keys.set("ca", "tls.key", "");
    assert_eq!(access(&keys), generated);
}

#[test]
fn an_extra_argument_replaces_ours_and_gates_add_up() {
    let given = [
        "components.apiServer.extraArgs=--profiling=true,--feature-gates=A=true,B=false",
        "components.apiServer.featureGates.C=true",
    ];
    let manifests = with_keys(&spec("v1.18.2", &given));
    let server = manifests
        .host()
        .find(|object| object.is(Kind::DEPLOYMENT) && object.name() == "karmada-apiserver")
        .unwrap();
    let args = server
        .pod_spec()
        .texts("/containers/0/args")
        .filter(|arg| arg.contains("profiling") || arg.contains("gates"));
    assert_eq!(
        args.collect::<Vec<_>>(),
        [
            "--profiling=true",
            "--feature-gates=A=true,B=false",
            "--feature-gates=C=true"
        ]
    );
}

#[test]
fn a_subresource_is_derived_for_built_in_and_custom_kinds_alike() {
    let declared: Declaration = serde_json::from_value(json!({ "does": {
        "updatesStatusOf": ["certificatesigningrequests.certificates.k8s.io", "works.work.karmada.io"],
        "approves": ["certificatesigningrequests.certificates.k8s.io"],
        "scales": ["deployments.apps"],
        "finalizes": ["works.work.karmada.io"],
        "proxies": ["nodes"],
    } }))
    .unwrap();
    let mut resources: Vec<_> = declared
        .permissions("x")
        .into_iter()
        .map(|permission| permission.resource)
        .collect();
    resources.dedup();
    let requests = [
        "certificatesigningrequests/approval",
        "certificatesigningrequests/status",
    ];
    assert_eq!(
        resources,
        [
            &["nodes/proxy", "deployments/scale"][..],
            &requests,
            &["works/finalizers", "works/status"]
        ]
        .concat()
    );
}

#[test]
fn a_dry_run_writes_neither_manifests_nor_keys() {
    let home = tempfile::tempdir().unwrap();
    let source = crate::support::stand_in_source();
    let render = format!(
        "render --version v1.30.0 --release-source {} --to out --keys keys.yaml",
        source.display()
    );
    let output = crate::support::karmadm_in(home.path(), &format!("{render} --dry-run"));
    assert!(
        output.contains("exit 0") && output.contains("leaves keys.yaml as it is"),
        "{output}"
    );
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
    crate::support::karmadm_in(home.path(), &render);
    assert!(home.path().join("keys.yaml").exists());
}
