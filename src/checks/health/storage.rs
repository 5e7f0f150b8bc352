//! Is the data safe where it is, and is there room for more?

use crate::plan::Plan;
use futures::future::join_all;
use k8s_openapi::api::core::v1::Pod;
use serde_json::{Value, json};

use super::Examination;
use crate::component::Component;
use crate::config::quantity;
use crate::error::{Error, Result};
use crate::etcd::{self, Alarm, Etcd, MemberStatus};
use crate::kube::PodExt;
use crate::object::{Fields, Object};
use crate::spec::{Storage, Workload};
use crate::ui::text::size;

/// etcd keeps five files of 64 MB, and makes the next in advance.
const WRITE_AHEAD_LOG: u64 = 6 * 64_000_000;

impl Examination<'_> {
    pub(super) fn claims(&self) -> Result {
        let spec = &self.plan.spec;
        if !matches!(spec.placement.storage, Storage::Claim { .. }) || !spec.placement.has_data {
            return Ok(());
        }
        let members = spec.placement.joined_members();
        let fault = |index: &usize| {
            let id = spec.etcd_claim(*index);
            let cause = match self.objects.get(&id) {
                None => "is gone, and with it the data of an etcd member",
                Some(claim) if claim.is_terminating() => {
                    "is being deleted, and its data goes when its pod next ends"
                }
                Some(claim) if claim.text("/status/phase") == "Lost" => "has lost its volume",
                Some(_) => return None,
            };
            Some(Error::failed(cause).about(id))
        };
        let faults = Vec::from_iter(members.iter().filter_map(fault));
        let [backup, restore] =
            ["backup --to FILE", "restore --from FILE"].map(|each| spec.instance.command(each));
        let fix = match faults.len() * 2 < members.len() {
            true => format!(
                "{}, which fills a new one from the other members",
                self.repair()
            ),
            false if self.has_ready_etcd() => format!("run `{backup}` now, and then `{restore}`"),
            false => format!("run `{restore}` with the last backup"),
        };
        Error::all(faults).map_err(|error| error.fix(fix))
    }

    fn etcd_members(&self) -> Vec<&Object> {
        self.plan
            .manifests
            .workloads_of(|component| component == Component::Etcd)
    }

    pub(super) fn has_ready_etcd(&self) -> bool {
        self.etcd_members()
            .iter()
            .any(|member| self.cache.pods_of(member).any(Pod::is_ready))
    }

    /// The alarms of all members, and the state of one.
    async fn etcd_state(&self) -> Result<&(Vec<Alarm>, MemberStatus)> {
        let ask = async || {
            let Plan { spec, keys, .. } = self.plan;
            let Etcd(client) = Etcd::connect(&self.host.impatient(), spec, keys).await?;
            let (members, voters) = (self.etcd_members(), spec.placement.voters());
            let pods = voters
                .iter()
                .flat_map(|index| self.cache.pods_of(members[*index]));
            let etcd = Etcd(client.among(pods)).impatient();
            let answers = tokio::try_join!(etcd.alarms(), etcd.status());
            answers.map_err(|error| etcd.0.blocked_tunnel().unwrap_or(error))
        };
        self.etcd_state
            .get_or_init(ask)
            .await
            .as_ref()
            .map_err(Error::clone)
    }

    pub(super) async fn etcd(&self) -> Result {
        let (alarms, status) = self.etcd_state().await?;
        let fault = match alarms
            .iter()
            .find(|alarm| !alarm.is_about_space())
            .or(alarms.first())
        {
            Some(alarm) if alarm.is_about_space() => self
                .near_quota(status)
                .prefixed("has the alarm NOSPACE, and takes no write"),
            Some(alarm) => {
                let restore = self.plan.spec.instance.command("restore --from FILE");
                Error::failed(format!("has the alarm {}", alarm.alarm))
                    .fix(format!("run `{restore}` with the last backup"))
            }
            None => return Ok(()),
        };
        Err(fault.about("etcd").lasting())
    }

    fn near_quota(&self, status: &MemberStatus) -> Error {
        let (instance, quota) = (
            &self.plan.spec.instance,
            etcd::quota(self.etcd_members()[0]),
        );
        let advice = match status.bytes_in_use < quota / 2 {
            true => instance.command("etcd defrag"),
            false => etcd::larger_quota(instance, quota.max(status.bytes)),
        };
        let usage = format!(
            "it holds {} of its quota of {}",
            size(status.bytes),
            size(quota)
        );
        Error::failed(usage)
            .about("etcd")
            .fix(format!("run `{advice}`"))
    }

    pub(super) async fn room(&self) -> Result {
        let (_, status) = self.etcd_state().await?;
        let within_quota = status.bytes < etcd::quota(self.etcd_members()[0]) / 4 * 3;
        let members = self.plan.spec.placement.joined_members().into_iter();
        let volumes =
            join_all(members.map(|index| self.volume_has_room(index, status.bytes))).await;
        Error::any(
            [within_quota.ok_or_else(|| self.near_quota(status))]
                .into_iter()
                .chain(volumes),
        )
    }

    async fn volume_has_room(&self, index: usize, database: u64) -> Result {
        let spec = &self.plan.spec;
        let claim = self.objects.get(&spec.etcd_claim(index));
        let capacity = claim.and_then(|claim| quantity(claim.text("/status/capacity/storage")));
        let estimate =
            capacity.map(|capacity| (capacity as u64).saturating_sub(database + WRITE_AHEAD_LOG));
        let Some(free) = self.free_bytes(index).await.or(estimate) else {
            return Ok(());
        };
        // A restore needs room for two copies of the database.
        (free > 2 * database + WRITE_AHEAD_LOG / 2).ok_or_else(|| {
            Error::failed(format!(
                "has {} left on its volume, for a database of {}",
                size(free),
                size(database)
            ))
            .about(Workload::etcd(index).id(&spec.instance))
            .fix(match claim {
                Some(_) => format!(
                    "run `{}`",
                    spec.instance.command("init --set etcd.size=SIZE")
                ),
                None => "make room on its node".into(),
            })
        })
    }

    /// What the kubelet has measured, if the user may ask it.
    async fn free_bytes(&self, index: usize) -> Option<u64> {
        let spec = &self.plan.spec;
        let pod = self.cache.pods_of(self.etcd_members().get(index)?).next()?;
        let path = format!("/api/v1/nodes/{}/proxy/stats/summary", pod.node_name()?);
        let summary = self.host.polled().read(&path).await.ok()?;
        let claim = spec.etcd_claim(index);
        let is_ours = |volume: &&Value| {
            volume["pvcRef"] == json!({ "name": claim.name, "namespace": claim.namespace })
        };
        let mut volumes = summary
            .items("/pods")
            .iter()
            .flat_map(|pod| pod.items("/volume"));
        let measured = match spec.placement.storage {
            Storage::Claim { .. } => volumes.find(is_ours)?,
            _ => &summary["node"]["fs"],
        };
        measured["availableBytes"].as_u64()
    }
}
