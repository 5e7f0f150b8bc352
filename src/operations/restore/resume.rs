//! `restore --resume`: lets a restored control plane act on its members, unless its original is seen to run.

use std::collections::BTreeMap;
use std::time::Duration;

use futures::future::join_all;
use k8s_openapi::api::coordination::v1::Lease;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::MicroTime;
use serde_json::json;

use crate::engine::{Consent, Operation, OperationPlan, Report, Vetted};
use crate::error::{Error, Result};
use crate::kube::{Cluster, Meta, Unmet, Wait};
use crate::operations::ending;
use crate::plan::{Given, LiveState, Purpose, Session};
use crate::record::{Goal, Record, State};
use crate::spec::Original;

/// A leader renews its Lease every two seconds, at the slowest.
const UNTIL_RENEWED: Duration = Duration::from_secs(3);
const WAY_OUT: &str = "turn the original off first; --skip-check original goes on anyway";

pub struct Resume(pub Given);

impl Operation for Resume {
    fn can_follow(&self, record: &Record) -> bool {
        record.goal() == Some(&Goal::RotateCa)
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let record = live.require_installed()?;
        let hold = record.placement.hold;
        if hold.is_some() && !session.skips("original") {
            let (here, elsewhere) = tokio::join!(
                none_on_host(session, record),
                none_at_endpoint(live, record.placement.original.as_ref())
            );
            here.and(elsewhere)?;
        }
        let vetted = Vetted::given(session, live, &self.0, Purpose::Resume).await?;
        let overview = Report::new(
            json!({ "held": hold }),
            "The controllers and any maintenance start, and agents are let in.\n\
             The members get the workloads as the backup has them. Any that came later keep running, unknown to Karmada.",
        );
        let question = match record.placement.original {
            Some(_) => "Two control planes would fight over the members. Is the original off?",
            None => "Go on?",
        };
        Ok(OperationPlan::new(overview)
            .consent(hold.map(|_| Consent::Confirm(question.into())))
            .converge(vetted)
            .report(ending::with_login(
                &self.0,
                "Karmada works, and is in charge of its members.".into(),
            )))
    }
}

/// Refuses while another instance on this host runs on the same data.
async fn none_on_host(session: &Session, own: &Record) -> Result {
    let host = &session.host;
    let others = Record::instances_on(host, None).await.unwrap_or_default();
    let verdicts = others
        .keys()
        .filter(|other| **other != own.instance)
        .map(async |other| {
            let stored = host.get(&Record::object_id(other)).await.ok().flatten();
            let is_rival = stored
                .and_then(|stored| Record::from_object(&stored).ok())
                .is_some_and(|record| {
                    // An original that was restored in place is held too, and is about to be resumed.
                    let is_in_charge =
                        record.placement.hold.is_none() || record.placement.original.is_none();
                    record.placement.data_id == own.placement.data_id
                        && is_in_charge
                        && record.state != State::Uninstalled
                });
            (!is_rival).ok_or_else(|| {
                Error::refused("runs on this host, with the same members")
                    .about(other)
                    .fix(format!("run `{}` first", other.exact_command("uninstall")))
            })
        });
    Error::any(join_all(verdicts).await)
}

/// Refuses while a controller or an agent renews its Lease at the original's endpoint.
/// That may lead to the held copy by now, where none does.
async fn none_at_endpoint(live: &LiveState, original: Option<&Original>) -> Result {
    let Some(Original { endpoint, .. }) = original else {
        return Ok(());
    };
    let karmada = Cluster::karmada_at(endpoint, &live.keys)?.impatient();
    let Ok(before) = renewals(&karmada).await else {
        return Ok(());
    };
    let renewed = async || {
        let now = renewals(&karmada).await.map_err(Unmet::Never)?;
        let renewed = now
            .into_iter()
            .find(|(name, time)| before.get(name) != Some(time));
        renewed.ok_or_else(|| Unmet::NotYet(Error::failed("no Lease is renewed")))
    };
    match Wait::up_to(UNTIL_RENEWED)
        .every(Duration::from_millis(500))
        .until(renewed)
        .await
    {
        Ok((name, _)) => Err(
            Error::refused(format!("still runs: {name} is being renewed"))
                .about(format!("the original at {endpoint}"))
                .fix(WAY_OUT),
        ),
        Err(_) => Ok(()),
    }
}

/// When each Lease was last renewed, leaving out those of Kubernetes' own programs.
async fn renewals(karmada: &Cluster) -> Result<BTreeMap<String, Option<MicroTime>>> {
    let leases: Vec<Lease> = karmada
        .list_as(
            None,
            &[("fieldSelector", "metadata.namespace!=kube-system")],
        )
        .await?;
    let renewal = |lease: Lease| {
        (
            lease.id().to_string(),
            lease.spec.and_then(|spec| spec.renew_time),
        )
    };
    Ok(leases.into_iter().map(renewal).collect())
}
