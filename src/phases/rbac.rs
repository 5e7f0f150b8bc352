//! Gives each component its role inside Karmada, and prepares the registration of agents.

use super::Run;
use crate::error::Result;
use crate::object::Kind;

pub async fn run(run: &mut Run<'_>) -> Result {
    let (namespaces, rest): (Vec<_>, Vec<_>) =
        run.plan.manifests.roles.iter().partition(|object| object.is(Kind::NAMESPACE));
    run.apply_in_karmada(namespaces).await?;
    run.apply_in_karmada(rest).await
}
