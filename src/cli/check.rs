use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::Healthy;
use super::global::{Choice, Global};
use super::settings::Settings;
use crate::checks::health::Verdict;
use crate::error::{Error, Result};
use crate::operations::check::check;

/// Find what is wrong with an instance or, before an install, with the host
#[derive(Args)]
#[command(after_help = "Examples:\n  karmadm check --deep\n  karmadm check --report report.tar.gz")]
pub struct Check {
    /// Also prove that the scheduler and the controllers do their work
    #[arg(long)]
    deep: bool,
    /// Write an archive of logs, events and objects, with no secret
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
}

impl Check {
    pub async fn run(self, global: &Global) -> Result<Healthy> {
        let given = self.settings.given(global)?;
        let session = global
            .session(&given.overlay, Choice::Reading)
            .await
            .map_err(Error::failing)?;
        let findings = match global.managed(&session).await? {
            Some(_) if self.deep || self.report.is_some() => {
                return Err(Error::bad_input(
                    "--deep and --report are not for the operator's instances",
                ));
            }
            Some(managed) => managed.examine(&session.host).await,
            None => {
                check(
                    &global.engine(),
                    &session,
                    &given,
                    self.deep,
                    self.report.as_deref(),
                )
                .await?
            }
        };
        let verdict = Verdict::of(&findings);
        let ok = verdict == Verdict::Ready;
        let lines = Vec::from_iter(findings.iter().map(ToString::to_string));
        global
            .ui()
            .result(
                &json!({ "ok": ok, "verdict": verdict, "checks": findings }),
                lines.join("\n"),
            )
            .map(|()| ok)
    }
}
