//! A member's own API server, as the workstation reaches it.

use k8s_openapi::api::core::v1::ServiceAccount;
use serde_json::{Value, json};
use url::Url;

use super::Member;
use crate::checks::probes::data_id;
use crate::config::{MemberSettings, Mode};
use crate::error::{Error, Result};
use crate::kube::{Cluster, Meta, Server};
use crate::object::{Fields, Kind};
use crate::plan::{estimator_login, no_credential};
use crate::render::agent::deployment_id;
use crate::render::member::{CREDENTIALS, HUB, credential_ids};
use crate::spec::Spec;

pub struct Access {
    pub cluster: Cluster,
    pub server: Server,
    /// The UID of its kube-system namespace, by which Karmada tells clusters apart.
    pub id: String,
}

impl Access {
    pub async fn open(name: &str, settings: &MemberSettings) -> Result<Self> {
        let path = settings.kubeconfig.as_deref().ok_or_else(|| {
            Error::refused("needs its kubeconfig for this").fix(format!(
                "give it as --member-kubeconfig, or as members.{name}.kubeconfig"
            ))
        })?;
        let (cluster, server) = Cluster::member(path, settings.context.as_deref()).await?;
        let id = data_id(&cluster).await.map_err(Error::refusing)?;
        Ok(Self {
            cluster,
            server,
            id,
        })
    }

    /// Logs in with the token that Karmada has.
    pub async fn as_karmada(karmada: &Cluster, member: &Member) -> Result<Self> {
        let login = estimator_login(karmada, &member.name).await?;
        let login = login.ok_or_else(|| no_credential(&member.name))?;
        let cluster = Cluster::from_secret(&login).await?;
        let id = data_id(&cluster.impatient()).await?;
        let spec = member.spec();
        let secret = Kind::SECRET.id(
            spec["secretRef"]["namespace"].as_str(),
            spec.text("/secretRef/name"),
        );
        let server = Server {
            url: spec.text("/apiEndpoint").into(),
            trust: karmada
                .require(&secret)
                .await?
                .secret_text("caBundle")
                .unwrap_or_default(),
            is_unverified: spec["insecureSkipTLSVerification"] == true,
            proxy: spec["proxyURL"].as_str().map(Into::into),
        };
        Ok(Self {
            cluster,
            server,
            id,
        })
    }

    /// Refuses a cluster that is not the one of that name, or that has another.
    pub fn check_is(&self, name: &str, fleet: &[Member]) -> Result {
        for member in fleet {
            let known = member.spec()["id"].as_str();
            if member.name != name && known == Some(&self.id) {
                return Err(
                    Error::refused(format!("is a member already, as {}", member.name))
                        .fix("use that name, or remove that member first"),
                );
            }
            if member.name == name && known.is_some_and(|known| known != self.id) {
                return Err(
                    Error::refused("is another cluster than the one of this kubeconfig")
                        .fix("check the kubeconfig and its context, or choose another name"),
                );
            }
        }
        Ok(())
    }

    /// Refuses a cluster that has the accounts or the agent of another Karmada. The two would fight over it.
    pub async fn check_is_free(&self, spec: &Spec) -> Result {
        let agent = deployment_id();
        let (accounts, agent) = tokio::try_join!(
            self.cluster
                .list_as::<ServiceAccount>(Some(CREDENTIALS), &[]),
            self.cluster.get(&agent)
        )?;
        let accounts = accounts
            .iter()
            .filter(|account| account.name().starts_with("karmada-") && !account.is_terminating());
        let accounts = accounts.map(|account| (account.id(), account.label(HUB)));
        let mut found = accounts.chain(agent.iter().map(|agent| (agent.id(), agent.label(HUB))));
        match found.find(|(_, hub)| *hub != spec.placement.data_id.as_deref()) {
            Some((id, _)) => Err(Error::refused(format!(
                "is a member of another Karmada: it has the {id}"
            ))
            .fix("remove it from that one; if that one is gone, --skip-check membership")),
            None => Ok(()),
        }
    }

    /// The fields of a Cluster that say how Karmada gets to the member.
    /// A member keeps its address and proxy unless its settings change them: this kubeconfig may go another way.
    pub fn connection(
        &self,
        name: &str,
        settings: &MemberSettings,
        existing: Option<&Member>,
    ) -> Result<Value> {
        let live = existing.map_or(&Value::Null, Member::spec);
        let noted = existing
            .and_then(|member| member.note.as_ref())
            .map_or_default(|note| note.settings.clone());
        let keeps =
            |setting: &Option<String>| setting.is_none() && !live.text("/apiEndpoint").is_empty();
        let endpoint = match &settings.api_endpoint {
            Some(given) => given,
            None if keeps(&noted.api_endpoint) => live.text("/apiEndpoint"),
            None => &self.server.url,
        }
        .trim_end_matches('/');
        let proxy = match &settings.proxy_url {
            Some(given) => Some(given.as_str()),
            None if keeps(&noted.proxy_url) => live["proxyURL"].as_str(),
            None if self
                .server
                .proxy
                .as_ref()
                .is_some_and(|url| url.contains('@')) =>
            {
                return Err(Error::refused(
                    "has a proxy with a login, which its Cluster would show to every agent",
                )
                .fix("give one without as --proxy-url or proxyUrl"));
            }
            None => self.server.proxy.as_deref(),
        };
        let is_local = |url: Url| {
            matches!(
                url.host_str(),
                Some("localhost" | "127.0.0.1" | "0.0.0.0" | "[::1]")
            )
        };
        if settings.mode == Mode::Push
            && proxy.is_none()
            && Url::parse(endpoint).is_ok_and(is_local)
        {
            return Err(Error::refused(format!(
                "is at {endpoint}, which Karmada's pods can't reach"
            ))
            .fix("give its address as --api-endpoint or apiEndpoint, or use pull mode"));
        }
        let [secret, impersonator] =
            credential_ids(name).map(|id| json!({ "namespace": id.namespace, "name": id.name }));
        Ok(json!({
            "id": self.id,
            "apiEndpoint": endpoint,
            "proxyURL": proxy,
            // An agent sets this by its own connection, which always verifies.
            "insecureSkipTLSVerification": (self.server.is_unverified && settings.mode == Mode::Push).then_some(true),
            "secretRef": secret,
            "impersonatorSecretRef": impersonator,
        }))
    }
}
