//! Stores the record, and then the CAs, certificates and keys.

use super::{Run, reload};
use crate::error::Result;
use crate::object::Kind;
use crate::pki::Ca;

pub async fn run(run: &mut Run<'_>) -> Result {
    run.save().await?;
    let instance = &run.writer.instance;
    let authorities = Ca::needed_by(&run.plan.spec).into_iter();
    let authorities = Vec::from_iter(authorities.map(|ca| instance.id(Kind::SECRET, ca.name())));
    let foundation = run.plan.manifests.foundation.iter();
    let (authorities, others): (Vec<_>, Vec<_>) = foundation
        .filter(|object| object.is(Kind::SECRET))
        .partition(|secret| authorities.contains(&secret.id()));
    // A certificate that is stored without its CA would be of no use to the run that goes on.
    run.apply(authorities).await?;
    run.apply(others).await?;
    reload::start(run).await
}
