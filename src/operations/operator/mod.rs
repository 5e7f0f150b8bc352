//! `operator install` and `upgrade`: karmada-operator without Helm, under the version lock.

pub mod apply;
pub mod delete;
mod guard;
pub mod instance;
mod pinning;
pub mod uninstall;

use futures::future::try_join_all;
use k8s_openapi::api::coordination::v1::Lease;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::lines;
use crate::checks::diagnosis::diagnose;
use crate::checks::preflight::owner;
use crate::checks::{pods, probes};
use crate::component::Component;
use crate::config::Overlay;
use crate::engine::{Consent, Operation, OperationPlan, Report, Writer};
use crate::error::{Context, Error, Result};
use crate::kube::{Change, Cluster, LeaseExt, Meta, Unmet, Wait, WorkloadCache};
use crate::object::{Fields, Id, Kind, Object};
use crate::plan::{LiveState, Session};
use crate::release::{Image, OperatorCrd, Release, Requested, Version, catalog, check_program};
use crate::render::DIGEST;
use crate::render::operator::{OPERATOR, objects};
use crate::sources::{GivenOperatorCrd, Sources};
use crate::ui::text::some_of;
use crate::users::Users;
use instance::Managed;

const RBAC: &str = "rbac.authorization.k8s.io/v1";
const FORMAT: i64 = 2;

/// What is stored with the operator.
#[derive(Clone, Serialize)]
pub struct Installation {
    format: i64,
    pub release: Release,
    values: Overlay,
}

pub struct Install {
    pub version: Option<String>,
    pub crd: Option<String>,

    pub values: Overlay,
    pub is_upgrade: bool,
}

/// There is one operator on a host, for it acts in every namespace. Its binding says where it runs.
pub async fn namespace(host: &Cluster) -> Result<Option<String>> {
    let binding = host
        .get(&Kind(RBAC, "ClusterRoleBinding").id(None, OPERATOR))
        .await?;
    Ok(binding.map(|binding| binding.text("/subjects/0/namespace").into()))
}

fn stored_id(namespace: &str) -> Id {
    Kind::CONFIG_MAP.id(Some(namespace), "karmada-operator-values")
}

pub async fn installation(host: &Cluster, namespace: &str) -> Result<Option<Installation>> {
    let Some(stored) = host.get(&stored_id(namespace)).await? else {
        return Ok(None);
    };
    let json: Value =
        serde_json::from_str(stored.text("/data/values.json")).or_failed(stored.id())?;
    (json.number("/format") <= FORMAT)
        .ok_or_else(|| Error::refused("is from a newer karmadm").about(stored.id()))?;
    let version = Option::<Version>::deserialize(&json["version"]).or_failed(stored.id())?;
    Ok(Some(Installation {
        format: FORMAT,
        release: catalog::stored(version.as_ref(), &json["release"])
            .map_err(|error| error.about(stored.id()))?,
        values: Overlay::deserialize(&json["values"]).or_failed(stored.id())?,
    }))
}

impl Operation for Install {
    const HAS_RECORD: bool = false;

    async fn plan<'a>(&'a self, session: &'a Session, _: &LiveState) -> Result<OperationPlan<'a>> {
        let (host, own) = (&session.host, &session.instance);
        let (installed, users) = tokio::try_join!(
            installation(host, &own.namespace),
            Users::required_in(host, &own.namespace)
        )?;
        let mut wanted = wanted(&session.sources, installed.as_ref(), self).await?;
        let given = self
            .crd
            .as_ref()
            .map_or(GivenOperatorCrd::Among(&[]), GivenOperatorCrd::Its);
        let installed_crd = host
            .get(&Kind::CRD.id(None, OperatorCrd::NAME))
            .await?
            .map(OperatorCrd::from_live);
        let crd = session
            .sources
            .operator_crd(&mut wanted.release, given, installed_crd)
            .await?;
        let release = wanted.release.clone();
        let version = &release.version;
        release.caveat().inspect(|caveat| session.ui.note(caveat));
        let objects = objects(
            own,
            version,
            &wanted.values.typed()?,
            &crd.0,
            users.unwrap_or(Users::USUAL),
        );
        let deployment = objects.last().expect("the Deployment is last");
        let live = try_join_all(
            objects
                .iter()
                .map(async |object| host.get(&object.id()).await),
        )
        .await?;
        let instances = Managed::all(host).await?;

        let image = deployment.pod_spec().text("/containers/0/image");
        let mut refusals = Vec::from_iter(
            check_program(
                &release,
                Component::ControllerManager,
                &Image::parse(image)?,
            )
            .err()
            .map(|error| error.about(image)),
        );
        let foreign = live.iter().flatten().filter(|object| !own.owns(object));
        refusals.extend(foreign.map(|object| {
            Error::refused(format!("exists, and belongs to {}", owner(object))).about(object.id())
        }));
        let is_other_version = installed
            .as_ref()
            .is_none_or(|installed| installed.release.version != *version);
        let (moving, staying): (Vec<_>, Vec<_>) = instances.into_iter().partition(|managed| {
            managed.is_paused() || managed.version().as_ref() != Some(version)
        });
        for managed in moving
            .iter()
            .chain(staying.iter().filter(|_| is_other_version))
        {
            let url = pinning::moved_url(&managed.0, &release);
            let crds = apply::check_crds(session, &url, &release).await;
            refusals.extend(managed.check_can_move(&release).and(crds).err());
        }
        Error::all(refusals)?;

        let changes = objects.iter().zip(&live).filter(|(wanted, live)| {
            live.as_ref()
                .is_none_or(|live| live.annotation(DIGEST) != wanted.annotation(DIGEST))
        });
        let changes: Vec<_> = changes
            .filter_map(|(wanted, live)| Change::between(live.as_ref(), wanted))
            .map(|change| Change::new(change.id, change.outcome))
            .collect();
        let overview = format!(
            "{}Instances that move to {version}: {}",
            lines(&changes),
            some_of(moving.iter().map(|managed| managed.instance()))
        );
        let data = json!({ "version": version, "namespace": own.namespace, "changes": changes });
        let question = "The operator restarts their components. Go on?";
        let ending = format!(
            "karmada-operator {version} leads.\nNext: karmadm operator apply -f karmada.yaml"
        );
        Ok(OperationPlan::new(Report::new(data, overview))
            .consent((!moving.is_empty()).then(|| Consent::Confirm(question.into())))
            .step(async move |writer: &Writer| {
                try_join_all(moving.iter().map(|managed| managed.pause(&writer.host))).await?;
                writer
                    .ui
                    .phase("operator", roll_out(writer, &wanted, &objects))
                    .await?;
                for managed in moving {
                    let name = managed.instance().to_string();
                    writer
                        .ui
                        .phase(&name, managed.move_to(writer, &release))
                        .await?;
                }
                // A run that was stopped may have moved them, and not seen them work.
                for managed in staying
                    .iter()
                    .filter(|managed| self.is_upgrade && managed.0["spec"]["suspend"] != true)
                {
                    let ready = managed.until_ready(writer, None).await?;
                    ready.open_to_agents(writer, &release).await?;
                }
                Ok(())
            })
            .ending(ending))
    }
}

