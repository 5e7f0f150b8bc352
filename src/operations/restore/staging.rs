//! Turns a backup's snapshot into the data folders of the members that found etcd anew.
//!
//! The pods take the volume in turn. Under SELinux, a pod that mounts a volume takes it from any other.

use futures::future::join_all;
use k8s_openapi::api::core::v1::Pod;
use tokio_util::io::SyncIoBridge;

use super::Source;
use crate::backup::file;
use crate::checks::cause::Cause;
use crate::checks::volumes;
use crate::component::Component;
use crate::engine::Writer;
use crate::error::{Context, Error, Result};

use crate::kube::restarted_if_broken;

use crate::phases::helper;
use crate::plan::Plan;
use crate::release::Image;
use crate::render::{DATA_MOUNT, Mount, helper_pod};
use crate::spec::{Spec, Workload};

/// Leaves the snapshot beside each new folder, for [`discard_old_data`].
pub async fn stage(writer: &Writer, plan: &Plan, source: &Source) -> Result {
    let founders = plan.spec.placement.joined_members().into_iter();
    Error::any(join_all(founders.map(|member| stage_on(writer, plan, source, member))).await)
}

async fn stage_on(writer: &Writer, plan: &Plan, source: &Source, member: usize) -> Result {
    let spec = &plan.spec;
    let mut foundation = plan.manifests.foundation.iter();
    if let Some(claim) = foundation.find(|object| object.id() == spec.etcd_claim(member)) {
        let live = writer.host.get(&claim.id()).await?;
        writer.host.converge(claim, live.as_ref()).await?;
    }
    // Members on one node share its folder.
    let snapshot = format!("{DATA_MOUNT}/snapshot-{member}.db");
    // etcd's image has no program that could take in a file.
    let shell = helper::start_shell(writer, spec, Mount::Member(member)).await?;
    let staging = async {
        let uploaded =
            restarted_if_broken(async || upload(writer, &shell, source, &snapshot).await).await;
        helper::stop(writer, &shell).await?;
        uploaded.map_err(|error| match Cause::of_crash(&error.to_string()) {
            Cause::NotPermitted => error.fix(volumes::way_to_write(&shell)),
            _ => error,
        })?;
        let command = restore_command(spec, member, &snapshot);
        helper::run(
            writer,
            &helper_pod(spec, Component::Etcd, &command, Mount::Member(member))?,
        )
        .await
    };
    let Err(error) = staging.await else {
        return Ok(());
    };
    // A full volume would stop the old data from being used.
    let folder = format!("{DATA_MOUNT}/{}", spec.placement.members[member].directory);
    let _ = run_on(writer, spec, member, &["rm", "-rf", &snapshot, &folder]).await;
    Err(error)
}

/// Runs a command on a member's volume, in a pod of its own.
async fn run_on(writer: &Writer, spec: &Spec, member: usize, command: &[&str]) -> Result {
    let shell = helper::start_shell(writer, spec, Mount::Member(member)).await?;
    let result = writer.host.exec(&shell, command).await;
    result.and(helper::stop(writer, &shell).await)
}

async fn upload(writer: &Writer, shell: &Pod, source: &Source, destination: &str) -> Result {
    let size = source.manifest.snapshot_bytes.unwrap_or_default();
    let (reader, pipe) = tokio::io::duplex(1 << 20);
    let path = source.file.path.clone();
    let opener = source.opener.clone();
    let bar = writer.ui.transfer("snapshot", Some(size));
    let pipe = bar.wrap_write(SyncIoBridge::new(pipe));
    let reading = async {
        tokio::task::spawn_blocking(move || file::read(&path, &opener, pipe))
            .await
            .or_failed("the backup")?
    };
    // The shell must outlive `head`: containerd closes the input of a command that has closed its output.
    let command = [
        "sh",
        "-c",
        r#"umask 077; rm -f "$1"; head -c "$0" >"$1" && test -s "$1""#,
        &size.to_string(),
        destination,
    ];
    tokio::try_join!(writer.host.feed(shell, &command, reader), reading).map(drop)
}

/// Chooses the program that restores. Images of 3.5 may lack etcdutl, and the etcdctl of 3.6 can't restore.
fn tool(spec: &Spec) -> &'static str {
    if etcd_version(spec) < Some(((3, 6), 0)) {
        "/usr/local/bin/etcdctl"
    } else {
        "/usr/local/bin/etcdutl"
    }
}

fn etcd_version(spec: &Spec) -> Option<((u64, u64), u64)> {
    Image::version_of(&spec.image(Component::Etcd))
        .map(|version| (version.minor(), version.patch()))
}

/// Checks that etcd's image can restore.
///
/// Not every image of 3.6 has etcdutl, which is best found out before anything stops.
pub async fn check_tool(writer: &Writer, spec: &Spec) -> Result {
    if tool(spec).ends_with("etcdutl") {
        let pod = helper_pod(
            spec,
            Component::Etcd,
            &[tool(spec).into(), "version".into()],
            Mount::Nothing,
        )?;
        helper::run(writer, &pod)
            .await
            .map_err(|error| Error::failed(error).fix("pass an --etcd-image that has etcdutl"))?;
    }
    Ok(())
}

fn restore_command(spec: &Spec, member: usize, snapshot: &str) -> Vec<String> {
    let name = Workload::etcd(member).id(&spec.instance).name;
    let url = spec.etcd_peer_url(member);
    let members = &spec.placement.members;
    let mut command = vec![
        tool(spec).into(),
        "snapshot".into(),
        "restore".into(),
        snapshot.into(),
    ];
    command.extend([
        format!("--data-dir={DATA_MOUNT}/{}", members[member].directory),
        format!("--name={name}"),
        format!("--initial-cluster={}", spec.etcd_peers().join(",")),
        format!("--initial-advertise-peer-urls={url}"),
        format!("--initial-cluster-token={}", members[0].directory),
    ]);
    if etcd_version(spec) >= Some(((3, 5), 10)) {
        // Agents outlive a restore. A revision beyond any that they have seen makes them list anew.
        command.extend([
            "--bump-revision=1000000000".into(),
            "--mark-compacted".into(),
        ]);
    }
    command
}

/// Removes the snapshot, and the folders that no member uses any more. It comes once the new data is seen to work.
pub async fn discard_old_data(writer: &Writer) -> Result {
    let live = writer.live().await?;
    let spec = live.require_record()?.spec()?;
    let mut command = vec!["find", DATA_MOUNT, "-mindepth", "1", "-maxdepth", "1"];
    command.extend(["(", "-name", "member-*", "-o", "-name", "snapshot*.db", ")"]);
    command.extend(
        spec.placement
            .members
            .iter()
            .flat_map(|member| ["!", "-name", &member.directory]),
    );
    command.extend(["-exec", "rm", "-rf", "{}", ";"]);
    let command = Vec::from_iter(command.into_iter().map(String::from));

    let cache = live.cache();
    let pods = live.etcd_members().flat_map(|member| cache.pods_of(member));
    let discarded =
        join_all(pods.map(|pod| helper::run_beside(writer, &spec, pod, &command))).await;
    if let Err(error) = Error::any(discarded) {
        writer
            .ui
            .warn(format!("the earlier data stays until a purge: {error}"));
    }
    Ok(())
}
