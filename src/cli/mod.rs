//! The command line. Each command has a file: flags in, one call, result out.

mod access;
mod addon;
mod adopt;
mod apply;
mod backup;
mod bundle;
mod certs;
mod check;
mod config;
mod connect;
mod etcd;
mod global;
mod images;
mod init;
mod kubeconfig;
mod list;
mod member;
mod opening;
mod operator;
mod rbac;
mod render;
mod restore;
mod rollback;
mod settings;
mod status;
mod uninstall;
mod upgrade;
mod versions;
mod wizard;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::error::{Context, Result};
use crate::operations::maintain::Maintain;
use global::Global;

/// Installs, upgrades and removes a Karmada control plane, locked to one version.
#[derive(Parser)]
#[command(name = "karmadm", version, max_term_width = 110)]
#[command(
    after_help = "Exit codes: 0 done and working, 1 failed or unhealthy, 2 bad input, 3 refused by a check.\n\
                        With 2 or 3 nothing was changed."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: Global,
}

#[derive(Subcommand)]
enum Command {
    Init(init::Init),
    Apply(apply::Apply),
    Diff(apply::Diff),
    #[command(subcommand)]
    Member(member::Member),
    Upgrade(upgrade::Upgrade),
    Rollback(rollback::Rollback),
    Uninstall(uninstall::Uninstall),
    Deinit(uninstall::Deinit),
    Status(status::Status),
    Check(check::Check),
    List(list::List),
    Kubeconfig(kubeconfig::Kubeconfig),
    Connect(connect::Connect),
    #[command(subcommand)]
    Access(access::Access),
    #[command(subcommand)]
    Certs(certs::Certs),
    Backup(backup::Backup),
    Restore(restore::Restore),
    /// Back up, renew and defragment as the setting `maintenance` says. Its CronJob runs this
    #[command(after_help = "Example:\n  karmadm maintain --dry-run")]
    Maintain,
    #[command(subcommand)]
    Etcd(etcd::Etcd),
    #[command(subcommand)]
    Addon(addon::Addon),
    #[command(subcommand)]
    Operator(operator::Operator),
    Adopt(adopt::Adopt),
    Render(render::Render),
    Images(images::Images),
    #[command(subcommand)]
    Bundle(bundle::Bundle),
    Rbac(rbac::Rbac),
    Versions(versions::Versions),
    Config(config::Config),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(karmadm completions bash)")]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Whether what a command looked at is well. A command that fails gives an error instead.
type Healthy = bool;

pub fn main() -> ExitCode {
    let Cli {
        command,
        mut global,
    } = Cli::parse();
    global.dry_run |= matches!(command, Command::Diff(_));
    global.ui().start_log();
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(2)
        .enable_all()
        .build()
        .or_failed("the runtime");
    let result = runtime.and_then(|runtime| {
        let result = runtime.block_on(command.run(&global));
        // A name lookup that is still under way mustn't hold up the exit.
        runtime.shutdown_background();
        result
    });
    match result {
        Ok(is_healthy) => ExitCode::from(u8::from(!is_healthy)),
        Err(error) => {
            global.ui().error(&error);
            ExitCode::from(error.exit as u8)
        }
    }
}

impl Command {
    async fn run(self, global: &Global) -> Result<Healthy> {
        let done = match self {
            Self::Status(command) => return command.run(global).await,
            Self::Check(command) => return command.run(global).await,
            Self::Certs(command) => return command.run(global).await,
            Self::Etcd(command) => return command.run(global).await,
            Self::Maintain => global.change(&global.overlay()?, &Maintain).await,
            Self::Images(command) => return command.run(global).await,
            Self::Diff(command) => return command.run(global).await,
            Self::Access(command) => command.run(global).await,
            Self::Apply(command) => command.run(global).await,
            Self::Member(command) => command.run(global).await,
            Self::Init(command) => command.run(global).await,
            Self::Upgrade(command) => command.run(global).await,
            Self::Rollback(command) => command.run(global).await,
            Self::Uninstall(command) => command.run(global).await,
            Self::Deinit(command) => command.run(global).await,
            Self::List(command) => command.run(global).await,
            Self::Kubeconfig(command) => command.run(global).await,
            Self::Connect(command) => command.run(global).await,
            Self::Backup(command) => command.run(global).await,
            Self::Restore(command) => command.run(global).await,
            Self::Addon(command) => command.run(global).await,
            Self::Operator(command) => command.run(global).await,
            Self::Adopt(command) => command.run(global).await,
            Self::Render(command) => command.run(global).await,
            Self::Bundle(command) => command.run(global).await,
            Self::Rbac(command) => command.run(global),
            Self::Versions(command) => command.run(global).await,
            Self::Config(command) => command.run(global).await,
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "karmadm", &mut script);
                global.ui().print(String::from_utf8_lossy(&script))
            }
        };
        done.map(|()| true)
    }
}
