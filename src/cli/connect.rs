use std::io::Write;

use clap::Args;
use serde_json::json;

use super::global::{Choice, Global};
use crate::component::Component;
use crate::engine::interruption;
use crate::error::{Context, Error, Result};
use crate::kube::Tunnel;
use crate::object::to_yaml;
use crate::render::kubeconfig;
use crate::spec::{API_PORT, INTERNAL_API};

/// Serve a local tunnel to Karmada's API server, through the host's, until Ctrl-C
#[derive(Args)]
#[command(after_help = "Example:\n  karmadm connect --port 5443")]
pub struct Connect {
    /// The local port [default: any free one]
    #[arg(short, long)]
    port: Option<u16>,
}

impl Connect {
    pub async fn run(self, global: &Global) -> Result {
        global.engine().disk().ok_or_else(|| {
            Error::bad_input("has no effect with this command, which must write a kubeconfig")
                .about("--dry-run")
        })?;
        let session = global.session(&global.overlay()?, Choice::Reading).await?;
        let live = session.read().await?;
        let mut config = kubeconfig::admin(&live.require_login()?.spec()?, &live.keys);
        let tunnel = Tunnel::open(
            &session.host,
            &session.instance,
            Component::ApiServer,
            API_PORT,
            self.port.unwrap_or(0),
        )
        .await?;
        let server = format!("https://{}", tunnel.address);
        config["clusters"][0]["cluster"]["server"] = json!(server);
        config["clusters"][0]["cluster"]["tls-server-name"] =
            json!(session.instance.host_name(INTERNAL_API));

        let mut file =
            tempfile::NamedTempFile::with_prefix("karmadm-tunnel-").or_failed("a kubeconfig")?;
        file.write_all(to_yaml(&config).as_bytes())
            .or_failed("a kubeconfig")?;
        global.ui().note(format!(
            "Serving {} at {server}. In another terminal:",
            session.instance
        ));
        let data = json!({ "server": server, "kubeconfig": file.path() });
        global.ui().result(
            &data,
            format!("export KUBECONFIG={}", file.path().display()),
        )?;
        interruption().await;
        Ok(())
    }
}
