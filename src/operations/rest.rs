//! Finds out that a run of the pipeline would have nothing to do, in far fewer round trips than the run takes.

use futures::FutureExt;

use crate::checks::health::{Answer, Depth, Examination};
use crate::engine::{Vetted, is_unlocked};
use crate::error::Result;
use crate::fleet::WantedAgent;
use crate::kube::meanwhile;
use crate::phases;
use crate::plan::{Given, LiveState, Plan, Purpose, Session};
use crate::record::State;

/// An instance that works, and is as it was asked to be.
#[derive(Clone)]
pub struct AtRest {
    pub endpoint: Answer,
}

/// Vets a command's one run, and meanwhile looks at the instance in case that run is needless.
pub async fn vet(
    session: &Session,
    live: &LiveState,
    given: &Given,
) -> Result<(Vetted, Option<AtRest>)> {
    let look = look(session, live).shared();
    let vetting = Vetted::given(session, live, given, Purpose::Configure);
    let vetted = meanwhile(look.clone(), vetting).await?;
    let rest = match phases::only_repair(live, vetted.plan()) {
        true => look.await,
        false => None,
    };
    Ok((vetted, rest))
}

async fn look(session: &Session, live: &LiveState) -> Option<AtRest> {
    let record = live.record.as_ref()?;
    if record.state != State::Installed || !record.is_written_by_this_karmadm() {
        return None;
    }
    let stored = |release: &_| live.crds(release);
    let locked = session.sources.find_crds(&record.revision.release, stored);
    let plan = Plan::of_stored(live, locked.await.ok()?.crds().clone()).ok()?;
    let target = WantedAgent::of(&plan.spec, &plan.keys).ok()?;
    let examination = Examination::new(&session.host, live, &plan, Depth::Full);
    let (is_in_order, members, endpoint, is_unlocked) = tokio::join!(
        examination.is_in_order(),
        examination.members(),
        examination.answer(),
        is_unlocked(&session.host, &session.instance),
    );
    let has_settled_agents = members
        .ok()?
        .iter()
        .all(|member| target.is_settled_at(member));
    (is_in_order && has_settled_agents && is_unlocked).then(|| AtRest {
        endpoint: endpoint.clone(),
    })
}
