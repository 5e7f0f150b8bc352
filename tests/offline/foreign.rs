//! karmadactl's and the operator's files, as people write them.

use karmadm::component::Component;
use karmadm::config::{ServiceType, SettingsFile};
use karmadm::render::render;
use serde_json::json;

use crate::support::{assert_has, karmadm_in, spec};

fn images_of(spec: &str, flags: &str) -> String {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(
        home.path().join("file"),
        format!("apiVersion: config.karmada.io/v1alpha1\nkind: KarmadaInitConfig\nspec: {spec}"),
    )
    .unwrap();
    karmadm_in(home.path(), &format!("images --config file {flags}"))
}

#[test]
fn key_case_does_not_matter_and_agreeing_tags_name_the_version() {
    let output = images_of(
        "{karmadaCrds: c.tar.gz, components: {KarmadaScheduler: {Repository: example.test/s, Tag: v1.17.5}}}",
        "",
    );
    assert_has(&output, "example.test/s:v1.17.5");
    assert_has(&output, "karmada-webhook:v1.17.5");
}

#[test]
fn the_manual_s_spelling_is_honoured_and_held_to_the_lock() {
    let spec =
        "{components: {karmadaWebhook: {imageRepository: example.test/w, imageTag: latest}}}";
    assert_has(images_of(spec, "--version v1.18.2"), "has the tag latest");
    assert_has(
        images_of(&spec.replace(", imageTag: latest", ""), "--version v1.16"),
        "example.test/w:v1.16.8",
    );
}

#[test]
fn no_field_is_dropped_in_silence() {
    assert_has(
        images_of("{etcd: {local: {initImage: {repository: alpine}}}}", ""),
        "spec.etcd.local.initImage has no effect",
    );
    let output = images_of(
        "{hostCluster: {secretRef: {name: s}}, components: {karmadaWebhook: {replicass: 2}}}",
        "",
    );
    [
        "exit 2",
        "spec.hostCluster.secretRef",
        "did you mean `replicas`",
    ]
    .iter()
    .for_each(|text| assert_has(&output, text));
}

#[test]
fn a_karmada_init_config_becomes_settings() {
    let file = SettingsFile::parse(
        "kind: KarmadaInitConfig
spec:
  karmadaDataPath: /data
  certificates: {externalIP: [192.0.2.1], validityPeriod: 8760h0m0s, caCertFile: ''}
  images: {kubeImageMirrorCountry: cn}
  etcd: {local: {tag: 3.5.16-0, storageMode: PVC, pvcSize: 9Gi, nodeSelectorLabels: {disk: 1.10}}}
  components:
    karmadaAPIServer: {serviceType: LoadBalancer, networking: {namespace: team-a, port: 32001}, extraArgs: [{name: v, value: 1.10}]}",
    )
    .unwrap();
    let settings = file.overlay.settings().unwrap();
    assert_eq!(
        (settings.access.service_type, settings.access.node_port),
        (ServiceType::LoadBalancer, Some(32001))
    );
    assert_eq!(
        (settings.namespace.as_deref(), file.data_folder),
        (Some("team-a"), Some("/data".into()))
    );
    assert_eq!(settings.pods(Component::ApiServer).extra_args, ["--v=1.10"]);
    assert_eq!(settings.pods(Component::Etcd).node_selector["disk"], "1.10");
    assert_has(
        settings.pods(Component::Etcd).image.unwrap(),
        "google_containers/etcd:3.5.16-0",
    );
}

#[test]
fn a_karmada_object_becomes_settings() {
    let file = SettingsFile::parse(
        "apiVersion: operator.karmada.io/v1alpha1
kind: Karmada
metadata: {name: tenant1}
spec:
  customCertificate: {leafCertValidityDays: 2}
  components:
    etcd: {local: {replicas: 3, volumeData: {volumeClaim: {spec: {storageClassName: fast}}}}}
    karmadaAPIServer: {imageTag: v1.34.3, certSANs: [k.example.test, 'fd00::1']}
    karmadaControllerManager: {controllers: ['*', -hpa], extraArgs: {v: 4}}
    karmadaSearch: {}",
    )
    .unwrap();
    let settings = file.overlay.settings().unwrap();
    assert_eq!(
        (
            settings.name.as_deref(),
            settings.images.kube_tag.as_deref()
        ),
        (Some("tenant1"), Some("v1.34.3"))
    );
    assert_eq!(
        (
            settings.replicas(Component::Etcd),
            settings.etcd.storage_class.as_deref()
        ),
        (3, Some("fast"))
    );
    assert_eq!(
        settings.pods(Component::ControllerManager).extra_args,
        ["--controllers=*,-hpa", "--v=4"]
    );
    assert_eq!(
        (
            settings.certificates.extra_addresses.len(),
            settings.certificates.validity.unwrap().as_hours()
        ),
        (1, 48)
    );
    assert!(settings.addons.search);
}

#[test]
fn an_error_names_the_field_as_it_was_written() {
    for (spec, wanted) in [
        (
            "{components: {karmadaAPIServer: {networking: {port: 99999}}}}",
            "file: spec.components.karmadaAPIServer.networking.port: must be a whole number",
        ),
        (
            "{etcd: {local: {PVCSize: big}}}",
            "spec.etcd.local.PVCSize: must be a size",
        ),
        (
            "{waitComponentReadyTimeout: soon}",
            "spec.waitComponentReadyTimeout: must be a whole",
        ),
        (
            "{etcd: local}",
            r#"spec.etcd: must be a map like {key: value}, not "local""#,
        ),
        (
            "{etcd: {local: {extraArgs: [{value: 1}]}}}",
            "extraArgs[0]: needs `name`",
        ),
    ] {
        let output = images_of(spec, "");
        assert_has(&output, "exit 2");
        assert_has(&output, wanted);
    }
}

#[test]
fn a_zero_value_is_a_field_left_out() {
    let spec =
        "{etcd: {local: {replicas: 0, storageMode: ''}}, certificates: {validityPeriod: 0s}}";
    assert_has(images_of(spec, ""), "exit 0");
}

#[test]
fn shared_feature_gates_go_where_the_operator_puts_them() {
    let file = SettingsFile::parse(
        "kind: Karmada
spec:
  components:
    karmadaScheduler: {featureGates: {A: false, B: true}}
    karmadaWebhook: {extraArgs: {feature-gates: C=true}}
    karmadaDescheduler: {}
    karmadaSearch: {}
  featureGates: {A: true}",
    )
    .unwrap();
    let settings = file.overlay.settings().unwrap();
    for component in Component::all() {
        let wanted = match component {
            Component::AggregatedApiServer | Component::ControllerManager => json!({ "A": true }),
            Component::Scheduler => json!({ "A": true, "B": true }),
            _ => json!({}),
        };
        assert_eq!(
            json!(settings.pods(component).feature_gates),
            wanted,
            "{component}"
        );
    }
    assert_eq!(
        file.without_effect,
        ["spec.components.karmadaScheduler.featureGates.A has no effect: spec.featureGates wins"]
    );
}

#[test]
fn a_webhook_gets_gates_only_from_the_release_that_has_the_flag() {
    for (version, wanted) in [("v1.13.10", None), ("v1.14.10", Some("Failover=true"))] {
        let spec = spec(version, &["components.webhook.featureGates.Failover=true"]);
        let manifests = render(&spec, &Default::default(), &Default::default()).unwrap();
        let webhooks = manifests.workloads_of(|each| each == Component::Webhook);
        assert_eq!(webhooks[0].flag("feature-gates"), wanted);
    }
}
