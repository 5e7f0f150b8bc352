//! A control plane that karmada-operator manages.

use base64::prelude::{BASE64_STANDARD, Engine};
use futures::future::{join_all, try_join_all};
use k8s_openapi::api::apps::v1::Deployment;
use k8s_openapi::api::core::v1::{Pod, Secret};
use serde_json::{Value, json};

use super::pinning::{self, CRD_URL, VOLUME};
use crate::checks::cause::Cause;
use crate::checks::diagnosis::diagnose;
use crate::checks::{self, Check, Finding};
use crate::component::Component;
use crate::config::from_yaml;
use crate::engine::Writer;
use crate::error::{Context, Error, Exit, Result, Symptom};
use crate::instance::{INSTANCE, Instance, MANAGED_BY};
use crate::kube::{Cluster, LiveWorkload, Meta, SecretExt, Tunnel, Unmet, Wait, Writable};
use crate::object::{Fields, Kind, Object, to_yaml};
use crate::pki::{CERT, Ca, KEY, Keys, TRUST};
use crate::render::access::registration_roles;
use crate::spec::API_PORT;

use crate::release::{Image, Release, Version, catalog};

pub const KARMADA: Kind = Kind("operator.karmada.io/v1alpha1", "Karmada");
/// Marks an instance that karmadm has suspended, and must resume.
const PAUSED: &str = "karmadm/paused";

pub struct Managed(pub Object);

impl Managed {
    /// None where the operator's CRD isn't installed.
    pub async fn all(host: &Cluster) -> Result<Vec<Self>> {
        match host.list(&KARMADA.all(None), &[]).await {
            Err(error) if error.has(Symptom::NotFound) => Ok(Vec::new()),
            listed => Ok(listed?.into_iter().map(Self).collect()),
        }
    }

    pub fn instance(&self) -> Instance {
        Instance {
            name: self.0.name().into(),
            namespace: self.0.text("/metadata/namespace").into(),
        }
    }

    pub fn version(&self) -> Option<Version> {
        Version::of_tag(pinning::tag(&self.0, Component::ControllerManager)?)
    }

    pub fn is_paused(&self) -> bool {
        self.0.annotation(PAUSED).is_some()
    }

    /// The cluster that its pods run on.
    pub async fn site(&self, host: &Cluster) -> Result<Cluster> {
        let reference = self.0.at("/spec/hostCluster/secretRef");
        let Some(name) = reference["name"].as_str().filter(|name| !name.is_empty()) else {
            return Ok(host.clone());
        };
        let secret: Secret = host
            .require_as(&Kind::SECRET.id(Some(reference.text("/namespace")), name))
            .await?;
        Cluster::from_secret(secret.text("kubeconfig"))
            .await
            .map_err(|error| error.about(secret.id()))
    }

    pub async fn kubeconfig(&self, host: &Cluster) -> Result<Value> {
        let reference = self.0.at("/status/secretRef");
        (!reference.is_null())
            .ok_or_else(|| Error::failed("has no kubeconfig yet").about(self.0.id()))?;
        let secret: Secret = host
            .require_as(
                &Kind::SECRET.id(Some(reference.text("/namespace")), reference.text("/name")),
            )
            .await?;
        from_yaml(secret.text("karmada.config"))
            .map_err(|error| error.exit(Exit::Failed).about(secret.id()))
    }

    /// Gives it what `karmadactl register` needs, which the operator leaves out.
    pub async fn open_to_agents(&self, writer: &Writer, release: &Release) -> Result {
        let config = self.kubeconfig(&writer.host).await?;
        let karmada = self
            .connect(&writer.host, &config)
            .await?
            .writable(writer.permit());
        let cluster = config.at("/clusters/0/cluster");
        let info = json!({ "apiVersion": "v1", "kind": "Config", "clusters": [{ "name": "", "cluster": cluster }] });
        let id = Kind::CONFIG_MAP.id(Some("kube-public"), "cluster-info");
        let mut objects = registration_roles(release);
        objects.push(Object::new(
            &id,
            json!({ "data": { "kubeconfig": to_yaml(&info) } }),
        ));
        let applied =
            async || Ok(try_join_all(objects.iter().map(|object| karmada.apply(object))).await?);
        Ok(Wait::up_to(writer.timeout).until(applied).await.map(drop)?)
    }

