//! `apply` and `diff`: one file says what the instance and its members are.

mod diff;
mod members;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::time::Instant;

use super::member::Fleet;
use super::member::changes::estimator_key;
use super::upgrade::Upgrade;
use super::{init, rest};
use crate::backup::Precaution;
use crate::config::{MemberSettings, Overlay};
use crate::engine::{Operation, OperationPlan, Writer};
use crate::error::{Error, Result};
use crate::fleet::Member;
use crate::plan::{Given, LiveState, Session, requested_version};
use crate::record::{Goal, Record};

pub struct Apply {
    given: Given,
    members: BTreeMap<String, MemberSettings>,
    prunes: bool,
    pub backup: Precaution,
    start: Instant,
    stage: Cell<Stage>,
    /// The members whose removal the user has agreed to.
    doomed: RefCell<Vec<String>>,
    agent_failures: RefCell<Vec<Error>>,
}

/// Each is planned once the one before is done.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    ControlPlane,
    /// An upgrade leaves some settings alone that the file may lack.
    AfterUpgrade,
    Members,
}

impl Apply {
    pub fn new(given: Given, prunes: bool) -> Result<Self> {
        Ok(Self {
            members: given.overlay.settings()?.members,
            given,
            prunes,
            backup: Precaution::Usual,
            start: Instant::now(),
            stage: Cell::new(Stage::ControlPlane),
            doomed: RefCell::default(),
            agent_failures: RefCell::default(),
        })
    }

    pub fn overlay(&self) -> &Overlay {
        &self.given.overlay
    }

    /// The file, made to reset all that it lacks. An estimator is left out until its member is there.
    fn for_control_plane(&self, live: &LiveState, fleet: &[Member]) -> Result<Given> {
        let stored = live.record.as_ref().map(|_| live.intended()).transpose()?;
        let stored = stored.map_or_default(|revision| revision.settings);
        let mut overlay = self.given.overlay.clone();
        overlay.copy("members", &Overlay::default());
        for (name, _) in self.new_estimators(&stored) {
            if !fleet
                .iter()
                .any(|member| member.name == name && member.cluster.is_some())
            {
                overlay.copy(&estimator_key(&name), &Overlay::default());
            }
        }
        Ok(Given {
            overlay: overlay.replacing(&stored),
            ..self.given.clone()
        })
    }

    fn has_estimators(&self) -> bool {
        self.given.overlay.has("addons.schedulerEstimator")
    }

    fn new_estimators(&self, stored: &Overlay) -> Vec<(String, Overlay)> {
        let estimator = |name: &String| {
            let (key, mut alone) = (estimator_key(name), Overlay::default());
            alone.copy(&key, &self.given.overlay);
            (!stored.has(&key) && alone.has(&key)).then(|| (name.clone(), alone))
        };
        self.members.keys().filter_map(estimator).collect()
    }

    /// The upgrade that the file asks for. A file with no version asks for none.
    fn upgrade(&self, live: &LiveState, given: &Given) -> Result<Option<Upgrade>> {
        let Some(record) = live
            .record
            .as_ref()
            .filter(|record| record.placement.has_data)
        else {
            return Ok(None);
        };
        let installed = live.intended()?.release.version;
        let is_other = requested_version(&given.overlay)?
            .is_some_and(|requested| !requested.admits(&installed));
        Ok(
            (is_other || matches!(record.goal(), Some(Goal::Upgrade { .. }))).then(|| Upgrade {
                given: given.clone(),
                dependencies: false,
                kube_tags: Vec::new(),
                backup: self.backup.clone(),
            }),
        )
    }

    fn unlisted<'a>(&self, fleet: &'a [Member]) -> Vec<&'a String> {
        fleet
            .iter()
            .map(|member| &member.name)
            .filter(|name| !self.members.contains_key(*name))
            .collect()
    }

    async fn plan_control_plane<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let is_first = self.stage.get() == Stage::ControlPlane;
        let needs_fleet = self.prunes || self.has_estimators();
        let fleet = if needs_fleet {
            // Where Karmada is down, bringing it back comes first.
            known_members(session, live).await.unwrap_or_default()
        } else {
            Vec::new()
        };
        let given = self.for_control_plane(live, &fleet)?;
        let doomed = Vec::from_iter(
            self.unlisted(&fleet)
                .into_iter()
                .filter(|_| self.prunes && is_first)
                .cloned(),
        );
        let seen = live.clone();
        let details = async move { Ok(self.difference(session, &seen).await?.0) };
        let (mut plan, next) = match self.upgrade(live, &given)?.filter(|_| is_first) {
            Some(upgrade) => (upgrade.plan_for(session, live).await?, Stage::AfterUpgrade),
            None if !is_first
                && live.intended()?.settings
                    == Overlay::default().with(&given.overlay).stored() =>
            {
                return self.plan_members(session, live).await;
            }
            None => match rest::vet(session, live, &given).await? {
                (_, Some(_)) if is_first && doomed.is_empty() => {
                    return Ok(self.plan_members(session, live).await?.details(details));
                }
                (vetted, _) => (
                    init::plan_for(session, live, vetted)
                        .backup_if_needed(self.backup.clone())
                        .keeping_agent_failures(&self.agent_failures),
                    Stage::Members,
                ),
            },
        };
        if !doomed.is_empty() {
            plan = plan.also_asking(&removal(&doomed), "Apply all of that?".into());
        }
        Ok(plan
            .details(details)
            .step(async move |_: &Writer| {
                self.doomed.borrow_mut().extend(doomed);
                self.stage.set(next);
                Ok(())
            })
            .then_plan_again())
    }
}

impl Operation for Apply {
    fn can_follow(&self, record: &Record) -> bool {
        record.is_moving() || init::can_follow(record)
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        match self.stage.get() {
            Stage::ControlPlane | Stage::AfterUpgrade => {
                self.plan_control_plane(session, live).await
            }
            Stage::Members => self.plan_members(session, live).await,
        }
    }
}

fn removal(names: &[String]) -> String {
    format!(
        "\nThese members are removed, and their workloads keep running: {}.\n",
        names.join(", ")
    )
}

async fn known_members(session: &Session, live: &LiveState) -> Result<Vec<Member>> {
    match live.require_installed() {
        Ok(_) => Ok(Fleet::read(session, live).await?.members),
        Err(_) => Ok(Vec::new()),
    }
}
