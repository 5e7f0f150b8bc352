//! etcd's part of the api-server phase: starting and restarting it without losing quorum.

use std::collections::BTreeSet;

use futures::future::try_join_all;
use k8s_openapi::api::core::v1::Pod;
use serde_json::json;

use super::{Run, helper};
use crate::checks::guards::key_prefix;
use crate::checks::pods;
use crate::component::Component;
use crate::error::{Error, Result, Symptom};
use crate::etcd::{Etcd, quota};
use crate::instance::{APP, COMPONENT};
use crate::kube::{Meta, PodExt, WorkloadCache};
use crate::object::Object;
use crate::pki::{CERT, EXTERNAL_ETCD, KEY, TRUST};
use crate::render::{DIGEST, Mount, SECRET_MOUNTS, helper_pod};
use crate::spec::{Storage, Workload};

/// Returns once etcd runs, or will by the time that kube-apiserver asks.
pub async fn start(run: &mut Run<'_>) -> Result {
    if let Storage::External { .. } = run.plan.spec.placement.storage {
        let servers = run.workloads(Component::uses_etcd);
        for prefix in BTreeSet::from_iter(servers.into_iter().map(key_prefix)) {
            require_unused(run, &prefix).await?;
        }
        return run.revise(|placement| placement.has_data = true).await;
    }
    let members: Vec<_> = run
        .plan
        .spec
        .placement
        .joined_members()
        .into_iter()
        .map(|index| workload(run, index))
        .collect();
    let is_ready = |member: &Object| run.watch.cache().pods_of(member).any(Pod::is_ready);
    let restarts = |member: &Object| {
        run.live(&member.id())
            .is_some_and(|live| live.annotation(DIGEST) != member.annotation(DIGEST))
    };
    let (serving, others): (Vec<_>, Vec<_>) = members
        .iter()
        .copied()
        .partition(|member| is_ready(member) && restarts(member));
    tokio::try_join!(run.apply(others), label_in_place(run, &members))?;
    // A surplus member may be one that never could start.
    let wanted = usize::from(run.plan.spec.settings.replicas(Component::Etcd));
    members
        .iter()
        .skip(wanted)
        .for_each(|member| run.disregard(member));
    let has_quorum = members.iter().filter(|member| is_ready(member)).count() > members.len() / 2;
    if members.len() > 1 && !serving.is_empty() && has_quorum && !has_expired(run).await? {
        for member in &serving {
            let rest: Vec<_> = members
                .iter()
                .filter(|other| other.id() != member.id())
                .collect();
            run.until_seen(|_| {
                Error::any(
                    rest.iter()
                        .map(|other| is_ready(other).ok_or_else(|| spares(other))),
                )
            })
            .await?;
            run.apply([*member]).await?;
            run.rolled_out(&[member]).await?;
        }
    }
    run.apply(serving).await?;
    run.until_seen(|cache| {
        let runs = |member: &&&Object| pods::current(cache, member).any(Pod::is_running);
        (members.iter().filter(runs).count() * 2 >= members.len())
            .ok_or_else(|| Error::failed("has not started").about("etcd"))
    })
    .await
}

pub fn is_labelled(cache: &WorkloadCache) -> bool {
    let mut members = cache
        .pods()
        .filter(|pod| pod.label(COMPONENT) == Some(Component::Etcd.name()));
    members.all(|pod| pod.label(APP).is_some())
}

/// Gives upstream's label to the pods whose template is kept as 0.1.0 made it.
async fn label_in_place(run: &Run<'_>, members: &[&Object]) -> Result {
    let pods = Vec::from_iter(
        members
            .iter()
            .flat_map(|member| Vec::from_iter(run.watch.cache().pods_of(member).cloned())),
    );
    let label =
        json!({ "metadata": { "labels": { APP: Workload::etcd(0).app(&run.writer.instance) } } });
    let unlabelled = pods.iter().filter(|pod| pod.label(APP).is_none());
    try_join_all(unlabelled.map(async |pod| run.writer.host.patch(&pod.id(), &label).await))
        .await
        .map(drop)
}

/// Whether etcd's certificates have expired.
///
/// Members with expired certificates would turn a restarted one away, so then all must restart together.
async fn has_expired(run: &Run<'_>) -> Result<bool> {
    let etcd = connect(run).await?.impatient();
    run.until(async || match etcd.members().await {
        Err(error) if error.has(Symptom::Expired) => Ok(true),
        answer => answer.map(|_| false),
    })
    .await
}

fn spares(member: &Object) -> Error {
    Error::failed("is not ready, so restarting another member could cost the quorum")
        .about(member.id())
}

/// Lifts the alarm that a full etcd has raised, once it has room again. Until then etcd takes no write.
pub async fn clear_space_alarms(run: &Run<'_>) -> Result {
    if run.is_first_start() || run.plan.spec.settings.has_external_etcd() {
        return Ok(());
    }
    let etcd = connect(run).await?.impatient();
    run.until(async || {
        let (alarms, status) = tokio::try_join!(etcd.alarms(), etcd.status())?;
        let has_room = status.bytes < quota(workload(run, 0));
        for alarm in alarms
            .iter()
            .filter(|alarm| has_room && alarm.is_about_space())
        {
            etcd.disarm(run.writer.permit(), alarm).await?;
            run.writer
                .ui
                .note("  etcd has room again, and its alarm is cleared");
        }
        Ok(())
    })
    .await
}

/// Refuses a prefix that is in use. Only a pod can tell: the workstation may not reach that etcd.
async fn require_unused(run: &Run<'_>, prefix: &str) -> Result {
    let spec = &run.plan.spec;
    if !spec.placement.has_data && !run.writer.skips("etcd-prefix") {
        let file =
            |flag: &str, key: &str| format!("--{flag}={SECRET_MOUNTS}/{EXTERNAL_ETCD}/{key}");
        let servers = format!("--endpoints={}", spec.etcd_servers().join(","));
        let mut command = vec![
            "/usr/local/bin/etcdctl".into(),
            servers,
            file("cacert", TRUST),
            file("cert", CERT),
            file("key", KEY),
        ];
        command.extend(
            [
                "get",
                &format!("{prefix}/"),
                "--prefix",
                "--keys-only",
                "--limit=1",
            ]
            .map(Into::into),
        );
        let found = helper::run(
            run.writer,
            &helper_pod(spec, Component::Etcd, &command, Mount::Nothing)?,
        )
        .await;
        let found = found.map_err(|error| {
            error.fix("check the external etcd's settings, or --skip-check etcd-prefix")
        })?;
        (!found.lines().any(|key| key.starts_with(prefix))).ok_or_else(|| {
            Error::refused(format!(
                "the prefix {prefix} holds another control plane's data"
            ))
            .with(Symptom::PrefixTaken)
            .about("the external etcd")
            .fix("choose another with --external-etcd-key-prefix")
        })?;
    }
    Ok(())
}

pub async fn connect(run: &Run<'_>) -> Result<Etcd> {
    Etcd::connect(&run.writer.host, &run.plan.spec, &run.plan.keys).await
}

pub fn workload<'a>(run: &'a Run<'_>, index: usize) -> &'a Object {
    run.workloads(|component| component == Component::Etcd)[index]
}
