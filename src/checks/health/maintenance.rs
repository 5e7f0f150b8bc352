//! Does the maintenance run, and succeed?

use jiff::{SignedDuration, Timestamp};
use k8s_openapi::api::batch::v1::CronJob;
use k8s_openapi::api::core::v1::Pod;

use super::Examination;
use crate::config::Maintenance;
use crate::error::{Error, Result};
use crate::instance::{COMPONENT, MAINTENANCE};
use crate::kube::{Meta, PodExt};
use crate::object::Kind;
use crate::ui::text::age;

/// How long after its time a run may take to end.
const LEEWAY: SignedDuration = SignedDuration::from_mins(30);

impl Examination<'_> {
    pub(super) fn maintenance(&self) -> Result {
        let spec = &self.plan.spec;
        let id = spec.instance.id(Kind::CRON_JOB, MAINTENANCE);
        let fault = |cause: &str, command: &str| {
            Err(Error::failed(cause)
                .about(&id)
                .fix(format!("run `{}`", spec.instance.command(command))))
        };
        if spec.placement.awaits_resume() {
            return fault("is suspended in a restored copy", "restore --resume");
        }
        let Some(cron_job) = self.objects.get(&id) else {
            return fault("is missing", "init");
        };
        if cron_job["spec"]["suspend"] == true {
            return fault("is suspended", "init");
        }
        let pods = self
            .cache
            .pods()
            .filter(|pod| pod.label(COMPONENT) == Some(MAINTENANCE));
        let logs = format!(
            "see `kubectl -n {} describe cronjob,pods -l {}`",
            spec.instance.namespace,
            spec.instance.selector()
        );
        let cause = trouble(
            &spec.settings.maintenance,
            &cron_job.typed()?,
            pods.collect(),
            Timestamp::now(),
        );
        cause.map_or(Ok(()), |cause| {
            Err(Error::failed(cause).about(&id).fix(logs))
        })
    }
}

fn trouble(
    settings: &Maintenance,
    cron_job: &CronJob,
    mut pods: Vec<&Pod>,
    now: Timestamp,
) -> Option<String> {
    let status = cron_job.status.clone().unwrap_or_default();
    let succeeded = status.last_successful_time.map(|time| time.0);
    let created = |pod: &Pod| pod.metadata.creation_timestamp.as_ref().map(|time| time.0);
    pods.retain(|pod| created(pod) > succeeded);
    pods.sort_by_key(|pod| created(pod));

    let ended = pods.iter().rev().find_map(|pod| pod.exit());
    if let Some(exit) = ended.filter(|exit| exit.exit_code != 0) {
        let log = exit
            .message
            .as_deref()
            .or(exit.reason.as_deref())
            .unwrap_or_default();
        let error = log.rfind("\nerror").map_or(log, |start| &log[start..]);
        return Some(format!("its last run failed:\n{}", error.trim()));
    }
    if let Some(reason) = pods
        .last()
        .and_then(|pod| pod.program_state()?.waiting.as_ref()?.message.as_ref())
    {
        return Some(format!("its run can't start: {reason}"));
    }
    let is_idle = status.active.is_none_or(|jobs| jobs.is_empty());
    if is_idle && ended.is_none() && status.last_schedule_time.map(|time| time.0) > succeeded {
        return Some("its last run failed".into());
    }
    let since = succeeded.or(cron_job
        .metadata
        .creation_timestamp
        .as_ref()
        .map(|time| time.0))?;
    // k8s-openapi has another version of the library.
    let since = Timestamp::from_second(since.as_second()).ok()?;
    let due = settings
        .run_after(since)
        .filter(|due| *due + LEEWAY < now)?;
    Some(format!("is late: a run was due {} ago", age(due)))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value, json};

    use super::*;

    fn trouble_at(time: &str, status: Value, state: Value) -> Option<String> {
        let cron_job = json!({ "metadata": { "creationTimestamp": "2027-01-01T12:00:00Z" }, "status": status });
        let pod = from_value(json!({
            "metadata": { "creationTimestamp": "2027-01-02T03:00:00Z" },
            "spec": { "containers": [{ "name": "karmadm" }] },
            "status": { "containerStatuses": [{ "name": "karmadm", "state": state }] },
        }));
        let now = format!("2027-01-{time}:00Z").parse().unwrap();
        trouble(
            &Maintenance::default(),
            &from_value(cron_job).unwrap(),
            vec![&pod.unwrap()],
            now,
        )
    }

    #[test]
    fn a_failed_or_late_run_is_named() {
        let done = json!({ "lastScheduleTime": "2027-01-02T03:00:00Z", "lastSuccessfulTime": "2027-01-02T03:01:00Z" });
        let running = json!({ "lastScheduleTime": "2027-01-02T03:00:00Z", "active": [{}] });
        let failure = json!({ "terminated": { "exitCode": 1, "message": "fine\nerror: full" } });
        let no_image = json!({ "waiting": { "message": "no image" } });
        let cases = [
            ("02T03:05", &running, json!({}), ""),
            ("02T04:00", &running, json!({}), "is late"),
            (
                "02T03:05",
                &running,
                failure.clone(),
                "its last run failed:\nerror: full",
            ),
            (
                "02T03:05",
                &running,
                no_image,
                "its run can't start: no image",
            ),
            (
                "02T03:05",
                &json!({ "lastScheduleTime": "2027-01-02T03:00:00Z" }),
                json!({}),
                "its last run failed",
            ),
            ("03T03:05", &done, failure, ""),
            ("03T04:00", &done, json!({}), "is late"),
        ];
        for (time, status, state, wanted) in cases {
            let found = trouble_at(time, status.clone(), state).unwrap_or_default();
            assert!(
                found.starts_with(wanted) && found.is_empty() == wanted.is_empty(),
                "{time}: {found}"
            );
        }
    }
}
