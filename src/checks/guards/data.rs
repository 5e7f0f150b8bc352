//! Is it the same data? Nothing may move, hide or endanger what Karmada has stored.

use std::collections::BTreeMap;

use serde_json::Value;

use super::facts::{self, Facts, Rule};
use crate::component::Component;
use crate::error::{Error, Result};
use crate::object::{Id, Kind, Object};
use crate::pki::Keys;
use crate::plan::{Desired, LiveState, Plan};
use crate::release::Crds;
use crate::render::{Manifests, render, revision_of};
use crate::spec::{Spec, Storage, Workload};

/// How each object that bears on the data differs from what karmadm alone would render.
///
/// What karmadm itself changes, such as the list of etcd's members, is thus no difference.
pub struct Identity(BTreeMap<String, Deviations>);

struct Deviations {
    id: Id,
    component: Option<Component>,
    facts: BTreeMap<String, (Rule, Option<Value>)>,
}

impl Identity {
    pub fn rendered(spec: &Spec, manifests: &Manifests) -> Result<Self> {
        Ok(Self::of(spec, &plain(spec)?, found_in(manifests)))
    }

    /// As the settings would render it, and as it is.
    fn stored_and_live(spec: &Spec, live: &LiveState) -> Result<[Self; 2]> {
        let plain = plain(spec)?;
        Ok([
            Self::of(spec, &plain, found_in(&without_keys(spec)?)),
            Self::of(spec, &plain, |id| live.objects.get(id)),
        ])
    }

    fn of<'a>(spec: &Spec, plain: &Manifests, find: impl Fn(&Id) -> Option<&'a Object>) -> Self {
        let workloads = plain.programs();
        let workloads = workloads.filter(|(each, _)| each.uses_etcd() || *each == Component::Etcd);
        let members = spec.instance.id(Kind::CONFIG_MAP, "etcd-members");
        let companions = plain.foundation.iter();
        let companions = companions.filter(|each| each.is(Kind::CLAIM) || each.id() == members);
        let all = workloads.map(|(component, object)| (Some(component), object));
        let all = all.chain(companions.map(|object| (None, object)));

        let compare = |(component, own): (Option<Component>, &Object)| {
            let read = |object| -> Facts {
                match component {
                    Some(component) => facts::of_workload(component, object),
                    None => facts::of_companion(object),
                }
            };
            let usual = read(own);
            let found = read(find(&own.id())?)
                .into_iter()
                .map(|(name, (rule, value))| {
                    let deviation = (usual[&name].1 != value).then_some(value);
                    (name, (rule, deviation))
                });
            let suffix = own.name().trim_prefix(&spec.instance.prefix()).to_owned();
            Some((
                suffix,
                Deviations {
                    id: own.id(),
                    component,
                    facts: found.collect(),
                },
            ))
        };
        Self(all.filter_map(compare).collect())
    }

    /// Refuses each deviation that the data was not stored with, and each that it was and that would go.
    pub fn follows(&self, earlier: &[Identity]) -> Result {
        let mut offences = Vec::new();
        for (suffix, wanted) in &self.0 {
            let before = earlier
                .iter()
                .filter_map(|identity| identity.counterpart(suffix, wanted));
            let before = Vec::from_iter(before);
            for (name, (rule, deviation)) in &wanted.facts {
                let stays = before
                    .iter()
                    .any(|before| before.facts[name].1 == *deviation);
                let is_allowed = match (rule, deviation, before.is_empty()) {
                    _ if stays => true,
                    (_, None, true) | (Rule::Harmful | Rule::Hiding, None, false) => true,
                    (Rule::ChosenOnce | Rule::Hiding, Some(_), is_first) => is_first,
                    _ => false,
                };
                if !is_allowed {
                    offences.push(offence(name, *rule, deviation.is_some()).about(&wanted.id));
                }
            }
        }
        Error::all(offences)
    }

    /// The same object or, for a new member of etcd, one of the others.
    fn counterpart(&self, suffix: &str, wanted: &Deviations) -> Option<&Deviations> {
        let is_sibling =
            |each: &&Deviations| each.component.is_some() && each.component == wanted.component;
        self.0.get(suffix).or(self.0.values().find(is_sibling))
    }
}

