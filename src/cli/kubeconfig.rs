use clap::Args;
use serde_json::{Value, json};

use super::global::{Choice, Global};
use crate::admin_file;
use crate::error::Result;
use crate::object::to_yaml;
use crate::operations::certs::agent_login;
use crate::plan::LiveState;

/// Print the admin kubeconfig
#[derive(Args)]
#[command(
    after_help = "Examples:\n  karmadm kubeconfig --merge\n  (umask 077; karmadm kubeconfig > karmada.config)"
)]
pub struct Kubeconfig {
    /// Print a new one for this pull-mode member's agent instead
    #[arg(long, value_name = "MEMBER")]
    agent: Option<String>,
    /// Add it to your own kubeconfig as a context instead
    #[arg(long, conflicts_with = "agent")]
    merge: bool,
}

impl Kubeconfig {
    pub async fn run(self, global: &Global) -> Result {
        let (session, login) = global
            .session_and(&global.overlay()?, Choice::Reading, LiveState::read_login)
            .await?;
        if login.is_none()
            && self.agent.is_none()
            && let Some(managed) = global.managed(&session).await?
        {
            let config = managed.kubeconfig(&session.host).await?;
            return self.deliver(
                global,
                &managed.instance().prefix(),
                managed.0.uid(),
                &config,
            );
        }
        let live = match login {
            Some(login) if self.agent.is_none() => login,
            _ => session.read().await?,
        };
        let (record, spec) = (live.require_login()?, live.require_record()?.spec()?);
        let config = match &self.agent {
            Some(member) => agent_login(&session, &live, member).await?,
            None => admin_file::content(record, &spec, &live.keys),
        };
        self.deliver(global, &session.instance.prefix(), &record.id, &config)
    }

    fn deliver(&self, global: &Global, name: &str, id: &str, config: &Value) -> Result {
        if !self.merge {
            return global.ui().result(config, to_yaml(config));
        }
        let path = global
            .kubeconfig
            .clone()
            .unwrap_or_else(admin_file::users_own);
        // A new file would replace a link, so it goes to the link's target.
        let target = path.canonicalize().unwrap_or(path.clone());
        let (context, merged) = admin_file::merged(&target, name, id, config)?;
        global.engine().write_file(&target, merged)?;
        let text = match global.engine().is_dry_run {
            true => format!("It would get the context {context}."),
            false => format!(
                "{} has the context {context}.\nNext: kubectl --context {context} get clusters",
                path.display()
            ),
        };
        global
            .ui()
            .ending(&json!({ "kubeconfig": path, "context": context }), text)
    }
}
