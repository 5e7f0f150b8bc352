//! Another installer's control plane, as the host had it.

use k8s_openapi::api::core::v1::{Pod, Secret, Service};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::contents::Contents;
use super::verbatim::Verbatim;
use crate::checks::guards::{flags, key_prefix};
use crate::checks::probes;
use crate::component::Component;
use crate::error::{Context, Result};
use crate::etcd::Etcd;
use crate::instance::Instance;
use crate::kube::{Cluster, LiveWorkload, Meta, PodExt, SecretExt, Tunnel};
use crate::object::{Fields, Id, Kind, Object, base64};
use crate::pki::{CERT, Ca, EXTERNAL_ETCD, KEY, Keys, TOKEN_KEY};
use crate::release::{Image, Version};
use crate::spec::API_PORT;

/// How the name of an estimator starts. That of its member follows.
pub const ESTIMATOR: &str = "karmada-scheduler-estimator-";

/// Kept in a Secret while an adoption lasts, so that it can be finished or undone.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Original {
    pub helm_release: Option<String>,
    /// Whether the operator made it, and the object that tells it to.
    #[serde(default)]
    pub is_operated: bool,
    pub karmada: Option<Object>,
    /// Its logins to etcd and to members, under the names that ours would have.
    #[serde(default)]
    pub logins: Keys,
    pub workloads: Vec<(Component, Verbatim<LiveWorkload>)>,
    pub service: Verbatim<Service>,
    pub certificates: Verbatim<Secret>,
    /// The other objects that have one of our names.
    pub namesakes: Vec<Object>,
    #[serde(default)]
    pub contents: Contents,
}

impl Original {
    pub fn workload(&self, wanted: Component) -> Option<&LiveWorkload> {
        self.workloads
            .iter()
            .find(|(component, _)| *component == wanted)
            .map(|(_, workload)| &**workload)
    }

    pub fn has_external_etcd(&self) -> bool {
        self.workload(Component::Etcd).is_none()
    }

    /// Whether its data is still there, and as it left it, after ours has run. Only then can it be started again.
    pub fn outlasts_ours(&self) -> bool {
        // The operator's pod must make way for ours, and nothing ties it to the node of a hostPath.
        let has_claims = |etcd: &Verbatim<LiveWorkload>| {
            !etcd.object.items("/spec/volumeClaimTemplates").is_empty()
        };
        let mut etcds = self
            .workloads
            .iter()
            .filter(|(component, _)| *component == Component::Etcd);
        etcds.any(|(_, etcd)| !self.is_operated || has_claims(etcd))
    }

    /// Each with the name of its member.
    pub fn estimators(&self) -> impl Iterator<Item = (&str, &LiveWorkload)> {
        let all = self.workloads.iter().map(|(_, workload)| &**workload);
        all.filter_map(|workload| Some((workload.name().strip_prefix(ESTIMATOR)?, workload)))
    }

    pub fn key_prefix(&self, server: Component) -> Option<String> {
        let (_, workload) = self
            .workloads
            .iter()
            .find(|(component, _)| *component == server)?;
        Some(key_prefix(&workload.object))
    }

    /// All but etcd.
    pub fn writers(&self) -> impl Iterator<Item = &Verbatim<LiveWorkload>> {
        self.workloads
            .iter()
            .filter(|(component, _)| *component != Component::Etcd)
            .map(|(_, workload)| workload)
    }

    pub fn tag(&self, component: Component) -> Option<String> {
        Image::parse(self.workload(component)?.image()?).ok()?.tag
    }

    pub fn pem(&self, stems: [&str; 2], extension: &str) -> String {
        let stem = stems[usize::from(self.helm_release.is_some())];
        self.certificates
            .text(&format!("{stem}.{extension}"))
            .into()
    }