    /// Its API server, through a tunnel and with the login in `config`.
    async fn connect(&self, host: &Cluster, config: &Value) -> Result<Cluster> {
        let Instance { name, namespace } = self.instance();
        let mut keys = Keys::default();
        let fields = [
            (TRUST, "/clusters/0/cluster/certificate-authority-data"),
            (CERT, "/users/0/user/client-certificate-data"),
            (KEY, "/users/0/user/client-key-data"),
        ];
        for (key, field) in fields {
            let pem = BASE64_STANDARD
                .decode(config.text(field))
                .or_failed(self.0.id())?;
            keys.set("login", key, String::from_utf8_lossy(&pem));
        }
        let selector = format!("{INSTANCE}={name},app.kubernetes.io/name=karmada-apiserver");
        let tunnel = Tunnel::to_pods(
            &self.site(host).await?,
            &namespace,
            selector,
            Component::ApiServer,
            API_PORT,
            0,
        )
        .await?;
        tunnel.into_client(
            "Karmada's API server",
            "localhost".into(),
            &keys,
            Ca::Karmada,
            "login",
        )
    }

    fn check_storage(&self) -> Result {
        let is_durable = ["hostPath", "volumeClaim"]
            .iter()
            .any(|kind| !self.0.at(VOLUME)[kind].is_null());
        (is_durable || !pinning::components(&self.0).any(|component| component == Component::Etcd))
            .ok_or_else(|| {
                Error::refused(
                    "keeps its data in emptyDir, and loses it whenever an operator restarts etcd",
                )
                .about(self.0.id())
                .fix("save its objects, and make it anew with `karmadm operator apply`")
            })
    }

    pub fn check_can_move(&self, release: &Release) -> Result {
        let is_ahead = self
            .version()
            .is_some_and(|version| version > release.version);
        let is_suspended = self.0["spec"]["suspend"] == true && !self.is_paused();
        Error::any([
            self.check_storage(),
            (!is_ahead).ok_or_else(|| {
                Error::refused(format!("is newer than {}", release.version)).about(self.0.id())
            }),
            (!is_suspended).ok_or_else(|| {
                Error::refused("is suspended, so it would stay behind")
                    .about(self.0.id())
                    .fix("resume it")
            }),
        ])
    }

    /// Suspends it until `move_to`. A new operator would otherwise put its CRDs under the old images.
    pub async fn pause(&self, host: &Writable) -> Result {
        host.patch(
            &self.0.id(),
            &json!({ "metadata": { "annotations": { PAUSED: "true" } }, "spec": { "suspend": true } }),
        )
        .await
        .map(drop)
    }

    /// Moves images and CRDs in the one write that also resumes it.
    pub async fn move_to(&self, writer: &Writer, release: &Release) -> Result {
        let mut patch = Object(json!({ "spec": {} }));
        pinning::put(
            &mut patch,
            CRD_URL,
            json!(pinning::moved_url(&self.0, release)),
        );
        for component in pinning::components(&self.0).filter(|component| component.is_karmada()) {
            pinning::put(
                &mut patch,
                &format!("{}/imageTag", pinning::place(component)),
                json!(release.version),
            );
        }
        patch["metadata"]["annotations"][PAUSED] = Value::Null;
        patch["spec"]["suspend"] = Value::Null;
        writer.host.patch(&self.0.id(), &patch).await?;
        let ready = self
            .until_ready(writer, Some(self.0.condition("Ready")))
            .await?;
        ready.open_to_agents(writer, release).await
    }

    /// Waits until the operator reports it ready.
    ///
    /// `stale` is the condition from before a change. The operator doesn't say which generation it has seen.
    pub async fn until_ready(&self, writer: &Writer, stale: Option<&Value>) -> Result<Managed> {
        let site = self.site(&writer.host).await?;
        let is_ready = async || {
            let gone = || Unmet::Never(Error::failed("does not exist").about(self.0.id()));
            let live = Managed(writer.host.get(&self.0.id()).await?.ok_or_else(gone)?);
            let is_seen = (Some(live.0.condition("Ready")) != stale).ok_or_else(|| {
                Error::failed("the operator has not taken it up").about(live.0.id())
            });
            match Error::any([
                live.rollouts(&site, Some(writer)).await,
                is_seen,
                live.ready(),
            ]) {
                Ok(()) => Ok(live),
                Err(error) if error.has(Symptom::NoImage) => Err(Unmet::Never(error)),
                Err(error) => Err(error.into()),
            }
        };
        Ok(Wait::up_to(writer.timeout).until(is_ready).await?)
    }

