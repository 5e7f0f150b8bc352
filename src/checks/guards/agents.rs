//! Can the pull members still reach Karmada afterwards, and will their agents fit its version?

use crate::config::ServiceType;
use crate::error::{Error, Result};
use crate::fleet::{Member, members};
use crate::kube::Cluster;
use crate::pki::{CERT, Certificate};
use crate::plan::{Desired, LiveState, Plan, Purpose};
use crate::record::LastWorking;
use crate::release::Version;
use crate::spec::Spec;
use crate::ui::text::some_of;

/// An agent is never newer than its control plane, and at most one minor older.
pub fn fits(agent: &Version, hub: &Version) -> bool {
    agent <= hub && agent.minor().1 + 1 >= hub.minor().1
}

pub async fn check(
    karmada: Option<&Cluster>,
    live: &LiveState,
    desired: &Desired,
    plan: &Plan,
) -> Result {
    let Some(record) = &live.record else {
        return Ok(());
    };
    let (before, after) = (record.spec()?, &plan.spec);
    let was_in_use = match &record.last_working {
        LastWorking::Never => false,
        LastWorking::Current => true,
        LastWorking::Earlier(worked) => {
            worked.settings.settings()?.access == before.settings.access
        }
    };
    let moves = was_in_use && before.endpoint() != after.endpoint();
    let version = &after.release.version;
    let is_exempt = matches!(desired.purpose, Purpose::Undo(_) | Purpose::Replace(_));
    if is_exempt || !moves && before.release.version == *version {
        return Ok(());
    }
    let Some(karmada) = karmada else {
        // A move that no setting asks for follows an address that is gone already.
        return (!moves || before.settings.access == after.settings.access).ok_or_else(|| {
            Error::refused("can't move while Karmada is down, for its agents might be cut off")
                .about("the endpoint")
                .fix(format!(
                    "run `{}` without that setting first, or pass --skip-check agents",
                    before.instance.command("init")
                ))
        });
    };
    let fleet = members(karmada).await;
    // A change of version may be the cure for a Cluster API that is down.
    let fleet = if moves {
        fleet?
    } else {
        fleet.unwrap_or_default()
    };
    let refuse = |is_hit: &dyn Fn(&Member) -> bool, cause: String, fix: String| {
        let names = Vec::from_iter(
            fleet
                .iter()
                .filter(|member| is_hit(member))
                .map(|member| &member.name),
        );
        names.is_empty().ok_or_else(|| {
            Error::refused(cause)
                .about(format!("member {}", some_of(names)))
                .fix(fix)
        })
    };

    let keeps_port = before.placement.node_port == after.placement.node_port;
    let is_cut_off = |member: &Member| {
        // karmadm keeps the old port open for its own agents, until they have moved.
        let can_get_in = stays_open(&before, plan)
            && (keeps_port && has_name(&before, plan) || !member.has_foreign_agent());
        moves && member.has_agent() && !can_get_in
    };
    let is_left_behind = |member: &Member| {
        !member.ready
            && member
                .agent_version
                .as_ref()
                .is_some_and(|agent| !fits(agent, version))
    };
    let repair = before
        .instance
        .command("member add NAME --pull --member-kubeconfig FILE");
    Error::any([
        refuse(
            &is_cut_off,
            format!("would be cut off: the endpoint moves from {} to {}", before.endpoint(), after.endpoint()),
            format!("keep the old endpoint, or pass --skip-check agents and then run `{repair}` for each"),
        ),
        refuse(
            &is_left_behind,
            format!("is offline, and its agent doesn't fit {version}"),
            "bring it back or remove it; with --skip-check agents no agent moves until `karmadm member upgrade`".into(),
        ),
    ])
}

/// Whether the old endpoint's address still leads to the host.
fn stays_open(before: &Spec, plan: &Plan) -> bool {
    let (access, after) = (&before.settings.access, &plan.spec);
    let is_owners = access.endpoint.is_some() || access.address.is_some();
    match access.service_type {
        ServiceType::NodePort => {
            is_owners
                || before
                    .address()
                    .is_some_and(|address| plan.nodes.with_address(address).is_some())
        }
        service_type => {
            service_type == after.settings.access.service_type
                && (is_owners || before.placement.address == after.placement.address)
        }
    }
}

fn has_name(before: &Spec, plan: &Plan) -> bool {
    let certificate = Certificate::first_in(plan.keys.get("apiserver-cert", CERT));
    let host = before
        .endpoint_address()
        .map(|(host, _)| host)
        .unwrap_or_default();
    certificate.is_ok_and(|certificate| certificate.names().contains(&host))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_agent_is_at_most_one_minor_older_and_never_newer() {
        for (agent, expected) in [
            ("v1.18.2", true),
            ("v1.17.0", true),
            ("v1.18.3", false),
            ("v1.19.0", false),
            ("v1.16.9", false),
        ] {
            assert_eq!(
                fits(&agent.parse().unwrap(), &"v1.18.2".parse().unwrap()),
                expected,
                "{agent}"
            );
        }
    }
}
