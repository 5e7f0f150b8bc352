use std::path::PathBuf;
use std::time::Duration;

use clap::Subcommand;
use jiff::Timestamp;
use serde_json::json;

use super::Healthy;
use super::global::{Choice, Global};
use super::init::KubeconfigOut;
use super::settings::Settings;
use crate::checks::health::keys;
use crate::config::duration;
use crate::error::Result;
use crate::operations::certs::{Renew, RotateCa, needed, write_requests};
use crate::pki::{Expiry, Leaf};
use crate::ui::text::{self, Mark, table};

/// Check, renew and replace certificates
#[derive(Subcommand)]
pub enum Certs {
    /// List every certificate with its expiry
    #[command(after_help = "Example:\n  karmadm certs check --within 60d")]
    Check {
        /// Exit 1 if one ends this soon; a bare number is of days
        #[arg(long, default_value = "30d", value_parser = days)]
        within: Duration,
    },
    /// Reissue all certificates, with no outage
    #[command(
        after_help = "Examples:\n  karmadm certs renew\n  karmadm certs renew --cert-dir ./renewed"
    )]
    Renew {
        #[command(flatten)]
        out: KubeconfigOut,
        #[command(flatten)]
        settings: Settings,
    },
    /// Move to new CAs, in stages that can be resumed
    #[command(after_help = "Examples:
  karmadm certs rotate-ca
  karmadm certs rotate-ca --ca-cert-file new.crt --ca-key-file new.key")]
    RotateCa {
        /// Confirm that each pull-mode agent has its new kubeconfig
        #[arg(long)]
        agents_updated: bool,
        #[command(flatten)]
        out: KubeconfigOut,
        #[command(flatten)]
        settings: Settings,
    },
    /// List the certificates that --cert-dir needs for these settings
    #[command(
        after_help = "Example:\n  karmadm certs request --endpoint https://karmada.example.com --to ./certs"
    )]
    Request {
        /// Write a key and a signing request for each into this folder
        #[arg(long, value_name = "FOLDER")]
        to: Option<PathBuf>,
        #[command(flatten)]
        settings: Settings,
    },
}

impl Certs {
    pub async fn run(self, global: &Global) -> Result<Healthy> {
        match self {
            Self::Check { within } => return check(global, within).await,
            Self::Request { to, settings } => list_requests(global, &settings, to).await?,
            Self::Renew { out, settings } => {
                let renew = Renew(out.added_to(settings.given(global)?)?);
                global.change(&renew.0.overlay, &renew).await?;
            }
            Self::RotateCa {
                agents_updated,
                out,
                settings,
            } => {
                let given = out.added_to(settings.given(global)?)?;
                let rotation = RotateCa {
                    given,
                    agents_updated,
                };
                global.change(&rotation.given.overlay, &rotation).await?;
            }
        }
        Ok(true)
    }
}

fn days(text: &str) -> Result<Duration, String> {
    duration(
        &text
            .parse::<u32>()
            .map_or(text.into(), |days| format!("{days}d")),
    )
}

async fn check(global: &Global, within: Duration) -> Result<Healthy> {
    let session = global.session(&global.overlay()?, Choice::Reading).await?;
    let live = session.read().await?;
    let record = live.require_record()?;
    let spec = record.spec()?;
    let expiries = live.keys.expiries(&spec);
    let left = |expiry: &Expiry| expiry.expires.duration_since(Timestamp::now());
    let ends_soon =
        |expiry: &Expiry| left(expiry).is_negative() || left(expiry).unsigned_abs() < within;
    let row = |expiry: &Expiry| {
        let mark = if ends_soon(expiry) {
            Mark::Fail
        } else {
            Mark::Pass
        }
        .styled();
        [
            format!("{mark} {}", expiry.name),
            expiry.expires.to_string(),
            format!("{} days", left(expiry).as_hours() / 24),
        ]
    };
    let verdict =
        keys::are_valid(record, &spec, &live.keys).and(keys::last_for(&spec, &live.keys, within));
    let problems = verdict.err().map_or_default(|error| error.problems);
    let text = format!(
        "{}\n\n{}",
        table(expiries.iter().map(row)),
        text::problems(&problems)
    );
    let data = json!({ "ok": problems.is_empty(), "certificates": expiries, "problems": problems });
    global
        .ui()
        .result(&data, text)
        .map(|()| problems.is_empty())
}

async fn list_requests(global: &Global, settings: &Settings, folder: Option<PathBuf>) -> Result {
    let given = settings.given(global)?;
    let session = global.session(&given.overlay, Choice::Installing).await?;
    let (authorities, leaves) = needed(&session, &given).await?;
    if let Some(folder) = folder {
        write_requests(&global.engine(), &leaves, &folder)?;
    }
    let row = |leaf: &Leaf| {
        let subject = leaf
            .organization
            .map(|group| format!("O={group}, "))
            .unwrap_or_default()
            + "CN="
            + &leaf.common_name;
        let usages: Vec<_> = leaf.usages.iter().map(|usage| usage.name()).collect();
        [
            leaf.name.clone(),
            leaf.ca.name().into(),
            usages.join(","),
            subject,
            leaf.names.join(","),
        ]
    };
    let heading = [
        "NAME",
        "SIGNED BY",
        "USAGES",
        "SUBJECT",
        "ALTERNATIVE NAMES",
    ]
    .map(String::from);
    let files: Vec<_> = authorities
        .iter()
        .map(|ca| format!("{}.crt", ca.name()))
        .collect();
    let text = format!(
        "{}\n\nThe folder needs NAME.crt and NAME.key for each, and the CAs: {}.\n\
         ca.key is optional. Without it, pull-mode members can't register.",
        table([heading].into_iter().chain(leaves.iter().map(row))),
        files.join(", "),
    );
    global.ui().result(
        &json!({ "authorities": authorities, "certificates": leaves }),
        text,
    )
}
