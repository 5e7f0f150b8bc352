//! Why a pod can't start.

use std::time::Duration;

use k8s_openapi::api::core::v1::{ContainerState, ContainerStatus, Event, Pod};

use super::cause::Cause;
use super::needs::{self, LOG_TAIL, Need};
use super::volumes;
use crate::component::Component;
use crate::error::{Error, Symptom};
use crate::instance::{COMPONENT, HELPER};
use crate::kube::{Cluster, EventExt, Meta, PodExt, Unmet};

/// An autoscaler looks for pending pods every ten seconds.
pub const SLOW: Duration = Duration::from_secs(12);
/// What the cluster autoscaler and Karpenter tell a pod.
const NODE_IS_COMING: &[&str] = &["TriggeredScaleUp", "Nominated"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    Image,
    /// The kubelet can't put the container together.
    Setup,
    Crash,
    Unschedulable,
    /// Its node turned it away, or evicted it. It stays, beside the pod that replaces it.
    Rejected,
}

/// What a pod's status says is wrong with it.
pub struct Diagnosis {
    pub trouble: Trouble,
    container: String,
    message: String,
    /// Whether the log of the crash is that of the container before the current one.
    has_restarted: bool,
}

/// A diagnosis, completed by the pod's log.
pub struct Fault {
    pub cause: Cause,
    pub error: Error,
}

/// Finds what keeps a pod from starting. A pod that is only slow has no diagnosis.
pub fn diagnose(pod: &Pod) -> Option<Diagnosis> {
    let status = pod.status.as_ref()?;
    let of_whole_pod = |trouble, message| Diagnosis {
        trouble,
        container: String::new(),
        message,
        has_restarted: false,
    };
    if let Some(scheduled) = pod.condition("PodScheduled")
        && text(&scheduled.reason) == "Unschedulable"
    {
        let message = format!("can't be scheduled: {}", text(&scheduled.message));
        return Some(of_whole_pod(Trouble::Unschedulable, message));
    }
    if let Some(reason) = &status.reason
        && pod.phase() == Some("Failed")
    {
        let message = format!("{reason}: {}", text(&status.message));
        return Some(of_whole_pod(Trouble::Rejected, message));
    }
    if pod.is_terminating() {
        return None;
    }
    let init_containers = status.init_container_statuses.iter().flatten();
    init_containers
        .chain(pod.container_statuses())
        .filter(|status| !status.ready)
        .find_map(diagnose_container)
}

fn diagnose_container(status: &ContainerStatus) -> Option<Diagnosis> {
    let ContainerState {
        running,
        waiting,
        terminated,
    } = status.state.clone().unwrap_or_default();
    let waiting = waiting.unwrap_or_default();
    let earlier_exit = || status.last_state.clone()?.terminated;
    let exit = terminated.or_else(earlier_exit).unwrap_or_default();
    let (trouble, message) = match text(&waiting.reason) {
        "ErrImagePull" | "ImagePullBackOff" | "ErrImageNeverPull" | "InvalidImageName" => (
            Trouble::Image,
            format!(
                "can't get the image {}: {}",
                status.image,
                text(&waiting.message)
            ),
        ),
        "CreateContainerConfigError" | "CreateContainerError" | "RunContainerError" => (
            Trouble::Setup,
            format!("can't start: {}", text(&waiting.message)),
        ),
        reason if exit.exit_code != 0 || reason == "CrashLoopBackOff" => {
            let how = format!("{} {}", text(&exit.reason), text(&exit.message));
            let code = exit.exit_code;
            (
                Trouble::Crash,
                format!("{} exited with code {code} ({})", status.name, how.trim()),
            )
        }
        _ => return None,
    };
    Some(Diagnosis {
        trouble,
        container: status.name.clone(),
        message,
        has_restarted: running.is_some(),
    })
}

fn text(field: &Option<String>) -> &str {
    field.as_deref().unwrap_or_default()
}

