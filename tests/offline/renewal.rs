//! What a renewal replaces, and what it restarts.

use jiff::SignedDuration;
use karmadm::pki::{CERT, Certificate, Keys, Renewal, Supplied};
use karmadm::render::{render, revision_of};
use karmadm::spec::Spec;

use crate::support::{spec, stand_in_crds};

fn completed(keys: &Keys, spec: &Spec, renewal: Renewal) -> Keys {
    keys.completed(spec, &Supplied::default(), renewal).unwrap()
}

fn restarted(before: (&Spec, &Keys), after: (&Spec, &Keys)) -> Vec<String> {
    let [before, after] =
        [before, after].map(|(spec, keys)| render(spec, keys, &stand_in_crds()).unwrap());
    let pairs = before.workloads.iter().zip(&after.workloads);
    let changed = pairs.filter(|((_, old), (_, new))| revision_of(old) != revision_of(new));
    changed
        .map(|((workload, _), _)| workload.suffix.clone())
        .collect()
}

#[test]
fn only_what_cannot_reload_is_restarted() {
    let cases: [(&[&str], &[&str]); 2] = [
        (
            &[
                "ha=true",
                "addons.search=true",
                "addons.descheduler=true",
                "monitoring.enabled=true",
            ],
            &[],
        ),
        (
            &["addons.descheduler=true", "addons.schedulerEstimator.a={}"],
            &["scheduler", "descheduler", "scheduler-estimator-a"],
        ),
    ];
    for (settings, wanted) in cases {
        let spec = spec("v1.18.2", settings);
        let keys = completed(&Keys::default(), &spec, Renewal::None);
        let renewed = completed(&keys, &spec, Renewal::All);
        assert_eq!(restarted((&spec, &keys), (&spec, &renewed)), wanted);
    }
}

#[test]
fn a_late_renewal_restarts_all_but_etcd_and_a_new_ca_restarts_that_too() {
    let spec = spec("v1.18.2", &[]);
    let keys = completed(&Keys::default(), &spec, Renewal::None);
    let mut late = spec.clone();
    late.placement.late_renewal = Some(jiff::Timestamp::UNIX_EPOCH);
    let all: Vec<_> = spec
        .workloads()
        .into_iter()
        .map(|workload| workload.suffix)
        .collect();
    assert_eq!(restarted((&spec, &keys), (&late, &keys)), all[1..]);
    let rotating = keys
        .with_new_authorities(&spec, &Supplied::default())
        .unwrap();
    assert_eq!(restarted((&spec, &keys), (&spec, &rotating)), all);
}

#[test]
fn an_upgrade_renews_what_karmadm_has_issued() {
    let spec = spec("v1.18.2", &[]);
    let keys = completed(&Keys::default(), &spec, Renewal::None);
    let month = SignedDuration::from_hours(30 * 24);
    assert!(completed(&keys, &spec, Renewal::EndingWithin(month)) == keys);
    let renewed = completed(&keys, &spec, Renewal::OwnOrEndingWithin(month));
    assert_ne!(
        renewed.get("apiserver-cert", CERT),
        keys.get("apiserver-cert", CERT)
    );

    let mut params = rcgen::CertificateParams::default();
    params.serial_number = Some(7.into());
    let others = params
        .self_signed(&rcgen::KeyPair::generate().unwrap())
        .unwrap();
    assert!(!Certificate::first_in(&others.pem()).unwrap().is_own());
}
