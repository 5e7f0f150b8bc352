//! Runs the short-lived pods that work on etcd's data.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use crate::blueprint::Blueprint;
use crate::checks::pods::{self, Trouble};
use crate::cluster::Write;
use crate::error::{Error, Result, Symptom, ensure};
use crate::object::Object;
use crate::plan::Target;
use crate::render::{Mount, helper_pod};

/// Runs a pod to its end, and gives its log.
pub async fn run(target: &Target, pod: &Object) -> Result<String> {
    let ended = start_until(target, pod, |pod| pod["status"]["phase"] == "Succeeded").await?;
    let log = target.host.log(&ended, ended.container_name(), "tailLines=100").await;
    stop(target, &ended).await?;
    log
}

/// Starts a pod to run commands in, from the first of Karmada's images that the node can get.
pub async fn start_shell(target: &Target, blueprint: &Blueprint, mount: Mount<'_>) -> Result<Object> {
    let command = ["sleep", "86400"].map(String::from);
    let mut result = Err(Error::failed("no image has a shell"));
    for program in blueprint.settings.components().filter(|component| component.is_karmada()) {
        result = start_until(target, &helper_pod(blueprint, program, &command, mount), Object::is_running).await;
        if !result.as_ref().is_err_and(|error| error.has(Symptom::NoImage)) {
            break;
        }
    }
    result
}

pub async fn stop(target: &Target, pod: &Object) -> Result {
    target.host.end_pod(pod, Duration::ZERO).await
}

async fn start_until(target: &Target, pod: &Object, is_there: impl Fn(&Object) -> bool) -> Result<Object> {
    let created = target.host.apply(pod, Write::Really).await?;
    let start = Instant::now();
    let waiting = async {
        loop {
            let live = target.host.require(&pod.id()).await?;
            if is_there(&live) {
                return Ok(live);
            }
            let is_late = start.elapsed() > target.timeout;
            match pods::diagnose(&live) {
                // Its volume may have yet to be made, or to be let go by another node.
                Some(diagnosis) if is_late || diagnosis.trouble != Trouble::Unschedulable => {
                    return Err(diagnosis.explain(&target.host, &live).await);
                }
                _ => ensure(!is_late && live["status"]["phase"] != "Failed", || {
                    Error::failed("did not run").about(live.id())
                })?,
            }
            sleep(Duration::from_millis(100)).await;
        }
    };
    let result = waiting.await;
    if result.is_err() {
        stop(target, &created).await?;
    }
    result
}
