use std::ops::RangeInclusive;
use std::time::Duration;

use clap::Subcommand;
use jiff::{SignedDuration, Timestamp};

use super::global::{Choice, Global};
use crate::config::duration;
use crate::error::{Error, Result};
use crate::instance::is_dns_label;
use crate::operations::access::{Grant, Revoke, list};
use crate::phases::preflight;
use crate::render::login::{Login, Role};
use crate::ui::text::table;

/// Kubernetes issues no shorter token, and a CA lasts no longer.
const TTLS: RangeInclusive<Duration> =
    Duration::from_mins(10)..=Duration::from_hours(10 * 365 * 24);

/// Give people and pipelines logins that end, and that can be taken back
#[derive(Subcommand)]
pub enum Access {
    /// Print a kubeconfig for a new login
    #[command(
        after_help = "Example:\n  (umask 077; karmadm access grant alice --role edit --in shop --ttl 30d > alice.config)"
    )]
    Grant {
        /// Whom it is for
        #[arg(id = "login", value_name = "NAME", value_parser = label)]
        name: String,
        /// What it may do
        #[arg(long)]
        role: Role,
        /// The namespace in Karmada that the role is limited to
        #[arg(long = "in", value_name = "NAMESPACE", value_parser = label, required_if_eq("role", "edit"))]
        scope: Option<String>,
        /// How long it lasts
        #[arg(long, default_value = "30d", value_parser = ttl)]
        ttl: SignedDuration,
    },
    /// List the logins, with their roles and ends
    #[command(after_help = "Example:\n  karmadm access list -o json")]
    List,
    /// End a login now
    #[command(after_help = "Example:\n  karmadm access revoke alice")]
    Revoke {
        /// Whose it is
        #[arg(id = "login", value_name = "NAME", value_parser = label)]
        name: String,
    },
}

impl Access {
    pub async fn run(self, global: &Global) -> Result {
        let overlay = global.overlay()?;
        match self {
            // Whoever can bind roles in a namespace can hand its overrides to an account that no policy limits.
            Self::Grant {
                role: Role::Admin,
                scope: Some(_),
                ..
            } => Err(Error::bad_input("can't limit an admin")
                .about("--in")
                .fix("use --role edit")),
            Self::Grant {
                name,
                role,
                scope,
                ttl,
            } => {
                global
                    .change(
                        &overlay,
                        &Grant {
                            name,
                            role,
                            namespace: scope,
                            ttl,
                        },
                    )
                    .await
            }
            Self::Revoke { name } => global.change(&overlay, &Revoke(name)).await,
            Self::List => {
                let session = global.session(&overlay, Choice::Reading).await?;
                let logins = list(&session, &preflight::read(&session).await?).await?;
                let heading = ["NAME", "ROLE", "UNTIL"].map(String::from);
                global.ui().result(
                    &logins,
                    table([heading].into_iter().chain(logins.iter().map(row))),
                )
            }
        }
    }
}

fn row(login: &Login) -> [String; 3] {
    let ended = if login.expires < Timestamp::now() {
        " (ended)"
    } else {
        ""
    };
    [
        login.name.clone(),
        login.scope(),
        format!("{}{ended}", login.expires.strftime("%F %T UTC")),
    ]
}

fn label(text: &str) -> Result<String, &'static str> {
    is_dns_label(text)
        .then(|| text.into())
        .ok_or("use up to 63 of a-z, 0-9 and -")
}

fn ttl(text: &str) -> Result<SignedDuration, String> {
    let ttl = Some(duration(text)?).filter(|ttl| TTLS.contains(ttl));
    ttl.and_then(|ttl| ttl.try_into().ok())
        .ok_or("it must be from 10m to 10y".into())
}
