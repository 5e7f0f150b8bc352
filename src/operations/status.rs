//! `status` and `list`.

use std::fmt::{self, Display};

use futures::future::join_all;
use serde::Serialize;

use crate::blueprint::Storage;
use crate::checks::health::Examination;
use crate::checks::{self, Finding};
use crate::cluster::{BackupNote, Cluster, Record, State};
use crate::error::{Problem, Result};
use crate::instance::{Instance, WORKLOAD};
use crate::object::{Fields, Object};
use crate::pki::Expiry;
use crate::plan::{Member, Plan, Stored};
use crate::release::{Crds, Version};
use crate::ui::text::{self, Mark, some_of, table};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    #[serde(flatten)]
    pub instance: Instance,
    pub version: Version,
    pub ready: bool,
    state: State,
    endpoint: String,
    storage: Storage,
    components: Vec<ComponentStatus>,
    next_expiry: Option<Expiry>,
    addons: Vec<&'static str>,
    /// Nothing while Karmada's API is down.
    members: Option<Vec<Member>>,
    last_backup: Option<BackupNote>,
    problems: Vec<Problem>,
}

#[derive(Serialize)]
struct ComponentStatus {
    name: String,
    image: String,
    ready: usize,
    wanted: i64,
}

pub async fn status(host: &Cluster, stored: &Stored) -> Result<Status> {
    // The CRDs are the slow part of a plan, and no vital check needs them.
    let plan = Plan::of_stored(stored, Crds::default())?;
    let examination = Examination::begin(host, stored, &plan).await;
    let (findings, members) = tokio::join!(checks::run(examination.vital_checks(), &[]), examination.members());
    let component = |wanted: &Object| ComponentStatus {
        name: wanted.label(WORKLOAD).unwrap_or_default().into(),
        image: stored
            .objects
            .get(&wanted.id())
            .unwrap_or(wanted)
            .program()
            .map_or("", |program| program.text("/image"))
            .into(),
        ready: examination.scene.pods_of(wanted).filter(|pod| pod.is_ready()).count(),
        wanted: wanted.number("/spec/replicas"),
    };
    let Plan { record, blueprint, .. } = &plan;
    Ok(Status {
        instance: stored.instance.clone(),
        version: record.revision.version.clone(),
        ready: checks::have_passed(&findings),
        state: record.state,
        endpoint: blueprint.endpoint(),
        storage: record.site.storage.clone(),
        components: plan.manifests.programs().map(|(_, workload)| component(workload)).collect(),
        next_expiry: stored.keys.expiries(blueprint).into_iter().next(),
        addons: blueprint.settings.components().filter(|each| each.row().addon).map(|addon| addon.name()).collect(),
        members: members.ok().map(<[Member]>::to_vec),
        last_backup: record.last_backup.clone(),
        // Later failures mostly follow from the first.
        problems: findings
            .into_iter()
            .map(|finding: Finding| finding.problems)
            .find(|found| !found.is_empty())
            .unwrap_or_default(),
    })
}

/// Every instance in one namespace, or on the whole host, with why its status can't be told if so.
pub async fn list(host: &Cluster, namespace: Option<&str>) -> Result<Vec<(Instance, Result<Status>)>> {
    let instances = Record::instances_on(host, namespace).await?;
    let statuses = instances.into_iter().map(async |instance| {
        let status = async { status(host, &Stored::read(host, &instance).await?).await }.await;
        (instance, status)
    });
    Ok(join_all(statuses).await)
}

impl Status {
    pub fn readiness(&self) -> &'static str {
        match self.state {
            State::Uninstalled => "uninstalled",
            _ if self.ready => "ready",
            _ => "not ready",
        }
    }
}

impl Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |is_well: bool| if is_well { Mark::Pass } else { Mark::Fail }.styled();
        writeln!(f, "{} Karmada {} ({}) is {}\n", mark(self.ready), self.version, self.instance, self.readiness())?;
        let component = |each: &ComponentStatus| {
            [
                format!("{} {}", mark(each.ready as i64 >= each.wanted), each.name),
                format!("{}/{}", each.ready, each.wanted),
                each.image.clone(),
            ]
        };
        writeln!(f, "{}\n", table(self.components.iter().map(component)))?;

        let members = self.members.clone().map_or("unknown".into(), |mut members| {
            members.sort_by_key(|member| member.ready);
            some_of(members.iter().map(|each| {
                format!("{} ({}, {})", each.name, each.mode, if each.ready { "ready" } else { "not ready" })
            }))
        });
        let expiry =
            self.next_expiry.as_ref().map(|first| format!("{}, on {}", first.name, first.expires.strftime("%F")));
        let facts = [
            ("endpoint", Some(self.endpoint.clone())),
            ("storage", Some(self.storage.to_string())),
            ("next expiry", expiry),
            ("last backup", self.last_backup.as_ref().map(|backup| backup.path.display().to_string())),
            ("add-ons", Some(some_of(&self.addons))),
            ("members", Some(members)),
        ];
        writeln!(f, "{}", table(facts.into_iter().filter_map(|(name, fact)| Some([name.into(), fact?]))))?;
        write!(f, "\n{}", text::problems(&self.problems))
    }
}
