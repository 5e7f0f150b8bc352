//! `certs request`, `renew` and `rotate-ca`.

use std::path::Path;

use serde_json::json;

use super::{ending, lines, preview};
use crate::admin_file;
use crate::engine::{Consent, Engine, Operation, OperationPlan, Rehearsal, Report, Vetted, Writer};
use crate::error::{Error, Result};
use crate::files;
use crate::fleet::{Member, WantedAgent, members, named};
use crate::instance::Instance;
use crate::phases::preflight;
use crate::pki::{Ca, Leaf, PrivateKey, Renewal, leaves, signing_request};
use crate::plan::{Desired, Given, LiveState, Outline, Purpose, Rotation, Session};
use crate::record::{Goal, Journal, Record};
use crate::render::kubeconfig;
use crate::ui::text::some_of;

const TRUST_BOTH: &str = "Trust the new CAs beside the old";
const REISSUE: &str = "Reissue the certificates";
const DROP_OLD: &str = "Drop the old CAs";

/// The CAs and certificates that a `--cert-dir` must hold.
pub async fn needed(session: &Session, given: &Given) -> Result<(Vec<Ca>, Vec<Leaf>)> {
    let live = preflight::read(session).await?;
    let desired = Desired::given(session, &live, given, Purpose::Configure).await?;
    let spec = Outline::new(session, &live, &desired).await?.spec;
    Ok((Ca::needed_by(&spec), leaves(&spec)))
}

/// Writes a key and a signing request for each certificate.
pub fn write_requests(engine: &Engine, leaves: &[Leaf], folder: &Path) -> Result {
    let path = |leaf: &Leaf, extension: &str| folder.join(format!("{}.{extension}", leaf.name));
    let paths = leaves
        .iter()
        .flat_map(|leaf| [path(leaf, "key"), path(leaf, "csr")]);
    Error::any(paths.map(|path| files::require_absent(&path)))?;
    leaves.iter().try_for_each(|leaf| {
        let key = PrivateKey::generate();
        engine.write_file(&path(leaf, "key"), &key.pem)?;
        engine.write_file(&path(leaf, "csr"), signing_request(leaf, &key)?)
    })
}

pub struct Renew(pub Given);

impl Operation for Renew {
    /// Certificates end whatever else is under way, and that work may need new ones to go on.
    fn can_follow(&self, record: &Record) -> bool {
        match record.goal() {
            Some(Goal::Adopt | Goal::Purge) => false,
            Some(goal @ Goal::Restore { .. }) => {
                record.can_drop_journal() || record.has_done(goal, Journal::COMMIT)
            }
            _ => true,
        }
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        live.require_installed()?;
        // Agents may not trust the new CA yet, so the API server's certificate waits for the rotation's end.
        let renewal = if live.keys.is_rotating() {
            Renewal::AllButApiServer
        } else {
            Renewal::All
        };
        let vetted = Vetted::given(session, live, &self.0, Purpose::Renew(renewal)).await?;
        let headline =
            "The certificates are renewed. Copies of the admin kubeconfig keep their old date.";
        Ok(preview::single_run(session, vetted)
            .report(ending::with_login(&self.0, headline.into())))
    }
}

/// At each stage, every certificate in use is one that every party trusts.
pub struct RotateCa {
    pub given: Given,
    pub agents_updated: bool,
}

impl Operation for RotateCa {
    fn can_follow(&self, record: &Record) -> bool {
        record.goal() == Some(&Goal::RotateCa)
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let record = live.require_installed()?;
        let stages = [TRUST_BOTH, REISSUE, DROP_OLD];
        let overview = format!(
            "{}Each stage restarts the components. Afterwards, old kubeconfigs no longer work.",
            lines(stages.map(|stage| format!("  {stage}")))
        );
        let mut plan = OperationPlan::new(Report::new(json!({ "stages": stages }), overview))
            .consent(
                record
                    .goal()
                    .is_none()
                    .then(|| Consent::Confirm("Move to new CAs?".into())),
            )
            .journal(Goal::RotateCa);

        let mut rehearsal = Rehearsal::new(session, live);
        let mut vet = async |rotation| {
            let desired =
                Desired::given(session, live, &self.given, Purpose::Rotate(rotation)).await?;
            rehearsal.vet(desired).await
        };
        for (stage, rotation) in [
            (TRUST_BOTH, Rotation::AddSuccessors),
            (REISSUE, Rotation::Reissue),
        ] {
            if !record.has_done(&Goal::RotateCa, stage) {
                plan = plan.converge_as(stage, vet(rotation).await?);
            }
        }
        let was_waiting = record.has_done(&Goal::RotateCa, REISSUE);
        Ok(plan
            .pause_if(async move |writer: &Writer| self.wait_for_agents(writer, was_waiting).await)
            .converge_as(DROP_OLD, vet(Rotation::DropRetiring).await?)
            .close(|_| {})
            .report(ending::with_login(
                &self.given,
                "The CAs are replaced.".into(),
            )))
    }
}

