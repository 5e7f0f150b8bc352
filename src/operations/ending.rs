//! How a command ends that leaves a working control plane: with the way in.

use crate::kube::Change;
use serde_json::json;

use crate::admin_file;
use crate::checks::health::{Answer, dial};
use crate::engine::{Disk, Report, Writer};
use crate::error::Result;
use crate::phases::Done;
use crate::plan::{Given, Plan};

/// The last step of a plan that has run the pipeline.
pub fn with_login(
    given: &Given,
    headline: String,
) -> impl AsyncFnOnce(&Writer, Option<Done>) -> Result<Report> {
    async move |writer: &Writer, done: Option<Done>| {
        login(
            writer,
            &done.expect("the pipeline has run"),
            given,
            &headline,
        )
        .await
    }
}

/// Writes the admin kubeconfig, and says how to use it.
pub async fn login(writer: &Writer, done: &Done, given: &Given, headline: &str) -> Result<Report> {
    let answer = dial(&done.plan.spec, &done.plan.keys).await;
    login_at(
        writer.disk(),
        &done.plan,
        &done.changes,
        &answer,
        given,
        headline,
    )
}

/// The same where it is known who answers at the endpoint.
pub fn login_at(
    disk: Disk,
    plan: &Plan,
    changes: &[Change],
    answer: &Answer,
    given: &Given,
    headline: &str,
) -> Result<Report> {
    let Plan {
        record, spec, keys, ..
    } = plan;
    let print = record.instance.command("kubeconfig");
    let path = admin_file::write(disk, given.admin_file.as_ref(), record, spec, keys)
        .map_err(|error| error.fix(format!("Karmada works; `{print}` prints the file")))?;
    let endpoint = spec.endpoint();
    let is_reachable = *answer == Answer::Karmada;
    let next = match &path {
        _ if !is_reachable => {
            let connect = record.instance.command("connect");
            format!("That endpoint can't be reached from here. For a tunnel: {connect}")
        }
        Some(path) => format!("Next: kubectl --kubeconfig {} get clusters", path.display()),
        None => format!("Next: {print} --merge"),
    };
    let file = path
        .as_ref()
        .map_or("not written".into(), |path| path.display().to_string());
    let data = json!({
        "instance": record.instance,
        "version": record.revision.release.version,
        "endpoint": endpoint,
        "reachable": is_reachable,
        "kubeconfig": path,
        "changes": changes,
    });
    Ok(Report::new(
        data,
        format!("{headline}\n  endpoint    {endpoint}\n  kubeconfig  {file}\n{next}"),
    ))
}
