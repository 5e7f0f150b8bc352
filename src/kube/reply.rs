//! A server's answer, and what it means.

use std::fmt::Display;
use std::time::Duration;

use http::StatusCode;
use serde_json::Value;

use super::client::LOG_IN_AGAIN;
use crate::error::{Context, Error, Result, Symptom};
use crate::object::Fields;

/// Who answers. That decides which refusals pass with time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Server {
    /// The API server of a cluster that karmadm didn't start.
    Host,
    /// A pod's node, through the host. It answers 400 for a container that has yet to start.
    Kubelet,
    /// An API server that karmadm starts. It answers 401 and 403 until its roles and its trust are in place.
    ControlPlane,
    /// etcd's gateway. It answers 400 until a learner has caught up, or a quorum is there.
    Etcd,
}

impl Server {
    /// Whether the same request would be refused in this way however long one waits.
    pub fn refuses_for_good(self, status: StatusCode) -> bool {
        match status {
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => {
                matches!(self, Self::Host | Self::Kubelet)
            }
            StatusCode::BAD_REQUEST | StatusCode::UNPROCESSABLE_ENTITY => {
                matches!(self, Self::Host | Self::ControlPlane)
            }
            _ => false,
        }
    }
}

pub struct Reply {
    pub server: Server,
    pub status: StatusCode,
    pub retry_after: Option<Duration>,
    pub body: Vec<u8>,
}

/// Whether the same request may fare better in a moment.
pub fn is_overload(status: StatusCode) -> bool {
    status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS
}

/// Whether the message of a failed handshake, in rustls' words or in Go's, blames an expired certificate.
pub fn is_about_expiry(message: &str) -> bool {
    message.to_lowercase().contains("expired")
}

/// Whether a refusal comes from admission that is not Karmada's own.
fn is_owners_rule(message: &str) -> bool {
    let hook = message
        .split_once("webhook \"")
        .and_then(|(_, rest)| rest.split('"').next());
    let others = [
        "' denied request",
        "exceeded quota",
        "failed quota",
        "status unknown for quota",
        "limit reached on type",
    ];
    match hook {
        Some(hook) => !hook.ends_with(".karmada.io"),
        None => others.iter().any(|phrase| message.contains(phrase)),
    }
}

impl Reply {
    /// Whether the API server refused for this reason. A proxy's bare 404 is no "NotFound".
    pub fn is(&self, reason: &str) -> bool {
        !self.status.is_success() && self.json().text("/reason") == reason
    }

    fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }

    pub fn text(&self, about: impl Display) -> Result<String> {
        self.require_success(about)?;
        Ok(String::from_utf8_lossy(&self.body).into_owned())
    }

    pub fn value(&self, about: impl Display) -> Result<Value> {
        self.require_success(&about)?;
        serde_json::from_slice(&self.body).or_failed(about)
    }

    /// The checks that an answer of /readyz lists as failing.
    pub fn failing_checks(&self) -> Vec<String> {
        let body = String::from_utf8_lossy(&self.body);
        let name = |line: &str| Some(line.strip_prefix("[-]")?.split(' ').next()?.to_owned());
        body.lines().filter_map(name).collect()
    }

    fn require_success(&self, about: impl Display) -> Result {
        self.status
            .is_success()
            .ok_or_else(|| self.refusal().about(about))
    }

    /// Turns a refusal into an error. Callers act on its symptom, and never on its words.
    fn refusal(&self) -> Error {
        let details = self.json();
        let body = String::from_utf8_lossy(&self.body);
        let message = details["message"].as_str().unwrap_or(body.trim());
        let is_about_port = details
            .items("/details/causes")
            .iter()
            .any(|cause| cause.text("/field").ends_with(".nodePort"));
        let shown = console::truncate_str(message, 600, "…");
        let error = Error::failed(format!("{shown} ({})", self.status));
        let error = match self.status {
            StatusCode::UNAUTHORIZED => error.fix(LOG_IN_AGAIN),
            _ if self.server == Server::ControlPlane && is_owners_rule(message) => {
                error.with(Symptom::OwnersRule)
            }
            _ if message.contains("denied the request") => error.with(Symptom::Denied),
            // etcd's gateway is a client of etcd, and relays what TLS told it.
            _ if self.server == Server::Etcd && is_about_expiry(message) => {
                error.with(Symptom::Expired)
            }
            StatusCode::FORBIDDEN if message.contains(" cannot ") => error
                .with(Symptom::Forbidden)
                .fix("`karmadm rbac` prints the role that karmadm needs"),
            StatusCode::FORBIDDEN if message.contains("exceeded quota") => {
                error.with(Symptom::OverQuota)
            }
            StatusCode::FORBIDDEN => error.with(Symptom::Forbidden),
            StatusCode::NOT_FOUND => error.with(Symptom::NotFound),
            _ => error.with(is_about_port.then_some(Symptom::PortRefused)),
        };
        // Pods that end give their quota back.
        if self.server.refuses_for_good(self.status) && !error.has(Symptom::OverQuota) {
            error.lasting()
        } else {
            error
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reply(server: Server, status: u16, body: &str) -> Reply {
        Reply {
            server,
            status: StatusCode::from_u16(status).unwrap(),
            retry_after: None,
            body: body.into(),
        }
    }

    #[test]
    fn a_refusal_has_the_symptom_that_its_status_and_words_show() {
        use Server::*;
        use Symptom::*;
        let taken_port = r#"{"details": {"causes": [{"field": "spec.ports[0].nodePort"}]}}"#;
        for (server, status, body, symptom) in [
            (Host, 403, "User \"u\" cannot get pods", Some(Forbidden)),
            (Host, 403, "exceeded quota: pods", Some(OverQuota)),
            (Host, 404, "a proxy's page", Some(NotFound)),
            (Host, 422, taken_port, Some(PortRefused)),
            (Host, 410, "the continue token has expired", None),
            (
                ControlPlane,
                400,
                "webhook denied the request",
                Some(Denied),
            ),
            (
                ControlPlane,
                403,
                "denied the request: it cannot be",
                Some(Denied),
            ),
            (ControlPlane, 500, "failed calling webhook", None),
            (Etcd, 503, "x509: certificate has expired", Some(Expired)),
        ] {
            let error = reply(server, status, body).refusal();
            assert_eq!(error.problems[0].symptom, symptom, "{error}");
        }
    }

    #[test]
    fn an_expiry_is_known_in_each_spelling() {
        for (message, is_expiry) in [
            ("invalid peer certificate: certificate expired", true),
            ("received fatal alert: CertificateExpired", true),
            ("invalid peer certificate: UnknownIssuer", false),
        ] {
            assert_eq!(is_about_expiry(message), is_expiry, "{message}");
        }
    }

    #[test]
    fn readyz_names_its_failing_checks() {
        let body = "[+]ping ok\n[-]etcd failed: reason withheld\nreadyz check failed";
        assert_eq!(
            reply(Server::ControlPlane, 500, body).failing_checks(),
            ["etcd"]
        );
    }

    #[test]
    fn only_a_refusal_that_time_cannot_cure_is_lasting() {
        use Server::*;
        for (server, status, message, is_lasting) in [
            (Host, 401, "Unauthorized", true),
            (Host, 403, "User \"u\" cannot get pods", true),
            (Host, 403, "exceeded quota: pods", false),
            (Host, 400, "malformed", true),
            (Host, 422, "is invalid", true),
            (Host, 404, "not found", false),
            (Host, 503, "unavailable", false),
            (Kubelet, 400, "container is waiting to start", false),
            (Kubelet, 403, "User \"u\" cannot get pods/log", true),
            (ControlPlane, 401, "Unauthorized", false),
            (ControlPlane, 403, "User \"u\" cannot list clusters", false),
            (ControlPlane, 404, "not found", false),
            (ControlPlane, 422, "is invalid", true),
            (Etcd, 400, "can only promote a learner in sync", false),
            (Etcd, 412, "can only promote a learner in sync", false),
        ] {
            let error = reply(server, status, message).refusal();
            assert_eq!(error.is_lasting(), is_lasting, "{server:?}: {error}");
        }
    }

    #[test]
    fn the_owners_rules_are_told_from_karmadas_own() {
        for (message, expected) in [
            (
                r#"admission webhook "propagationpolicy.karmada.io" denied the request: no"#,
                false,
            ),
            (
                r#"failed calling webhook "propagationpolicy.karmada.io": connection refused"#,
                false,
            ),
            (
                r#"failed calling webhook "labels.example.com": connection refused"#,
                true,
            ),
            (
                "ValidatingAdmissionPolicy 'p' with binding 'b' denied request: no label",
                true,
            ),
            ("exceeded quota: objects", true),
            ("etcdserver: mvcc: database space exceeded", false),
        ] {
            assert_eq!(is_owners_rule(message), expected, "{message}");
        }
    }
}
