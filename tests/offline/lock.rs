use karmadm::component::Component;
use karmadm::error::{Exit, Result};
use karmadm::pki::Keys;
use karmadm::release::{Crds, catalog, check_arguments, check_images};
use karmadm::render::render;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{assert_has, seeded, spec};

fn verdict(version: &str, assignments: &[&str]) -> Result {
    let spec = spec(version, assignments);
    check_images(
        &spec.release,
        render(&spec, &Keys::default(), &Crds::default())?.programs(),
    )?;
    check_arguments(&spec.release, &spec.settings)
}

fn versions() -> impl Strategy<Value = String> {
    select(
        catalog::releases()
            .iter()
            .map(|release| release.version.to_string())
            .collect::<Vec<_>>(),
    )
}

/// Each way to give a Karmada component an image.
fn ways(image: &str) -> Vec<String> {
    let core =
        Component::in_host().filter(|component| component.is_karmada() && !component.row().addon);
    let mut ways: Vec<_> = core
        .map(|component| format!("components.{}.image={image}", component.row().key))
        .collect();
    let operation =
        format!("{{op: replace, path: /spec/template/spec/containers/0/image, value: '{image}'}}");
    ways.push(format!(
        "patches=[{{kind: Deployment, name: karmada-webhook, patch: [{operation}]}}]"
    ));
    ways
}

const REPOSITORY: &str = "(localhost:5000/|example\\.test/(a/)?)?[a-z]{2,8}";
const DIGEST: &str = "(@sha256:[0-9a-f]{64})?";

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_release_s_own_tag_passes(version in versions(), repository in REPOSITORY, vendor in "(-corp\\.[0-9])?", digest in DIGEST, way in 0..5usize) {
        prop_assert!(verdict(&version, &[&ways(&format!("{repository}:{version}{vendor}{digest}"))[way]]).is_ok(), "refused");
    }

    #[test]
    fn any_other_tag_is_refused(
        version in versions(),
        repository in REPOSITORY,
        tag in "|:latest|:v1\\.[0-9]{1,2}\\.[0-9]{1,2}|:OWN-(rc\\.1|alpha\\.0|beta2)|:OWN1|:v1\\.18",
        digest in DIGEST,
        way in 0..5usize,
    ) {
        let tag = tag.replace("OWN", &version);
        prop_assume!(tag != format!(":{version}") && (tag.len() < 12 || !version.contains("rc")));
        let refusal = verdict(&version, &[&ways(&format!("{repository}{tag}{digest}"))[way]]).unwrap_err();
        prop_assert_eq!(refusal.exit, Exit::Refused);
    }
}

#[test]
fn kubernetes_etcd_and_sidecars_must_be_pinned_too() {
    assert_has(
        verdict("v1.18.2", &["images.kubeTag=latest"]).unwrap_err(),
        "a Kubernetes version from",
    );
    assert_has(
        verdict("v1.18.2", &["components.etcd.image=etcd:3.4.0"]).unwrap_err(),
        "from 3.5 to 3.7",
    );
    assert_has(
        verdict("v1.18.2", &["components.apiServer.image=k:v1.30.0"]).unwrap_err(),
        "differ in minor",
    );
    assert_has(
        verdict(
            "v1.18.2",
            &["components.all.sidecars=[{name: s, image: proxy}]"],
        )
        .unwrap_err(),
        "not pinned",
    );
}

#[test]
fn a_dropped_flag_is_refused_from_that_release_on() {
    let argument = ["components.controllerManager.extraArgs=--failover-eviction-timeout=1m"];
    assert!(verdict("v1.14.10", &argument).is_ok());
    assert_has(
        verdict("v1.18.2", &argument).unwrap_err(),
        "--failover-eviction-timeout",
    );
}
