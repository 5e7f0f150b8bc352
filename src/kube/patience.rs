//! How long a request is waited for, and tried again.

use std::time::Duration;

/// A server that has never answered is more likely the wrong one than a busy one.
const RETRY_STRANGER_FOR: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub(super) struct Patience {
    pub retry_for: Duration,
    /// For each try.
    pub timeout: Duration,
}

impl Patience {
    pub const USUAL: Self = Self::of_seconds(10, 30);
    pub const FOR_A_PROBE: Self = Self::of_seconds(1, 5);
    pub const FOR_A_POLL: Self = Self::of_seconds(0, 5);

    const fn of_seconds(retry_for: u64, timeout: u64) -> Self {
        Self {
            retry_for: Duration::from_secs(retry_for),
            timeout: Duration::from_secs(timeout),
        }
    }

    /// Counts from the first failure. Over a slow link, the first try alone could use up the time for more.
    pub fn allows_another(
        self,
        has_answered: bool,
        spent: Duration,
        failing_for: Duration,
    ) -> bool {
        match has_answered {
            true => failing_for < self.retry_for && spent < self.timeout,
            false => spent < self.retry_for.min(RETRY_STRANGER_FOR),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_slow_failure_is_no_answer_but_silence_is() {
        let cases = [
            ("a slow first try", Patience::FOR_A_PROBE, true, 3, 0, true),
            ("failing on", Patience::FOR_A_PROBE, true, 3, 1, false),
            ("silence", Patience::FOR_A_PROBE, true, 5, 0, false),
            ("a poll", Patience::FOR_A_POLL, true, 0, 0, false),
            ("a busy host", Patience::USUAL, true, 12, 9, true),
            ("a stranger", Patience::USUAL, false, 2, 0, false),
        ];
        for (case, patience, has_answered, spent, failing_for, wanted) in cases {
            let [spent, failing_for] = [spent, failing_for].map(Duration::from_secs);
            let allows = patience.allows_another(has_answered, spent, failing_for);
            assert_eq!(allows, wanted, "{case}");
        }
    }
}