    fn ready(&self) -> Result {
        self.0.has_condition("Ready").ok_or_else(|| {
            let said = self.0.condition("Ready")["message"]
                .as_str()
                .unwrap_or("the operator has said nothing");
            Error::failed(format!("is not ready: {said}"))
                .about(self.0.id())
                .fix("the operator's log tells more")
        })
    }

    /// Passes when each Deployment has rolled out. With `helping`, it also frees one that is in its own way.
    async fn rollouts(&self, site: &Cluster, helping: Option<&Writer>) -> Result {
        let Instance { name, namespace } = self.instance();
        let own = [("labelSelector", &*format!("{INSTANCE}={name}"))];
        let managed = format!("{INSTANCE}={name},{MANAGED_BY}=karmada-operator");
        let managed = [("labelSelector", &*managed)];
        let (deployments, pods) = tokio::try_join!(
            site.list_as::<Deployment>(Some(&namespace), &managed),
            site.list_as::<Pod>(Some(&namespace), &own),
        )?;
        let deployments = Vec::from_iter(deployments.into_iter().map(LiveWorkload::from));
        let troubled = pods.iter().filter_map(|pod| Some((pod, diagnose(pod)?)));
        let faults = troubled.map(async |(pod, diagnosis)| {
            let fault = diagnosis.explain(site, pod).await;
            let owns =
                |owner: &&LiveWorkload| pod.name().starts_with(&format!("{}-", owner.name()));
            if let Some(writer) = helping
                && fault.cause == Cause::AntiAffinity
                && let Some(owner) = deployments.iter().find(owns)
                && owner.counts().all > owner.replicas()
            {
                end_old_pod_first(writer, site, owner).await?;
            }
            Err(fault.error)
        });
        let faults = join_all(faults).await;
        Error::any(faults.into_iter().chain(deployments.iter().map(rollout)))
    }

    async fn version_lock(&self, host: &Cluster) -> Result {
        let namespace = super::namespace(host)
            .await?
            .unwrap_or(self.instance().namespace);
        let operator = Kind::DEPLOYMENT.id(Some(&namespace), "karmada-operator");
        let operator: Option<LiveWorkload> = host.get_as(&operator).await?;
        let version = operator.and_then(|operator| Image::version_of(operator.image()?));
        let version = version.ok_or_else(|| {
            Error::failed("its operator can't be found, or has no version in its tag")
                .about(self.0.id())
        })?;
        // A mirror's address may have any number in it.
        let url = self.0.text(CRD_URL);
        let crds = pinning::version_in(url).filter(|crds| {
            crds.minor() != version.minor() && url.ends_with(&format!("/{crds}/crds.tar.gz"))
        });
        let crds = crds.map(|crds| {
            Err(Error::failed(format!(
                "has the CRDs of {crds} under an operator of {version}"
            ))
            .about(self.0.id()))
        });
        Error::any(
            [pinning::check_tags(&self.0, &catalog::nearest(&version)?)]
                .into_iter()
                .chain(crds),
        )
    }

    pub async fn examine(&self, host: &Cluster) -> Vec<Finding> {
        let all = vec![
            Check::new("ready", "the operator reports it ready", async {
                self.ready()
            }),
            Check::new("rollouts", "every component has its pods", async {
                self.rollouts(&self.site(host).await?, None).await
            }),
            Check::new(
                "version-lock",
                "images, CRDs and operator are of one release",
                self.version_lock(host),
            ),
            Check::new("storage", "etcd's data outlives its pod", async {
                self.check_storage()
            })
            .warning(),
        ];
        checks::run(all, &[]).await
    }
}

fn rollout(deployment: &LiveWorkload) -> Result {
    let counts = deployment.counts();
    let is_complete = [counts.all, counts.updated, counts.ready] == [deployment.replicas(); 3];
    (deployment.is_observed() && is_complete)
        .ok_or_else(|| Error::failed("is still rolling out").about(deployment.id()))
}

/// Lets a rollout replace pods one by one. Its new pod waits for the node that its old one is on.
async fn end_old_pod_first(writer: &Writer, site: &Cluster, deployment: &LiveWorkload) -> Result {
    let id = deployment.id();
    writer.ui.warn(format!(
        "{id} has no second node, so its old pod ends first"
    ));
    let one_by_one = json!({ "maxSurge": 0, "maxUnavailable": 1 });
    let patch = json!({ "spec": { "strategy": { "rollingUpdate": one_by_one } } });
    site.writable(writer.permit())
        .patch(&id, &patch)
        .await
        .map(drop)
}
