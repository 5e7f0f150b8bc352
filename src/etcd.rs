//! The instance's own etcd, through its JSON gateway.

use std::io;

use base64::prelude::{BASE64_STANDARD, Engine};
use futures::{Stream, StreamExt, TryStreamExt};

use http_body_util::BodyExt;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio_util::codec::{FramedRead, LinesCodec};
use tokio_util::io::StreamReader;

use crate::component::Component;
use crate::engine::Permit;
use crate::error::{Context, Error, Result, Symptom};
use crate::instance::{Instance, WORKLOAD};
use crate::kube::{Cluster, Tunnel};
use crate::object::{Fields, Object, base64};
use crate::pki::{CERT, Ca, Keys};
use crate::spec::{ETCD_PORT, Spec, Workload};

pub const USUAL_QUOTA: u64 = 2 << 30;
const LOGIN: &str = "apiserver-etcd-client-cert";

pub struct Etcd(pub Cluster);

#[derive(Deserialize)]
pub struct Peer {
    #[serde(rename = "ID")]
    pub id: String,
    #[serde(rename = "peerURLs")]
    pub peer_urls: Vec<String>,
    #[serde(rename = "isLearner", default)]
    pub is_learner: bool,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MemberStatus {
    pub id: String,
    pub version: String,
    #[serde(rename = "leader")]
    pub is_leader: bool,
    pub revision: u64,
    /// The size of its file, which is what counts against the quota.
    pub bytes: u64,
    pub bytes_in_use: u64,
}

impl MemberStatus {
    /// Whether the room that a defragmentation frees is worth its pause.
    pub fn is_worth_defragmenting(&self, quota: u64) -> bool {
        let free = self.bytes.saturating_sub(self.bytes_in_use);
        let is_tight = self.bytes > quota / 2;
        free > quota / 20 && (is_tight || free > self.bytes / 2)
    }
}

#[derive(Deserialize)]
pub struct Alarm {
    #[serde(rename = "memberID")]
    pub member: String,
    pub alarm: String,
}

impl Alarm {
    pub fn is_about_space(&self) -> bool {
        self.alarm == "NOSPACE"
    }
}

/// How large a member's workload lets the database grow.
pub fn quota(member: &Object) -> u64 {
    let given = member
        .flag("quota-backend-bytes")
        .and_then(|bytes| bytes.parse().ok());
    given.filter(|bytes| *bytes > 0).unwrap_or(USUAL_QUOTA)
}

/// The command that gives etcd twice this much room.
pub fn larger_quota(instance: &Instance, bytes: u64) -> String {
    instance.command(&format!(
        "init --set components.etcd.extraArgs.quota-backend-bytes={}",
        bytes * 2
    ))
}

/// A piece of a snapshot, and how many bytes of the database follow it.
pub struct Chunk {
    pub bytes: Vec<u8>,
    pub remaining: u64,
}

impl Etcd {
    /// Connects to a member that has a vote, a ready one if there is one.
    pub async fn connect(host: &Cluster, spec: &Spec, keys: &Keys) -> Result<Self> {
        Self::connect_to(host, spec, keys, &spec.placement.voters()).await
    }

    pub async fn connect_to(
        host: &Cluster,
        spec: &Spec,
        keys: &Keys,
        members: &[usize],
    ) -> Result<Self> {
        let instance = &spec.instance;
        let names = Vec::from_iter(members.iter().map(|index| Workload::etcd(*index).suffix));
        let selector = format!(
            "{},{WORKLOAD} in ({})",
            instance.selector(),
            names.join(",")
        );

        let key = format!(
            "{instance} {selector} {}{}",
            keys.trust(Ca::Etcd),
            keys.get(LOGIN, CERT)
        );
        let open = async {
            let tunnel = Tunnel::to_pods(
                host,
                &instance.namespace,
                selector,
                Component::Etcd,
                ETCD_PORT,
                0,
            )
            .await?;
            tunnel.into_client("etcd", instance.host_name("etcd"), keys, Ca::Etcd, LOGIN)
        };
        host.shared(key, open).await.map(Self)
    }

    pub fn impatient(&self) -> Self {
        Self(self.0.impatient())
    }

    /// Answers only with a quorum.
    pub async fn members(&self) -> Result<Vec<Peer>> {
        let mut answer = self
            .0
            .query("/v3/cluster/member/list", &json!({ "linearizable": true }))
            .await?;
        serde_json::from_value(answer["members"].take()).or_failed("etcd's members")
    }

    async fn change(&self, permit: &Permit, path: &str, body: Value) -> Result {
        self.0.writable(permit).post(path, &body).await.map(drop)
    }

