//! The values of Karmada's Helm chart, as guides write them.

use karmadm::component::Component;
use karmadm::config::{ServiceType, SettingsFile, StorageMode};

use crate::support::assert_has;

#[test]
fn values_become_the_same_settings() {
    let file = SettingsFile::parse(
        "
        global: {imageRegistry: mirror.example, imagePullSecrets: [login]}
        karmadaImageVersion: v1.17.5
        components: [descheduler]
        certs: {auto: {hosts: ['*.{{ .Release.Namespace }}.svc', karmada.example, 192.0.2.1]}}
        apiServer: {serviceType: NodePort, nodePort: 30443, maxRequestsInflight: 0, oidc: {clientId: '007'}}
        scheduler: {replicaCount: 3, labels: {app: karmada-scheduler, team: a}, image: {tag: v1.17.5}}
        etcd: {internal: {storageType: pvc, pvc: {storageClass: fast, size: 9Gi}, image: {tag: 3.5.16-0}}}",
    )
    .unwrap();
    assert_eq!(file.without_effect, [""; 0]);
    let settings = file.overlay.settings().unwrap();
    assert_eq!(settings.version.as_deref(), Some("v1.17.5"));
    assert_eq!(
        settings.images.registry.as_deref(),
        Some("mirror.example/karmada")
    );
    assert_eq!(settings.images.etcd_tag.as_deref(), Some("3.5.16-0"));
    assert_eq!(settings.access.node_port, Some(30443));
    assert_eq!(settings.certificates.extra_dns_names, ["karmada.example"]);
    assert_eq!(settings.etcd.storage_mode, Some(StorageMode::Pvc));
    assert_eq!(settings.replicas(Component::Descheduler), 2);
    let scheduler = settings.pods(Component::Scheduler);
    assert_eq!((scheduler.replicas, scheduler.image), (Some(3), None));
    assert_eq!(Vec::from_iter(scheduler.labels.keys()), ["team"]);
    assert_eq!(scheduler.image_pull_secrets, ["login"]);
    assert_eq!(
        settings.pods(Component::ApiServer).extra_args,
        [
            "--max-mutating-requests-inflight=500",
            "--max-requests-inflight=0",
            "--oidc-client-id=007"
        ]
    );
}

#[test]
fn each_value_with_no_effect_is_named() {
    let file = SettingsFile::parse("{cfssl: {image: {tag: latest}}, search: {replicaCount: 1}, webhook: {replicas: 2}, etcd: {external: {servers: x}}}").unwrap();
    let named = Vec::from_iter(
        file.without_effect
            .iter()
            .filter_map(|line| line.split(' ').next()),
    );
    assert_eq!(
        named,
        ["cfssl", "search", "webhook.replicas", "etcd.external"]
    );
    assert_eq!(
        file.overlay.settings().unwrap().access.service_type,
        ServiceType::ClusterIP
    );
}

#[test]
fn what_cannot_be_honoured_is_refused() {
    let cases = [
        ("installMode: agent", "member add --pull"),
        ("certs: {mode: custom}", "--cert-dir"),
        ("scheduler: {replicaCount: many}", "scheduler.replicaCount"),
        ("{version: v1.18, scheduler: {}}", "unknown setting"),
    ];
    for (values, wanted) in cases {
        let error = SettingsFile::parse(values).err().unwrap();
        assert_has(karmadm::ui::text::problems(&error.problems), wanted);
    }
}
