//! What one run of the pipeline would do: in a few lines, or object by object.

use futures::FutureExt;
use serde_json::json;

use super::lines;
use crate::checks::{drift, probes};
use crate::component::Component;
use crate::engine::{OperationPlan, Report, Vetted};
use crate::error::Result;
use crate::kube::{Change, Outcome};
use crate::object::Fields;
use crate::plan::{LiveState, Plan, Session};

/// A plan whose one step is this run.
pub fn single_run(session: &Session, vetted: Vetted) -> OperationPlan<'_> {
    OperationPlan::new(summary(vetted.plan()))
        .details(changes(session, vetted.clone()))
        .converge(vetted)
}

fn summary(
    Plan {
        spec, manifests, ..
    }: &Plan,
) -> Report {
    let runs = manifests.programs().map(|(_, workload)| {
        let image = workload.pod_spec().text("/containers/0/image");
        format!("  {} × {image}", workload["spec"]["replicas"])
    });
    let version = &spec.release.version;
    let text = format!(
        "\nKarmada {version} as {}\n  at {}\n  on {}\n{}",
        spec.instance,
        spec.endpoint(),
        spec.placement.storage,
        lines(runs)
    );
    Report::new(json!({ "version": version }), text)
}

pub async fn changes(session: &Session, vetted: Vetted) -> Result<Report> {
    let (live, plan) = (vetted.live(), vetted.plan());
    let (mut in_host, mut in_karmada) = tokio::try_join!(
        drift::host_changes(&session.host, &live.objects, plan),
        karmada_changes(session, live, plan)
    )?;
    in_host.extend(
        plan.surplus_in_host()
            .into_iter()
            .map(|id| Change::new(id, Outcome::Deleted)),
    );
    in_karmada.extend(
        plan.surplus_in_karmada()
            .into_iter()
            .map(|id| Change::new(id, Outcome::Deleted)),
    );
    Ok(listed(plan, &in_host, &in_karmada))
}

pub fn listed(plan: &Plan, in_host: &[Change], in_karmada: &[Change]) -> Report {
    let mut text = format!(
        "Karmada {}, with its data on {}.\n",
        plan.record.revision.release.version, plan.spec.placement.storage
    );
    let (members, wanted) = (
        plan.spec.placement.members.len(),
        plan.spec.settings.replicas(Component::Etcd),
    );
    if members > wanted.into() {
        text += &format!("etcd shrinks from {members} members to {wanted}.\n");
    }
    for (place, changes) in [("the host", in_host), ("Karmada", in_karmada)] {
        text += &format!(
            "\nIn {place}:{}\n{}",
            if changes.is_empty() { " no change" } else { "" },
            lines(changes)
        );
    }
    Report::new(
        json!({ "version": plan.record.revision.release.version, "host": in_host, "karmada": in_karmada }),
        text,
    )
}

/// Where Karmada doesn't answer, all counts as new.
async fn karmada_changes(session: &Session, live: &LiveState, plan: &Plan) -> Result<Vec<Change>> {
    let compared = async {
        let karmada = session.host.karmada(&plan.spec, &live.keys).await?;
        let changes = drift::karmada_changes(&karmada, plan.manifests.karmada());
        let impatient = karmada.impatient();
        tokio::try_join!(probes::api(&impatient), changes.map(Ok))
    };
    let created = |object| Change::between(None, object);
    match compared.await {
        Ok(((), changes)) => changes,
        Err(_) => Ok(plan.manifests.karmada().filter_map(created).collect()),
    }
}
