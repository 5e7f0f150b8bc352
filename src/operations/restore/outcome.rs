//! What a restore says at its end.

use futures::future::try_join_all;
use jiff::Timestamp;
use serde_json::json;

use crate::engine::{Report, Writer};
use crate::error::Result;
use crate::kube::Cluster;
use crate::logins;
use crate::object::{Fields, Kind};
use crate::operations::ending;
use crate::phases::Done;
use crate::plan::Given;
use crate::ui::text::some_of;

const COUNTED: [Kind; 5] = [
    Kind::CLUSTER,
    Kind::NAMESPACE,
    Kind::POLICY,
    Kind::RESOURCE_BINDING,
    Kind::WORK,
];

pub async fn report(writer: &Writer, done: &Done, given: &Given) -> Result<Report> {
    let counts = try_join_all(COUNTED.map(|kind| count(&done.karmada, kind)));
    let (counts, mut logins) = tokio::try_join!(counts, logins::all(&done.karmada))?;
    logins.retain(|login| login.expires > Timestamp::now());
    let counts = COUNTED.iter().map(|kind| kind.1).zip(counts);
    let told = Vec::from_iter(
        counts
            .clone()
            .map(|(kind, count)| format!("{kind}: {count}")),
    )
    .join(", ");

    let spec = &done.plan.spec;
    let [resume, connect, purge] = ["restore --resume", "connect", "uninstall --purge"]
        .map(|command| writer.instance.exact_command(command));
    let is_held = spec.placement.hold.is_some();
    let version = &spec.release.version;
    let headline = match &spec.placement.original {
        _ if is_held => format!(
            "Karmada {version} is restored, and its data reads back ({told}).\nIt is held: no controller or agent acts on a member."
        ),
        Some(_) => format!(
            "Karmada {version} is restored, and works ({told}).\nIt is a copy, and runs no maintenance until `{resume}`."
        ),
        None => format!("Karmada {version} is restored, and works ({told})."),
    };
    let mut report = ending::login(writer, done, given, &headline).await?;
    if is_held {
        let next = match spec.placement.original {
            Some(_) => {
                format!("once the original is off:  {resume}\n  to end a drill:            {purge}")
            }
            None => format!("to put it back in charge:  {resume}"),
        };
        report.text = format!("{headline}\n  to look at it:             {connect}\n  {next}");
    }
    let logins = Vec::from_iter(logins.iter().map(|login| &login.name));
    if !logins.is_empty() {
        report.text += &format!("\nThe backup's logins work again: {}.", some_of(&logins));
    }
    report.data["logins"] = json!(logins);
    report.data["held"] = json!(is_held);
    report.data["objects"] = counts.collect();
    Ok(report)
}

async fn count(karmada: &Cluster, kind: Kind) -> Result<i64> {
    let page = karmada
        .read(&format!("{}?limit=1", kind.all(None).path()))
        .await?;
    Ok(page.items("/items").len() as i64 + page.number("/metadata/remainingItemCount"))
}
