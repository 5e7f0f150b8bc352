//! Settles which keys count. Of two runs that each made a CA, only the one with the lock keeps it.

use super::preflight::{self, Draft};
use super::run::Run;
use crate::error::Result;
use crate::pki::{CERT, leaves};
use crate::plan::{Stored, Target, Wish};

pub async fn run<'a>(target: &'a Target, wish: &'a Wish, mut draft: Draft) -> Result<Run<'a>> {
    if target.take_lock().await? {
        let stored = Stored::read(&target.host, &target.instance).await?;
        draft = match stored.is_same_as(&draft.stored) {
            true => Draft { stored, ..draft },
            false => preflight::draft(target, stored, wish).await?,
        };
    }
    let Draft { stored, plan } = &draft;
    for leaf in leaves(&plan.blueprint) {
        if plan.keys.get(&leaf.secret(), CERT) != stored.keys.get(&leaf.secret(), CERT) {
            target.ui.detail(format!("new certificate: {}", leaf.name));
        }
    }
    Run::new(target, wish, draft).await
}