impl Cause {
    /// How long a trouble with this cause may last, and still pass by itself.
    pub fn patience(self) -> Duration {
        match self {
            Self::PullPutOff | Self::VolumeIsComing | Self::NodeIsComing => Duration::MAX,
            // A program that lacks only another one gets through a few restarts.
            Self::WaitsForAnother | Self::LostItsDisk => Duration::from_secs(60),
            // The kubelet tries again after ten seconds, and after twenty more.
            Self::RegistryClosed => Duration::from_secs(40),
            _ => Duration::ZERO,
        }
    }
}

impl Trouble {
    /// How long it takes to be worth a look at its cause.
    pub fn patience(self) -> Duration {
        match self {
            Self::Crash => Duration::ZERO,
            Self::Image | Self::Setup => Duration::from_secs(3),
            Self::Unschedulable | Self::Rejected => SLOW,
        }
    }

    fn fix(self) -> &'static str {
        match self {
            Self::Image => {
                "check the image's name and --image-pull-secrets, and run the command again"
            }
            Self::Unschedulable | Self::Rejected => {
                "make room, or change its resources, nodeSelector or tolerations"
            }
            Self::Setup | Self::Crash => {
                "correct the setting that it names; `--set KEY=null` drops a stored one"
            }
        }
    }
}

impl Diagnosis {
    /// Says what this means for a wait that keeps no count of time.
    pub async fn verdict(&self, host: &Cluster, pod: &Pod) -> Unmet {
        let fault = self.explain(host, pod).await;
        match self.trouble == Trouble::Unschedulable || fault.cause == Cause::PullPutOff {
            true => Unmet::NotYet(fault.error),
            false => Unmet::Never(fault.error),
        }
    }

    /// Finds the cause, and words the error. For a crash, both come from the last lines of the log.
    pub async fn explain(&self, host: &Cluster, pod: &Pod) -> Fault {
        let mut text = self.message.clone();
        let mut fix = self.trouble.fix().to_owned();
        let cause = match self.trouble {
            Trouble::Crash => {
                let log = self.crash_log(host, pod).await;
                text += &telling_lines(&log);
                if let Some(component) = needs::component_of(pod)
                    && let Some(need) = Need::all_in(&log, component).first()
                {
                    fix = need.fix(component);
                }
                let cause = Cause::of_crash(&text);
                let has_data =
                    [Some(Component::Etcd.name()), Some(HELPER)].contains(&pod.label(COMPONENT));
                if cause == Cause::NotPermitted && has_data {
                    fix = volumes::way_to_write(pod);
                }
                cause
            }
            Trouble::Image => {
                // Between two pulls, an older kubelet says only that it backs off.
                let events = events(host, pod).await;
                let mut messages = events.iter().map(Event::message);
                let failure = messages.rfind(|message| message.starts_with("Failed to pull"));
                if let Some(failure) = failure.filter(|_| text.ends_with('"')) {
                    text += &format!(": {failure}");
                }
                Cause::of_pull(&text)
            }
            Trouble::Unschedulable => {
                let (unbound, events) =
                    tokio::join!(volumes::unbound(host, pod), events(host, pod));
                match unbound {
                    _ if events
                        .iter()
                        .any(|event| NODE_IS_COMING.contains(&event.reason())) =>
                    {
                        Cause::NodeIsComing
                    }
                    Some(unbound) => return unbound,
                    None => Cause::of_scheduling(&text),
                }
            }
            Trouble::Setup | Trouble::Rejected => Cause::Other,
        };
        let lacks_image = self.trouble == Trouble::Image && cause != Cause::PullPutOff;
        let symptom = lacks_image.then_some(Symptom::NoImage);
        let error = Error::failed(text).about(pod.id()).with(symptom).fix(fix);
        Fault { cause, error }
    }

