//! Decides the restarts that don't follow from the rendered pods alone.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::LiveState;
use crate::component::Component;
use crate::config::UNTIL_RELOADED;
use crate::object::{Kind, Object};
use crate::pki::{CERT, Certificate, Keys, TRUST, leaves};
use crate::render::{Manifests, revision_in_0_1, revision_of};
use crate::spec::Spec;

/// The end of a certificate that `keys` replace too late for a reload. Then its users restart instead.
pub fn late_renewal(live: &Keys, keys: &Keys, spec: &Spec) -> Option<Timestamp> {
    let secrets = leaves(spec).into_iter().map(|leaf| leaf.secret());
    let replaced = secrets.filter(|secret| live.get(secret, CERT) != keys.get(secret, CERT));
    let ends = replaced.filter_map(|secret| {
        Some(
            Certificate::first_in(live.get(&secret, CERT))
                .ok()?
                .not_after(),
        )
    });
    // A rotation is about to stop trusting the old ones.
    let late = ends
        .filter(|end| live.is_rotating() || *end < Timestamp::now() + UNTIL_RELOADED)
        .max();
    late.or(spec.placement.late_renewal)
}

/// Finds the members of etcd that 0.1.0 started and that nothing has changed since. A restart would be an outage.
pub fn kept_revisions(
    live: &LiveState,
    spec: &Spec,
    manifests: &Manifests,
) -> BTreeMap<String, String> {
    let secrets = Vec::from_iter(
        live.objects
            .values()
            .filter(|object| object.is(Kind::SECRET))
            .cloned(),
    );
    let revision = |workload: &Object| revision_of(workload).to_owned();
    let kept = |wanted: &Object| {
        let running = revision(live.objects.get(&wanted.id())?);
        let is_alike =
            revision_in_0_1(spec, wanted, &secrets) == running && has_same_trust(live, manifests);
        (is_alike && revision(wanted) != running).then(|| (revision(wanted), running))
    };
    manifests
        .workloads_of(|component| component == Component::Etcd)
        .into_iter()
        .filter_map(kept)
        .collect()
}

fn has_same_trust(live: &LiveState, manifests: &Manifests) -> bool {
    let id = live.instance.id(Kind::SECRET, "etcd-cert");
    let wanted = manifests.foundation.iter().find(|object| object.id() == id);
    wanted
        .and_then(|secret| secret.secret_text(TRUST))
        .is_some_and(|trust| trust == live.keys.get("etcd-cert", TRUST))
}
