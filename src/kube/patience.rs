//! How long a request is waited for, and tried again.

use std::time::Duration;

/// A server that has never answered is more likely the wrong one than a busy one.
const RETRY_STRANGER_FOR: Duration = Duration::from_secs(2);
/// Over a slow link one try can use up the time for more, and one request can be lost at each hop.
const FEWEST_TRIES: u32 = 4;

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

    pub fn allows_another(self, has_answered: bool, tries: u32, spent: Duration) -> bool {
        let limit = match has_answered {
            false => self.retry_for.min(RETRY_STRANGER_FOR),
            true if tries < FEWEST_TRIES && !self.retry_for.is_zero() => self.timeout,
            true => self.retry_for,
        };
        spent < limit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_slow_failure_is_no_answer_but_silence_is() {
        let cases = [
            ("a slow first try", Patience::FOR_A_PROBE, true, 1, 3, true),
            ("failing on", Patience::FOR_A_PROBE, true, 4, 1, false),
            ("silence", Patience::FOR_A_PROBE, true, 1, 5, false),
            ("a poll", Patience::FOR_A_POLL, true, 1, 0, false),
            ("a busy host", Patience::USUAL, true, 12, 9, true),
            ("a stranger", Patience::USUAL, false, 1, 2, false),
        ];
        for (case, patience, has_answered, tries, seconds, wanted) in cases {
            let allows = patience.allows_another(has_answered, tries, Duration::from_secs(seconds));
            assert_eq!(allows, wanted, "{case}");
        }
    }
}
