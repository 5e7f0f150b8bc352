use clap::Args;
use serde_json::json;

use super::global::Global;
use crate::error::Result;
use crate::operations::status::list;
use crate::ui::text::table;

/// List the instances on the host
#[derive(Args)]
#[command(after_help = "Example:\n  karmadm list -o json")]
pub struct List {}

impl List {
    pub async fn run(self, global: &Global) -> Result {
        let (mut data, mut rows) = (
            Vec::new(),
            vec![["NAME", "NAMESPACE", "VERSION", "STATUS"].map(String::from)],
        );
        let host = global.host().await?;
        let session_of = |instance| global.session_on(host.clone(), instance);
        let (name, namespace) = (global.name.as_deref(), global.namespace.as_deref());
        for (instance, status) in list(&host, name, namespace, session_of).await? {
            let version = status
                .as_ref()
                .ok()
                .and_then(|status| status.version.as_ref())
                .map(ToString::to_string);
            let ready = status.as_ref().is_ok_and(|status| status.ready);
            let verdict = status.as_ref().ok().map(|status| status.verdict);
            let state = status.map_or_else(
                |error| error.to_string(),
                |status| status.readiness().into(),
            );
            data.push(json!({
                "name": instance.name,
                "namespace": instance.namespace,
                "version": version,
                "ready": ready, "verdict": verdict,
                "status": state,
            }));
            rows.push([
                instance.name,
                instance.namespace,
                version.unwrap_or_default(),
                state,
            ]);
        }
        global.ui().result(&data, table(rows))
    }
}
