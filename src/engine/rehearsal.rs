//! Tries each run of the pipeline on paper, so that all that would be refused is refused before the first write.

use std::rc::Rc;

use crate::admin_file;
use crate::checks::guards::{fields, version};
use crate::checks::{self, Check};
use crate::component::Component;
use crate::error::Result;
use crate::object::Kind;
use crate::phases::preflight;
use crate::plan::{Desired, Given, LiveState, Plan, Purpose, Session};
use crate::record::{LastWorking, State};

/// A run of the pipeline that has passed the guards. Only a rehearsal makes one, and a plan takes no other.
#[derive(Clone)]
pub struct Vetted {
    desired: Rc<Desired>,
    /// What it was judged against.
    live: Rc<LiveState>,
    plan: Rc<Plan>,
}

pub struct Rehearsal<'a> {
    session: &'a Session,
    /// The instance as it would be before the last run so far.
    live: Rc<LiveState>,
    last: Option<Rc<Plan>>,
}

impl<'a> Rehearsal<'a> {
    pub fn new(session: &'a Session, live: &LiveState) -> Self {
        Self {
            session,
            live: live.clone().into(),
            last: None,
        }
    }

    /// Vets a run that comes after those that were vetted before.
    pub async fn vet(&mut self, mut desired: Desired) -> Result<Vetted> {
        let earlier = self.last.take();
        if let Some(earlier) = &earlier {
            self.live = Rc::new(after(&self.live, earlier));
        }
        let Self { session, live, .. } = self;
        admin_file::check(desired.admin_file.as_ref(), live.record.as_ref())?;
        desired.pin_digests(live).await?;
        let (plan, mut findings) = preflight::examine(session, live, &desired).await?;
        if earlier.is_none() && plan.record.newer_crds.is_some() && desired.incoming(live).is_none()
        {
            let losses = Check::new(
                "lost-fields",
                "no field would be lost",
                fields::ahead(session, live, &plan),
            );
            findings.extend(checks::run(vec![losses], &session.skipped_checks).await);
        }
        checks::require(&findings, &session.ui)?;

        let plan = self.last.insert(plan.into()).clone();
        Ok(Vetted {
            desired: desired.into(),
            live: live.clone(),
            plan,
        })
    }
}

/// What a run that succeeds leaves behind.
fn after(before: &LiveState, plan: &Plan) -> LiveState {
    let mut record = plan.record.clone();
    record.state = State::Installed;
    record.last_working = LastWorking::Current;
    record.newer_crds = None;
    record.placement.has_data = true;
    record.placement.kubernetes_tag = plan.manifests.tag(Component::ApiServer);
    record.placement.etcd_tag = plan.manifests.tag(Component::Etcd);
    // They tell later runs that Karmada is there to be asked.
    let pods = before
        .objects
        .values()
        .filter(|object| object.is(Kind::POD));
    LiveState {
        instance: before.instance.clone(),
        record: Some(record),
        keys: plan.keys.clone(),
        objects: plan
            .manifests
            .host()
            .chain(pods)
            .map(|object| (object.id(), object.clone()))
            .collect(),
    }
}

impl Vetted {
    /// Vets a command's one run, of what was given on top of what the instance has.
    pub async fn given(
        session: &Session,
        live: &LiveState,
        given: &Given,
        purpose: Purpose,
    ) -> Result<Self> {
        let vetting = async {
            let desired = Desired::given(session, live, given, purpose).await?;
            Rehearsal::new(session, live).vet(desired).await
        };
        session.ui.phase("preflight", vetting).await
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn live(&self) -> &LiveState {
        &self.live
    }

    /// Its moves of etcd and Kubernetes that no rollback takes back.
    pub(super) fn irreversible(&self) -> Vec<String> {
        match self.desired.purpose {
            Purpose::Replace(_) => Vec::new(),
            _ => version::irreversible_moves(&self.plan.spec.placement, &self.plan.manifests),
        }
    }

    /// Gives the plan to apply now. Where the instance is not as it was judged, the guards judge again.
    pub(super) async fn for_now(self, session: &Session, live: &LiveState) -> Result<Plan> {
        if live.is_same_as(&self.live) {
            return Ok(Rc::unwrap_or_clone(self.plan));
        }
        // No guard of a move looks at what the steps before it have noted.
        if let (Some(mut judged), Some(now)) = (self.live.record.clone(), &live.record)
            && self.desired.purpose.is_a_move()
        {
            judged.keep_notes_of(now);
            if judged == *now && live.keys == self.live.keys {
                let mut plan = Rc::unwrap_or_clone(self.plan);
                plan.record.keep_notes_of(now);
                return Ok(plan);
            }
        }
        let vetting = async {
            let (plan, mut findings) = preflight::examine(session, live, &self.desired).await?;
            findings.retain(|finding| !finding.is_warning());
            checks::require(&findings, &session.ui).map(|()| plan)
        };
        session.ui.phase("preflight", vetting).await
    }
}
