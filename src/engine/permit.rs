//! The values that every write needs. Only the engine can make them, and in a dry run it makes none.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, SystemTime};

use tokio::sync::watch;
use tokio::time::Instant;

use crate::error::{Error, Result};

/// Permission to write files on the workstation.
#[derive(Clone, Copy)]
pub struct Disk(());

/// Permission to write to a cluster or to another server.
#[derive(Clone)]
pub struct Permit {
    term: watch::Sender<Term>,
    writes: Arc<AtomicUsize>,
}

/// For how long a permit holds.
#[derive(Clone)]
enum Term {
    Unlimited,
    /// Both clocks count, because the steady one stands still while a laptop sleeps.
    Until(Instant, SystemTime),
    Revoked(Error),
}

impl Permit {
    pub(super) fn unlimited() -> Self {
        Self {
            term: watch::Sender::new(Term::Unlimited),
            writes: Arc::default(),
        }
    }

    /// Gives the function that makes the permit hold for `term`, counted from this call.
    pub(super) fn extension(&self, term: Duration) -> impl FnOnce() {
        let until = Term::Until(Instant::now() + term, SystemTime::now() + term);
        || {
            self.term.send_modify(|term| {
                if !matches!(term, Term::Revoked(_)) {
                    *term = until;
                }
            });
        }
    }

    pub(super) fn revoke(&self, reason: Error) {
        self.term.send_replace(Term::Revoked(reason.lasting()));
    }

    /// One that holds for as long, and whose writes don't count as this one's.
    pub(super) fn uncounted(&self) -> Self {
        Self {
            term: self.term.clone(),
            writes: Arc::default(),
        }
    }

    /// How many writes were tried with it.
    pub(super) fn writes(&self) -> usize {
        self.writes.load(Ordering::Relaxed)
    }

    pub fn disk(&self) -> Disk {
        Disk(())
    }

    /// Comes before each try at a write. Past its term, a permit waits to be extended or revoked.
    pub async fn spend(&self) -> Result {
        self.settled().await?;
        self.writes.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    pub(super) async fn settled(&self) -> Result {
        let is_settled = |term: &Term| match term {
            Term::Until(steady, wall) => Instant::now() < *steady && SystemTime::now() < *wall,
            Term::Unlimited | Term::Revoked(_) => true,
        };
        let mut terms = self.term.subscribe();
        match terms.wait_for(is_settled).await.as_deref() {
            Ok(Term::Revoked(reason)) => Err(reason.clone()),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_permit_past_its_term_lets_no_write_through() {
        let permit = Permit::unlimited();
        permit.extension(Duration::ZERO)();
        assert!(permit.spend().now_or_never().is_none());

        permit.extension(Duration::from_secs(60))();
        assert!(permit.spend().await.is_ok());

        permit.revoke(Error::failed("lost"));
        permit.extension(Duration::from_secs(60))();
        assert!(permit.spend().await.unwrap_err().is_lasting());
        assert_eq!(permit.writes(), 1);
    }
}
