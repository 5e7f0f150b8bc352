//! What the messages of Kubernetes and of the programs in its pods mean. Only this file knows their words.

/// What a program logs when it lacks only another one.
const WAITS_FOR_ANOTHER: &[&str] = &[
    "connection refused",
    "no such host",
    "server misbehaving",
    "i/o timeout",
    "deadline exceeded",
    "election lost",
    "unable to handle the request",
];
/// What etcd logs when a member that has voted comes back with no data.
const LOST_ITS_DISK: &[&str] = &[
    "has already been bootstrapped",
    "is out of range [lastIndex(0)]",
];
/// What the kubelet says of a volume whose Secret, ConfigMap, key or path isn't there.
const MISSING_VOLUME: &[&str] = &["\" not found", "non-existent", "type check failed"];
/// What containerd, CRI-O and the kubelet say of a pull that the next try may not meet.
const PULL_MAY_PASS: &[&str] = &[
    "QPS exceeded",
    "Too Many Requests",
    "toomanyrequests",
    "500 Internal",
    "502 Bad",
    "503 Service",
    "504 Gateway",
    "StatusCode: 5",
    "status code from registry 5",
    "timeout",
    "timed out",
    "deadline exceeded",
    "context canceled",
    "connection reset",
    "EOF",
];
/// What Go's Kubernetes client says of a 401.
const UNAUTHORIZED: &[&str] = &[
    "asked for the client to provide credentials",
    "Unauthorized",
];

/// The reasons for a pod not to start that karmadm has an answer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Its program can't reach another one, which may be starting.
    WaitsForAnother,
    /// It is an etcd member whose data is gone.
    LostItsDisk,
    /// It may not write to its volume.
    NotPermitted,
    /// The registry or the kubelet is busy, and the kubelet will try again.
    PullPutOff,
    /// Nothing listens at the registry's address, which may be a restart or a wrong port.
    RegistryClosed,
    /// A provisioner is at work on its volume, or will try again.
    VolumeIsComing,
    /// An autoscaler is adding a node for it.
    NodeIsComing,
    /// It may not share a node with a pod that is there.
    AntiAffinity,
    /// What one of its volumes names doesn't exist.
    MissingVolume,
    /// Its ServiceAccount doesn't exist.
    MissingAccount,
    Other,
}

impl Cause {
    /// Classifies the last lines of a crashed container's log.
    pub fn of_crash(log: &str) -> Self {
        Self::first_in(
            log,
            &[
                (Self::LostItsDisk, LOST_ITS_DISK),
                (Self::NotPermitted, &["ermission denied"]),
                (Self::WaitsForAnother, WAITS_FOR_ANOTHER),
            ],
        )
    }

    /// Classifies the kubelet's reason for not having an image.
    pub fn of_pull(message: &str) -> Self {
        Self::first_in(
            message,
            &[
                (Self::PullPutOff, PULL_MAY_PASS),
                (Self::RegistryClosed, &["connect: connection refused"]),
            ],
        )
    }

    /// Classifies the scheduler's reason for finding no node.
    pub fn of_scheduling(message: &str) -> Self {
        Self::first_in(
            message,
            &[
                (Self::AntiAffinity, &["anti-affinity"]),
                (Self::VolumeIsComing, &["unbound immediate"]),
            ],
        )
    }

    /// Classifies the message of a FailedMount event.
    pub fn of_mount(message: &str) -> Self {
        Self::first_in(message, &[(Self::MissingVolume, MISSING_VOLUME)])
    }

    /// Classifies the API server's reason for refusing a workload's pod.
    pub fn of_creation(message: &str) -> Self {
        Self::first_in(message, &[(Self::MissingAccount, &["serviceaccount"])])
    }

    fn first_in(message: &str, known: &[(Self, &[&str])]) -> Self {
        known
            .iter()
            .find(|(_, phrases)| phrases.iter().any(|phrase| message.contains(phrase)))
            .map_or(Self::Other, |(cause, _)| *cause)
    }
}

/// Whether a line of a controller's log tells of a login that was refused.
pub fn is_unauthorized(line: &str) -> bool {
    UNAUTHORIZED.iter().any(|phrase| line.contains(phrase))
}

#[cfg(test)]
mod tests {
    use super::Cause::{self, *};

    #[test]
    fn a_crash_is_told_by_its_log() {
        for (log, cause) in [
            (
                "dial tcp 10.0.0.1:5443: connection refused",
                WaitsForAnother,
            ),
            ("lookup karmada-etcd: no such host", WaitsForAnother),
            ("leaderelection lost", WaitsForAnother),
            ("member 8e9e has already been bootstrapped", LostItsDisk),
            (
                "i/o timeout\ntocommit(9) is out of range [lastIndex(0)]",
                LostItsDisk,
            ),
            ("Error: unknown flag: --no-such", Other),
            ("", Other),
        ] {
            assert_eq!(Cause::of_crash(log), cause, "{log}");
        }
    }

    #[test]
    fn a_message_is_read_only_for_what_its_author_can_mean() {
        let pull: fn(&str) -> Cause = Cause::of_pull;
        for (classify, message, cause) in [
            (pull, "pull QPS exceeded", PullPutOff),
            (pull, "dial tcp: connection refused", Other),
            (
                Cause::of_scheduling,
                "1 node(s) didn't match pod anti-affinity rules",
                AntiAffinity,
            ),
            (Cause::of_scheduling, "1 Insufficient cpu", Other),
            (Cause::of_mount, "secret \"ca\" not found", MissingVolume),
            (Cause::of_mount, "hostPath type check failed", MissingVolume),
            (Cause::of_mount, "failed to sync secret cache", Other),
            (
                Cause::of_creation,
                "serviceaccount \"late\" not found",
                MissingAccount,
            ),
            (Cause::of_creation, "exceeded quota: pods", Other),
        ] {
            assert_eq!(classify(message), cause, "{message}");
        }
    }

    #[test]
    fn only_some_failed_pulls_are_worth_a_wait() {
        for (message, expected) in [
            (
                "unexpected status from HEAD request to https://r.test/v2/a/manifests/1: 429 Too Many Requests",
                Cause::PullPutOff,
            ),
            (
                "failed to fetch anonymous token: unexpected status: 503 Service Unavailable",
                Cause::PullPutOff,
            ),
            ("dial tcp 192.0.2.1:443: i/o timeout", Cause::PullPutOff),
            (
                "dial tcp 192.0.2.1:443: connect: connection refused",
                Cause::RegistryClosed,
            ),
            (
                "failed to resolve reference r.test/a:1: not found",
                Cause::Other,
            ),
            (
                "unexpected status from HEAD request: 401 Unauthorized",
                Cause::Other,
            ),
            ("dial tcp: lookup r.test: no such host", Cause::Other),
        ] {
            assert_eq!(Cause::of_pull(message), expected, "{message}");
        }
    }
}
