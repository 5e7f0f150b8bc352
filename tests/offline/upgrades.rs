use karmadm::error::Result;
use karmadm::instance::Instance;

use karmadm::plan::route::{Destination, steps, undone};
use karmadm::record::{Record, Revision, Step};
use karmadm::release::{Release, Version, catalog, minors_between};
use proptest::prelude::*;

use crate::support::{assert_has, overlay, seeded};

fn record(version: &str, kubernetes: &str, stored: &[&str]) -> Record {
    let revision = Revision {
        release: release(version),
        settings: overlay(stored),
    };
    let mut record = Record::new(&Instance::new(None, None).unwrap(), revision);
    (record.placement.kubernetes_tag, record.placement.etcd_tag) =
        (Some(kubernetes.into()), Some("3.5.16-0".into()));
    record
}

fn release(version: &str) -> Release {
    catalog::listed(&version.parse().unwrap()).unwrap().clone()
}

fn destination(record: &Record, version: &str, given: &[&str]) -> Destination {
    let target: Version = version.parse().unwrap();
    let minors = minors_between(&record.revision.release.version, &target).unwrap();
    let stops = minors
        .into_iter()
        .map(|minor| catalog::newest_of(minor).unwrap().clone());
    Destination {
        releases: stops.chain([release(version)]).collect(),
        overlay: overlay(given),
        kube_tags: Vec::new(),
        dependencies: false,
    }
}

fn walk(record: &Record, version: &str, given: &[&str]) -> Result<Vec<Step>> {
    steps(record, &destination(record, version, given))
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn etcd_and_kubernetes_stay_and_overrides_follow(from in 0..catalog::releases().len(), distance in 1..4usize) {
        let [from, to] = [from, (from + distance).min(catalog::releases().len() - 1)].map(|index| catalog::releases()[index].version.to_string());
        let record = record(&from, "v1.31.3", &[&format!("components.webhook.image=example.test/hook:{from}")]);
        for step in walk(&record, &to, &[]).unwrap() {
            let mut after = record.clone();
            after.revision = step.revision;
            let spec = after.spec().unwrap();
            let image = |key: &str| spec.image(karmadm::component::Component::all().find(|each| each.name() == key).unwrap());
            prop_assert_eq!(image("webhook"), format!("example.test/hook:{}", spec.release.version));
            prop_assert_eq!([image("apiserver"), image("etcd")], ["registry.k8s.io/kube-apiserver:v1.31.3", "registry.k8s.io/etcd:3.5.16-0"]);
        }
    }
}

#[test]
fn etcd_and_each_kubernetes_minor_are_steps_of_their_own() {
    let record = record("v1.16.8", "v1.32.3", &[]);
    let steps = walk(
        &record,
        "v1.18.2",
        &[
            "images.kubeTag=v1.34.3",
            "components.etcd.image=etcd:3.5.26",
        ],
    )
    .unwrap();
    let names = [
        "Update etcd",
        "Karmada v1.17.5",
        "Karmada v1.18.2",
        "Kubernetes v1.33.0",
        "Kubernetes v1.34.3",
    ];
    assert_eq!(Vec::from_iter(steps.iter().map(|step| &step.name)), names);
}

#[test]
fn an_image_that_is_pinned_by_digest_needs_a_new_one() {
    let pinned = |version: &str| {
        format!(
            "components.webhook.image=hook:{version}@sha256:{}",
            "a".repeat(64)
        )
    };
    let record = record("v1.17.5", "v1.34.3", &[&pinned("v1.17.5")]);
    assert_has(
        walk(&record, "v1.18.2", &[]).unwrap_err(),
        "pinned by digest",
    );
    assert_eq!(
        walk(&record, "v1.18.2", &[&pinned("v1.18.2")])
            .unwrap()
            .len(),
        1
    );
}

#[test]
fn undoing_never_takes_kubernetes_back() {
    let (before, after) = (
        record("v1.17.5", "v1.32.3", &["images.kubeTag=v1.32.3"]),
        record("v1.18.2", "v1.33.4", &["images.kubeTag=v1.34.3"]),
    );
    let undone = undone(&before.revision, &after.revision, &after.placement).unwrap();
    assert_eq!(
        (
            undone.release.version.to_string().as_str(),
            undone.settings.get("images.kubeTag")
        ),
        ("v1.17.5", Some("v1.33.4"))
    );
}

#[test]
fn dependencies_go_by_way_of_every_minor_and_never_back() {
    let cases: [(&str, &[&str], &[&str], &str); 4] = [
        (
            "v1.33.4",
            &[],
            &[],
            "etcd 3.5.26-0, etcd 3.6.6-0, Kubernetes v1.34.0, Kubernetes v1.35.2",
        ),
        (
            "v1.33.4",
            &[],
            &["v1.34.3"],
            "etcd 3.5.26-0, etcd 3.6.6-0, Kubernetes v1.34.3, Kubernetes v1.35.2",
        ),
        (
            "v1.36.0",
            &["components.etcd.image=mirror/etcd:3.5.27-0"],
            &[],
            "etcd 3.6.6-0",
        ),
        ("v1.35.2", &["images.etcdTag=3.6.8-0"], &[], ""),
    ];
    for (kubernetes, stored, kube_tags, wanted) in cases {
        let record = record("v1.18.2", kubernetes, stored);
        let to = Destination {
            dependencies: true,
            kube_tags: kube_tags.iter().map(|tag| tag.to_string()).collect(),
            ..destination(&record, "v1.18.2", &[])
        };
        let steps = steps(&record, &to).unwrap();
        assert_eq!(
            Vec::from_iter(steps.iter().map(|step| &*step.name)).join(", "),
            wanted
        );
        let image = steps
            .last()
            .and_then(|step| step.revision.settings.get("components.etcd.image"));
        assert!(
            image.is_none_or(|image| image == "mirror/etcd:3.6.6-0"),
            "{image:?}"
        );
    }
}
