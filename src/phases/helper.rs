//! Runs the short-lived pods that work on etcd's data.

use std::time::{Duration, Instant};

use k8s_openapi::api::core::v1::Pod;
use serde_json::json;

use super::judge::Judge;
use crate::checks::diagnosis::{SLOW, Trouble, diagnose};
use crate::component::Component;
use crate::engine::Writer;
use crate::error::{Error, Result, Symptom};
use crate::files;
use crate::instance::HELPER;
use crate::kube::{Meta, PodExt, Unmet, Wait};
use crate::object::Object;
use crate::render::{Mount, helper_pod};
use crate::spec::Spec;

/// The pods that fill a quota may be those that this run is ending.
const UNTIL_QUOTA_IS_FREE: Duration = Duration::from_secs(20);

/// Runs a pod to its end, and gives its log.
pub async fn run(writer: &Writer, pod: &Object) -> Result<String> {
    let has_succeeded = |pod: &Pod| pod.exit().is_some_and(|exit| exit.exit_code == 0);
    let ended = start_until(writer, pod, has_succeeded, false).await?;
    let log = writer
        .host
        .log(&ended, ended.program_name(), "tailLines=100")
        .await;
    stop(writer, &ended).await?;
    log
}

/// Starts a pod to run commands in, from the first of Karmada's images that the node can get.
pub async fn start_shell(writer: &Writer, spec: &Spec, mount: Mount<'_>) -> Result<Pod> {
    let command = ["sleep", "86400"].map(String::from);
    let mut programs = spec
        .settings
        .components()
        .filter(|component| component.is_karmada())
        .peekable();
    loop {
        let program = programs.next().expect("the last one ends the loop");
        let has_fallback = programs.peek().is_some();
        let pod = helper_pod(spec, program, &command, mount)?;
        match start_until(writer, &pod, Pod::is_running, has_fallback).await {
            Err(error) if has_fallback && error.has(Symptom::NoImage) => {}
            result => return result,
        }
    }
}

/// Runs a command on the data of a pod that runs, in a container of that same pod.
pub async fn run_beside(writer: &Writer, spec: &Spec, pod: &Pod, command: &[String]) -> Result {
    let helper = helper_pod(spec, Component::Webhook, command, Mount::Nothing)?;
    let mut container = helper["spec"]["containers"][0].clone();
    container["name"] = json!(format!("{HELPER}-{}", files::random_id()));
    container["resources"].take();
    writer.host.add_container(pod, &container).await?;
    let has_ended = async || {
        let live: Pod = writer.host.require_as(&pod.id()).await?;
        let mut statuses = live
            .status
            .into_iter()
            .flat_map(|status| status.ephemeral_container_statuses)
            .flatten();
        let state = statuses
            .find(|status| container["name"] == status.name)
            .and_then(|status| status.state);
        match state.and_then(|state| state.terminated) {
            Some(exit) if exit.exit_code == 0 => Ok(()),
            Some(exit) => Err(Unmet::Never(
                Error::failed(format!("a helper exited with {}", exit.exit_code)).about(pod.id()),
            )),
            None => Err(Unmet::NotYet(
                Error::failed("a helper has not run").about(pod.id()),
            )),
        }
    };
    Ok(Wait::up_to(writer.timeout.min(Duration::from_secs(60)))
        .until(has_ended)
        .await?)
}

pub async fn stop(writer: &Writer, pod: &Pod) -> Result {
    writer.host.end_pod(pod, Duration::ZERO).await
}

async fn start_until(
    writer: &Writer,
    pod: &Object,
    is_there: impl Fn(&Pod) -> bool,
    has_fallback: bool,
) -> Result<Pod> {
    let host = &writer.host;
    let create = async || Ok(host.apply(pod).await?);
    let created = Wait::up_to(UNTIL_QUOTA_IS_FREE).until(create).await?;
    let (judge, start) = (Judge::new(writer), Instant::now());
    let has_arrived = async || {
        let failed = |cause| Error::failed(cause).about(pod.id());
        let live = host.get_as(&pod.id()).await?;
        let live = live.ok_or_else(|| Unmet::Never(failed("does not exist")))?;
        if is_there(&live) {
            return Ok(live);
        }
        let verdict = match diagnose(&live) {
            Some(diagnosis) if live.phase() == Some("Failed") => {
                Err(diagnosis.explain(host, &live).await.error)
            }
            Some(diagnosis) if has_fallback && diagnosis.trouble == Trouble::Image => {
                Err(failed("has no image").with(Symptom::NoImage))
            }
            Some(diagnosis) => judge.trouble(&live, &diagnosis).await,
            None if start.elapsed() > SLOW => judge.delay(&live, true).await,
            None => Ok(()),
        };
        verdict.map_err(Unmet::Never)?;
        Err(match live.phase() {
            Some("Failed") => Unmet::Never(failed("did not run")),
            _ => Unmet::NotYet(judge.last_told(&live).unwrap_or(failed("did not run"))),
        })
    };
    let result = Wait::up_to(writer.timeout).until(has_arrived).await;
    if result.is_err() {
        stop(writer, &created.typed()?).await?;
    }
    Ok(result?)
}
