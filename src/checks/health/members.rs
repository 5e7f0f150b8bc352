//! Are the members ready, and if not, why?

use std::collections::BTreeMap;
use std::sync::LazyLock;

use futures::future::join_all;
use regex::Regex;

use super::Examination;
use crate::checks::cause::is_unauthorized;
use crate::component::Component;
use crate::error::{Error, Result, Symptom};
use crate::fleet::Member;
use crate::kube::PodExt;
use crate::object::Kind;
use crate::plan::estimator_login;
use crate::ui::text::some_of;

impl Examination<'_> {
    pub(super) async fn members_are_ready(&self) -> Result {
        let unready = Vec::from_iter(self.members().await?.iter().filter(|member| !member.ready));
        let log = match unready.iter().all(|member| member.has_agent()) {
            true => String::new(),
            false => self.controllers_log().await,
        };
        let refused = refused_logins(&log);
        let mut causes: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for member in unready {
            let is_refused = refused.get(member.name.as_str()) == Some(&true);
            causes
                .entry(self.cause_and_fix(member, is_refused))
                .or_default()
                .push(&member.name);
        }
        Error::all(causes.into_iter().map(|((cause, fix), names)| {
            Error::failed(cause)
                .about(format!("member {}", some_of(names)))
                .fix(fix)
        }))
    }

    fn cause_and_fix(&self, member: &Member, is_refused: bool) -> (String, String) {
        let not_ready = format!("not ready: {}", member.reason);
        match is_refused {
            true => (
                "Unauthorized: it no longer takes Karmada's token".into(),
                format!(
                    "run `{}`",
                    self.plan.spec.instance.command(&format!(
                        "member renew {} --member-kubeconfig FILE",
                        member.name
                    ))
                ),
            ),
            false if member.has_agent() => (
                not_ready,
                "read the log of its karmada-agent; `karmadm member add` repairs the agent".into(),
            ),
            false => (
                not_ready,
                "check that the host's pods can reach its API server".into(),
            ),
        }
    }

    /// A Cluster says only "not reachable", whatever the cause. The controller manager logs that every ten seconds.
    async fn controllers_log(&self) -> String {
        let workloads = self
            .plan
            .manifests
            .workloads_of(|each| each == Component::ControllerManager);
        let pods = workloads
            .into_iter()
            .flat_map(|workload| self.cache.pods_of(workload));
        let host = self.host.impatient();
        let logs =
            pods.map(|pod| host.log(pod, pod.program_name(), "sinceSeconds=120&tailLines=5000"));
        join_all(logs).await.into_iter().flatten().collect()
    }

    pub(super) async fn estimators(&self) -> Result {
        let (spec, karmada) = (&self.plan.spec, self.karmada().await?);
        let estimators = spec.settings.addons.scheduler_estimator.iter();
        let verdicts = estimators
            .filter(|(_, each)| each.kubeconfig_secret.is_none())
            .map(async |(name, _)| {
                let secret = format!("member-{name}");
                let login = estimator_login(karmada, name).await.map_err(|error| {
                    match error.has(Symptom::NotFound) {
                        true => {
                            let drop = spec.instance.command(&format!(
                                "init --set addons.schedulerEstimator.{name}=null"
                            ));
                            Error::failed("is gone, but has an estimator")
                                .about(format!("member {name}"))
                                .fix(format!("run `{drop}`, or join it again"))
                        }
                        false => error,
                    }
                })?;
                // An adopted one may have a login of its own.
                login
                    .is_none_or(|login| login == self.plan.keys.get(&secret, "kubeconfig"))
                    .ok_or_else(|| {
                        Error::failed(format!("holds another login than Karmada has for {name}"))
                            .about(spec.instance.id(Kind::SECRET, &secret))
                    })
            });
        Error::any(join_all(verdicts).await)
    }
}

/// Finds each member whose health check has failed, and whether its last one was for the login.
fn refused_logins(log: &str) -> BTreeMap<&str, bool> {
    static FAILURE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(
            r#"health check for cluster(?: (?<plain>[\w-]+),|".*cluster"?[=:]"(?<quoted>[\w-]+)")"#,
        )
        .expect("a valid pattern")
    });
    let failure = |line| {
        let found = FAILURE.captures(line)?;
        Some((
            found.name("plain").or(found.name("quoted"))?.as_str(),
            is_unauthorized(line),
        ))
    };
    log.lines().filter_map(failure).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_members_last_failure_counts_in_any_form_of_log() {
        let log = r#"
            Failed to do cluster health check for cluster old, err is : Unauthorized
            "Failed to do cluster health check for cluster" err="the server has asked for the client to provide credentials" cluster="new"
            {"msg":"Failed to do cluster health check for cluster","cluster":"json","err":"Unauthorized"}
            "Failed to do cluster health check for cluster" err="Unauthorized" cluster="down"
            "Failed to do cluster health check for cluster" err="connection refused" cluster="down""#;
        let expected = [
            ("old", true),
            ("new", true),
            ("json", true),
            ("down", false),
        ];
        assert_eq!(refused_logins(log), expected.into());
    }
}
