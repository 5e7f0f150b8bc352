//! Applies the release's CRDs.

use super::Run;
use crate::error::Result;

pub async fn run(run: &mut Run<'_>) -> Result {
    run.apply_in_karmada(&run.plan.manifests.crds).await
}
