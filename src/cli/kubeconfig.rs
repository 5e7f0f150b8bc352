use clap::Args;

use super::global::{Choice, Global};
use crate::error::Result;
use crate::object::to_yaml;
use crate::operations::admin_file;
use crate::plan::Stored;
use crate::render::kubeconfig;

/// Print the admin kubeconfig
#[derive(Args)]
#[command(after_help = "Example:\n  (umask 077; karmadm kubeconfig > karmada.config)")]
pub struct Kubeconfig {
    /// Print a new one for this pull-mode member's agent instead
    #[arg(long, value_name = "MEMBER")]
    agent: Option<String>,
}

impl Kubeconfig {
    pub async fn run(self, global: &Global) -> Result {
        let target = global.target(&global.overlay()?, Choice::Reading).await?;
        if let Some(managed) = global.managed(&target).await?.filter(|_| self.agent.is_none()) {
            let config = managed.kubeconfig(&target.host).await?;
            return global.ui().result(&config, to_yaml(&config));
        }
        let stored = Stored::read(&target.host, &target.instance).await?;
        let (record, blueprint) = (stored.require_login()?, stored.require_record()?.blueprint()?);
        let config = match &self.agent {
            Some(member) => kubeconfig::outside(&blueprint, &stored.keys.with_agent(&blueprint, member)?, "agent-cert"),
            None => admin_file::content(record, &blueprint, &stored.keys),
        };
        global.ui().result(&config, to_yaml(&config))
    }
}
