//! Gives each component its role inside Karmada, prepares the registration of agents, and keeps revoked logins out.

use futures::future::try_join_all;

use super::Run;
use crate::error::Result;
use crate::logins;
use crate::object::{Kind, Object};
use crate::render::access::readiness_role;

pub async fn run(run: &mut Run<'_>) -> Result {
    let (namespaces, rest): (Vec<_>, Vec<_>) = run
        .plan
        .manifests
        .roles
        .iter()
        .partition(|object| object.is(Kind::NAMESPACE));
    tokio::try_join!(
        logins::keep_revoked(&run.karmada, &run.plan.record),
        stop_deleting(run, &namespaces)
    )?;
    let early = readiness_role();
    let early = early
        .iter()
        .filter(|_| run.is_first_start())
        .map(|object| run.karmada.create(object));
    tokio::try_join!(run.apply_in_karmada(namespaces), try_join_all(early))?;
    run.apply_in_karmada(rest).await
}

/// Ends the deletion of any of our namespaces. It would never finish: it takes away the Service of an aggregated API, and
/// then waits for that API to say what else there is to delete.
async fn stop_deleting(run: &Run<'_>, wanted: &[&Object]) -> Result {
    let live = run.live_in_karmada(wanted).await?;
    let ending = live.into_iter().flatten().filter(Object::is_terminating);
    let finalized = try_join_all(ending.map(|namespace| run.karmada.finalize(namespace))).await?;
    if !finalized.is_empty() {
        run.forget_what_karmada_has();
    }
    Ok(())
}