fn offence(fact: &str, rule: Rule, is_given: bool) -> Error {
    let cause = match (rule, is_given) {
        (Rule::Fixed | Rule::Harmful, true) => {
            "must stay as karmadm sets it, or data could be lost"
        }
        _ => "would not be what the data was stored with, which would hide it",
    };
    let fix = match is_given {
        true => "take out the argument, variable, mount or patch that changes it",
        false => "keep the argument, variable, mount or patch that set it",
    };
    Error::refused(format!("{fact} {cause}")).fix(fix)
}

fn without_keys(spec: &Spec) -> Result<Manifests> {
    render(spec, &Keys::default(), &Crds::default())
}

fn found_in<'a>(manifests: &'a Manifests) -> impl Fn(&Id) -> Option<&'a Object> {
    |id| manifests.host().find(|object| object.id() == *id)
}

/// Renders the spec without any setting that could reach a fact.
fn plain(spec: &Spec) -> Result<Manifests> {
    let mut plain = spec.clone();
    plain.release.args.clear();
    plain.settings.patches.clear();
    for pods in plain.settings.components.values_mut() {
        pods.extra_args.clear();
        pods.remove_args.clear();
        pods.env.clear();
        pods.extra_volumes.clear();
        pods.extra_volume_mounts.clear();
    }
    without_keys(&plain)
}

/// Compares a plan with the record's rendering and with the live objects. Either of them may vouch for it.
pub fn check(live: &LiveState, desired: &Desired, plan: &Plan) -> Result {
    let mut earlier = Vec::new();
    match (desired.incoming(live), &live.record) {
        (Some(incoming), _) => {
            let source = incoming.source.spec()?;
            let mut servers = Identity::rendered(&source, &without_keys(&source)?)?;
            // The data goes to karmadm's own folder, wherever its last etcd had it.
            servers
                .0
                .retain(|_, each| each.component.is_some_and(Component::uses_etcd));
            earlier.push(servers);
            keeps_a_server(&source, &plan.spec)?;
        }
        _ if !plan.spec.placement.has_data => {}
        (None, Some(record)) => {
            let stored = record.spec()?;
            Error::any([
                keeps_a_server(&stored, &plan.spec),
                spares_an_empty_dir(live, plan),
            ])?;
            if record.revision == plan.record.revision {
                return Ok(());
            }
            earlier.extend(Identity::stored_and_live(&stored, live)?);
        }
        (None, None) => {
            earlier.push(Identity::of(&plan.spec, &plain(&plan.spec)?, |id| {
                live.objects.get(id)
            }));
            spares_an_empty_dir(live, plan)?;
        }
    }
    Identity::rendered(&plan.spec, &plan.manifests)?.follows(&earlier)
}

/// An external etcd is known to be the same only by an address that stays.
fn keeps_a_server(before: &Spec, after: &Spec) -> Result {
    let [before, after] = [before, after].map(|spec| &spec.settings.etcd.external.servers);
    let is_same =
        before.is_empty() || after.is_empty() || after.iter().any(|server| before.contains(server));
    is_same.ok_or_else(|| {
        Error::refused("has none of the servers that hold the data")
            .about("etcd.external.servers")
            .fix("if it is the same etcd, add its new addresses in one run, and drop the old ones in the next")
    })
}

fn spares_an_empty_dir(live: &LiveState, plan: &Plan) -> Result {
    let id = Workload::etcd(0).id(&live.instance);
    let wanted = plan.manifests.host().find(|object| object.id() == id);
    let restarts = live
        .objects
        .get(&id)
        .is_some_and(|running| Some(revision_of(running)) != wanted.map(revision_of));
    (plan.spec.placement.storage != Storage::EmptyDir || !restarts).ok_or_else(|| {
        Error::refused("would restart, and lose the data in its emptyDir")
            .about(id)
            .fix("back up, purge, and restore onto lasting storage")
    })
}
