//! Where an upgrade starts and ends, and which steps are left.

use super::Upgrade;

use crate::error::Result;
use crate::pki::{Renewal, Supplied};
use crate::plan::route::{self, Destination};
use crate::plan::{LiveState, Session, requested_version};
use crate::record::{Goal, Record, Revision, Step};
use crate::release::{Release, Requested, Version, minors_between};

pub struct Itinerary {
    pub from: Revision,
    pub to: Version,
    pub steps: Vec<Step>,
}

impl Upgrade {
    pub(super) async fn itinerary(&self, session: &Session, live: &LiveState) -> Result<Itinerary> {
        let record = live.require_record()?;
        let requested = requested_version(&self.given.overlay)?;
        let mut itinerary = match record.goal() {
            Some(goal @ Goal::Upgrade { from, to, steps }) => {
                let is_meant = requested.is_none_or(|requested| requested.admits(to));
                is_meant.ok_or_else(|| goal.unfinished(&live.instance))?;
                let steps = self.steps_left(live, goal, from, steps)?;
                Itinerary {
                    from: from.clone(),
                    to: to.clone(),
                    steps,
                }
            }
            _ => self.first_itinerary(session, live, requested).await?,
        };
        // New certificates, digests, and the repair of what an earlier run left, are a step even where no setting changes.
        let has_work = record.journal.is_some()
            || self.given.pins_digests
            || !self.given.overlay.key_sources().is_empty();
        if itinerary.steps.is_empty() && has_work {
            let mut revision = live.intended()?;
            revision.settings = revision.settings.with(&self.given.overlay).stored();
            let name = format!("Karmada {}", itinerary.to);
            itinerary.steps.push(Step {
                name,
                revision,
                renewal: Renewal::None,
            });
        }
        Ok(itinerary)
    }

    /// The steps of an unfinished upgrade that are not done. With other settings, they are planned anew.
    fn steps_left(
        &self,
        live: &LiveState,
        goal: &Goal,
        from: &Revision,
        planned: &[Step],
    ) -> Result<Vec<Step>> {
        let mut record = live.require_record()?.clone();
        record.placement = live.with_running_tags(&record.placement);
        let mut left = planned.to_vec();
        left.retain(|step| !record.has_done(goal, &step.name));
        let Some(last) = left.last().map(|last| &last.revision.settings) else {
            return Ok(left);
        };
        let is_planned = |tag: &String| left.iter().any(|step| step.name.ends_with(tag));
        let has_same_tags = self.kube_tags.last().is_none_or(is_planned);
        if has_same_tags && !self.dependencies && last.with(&self.given.overlay).stored() == *last {
            return Ok(left);
        }
        let mut releases = Vec::from_iter(left.iter().map(|step| step.revision.release.clone()));
        releases.dedup();
        // The step that was under way has to be done again, so the walk starts from the release before it.
        let start = Revision {
            release: from.release.clone(),
            settings: record.revision.settings.clone(),
        };
        let mut steps = self.walk(&record, start, releases)?;
        // What would come before that step would take Karmada back. The later steps have its settings too.
        let begun = &record.revision.release.version;
        steps.retain(|step| step.revision.release.version >= *begun);
        Ok(steps)
    }

    async fn first_itinerary(
        &self,
        session: &Session,
        live: &LiveState,
        requested: Option<Requested>,
    ) -> Result<Itinerary> {
        let sources = &session.sources;
        let from = live.intended()?;
        let installed = &from.release;
        let requested = requested.unwrap_or(Requested::Exactly(installed.version.clone()));
        let mut to = sources.version(Some(&requested)).await?;
        // The catalog's newest patch of a minor may be older than the installed one.
        if requested.admits(&installed.version) {
            to = to.max(installed.version.clone());
        }
        let minors = minors_between(&installed.version, &to)?;
        let target = sources.describe(&to, Some(installed)).await?;
        let mut releases = Vec::new();
        for minor in minors {
            releases.push(sources.describe_stop(minor).await?);
        }
        releases.push(target);

        let record = live.require_record()?;
        let spec = record.spec()?;
        let within = spec.settings.warn_within();
        let mut steps = self.walk(record, from.clone(), releases)?;
        let renewed =
            live.keys
                .completed(&spec, &Supplied::default(), Renewal::EndingWithin(within));
        if steps.is_empty() && renewed.is_ok_and(|keys| keys != live.keys) {
            steps.push(Step {
                name: "Renew the certificates that end soon".into(),
                revision: from.clone(),
                renewal: Renewal::None,
            });
        }
        // A renewal restarts nothing, so it rides on the first step.
        if let Some(first) = steps.first_mut() {
            first.renewal = Renewal::OwnOrEndingWithin(within);
        }
        Ok(Itinerary { from, to, steps })
    }

    fn walk(
        &self,
        record: &Record,
        mut start: Revision,
        releases: Vec<Release>,
    ) -> Result<Vec<Step>> {
        if self.given.pins_digests {
            route::unpin(&mut start.settings)?;
        }
        let destination = Destination {
            releases,
            dependencies: self.dependencies,
            overlay: self.given.overlay.clone(),
            kube_tags: self.kube_tags.clone(),
        };
        let mut record = record.clone();
        record.revision = start;
        route::steps(&record, &destination)
    }
}
