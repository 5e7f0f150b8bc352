use insta::assert_snapshot;

use crate::support::{assert_has, karmadm};

#[test]
fn output_is_as_reviewed() {
    let commands = [
        "versions",
        "images --version v1.17 --private-image-registry example.test/mirror --set addons.search=true",
        "images --karmada-controller-manager-image example.test/cm:latest --karmada-webhook-image example.test/webhook",
        "images --version v1.8",
        "init --set components.sheduler.replicas=2",
        "init --etcd-storage-mode tape",
        "init --skip-check version-lock",
        "init --name Tenant_1",
        "addon enable serch",
        "backup --to file",
        "rbac --group platform",
    ];
    assert_snapshot!(commands.map(|command| format!("$ karmadm {command}\n{}", karmadm(command))).join("\n"));
}

#[test]
fn every_spelling_of_a_version_means_the_same() {
    for typed in ["1.18.2", "V1.18.2", "v1.18", "1.18"] {
        assert_has(karmadm(&format!("images --version {typed}")), "karmada-scheduler:v1.18.2\n");
    }
    assert_has(karmadm("images --version v1.18.9"), "karmada-scheduler:v1.18.9\n");
    assert_has(karmadm("images --version latest"), "exit 2");
}

#[test]
fn an_error_is_json_on_request() {
    let output = karmadm("images --version v1.8 -o json");
    let error: serde_json::Value = serde_json::from_str(output.lines().last().unwrap()).unwrap();
    assert_eq!((&error["event"], &error["exit"]), (&"error".into(), &"refused".into()));
}
