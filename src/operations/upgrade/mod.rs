//! `upgrade`: a backup, then one run of the pipeline for each step.

mod itinerary;
pub(super) mod preview;
mod readiness;

use std::time::Instant;

use serde_json::json;

use super::lines;
use super::member::{Fleet, new_agents};
use super::versions::Listing;
use crate::admin_file;
use crate::backup::Precaution;
use crate::component::Component;
use crate::engine::{Consent, Operation, OperationPlan, Rehearsal, Report, Vetted, Writer};
use crate::error::Result;
use crate::fleet::{Member, WantedAgent};
use crate::instance::Instance;
use crate::phases::{Done, preflight};
use crate::plan::{Desired, Given, LiveState, Plan, Purpose, Session};
use crate::record::{Goal, Record, Step};
use crate::release::{Outdated, outdated};
use crate::ui::text::some_of;
use itinerary::Itinerary;
use preview::StepPreview;

pub struct Upgrade {
    /// Its overlay names the version.
    pub given: Given,
    pub dependencies: bool,
    pub kube_tags: Vec<String>,
    pub backup: Precaution,
}

impl Operation for Upgrade {
    fn can_follow(&self, record: &Record) -> bool {
        record.is_moving()
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        self.plan_for(session, live).await
    }
}

impl Upgrade {
    pub(super) async fn plan_for<'a>(
        &self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let record = live.require_installed()?;
        let Itinerary { from, to, steps } = self.itinerary(session, live).await?;
        if steps.is_empty() {
            let advice = lines(advice_on(&record.outdated(), &live.instance));
            let text = format!("Karmada is at {to} already.\n{advice}");
            let Fleet {
                spec, mut members, ..
            } = Fleet::read(session, live).await?;
            let target = WantedAgent::of(&spec, &live.keys)?;
            let follows = spec.placement.hold.is_none() && !session.skips("agents");
            members.retain(|member| follows && target.is_missed_by(member));
            return Ok(new_agents(members, &spec, &text));
        }
        let installed = Plan::of_stored(
            live,
            live.crds(&record.revision.release).unwrap_or_default(),
        )?;
        let planning = async {
            let releases = Vec::from_iter(steps.iter().map(|step| &step.revision.release));
            let stored = |release: &_| live.crds(release);
            let locked = session.sources.lock_all(&releases, stored).await?;
            let target = locked.last().expect("there is a step");
            let (runs, members) = tokio::join!(
                self.rehearse(session, live, &steps),
                readiness::examine(session, live, &installed, target)
            );
            let (runs, members) = (runs?, members?);
            let last = runs.last().map_or(&installed, Vetted::plan);
            let [etcd, kubernetes] =
                [Component::Etcd, Component::ApiServer].map(|each| last.manifests.tag(each));
            let outdated = outdated(&last.spec.release, etcd.as_deref(), kubernetes.as_deref());
            Ok((runs, members, outdated))
        };
        let (runs, members, outdated) = session.ui.phase("plan", planning).await?;

        let names = |picks: fn(&Member) -> bool| {
            Vec::from_iter(
                members
                    .iter()
                    .filter(|it| picks(it))
                    .map(|it| it.name.clone()),
            )
        };
        let agents = names(Member::has_foreign_agent);
        let followers = names(|member| member.with_own_agent().is_some());

        let is_resumed = matches!(record.goal(), Some(Goal::Upgrade { .. }));
        let backup = self.backup.place(record).filter(|_| !is_resumed);
        let earlier = [&installed]
            .into_iter()
            .chain(runs.iter().map(Vetted::plan));
        let previews = steps.iter().zip(earlier).zip(&runs);
        let previews = Vec::from_iter(
            previews.map(|((step, before), run)| StepPreview::new(&step.name, before, run.plan())),
        );
        let is_new_version = from.release.version != to;
        let for_agents = (is_new_version && !agents.is_empty()).then(|| {
            format!(
                "Another tool installed the agent of {}: move it to {to} afterwards, or take it over with `karmadm member add`.",
                some_of(&agents)
            )
        });
        let afterwards = lines(
            for_agents
                .into_iter()
                .chain(advice_on(&outdated, &live.instance)),
        );
        let following =
            (is_new_version && !followers.is_empty() && !session.skips("agents")).then(|| {
                format!(
                    "After each minor, these members get a new agent: {}.",
                    some_of(&followers)
                )
            });
        let overview = format!(
            "From {} to {to}:\n\n{}{}{}{afterwards}",
            from.release.version,
            lines(backup.iter().map(|place| format!("Back up to {place}\n"))),
            lines(&previews),
            lines(following),
        );
        let data = json!({
            "from": from.release.version,
            "version": to,
            "steps": previews,
            "agents": agents,
            "outdated": outdated,
            "backup": backup.as_ref().map(ToString::to_string),
        });

        let goal = Goal::Upgrade {
            from: from.clone(),
            to: to.clone(),
            steps: steps.clone(),
        };
        let plan = OperationPlan::new(Report::new(&data, overview))
            .consent(Consent::Confirm("Upgrade?".into()))
            .backup(backup)
            .journal(goal);
        let plan = steps
            .iter()
            .zip(runs)
            .fold(plan, |plan, (step, run)| plan.converge_as(&step.name, run));
        let start = Instant::now();
        Ok(plan
            .close(move |record| {
                record.previous = is_new_version.then_some(from).or(record.previous.take())
            })
            .report(async move |writer: &Writer, done: Option<Done>| {
                if let Some(Done { plan, .. }) = done {
                    admin_file::refresh(writer.disk(), &plan.record, &plan.spec, &plan.keys)?;
                }
                let seconds = start.elapsed().as_secs_f32();
                Ok(Report::new(
                    data,
                    format!("Karmada {to} works ({seconds:.1}s).\n{afterwards}"),
                ))
            }))
    }

    async fn rehearse(
        &self,
        session: &Session,
        live: &LiveState,
        steps: &[Step],
    ) -> Result<Vec<Vetted>> {
        // A step has this run's settings in it already, but not where its certificates are.
        let given = Given {
            overlay: self.given.overlay.key_sources(),
            ..self.given.clone()
        };
        let mut rehearsal = Rehearsal::new(session, live);
        let mut runs = Vec::new();
        for step in steps {
            let desired =
                Desired::new(step.revision.clone(), Purpose::Move(step.renewal)).with(&given);
            runs.push(
                rehearsal
                    .vet(desired)
                    .await
                    .map_err(|error| error.in_phase(&step.name))?,
            );
        }
        Ok(runs)
    }
}

/// The installed version, the newer ones, and whether etcd and Kubernetes have fallen behind.
pub async fn targets(session: &Session) -> Result<Report> {
    let (live, listing) = tokio::join!(preflight::read(session), Listing::read(&session.sources));
    let live = live?;
    let record = live.require_record()?;
    let installed = &record.revision.release.version;
    let newer = listing.newer_than(installed);
    let outdated = record.outdated();
    let text = format!(
        "Installed: {installed}\nNewer:     {}\nTo upgrade, name the target with --version.\n{}",
        some_of(&newer),
        lines(advice_on(&outdated, &session.instance)),
    );
    let data = json!({ "version": installed, "targets": newer, "outdated": outdated });
    Ok(Report::new(data, text))
}

pub fn advice_on(outdated: &[Outdated], instance: &Instance) -> Option<String> {
    let command = instance.command("upgrade --dependencies");
    (!outdated.is_empty()).then(|| format!("{}: run `{command}`.", some_of(outdated)))
}