    async fn crash_log(&self, host: &Cluster, pod: &Pod) -> String {
        let options = format!("{LOG_TAIL}&previous={}", self.has_restarted);
        let log = host.impatient().log(pod, &self.container, &options).await;
        log.unwrap_or_default()
    }
}

/// Says what a pending pod with no diagnosis waits for, if anything tells.
pub async fn explain_delay(host: &Cluster, pod: &Pod) -> Option<Fault> {
    let (unbound, mut events) = tokio::join!(volumes::unbound(host, pod), events(host, pod));
    unbound.or_else(|| {
        let event = events
            .pop()
            .filter(|event| event.is_warning() || event.reason() == "Pulling")?;
        let cause = match event.reason() {
            "FailedMount" => Cause::of_mount(event.message()),
            _ => Cause::Other,
        };
        let error = Error::failed(event.message()).about(pod.id());
        let error = match cause {
            Cause::MissingVolume => error.fix("create what it names, and run the command again"),
            _ => error,
        };
        Some(Fault { cause, error })
    })
}

async fn events(host: &Cluster, pod: &Pod) -> Vec<Event> {
    host.events(pod).await.unwrap_or_default()
}

/// Quotes the last lines of a log, and before them a complaint that a page of usage text has pushed out of sight.
fn telling_lines(log: &str) -> String {
    let is_usage =
        |line: &str| line.is_empty() || line.starts_with([' ', '\t']) || line.ends_with(':');
    let lines: Vec<_> = log.lines().filter(|line| !is_usage(line)).collect();
    let (earlier, last) = lines.split_at(lines.len().saturating_sub(6));
    let complaint = earlier.iter().rfind(|line| {
        ["Error:", "flag provided", "panic:"]
            .iter()
            .any(|start| line.starts_with(start))
    });
    complaint
        .into_iter()
        .chain(last)
        .map(|line| format!("\n| {}", console::truncate_str(line, 400, "…")))
        .collect()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn a_status_shows_its_trouble() {
        let container = |status: Value| json!({ "containerStatuses": [status] });
        let waiting = |reason| container(json!({ "state": { "waiting": { "reason": reason } } }));
        let exit = |code| json!({ "terminated": { "exitCode": code } });
        let no_node = json!({ "type": "PodScheduled", "reason": "Unschedulable" });
        for (status, trouble) in [
            (json!({ "phase": "Pending" }), None),
            (waiting("ContainerCreating"), None),
            (waiting("ImagePullBackOff"), Some(Trouble::Image)),
            (waiting("CreateContainerConfigError"), Some(Trouble::Setup)),
            (waiting("CrashLoopBackOff"), Some(Trouble::Crash)),
            (container(json!({ "state": exit(0) })), None),
            (container(json!({ "state": exit(1) })), Some(Trouble::Crash)),
            (
                container(json!({ "lastState": exit(1) })),
                Some(Trouble::Crash),
            ),
            (
                container(json!({ "lastState": exit(1), "ready": true })),
                None,
            ),
            (
                json!({ "initContainerStatuses": [{ "state": exit(1) }] }),
                Some(Trouble::Crash),
            ),
            (
                json!({ "conditions": [no_node] }),
                Some(Trouble::Unschedulable),
            ),
            (
                json!({ "phase": "Failed", "reason": "Evicted" }),
                Some(Trouble::Rejected),
            ),
        ] {
            let pod = serde_json::from_value(json!({ "status": status })).unwrap();
            let found = diagnose(&pod).map(|diagnosis| diagnosis.trouble);
            assert_eq!(found, trouble, "{status}");
        }
    }

    #[test]
    fn a_complaint_outlives_the_lines_after_it() {
        let log = "Error: unknown flag\nUsage:\n  --v int\n0\n1\n2\n3\n4\n5\n6";
        let quoted = "\n| Error: unknown flag\n| 1\n| 2\n| 3\n| 4\n| 5\n| 6";
        assert_eq!(telling_lines(log), quoted);
    }
}