    /// What members, kubeconfigs and tokens depend on. The admin's key also signs tokens there.
    pub fn lasting_keys(&self) -> Keys {
        let mut keys = self.logins.clone();
        if !self.has_external_etcd() {
            keys.remove(EXTERNAL_ETCD);
        }
        keys.set(
            Ca::Karmada.name(),
            CERT,
            self.pem(["ca", "server-ca"], "crt"),
        );
        keys.set(
            Ca::Karmada.name(),
            KEY,
            self.pem(["ca", "server-ca"], "key"),
        );
        keys.set(TOKEN_KEY, "sa.key", self.pem(["karmada"; 2], "key"));
        keys
    }

    /// Finds its version. It asks the controller manager, since the tag may be `latest`.
    pub async fn version(&self, host: &Cluster) -> Result<Option<Version>> {
        let Some(workload) = self.workload(Component::ControllerManager) else {
            return Ok(None);
        };
        let query = [("labelSelector", &*workload.selector())];
        let pods: Vec<Pod> = host.list_as(Some(workload.namespace()), &query).await?;
        let started = pods.iter().find(|pod| !pod.container_statuses().is_empty());
        let reported = match started {
            Some(pod) => probes::reported_version(host, pod).await.ok(),
            None => None,
        };
        Ok(reported
            .or(self.tag(Component::ControllerManager))
            .and_then(|tag| Version::of_tag(&tag)))
    }

    async fn tunnel(&self, host: &Cluster, component: Component, port: u16) -> Result<Tunnel> {
        let workload = self
            .workload(component)
            .expect("it was found when the installation was read");
        Tunnel::to_pods(
            host,
            workload.namespace(),
            workload.selector(),
            component,
            port,
            0,
        )
        .await
    }

    async fn client(&self, host: &Cluster, component: Component, port: u16) -> Result<Cluster> {
        let mut keys = self.lasting_keys();
        [("crt", CERT), ("key", KEY)]
            .iter()
            .for_each(|(extension, key)| {
                keys.set("login", key, self.pem(["karmada"; 2], extension))
            });
        self.tunnel(host, component, port).await?.into_client(
            &format!("the old {component}"),
            "localhost".into(),
            &keys,
            Ca::Karmada,
            "login",
        )
    }

    pub async fn karmada(&self, host: &Cluster) -> Result<Cluster> {
        self.client(host, Component::ApiServer, API_PORT).await
    }

    /// Connects to its etcd. karmadactl's serves its own loopback without TLS.
    pub async fn etcd(&self, host: &Cluster) -> Result<Etcd> {
        Ok(Etcd(match self.helm_release {
            _ if self.is_operated => {
                let tunnel = self.tunnel(host, Component::Etcd, 2379).await?;
                tunnel.into_client(
                    "the old etcd",
                    "localhost".into(),
                    &self.logins,
                    Ca::Etcd,
                    EXTERNAL_ETCD,
                )?
            }
            Some(_) => self.client(host, Component::Etcd, 2379).await?,
            None => self
                .tunnel(host, Component::Etcd, 2379)
                .await?
                .into_plain_client("the old etcd")?,
        }))
    }

    pub fn stored_id(instance: &Instance) -> Id {
        instance.id(Kind::SECRET, "adoption")
    }

    pub async fn saved(host: &Cluster, instance: &Instance) -> Result<Option<Self>> {
        let read = |saved: Secret| {
            serde_json::from_slice(saved.bytes("original.json")).or_failed(saved.id())
        };
        let saved = host.get_as(&Self::stored_id(instance)).await?;
        saved.map(read).transpose()
    }

    pub fn to_stored(&self, instance: &Instance) -> Object {
        Object::new(
            &Self::stored_id(instance),
            json!({ "data": { "original.json": base64(json!(self).to_string()) } }),
        )
    }
}

/// The flags of a workload's program, each as `--name=value`.
pub fn arguments(workload: &LiveWorkload) -> Vec<String> {
    let program = json!(workload.program());
    let flags = flags(&program).into_iter();
    flags
        .map(|(name, value)| format!("--{name}={value}"))
        .collect()
}