impl RotateCa {
    /// Gives the user a login under the new CA, and holds the last stage until each agent has one too.
    async fn wait_for_agents(&self, writer: &Writer, was_waiting: bool) -> Result<Option<Report>> {
        let live = writer.live().await?;
        let record = live.require_record()?;
        let spec = record.spec()?;
        let mut agents = Vec::new();
        if live.keys.is_rotating() {
            agents = members(&*writer.karmada(&spec, &live.keys).await?).await?;
            let target = WantedAgent::of(&spec, &live.keys)?;
            agents.retain(|member| match member.has_foreign_agent() {
                true => !self.agents_updated,
                false => {
                    !writer.skips("agents") && (member.is_behind || target.is_missed_by(member))
                }
            });
        }
        let steps = agent_steps(&writer.instance, &agents);
        (agents.is_empty() || !was_waiting).ok_or_else(|| {
            Error::refused("the last stage waits for the pull-mode agents").fix(&steps)
        })?;
        admin_file::write(
            writer.disk(),
            self.given.admin_file.as_ref(),
            record,
            &spec,
            &live.keys,
        )?;
        let pause = Report::new(json!({ "finished": false, "agents": agents }), steps);
        Ok((!agents.is_empty()).then_some(pause))
    }
}

/// A new login for a pull-mode member's agent.
pub async fn agent_login(
    session: &Session,
    live: &LiveState,
    name: &str,
) -> Result<serde_json::Value> {
    let spec = live.require_login()?.spec()?;
    let members = members(&session.host.karmada(&spec, &live.keys).await?).await?;
    let member = named(&members, name)?;
    let unfit = |cause: &str| Error::refused(cause).about(member.label());
    member
        .has_agent()
        .ok_or_else(|| unfit("is in push mode, and has no agent"))?;
    member.has_foreign_agent().ok_or_else(|| {
        unfit("has an agent of karmadm's").fix(format!(
            "run `{}`",
            live.instance.command(&format!("member renew {name}"))
        ))
    })?;
    let leaf = Leaf::agent(&spec, name);
    Ok(kubeconfig::outside(
        &spec,
        &live.keys.with_agent(&spec, &leaf)?,
        &leaf.secret(),
    ))
}

fn agent_steps(instance: &Instance, agents: &[Member]) -> String {
    let (foreign, offline): (Vec<_>, Vec<_>) =
        agents.iter().partition(|member| member.has_foreign_agent());
    let offline = (!offline.is_empty()).then(|| {
        format!(
            "These must come back and take their new agent first: {}.\n",
            some_of(offline.iter().map(|member| &member.name))
        )
    });
    if let Some(offline) = offline.as_ref().filter(|_| foreign.is_empty()) {
        return format!(
            "Both CAs are trusted now. {offline}Then: {}",
            instance.command("certs rotate-ca")
        );
    }
    let steps = foreign.into_iter().map(|Member { name, .. }| {
        let (print, kubectl) = (
            instance.command(&format!("kubeconfig --agent {name}")),
            format!("kubectl --context {name} -n karmada-system"),
        );
        format!(
            "  {print} | {kubectl} create secret generic karmada-kubeconfig --from-file=karmada-kubeconfig=/dev/stdin \
             --dry-run=client -o yaml | {kubectl} replace -f -\n  {kubectl} rollout restart deployment karmada-agent"
        )
    });
    let finish = instance.command("certs rotate-ca --agents-updated");
    format!(
        "Both CAs are trusted now. An agent never refreshes its CA, so give each a new kubeconfig:\n{}{}Then: {finish}",
        lines(steps),
        offline.unwrap_or_default()
    )
}
