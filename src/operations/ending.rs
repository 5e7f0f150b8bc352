//! How a command ends that leaves a working control plane: with the way in.

use serde_json::json;

use crate::admin_file;
use crate::checks::health::{Answer, dial};
use crate::engine::{Report, Writer};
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
    let Plan {
        record, spec, keys, ..
    } = &done.plan;
    let print = writer.instance.command("kubeconfig");
    let path = admin_file::write(writer.disk(), given.admin_file.as_ref(), record, spec, keys)
        .map_err(|error| error.fix(format!("Karmada works; `{print}` prints the file")))?;
    let endpoint = spec.endpoint();
    let is_reachable = dial(spec, keys).await == Answer::Karmada;
    let next = match &path {
        _ if !is_reachable => {
            let connect = writer.instance.command("connect");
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
        "changes": done.changes,
    });
    Ok(Report::new(
        data,
        format!("{headline}\n  endpoint    {endpoint}\n  kubeconfig  {file}\n{next}"),
    ))
}
