//! The one way to wait: look at a condition until it is met, can never be, or time is up.

use std::time::Duration;

use futures::FutureExt;
use futures::future::pending;
use tokio::time::{Instant, timeout_at};
use tracing::debug;

use super::{Cluster, ObjectRef, Watch};
use crate::error::{Error, Result};

const PAUSE: Duration = Duration::from_millis(50);

/// Why a condition is not met. In a condition, `?` chooses by [`Error::is_lasting`].
#[derive(Debug)]
pub enum Unmet {
    /// It may be met later. This is the error if it isn't by the deadline.
    NotYet(Error),
    /// Waiting won't help.
    Never(Error),
}

impl From<Error> for Unmet {
    fn from(error: Error) -> Self {
        if error.is_lasting() {
            Self::Never(error)
        } else {
            Self::NotYet(error)
        }
    }
}

impl From<Unmet> for Error {
    fn from((Unmet::NotYet(error) | Unmet::Never(error)): Unmet) -> Self {
        error
    }
}

#[derive(Clone, Copy)]
pub struct Wait<'a> {
    deadline: Instant,
    pause: Duration,
    watch: Option<&'a Watch>,
}

impl<'a> Wait<'a> {
    pub fn up_to(limit: Duration) -> Self {
        Self::ending_at(Instant::now() + limit)
    }

    pub fn ending_at(deadline: Instant) -> Self {
        Self {
            deadline,
            pause: PAUSE,
            watch: None,
        }
    }

    /// Sets the pause between two looks.
    pub fn every(self, pause: Duration) -> Self {
        Self { pause, ..self }
    }

    /// Cuts each pause short when the watch has news.
    pub fn woken_by(self, watch: &'a Watch) -> Self {
        Self {
            watch: Some(watch),
            ..self
        }
    }

    /// Looks at `condition` until it is met. Gives [`Unmet::NotYet`] only at the deadline.
    ///
    /// The first look always runs to its end, so that there is a reason to give. The deadline cancels a later one.
    pub async fn until<T>(
        self,
        mut condition: impl AsyncFnMut() -> Result<T, Unmet>,
    ) -> Result<T, Unmet> {
        let mut news = self.news();
        let mut verdict = condition().await;
        let mut logged = String::new();
        while let Err(Unmet::NotYet(reason)) = &verdict
            && Instant::now() < self.deadline
        {
            let reason = reason.headline();
            if reason != logged {
                debug!("waiting: {reason}");
                logged = reason;
            }

            let next_look = async {
                let _ = timeout_at(Instant::now() + self.pause, news).await;
                (self.news(), condition().await)
            };
            match timeout_at(self.deadline, next_look).await {
                Ok(looked) => (news, verdict) = looked,
                Err(_) => break,
            }
        }
        verdict
    }

    /// Resolves at the watch's first change after this call. It is called before a look, so that none is missed.
    fn news(&self) -> impl Future<Output = ()> + use<> {
        let change = self.watch.map(Watch::changed);
        async {
            match change {
                Some(change) => change.await,
                None => pending().await,
            }
        }
    }
}

/// Gives what `work` gives, and lets `aside` get as far as it can until then.
pub async fn meanwhile<T>(aside: impl Future, work: impl Future<Output = T>) -> T {
    tokio::select! {
        outcome = work => outcome,
        never = aside.then(|_| pending::<!>()) => never,
    }
}

impl Cluster {
    /// Waits until this very object is gone.
    pub async fn until_gone(&self, object: impl Into<ObjectRef>, limit: Duration) -> Result {
        let object = object.into();
        let is_gone = async || match self.get(&object.id).await? {
            Some(live) if live.uid() == object.uid => Err(Unmet::NotYet(
                Error::failed("is still being deleted").about(&object.id),
            )),
            _ => Ok(()),
        };
        Ok(Wait::up_to(limit).until(is_gone).await?)
    }
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::*;

    const LONG: Duration = Duration::from_secs(60);

    #[tokio::test]
    async fn a_passing_error_is_waited_out() {
        let mut looks = 0;
        let third_look = async || {
            looks += 1;
            (looks == 3).ok_or_else(|| Error::failed("early"))?;
            Ok(looks)
        };
        let wait = Wait::up_to(LONG).every(Duration::ZERO);
        assert_matches!(wait.until(third_look).await, Ok(3));
    }

    #[tokio::test]
    async fn a_lasting_error_ends_the_wait_at_once() {
        let refused = async || Err::<(), _>(Error::failed("no").lasting().into());
        assert_matches!(Wait::up_to(LONG).until(refused).await, Err(Unmet::Never(_)));
    }

    #[tokio::test]
    async fn the_first_look_outlives_the_deadline() {
        let slow = async || {
            tokio::time::sleep(Duration::from_millis(10)).await;
            Ok(())
        };
        assert_matches!(Wait::up_to(Duration::ZERO).until(slow).await, Ok(()));
    }

    #[tokio::test]
    async fn the_deadline_cancels_a_look_and_gives_the_last_reason() {
        let mut reason = Some(Error::failed("early"));
        let hangs_later = async || match reason.take() {
            Some(reason) => Err::<(), _>(Unmet::NotYet(reason)),
            None => pending().await,
        };
        let wait = Wait::up_to(Duration::from_millis(20)).every(Duration::ZERO);
        assert_matches!(
            wait.until(hangs_later).await,
            Err(Unmet::NotYet(reason)) if reason.to_string() == "early"
        );
    }
}