async fn wanted(
    sources: &Sources,
    installed: Option<&Installation>,
    request: &Install,
) -> Result<Installation> {
    let requested: Option<Requested> = request.version.as_deref().map(str::parse).transpose()?;
    let running = installed.map(|installed| &installed.release);
    let stays = |running: &&Release| {
        requested
            .as_ref()
            .is_none_or(|requested| !request.is_upgrade && requested.admits(&running.version))
    };
    let version = match running.filter(stays) {
        Some(running) => running.version.clone(),
        None => sources.version(requested.as_ref()).await?,
    };
    let mut values = installed
        .map(|installed| installed.values.clone())
        .unwrap_or_default();
    match running.map(|running| &running.version) {
        None => (!request.is_upgrade).ok_or_else(|| {
            Error::refused("is not installed")
                .about(OPERATOR)
                .fix("use `karmadm operator install`")
        })?,
        Some(from) if *from == version => {}
        Some(from) => {
            let refusal = |fix: &str| {
                Error::refused(format!("is at {from}, and can't go to {version} this way"))
                    .about(OPERATOR)
                    .fix(fix)
            };
            request
                .is_upgrade
                .ok_or_else(|| refusal("use `karmadm operator upgrade`"))?;
            (*from < version && version.minor() <= (from.minor().0, from.minor().1 + 1))
                .ok_or_else(|| refusal("go up one minor at a time"))?;
            values.copy("operator.image.tag", &Overlay::default());
        }
    }
    Ok(Installation {
        format: FORMAT,
        release: sources.describe(&version, running).await?,
        values: values.with(&request.values),
    })
}

async fn roll_out(writer: &Writer, wanted: &Installation, objects: &[Object]) -> Result {
    let (host, own) = (&writer.host, &writer.instance);
    let text = serde_json::to_string_pretty(wanted).or_failed("the values")?;
    host.apply(&own.object(
        Kind::CONFIG_MAP,
        "values",
        json!({ "data": { "values.json": text } }),
    ))
    .await?;
    for object in objects {
        host.converge(object, host.get(&object.id()).await?.as_ref())
            .await?;
    }
    let budget = Kind::DISRUPTION_BUDGET.id(Some(&own.namespace), OPERATOR);
    if objects.iter().all(|object| object.id() != budget)
        && let Some(surplus) = host.get(&budget).await?.filter(|budget| own.owns(budget))
    {
        host.delete(&surplus).await?;
    }
    let deployment = objects.last().expect("the Deployment is last");
    let leads = async || {
        let cache = WorkloadCache::read(host, own).await?;
        let current: Vec<_> = pods::current(&cache, deployment).collect();
        let lease: Option<Lease> = host
            .get_as(&Kind::LEASE.id(Some(&own.namespace), OPERATOR))
            .await?;
        let holder = lease.as_ref().map(Lease::holding_pod);
        let leader = current.iter().find(|pod| Some(pod.name()) == holder);
        let troubled = current.iter().find_map(|pod| Some((pod, diagnose(pod)?)));
        if let Some((pod, diagnosis)) = troubled {
            return Err(diagnosis.verdict(host, pod).await);
        }
        match leader {
            Some(leader) if pods::rollout(&cache, deployment).is_ok() => {
                Ok(probes::version(host, leader, &wanted.release.version).await?)
            }
            _ => Err(Unmet::NotYet(
                Error::failed("has no leader").about(deployment.id()),
            )),
        }
    };
    Ok(Wait::up_to(writer.timeout).until(leads).await?)
}
