//! Does the endpoint lead to Karmada? That this workstation can't reach it doesn't make it broken.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use k8s_openapi::api::core::v1::Service;
use rustls::pki_types::ServerName;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::TlsConnector;

use super::Examination;
use crate::config::ServiceType;
use crate::error::{Error, Result, root_cause};
use crate::kube::{Meta, NodeExt, ServiceExt, trusting};
use crate::object::Kind;
use crate::pki::{Ca, Keys};
use crate::plan::read_nodes;
use crate::spec::{Hold, Spec};

/// An endpoint that drops packets must not hold `status` up.
const CONNECT_WITHIN: Duration = Duration::from_millis(500);
/// For where silence would be a verdict.
const PATIENTLY: Duration = Duration::from_secs(4);

/// Who is at the endpoint, as seen from this workstation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Karmada,
    /// A server without the instance's certificate, and what TLS makes of it.
    Stranger(String),
    Nobody,
}

/// A Service's name means nothing outside the host, and a held instance lets nobody in.
pub fn is_public(spec: &Spec) -> bool {
    let is_inside = spec
        .endpoint_address()
        .is_none_or(|(host, _)| host.ends_with(".svc"));
    !is_inside && spec.placement.hold != Some(Hold::ControllersAndAgents)
}

pub async fn dial(spec: &Spec, keys: &Keys) -> Answer {
    dial_within(spec, keys, CONNECT_WITHIN).await
}

async fn dial_within(spec: &Spec, keys: &Keys, limit: Duration) -> Answer {
    let answer = async {
        let (host, port) = spec.endpoint_address().filter(|_| is_public(spec))?;
        let connection = timeout(limit, TcpStream::connect((host.as_str(), port)))
            .await
            .ok()?
            .ok()?;
        let tls = Arc::new(trusting(&keys.trust(Ca::Karmada)).with_no_client_auth());
        let handshake =
            TlsConnector::from(tls).connect(ServerName::try_from(host).ok()?, connection);
        Some(match timeout(PATIENTLY, handshake).await.ok()? {
            Ok(_) => Answer::Karmada,
            Err(error) => Answer::Stranger(root_cause(&error)),
        })
    };
    answer.await.unwrap_or(Answer::Nobody)
}

impl Examination<'_> {
    pub async fn answer(&self) -> &Answer {
        self.answer
            .get_or_init(|| dial(&self.plan.spec, &self.plan.keys))
            .await
    }

    /// Asks the host whether it has the address. What stands in front of the host is beyond its knowledge.
    pub(super) async fn endpoint(&self) -> Result {
        let spec = &self.plan.spec;
        let access = &spec.settings.access;
        let Some(address) = spec.address().filter(|_| access.endpoint.is_none()) else {
            return Ok(());
        };
        if *self.answer().await == Answer::Karmada {
            return Ok(());
        }
        let verdict = match access.service_type {
            ServiceType::LoadBalancer if access.address.is_none() => {
                self.balancer_has(address).await
            }
            ServiceType::NodePort if address.parse::<IpAddr>().is_ok() => {
                self.a_node_has(address).await
            }
            _ => Ok(()),
        };
        verdict.map_err(|error| error.about(format!("the endpoint {}", spec.endpoint())))
    }

    async fn balancer_has(&self, address: &str) -> Result {
        let id = self.plan.spec.instance.id(Kind::SERVICE, "apiserver");
        let found = self
            .host
            .require_as::<Service>(&id)
            .await?
            .balancer_address();
        (found.as_deref() == Some(address)).ok_or_else(|| {
            Error::failed(format!(
                "is not the load balancer's address, which is {}",
                found.as_deref().unwrap_or("none")
            ))
        })
    }

    async fn a_node_has(&self, address: &str) -> Result {
        let (spec, nodes) = (&self.plan.spec, read_nodes(self.host).await?);
        let init = |flags: &str| spec.instance.command(&format!("init {flags}"));
        let fault = match nodes.with_address(address) {
            Some(node) if node.is_ready() => return Ok(()),
            Some(node) => {
                let other = nodes.lasting_address().unwrap_or_default();
                Error::failed(format!(
                    "is on the node {}, which is not ready",
                    node.name()
                ))
                .fix(format!(
                    "bring the node back, or run `{}`",
                    init(&format!("--set access.address={other}"))
                ))
            }
            None if spec.settings.access.address.is_none() => {
                Error::failed("has an address that no node has any more")
            }
            None => {
                Error::failed("has an address that no node has, and doesn't answer").fix(format!(
                    "run `{}` for a node's; if it is that of a NAT or a load balancer, run `{}`",
                    init("--set access.address=null"),
                    init(&format!("--endpoint {}", spec.endpoint()))
                ))
            }
        };
        // A node doesn't list an address that is translated to its own.
        (dial_within(spec, &self.plan.keys, PATIENTLY).await == Answer::Karmada).ok_or(fault)
    }

    pub(super) async fn reach(&self) -> Result {
        let spec = &self.plan.spec;
        let cause = match self.answer().await {
            Answer::Karmada => return Ok(()),
            Answer::Stranger(why) => {
                format!("leads from this workstation to a server that is not Karmada's ({why})")
            }
            Answer::Nobody => "is not reachable from this workstation".into(),
        };
        Err(Error::failed(cause)
            .about(format!("the endpoint {}", spec.endpoint()))
            .fix(format!(
                "`{}` opens a tunnel",
                spec.instance.command("connect")
            )))
    }
}