    pub async fn add_learner(&self, permit: &Permit, peer_url: &str) -> Result {
        let learner = json!({ "peerURLs": [peer_url], "isLearner": true });
        self.change(permit, "/v3/cluster/member/add", learner).await
    }

    /// etcd refuses until the learner has caught up.
    pub async fn promote(&self, permit: &Permit, id: &str) -> Result {
        self.change(permit, "/v3/cluster/member/promote", json!({ "ID": id }))
            .await
    }

    /// etcd refuses where the others would have no quorum.
    pub async fn remove(&self, permit: &Permit, id: &str) -> Result {
        self.change(permit, "/v3/cluster/member/remove", json!({ "ID": id }))
            .await
    }

    pub async fn alarms(&self) -> Result<Vec<Alarm>> {
        let answer = self
            .0
            .query("/v3/maintenance/alarm", &json!({ "action": "GET" }))
            .await?;
        serde_json::from_value(answer.items("/alarms").into()).or_failed("etcd's alarms")
    }

    pub async fn disarm(&self, permit: &Permit, Alarm { member, alarm }: &Alarm) -> Result {
        let request = json!({ "action": "DEACTIVATE", "memberID": member, "alarm": alarm });
        self.change(permit, "/v3/maintenance/alarm", request).await
    }

    /// Reads one key. An absent one reads as empty.
    pub async fn value(&self, key: &str) -> Result<Vec<u8>> {
        let answer = self
            .0
            .query("/v3/kv/range", &json!({ "key": base64(key) }))
            .await?;
        BASE64_STANDARD
            .decode(answer.text("/kvs/0/value"))
            .or_failed(key)
    }

    /// The state of the member that answers.
    pub async fn status(&self) -> Result<MemberStatus> {
        let answer = self.0.query("/v3/maintenance/status", &json!({})).await?;
        // The gateway writes each 64-bit number as text.
        let number = |field| answer.text(field).parse::<u64>().or_failed("etcd's status");
        Ok(MemberStatus {
            id: answer.text("/header/member_id").into(),
            version: answer.text("/version").into(),
            is_leader: answer["leader"] == answer["header"]["member_id"],
            revision: number("/header/revision")?,
            bytes: number("/dbSize")?,
            bytes_in_use: number("/dbSizeInUse")?,
        })
    }

    /// Drops the history before `revision`. A full etcd refuses the write with which kube-apiserver would start that.
    pub async fn compact(&self, permit: &Permit, revision: u64) -> Result {
        let request = json!({ "revision": revision.to_string(), "physical": true });
        self.change(permit, "/v3/kv/compaction", request).await
    }

    /// The member answers nothing else meanwhile.
    pub async fn defragment(&self, permit: &Permit) -> Result {
        self.change(permit, "/v3/maintenance/defragment", json!({}))
            .await
    }

    /// The database, and then its SHA-256.
    pub async fn snapshot(&self) -> Result<impl Stream<Item = Result<Chunk>> + use<>> {
        let response = self
            .0
            .stream("/v3/maintenance/snapshot", &json!({}))
            .await?;
        let body = StreamReader::new(
            response
                .into_body()
                .into_data_stream()
                .map_err(io::Error::other),
        );
        Ok(
            FramedRead::new(body, LinesCodec::new_with_max_length(1 << 22)).map(|line| {
                let message = line
                    .or_failed("etcd's snapshot")
                    .and_then(|line| serde_json::from_str(&line).or_failed("etcd's snapshot"));
                let message: Value = message.map_err(|error| error.with(Symptom::Broken))?;
                message["result"]
                    .is_object()
                    .ok_or_else(|| Error::failed(&message).about("etcd's snapshot"))?;
                let bytes = BASE64_STANDARD
                    .decode(message.text("/result/blob"))
                    .or_failed("etcd's snapshot")?;
                Ok(Chunk {
                    bytes,
                    remaining: message.text("/result/remaining_bytes").parse().unwrap_or(0),
                })
            }),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn defragmenting_pays_for_much_waste_or_a_tight_quota() {
        for (bytes, bytes_in_use, pays) in [
            (60, 5, false),
            (400, 300, false),
            (400, 100, true),
            (1500, 1300, true),
            (1900, 1880, false),
        ] {
            let status = MemberStatus {
                id: String::new(),
                version: String::new(),
                is_leader: true,
                revision: 1,
                bytes,
                bytes_in_use,
            };
            assert_eq!(
                status.is_worth_defragmenting(2000),
                pays,
                "{bytes_in_use} of {bytes}"
            );
        }
    }
}
