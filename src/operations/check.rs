//! `check`: the preflight before an install, and every health check after one.

use std::path::Path;

use super::report;
use crate::checks::health::{Depth, Examination};
use crate::checks::{self, Check, Finding};
use crate::engine::Engine;
use crate::error::{Error, Result};
use crate::files;
use crate::phases::preflight;
use crate::plan::{Desired, Given, LiveState, Plan, Purpose, Session};

pub async fn check(
    engine: &Engine,
    session: &Session,
    given: &Given,
    deep: bool,
    report: Option<&Path>,
) -> Result<Vec<Finding>> {
    report.map_or(Ok(()), files::require_absent)?;
    let live = match preflight::read(session).await {
        Ok(live) => live,
        Err(error) => {
            let unread = Check::new("host", "the host can be read", async { Err(error) });
            return Ok(checks::run(vec![unread], &[]).await);
        }
    };
    let findings = match &live.record {
        None if let Err(lost) = live.check_record_is_there() => {
            checks::run(
                vec![Check::new("state", "the record is there", async {
                    Err(lost)
                })],
                &[],
            )
            .await
        }
        None => {
            let desired = Desired::given(session, &live, given, Purpose::Configure).await?;
            preflight::examine(session, &live, &desired).await?.1
        }
        Some(record) => {
            let plan = Plan::of_stored(
                &live,
                live.crds(&record.revision.release).unwrap_or_default(),
            )?;
            let depth = if deep { Depth::Deep } else { Depth::Full };
            let examination =
                Examination::new(&session.host, &live, &plan, depth).with_permit(engine.permit());
            let has_settings = given.is_whole || !given.overlay.stored().is_empty();
            let same = is_as_given(session, &live, given, &plan);
            let settings = has_settings
                .then(|| Check::new("settings", "the given settings are in effect", same));
            let (health, settings) = tokio::join!(
                examination.findings(),
                checks::run(Vec::from_iter(settings), &[])
            );
            [health, settings].concat()
        }
    };
    if let Some(path) = report {
        engine.write_file(path, report::archive(session, &live, &findings).await?)?;
    }
    Ok(findings)
}

/// Fails for each object that `init` would change, if it were given the same.
async fn is_as_given(
    session: &Session,
    live: &LiveState,
    given: &Given,
    installed: &Plan,
) -> Result {
    let desired = Desired::given(session, live, given, Purpose::Configure).await?;
    let wanted = Plan::new(session, live, &desired).await?;
    wanted.objections.raise()?;
    let init = session.instance.command("init");
    Error::all(wanted.changes_from(installed).into_iter().map(|change| {
        Error::failed(format!("differs from the instance: {change}"))
            .fix(format!("`{init}` with the same settings applies them"))
    }))
}
