//! `status` and `list`.

use std::fmt::{self, Display};

use futures::future::join_all;
use serde::Serialize;

use super::member;
use super::operator::instance::Managed;
use super::upgrade::advice_on;
use crate::checks::Finding;
use crate::checks::health::{Depth, Examination, Verdict};
use crate::error::{Problem, Result, Symptom};
use crate::fleet::Member;
use crate::instance::{Instance, WORKLOAD};
use crate::kube::{Cluster, PodExt};
use crate::object::{Fields, Object};
use crate::pki::Expiry;
use crate::plan::{LiveState, Plan, Session};
use crate::record::{BackupNote, Record, State};
use crate::release::{Crds, Outdated, Version};
use crate::spec::{Original, Storage};
use crate::ui::text::{self, Mark, some_of, table};

/// Those that need attention come first.
const SHOWN_MEMBERS: usize = 10;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    #[serde(flatten)]
    pub instance: Instance,
    pub version: Option<Version>,
    pub ready: bool,
    pub verdict: Verdict,
    managed_by: &'static str,
    #[serde(flatten)]
    details: Option<Details>,
    problems: Vec<Problem>,
    warnings: Vec<Problem>,
    /// The checks that need the keys, if the user may not read those.
    #[serde(rename = "notLookedAt")]
    unseen: Vec<&'static str>,
}

/// What is known only of karmadm's own instances.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Details {
    state: State,
    endpoint: String,
    storage: Storage,
    components: Vec<ComponentStatus>,
    next_expiry: Option<Expiry>,
    addons: Vec<&'static str>,
    /// Nothing while Karmada's API is down.
    members: Option<Vec<Member>>,
    last_backup: Option<BackupNote>,
    #[serde(rename = "held")]
    is_held: bool,
    copy_of: Option<Original>,
    /// etcd and Kubernetes, where they are older than the release's.
    outdated: Vec<Outdated>,
}

#[derive(Serialize)]
struct ComponentStatus {
    name: String,
    image: String,
    ready: usize,
    wanted: i64,
}

pub async fn status_of(session: &Session) -> Result<Status> {
    let (live, has_keys) = LiveState::read_visible(session).await?;
    let live = &live;
    if let Err(lost) = live.check_record_is_there() {
        return Ok(Status {
            instance: live.instance.clone(),
            version: live.labelled_version(),
            ready: false,
            verdict: Verdict::Broken,
            managed_by: "karmadm",
            details: None,
            problems: lost.problems,
            unseen: Vec::new(),
            warnings: Vec::new(),
        });
    }
    // The CRDs are the slow part of a plan, and no vital check needs them.
    let plan = Plan::of_stored(live, Crds::default())?;
    let depth = if has_keys {
        Depth::Vital
    } else {
        Depth::Outside
    };
    let examination = Examination::new(&session.host, live, &plan, depth);
    let (findings, members) = tokio::join!(examination.findings(), examination.members());
    let component = |wanted: &Object| ComponentStatus {
        name: wanted.label(WORKLOAD).unwrap_or_default().into(),
        image: live
            .objects
            .get(&wanted.id())
            .unwrap_or(wanted)
            .program()
            .map_or("", |program| program.text("/image"))
            .into(),
        ready: examination
            .cache
            .pods_of(wanted)
            .filter(|pod| pod.is_ready())
            .count(),
        // Another karmadm may have had other defaults.
        wanted: live
            .objects
            .get(&wanted.id())
            .filter(|_| !plan.record.is_written_by_this_karmadm())
            .unwrap_or(wanted)
            .number("/spec/replicas"),
    };
    let Plan { record, spec, .. } = &plan;
    let details = Details {
        state: record.state,
        endpoint: spec.endpoint(),
        storage: record.placement.storage.clone(),
        components: plan
            .manifests
            .programs()
            .map(|(_, workload)| component(workload))
            .collect(),
        next_expiry: live.keys.expiries(spec).into_iter().next(),
        addons: spec
            .settings
            .components()
            .filter(|each| each.row().addon)
            .map(|addon| addon.name())
            .collect(),
        members: members.ok().map(<[Member]>::to_vec),
        last_backup: live.last_backup(),
        is_held: record.placement.hold.is_some(),
        copy_of: record.placement.original.clone(),
        outdated: record.outdated(),
    };
    let own = Status::of(
        live.instance.clone(),
        Some(record.revision.release.version.clone()),
        findings,
    );
    Ok(Status {
        managed_by: "karmadm",
        details: Some(details),
        unseen: examination.unseen(),
        ..own
    })
}

pub async fn managed_status(host: &Cluster, managed: &Managed) -> Status {
    Status::of(
        managed.instance(),
        managed.version(),
        managed.examine(host).await,
    )
}

/// Every instance in one namespace, or on the whole host, with why its status can't be told if so.
pub async fn list(
    host: &Cluster,
    name: Option<&str>,
    namespace: Option<&str>,
    session_of: impl Fn(Instance) -> Session,
) -> Result<Vec<(Instance, Result<Status>)>> {
    let (instances, managed) =
        tokio::join!(Record::instances_on(host, namespace), Managed::all(host));
    let instances = instances?.into_keys().filter(|it| it.fits(name, namespace));
    let statuses = instances.map(async |instance| {
        let status = status_of(&session_of(instance.clone())).await;
        (instance, status)
    });
    let mut managed = match managed {
        Err(error) if error.has(Symptom::Forbidden) => Vec::new(),
        all => all?,
    };
    managed.retain(|managed| managed.instance().fits(name, namespace));
    let managed = managed
        .iter()
        .map(async |managed| (managed.instance(), Ok(managed_status(host, managed).await)));
    let (own, managed) = tokio::join!(join_all(statuses), join_all(managed));
    Ok(own.into_iter().chain(managed).collect())
}

impl Status {
    fn of(instance: Instance, version: Option<Version>, findings: Vec<Finding>) -> Self {
        let verdict = Verdict::of(&findings);
        let (warnings, failures): (Vec<_>, Vec<_>) =
            findings.into_iter().partition(Finding::is_warning);
        let [warnings, problems] = [warnings, failures]
            .map(|all| Vec::from_iter(all.into_iter().flat_map(|finding| finding.problems)));
        Self {
            instance,
            version,
            ready: verdict == Verdict::Ready,
            verdict,
            managed_by: "karmada-operator",
            details: None,
            problems,
            warnings,
            unseen: Vec::new(),
        }
    }

    pub fn readiness(&self) -> &'static str {
        let state = self.details.as_ref().map(|details| details.state);
        match self.verdict {
            _ if state == Some(State::Uninstalled) => "uninstalled",
            Verdict::Ready if !self.unseen.is_empty() => "ready, as far as its pods tell",
            Verdict::Ready => "ready",
            Verdict::Held => "restored and well, and held",
            Verdict::Broken => "not ready",
            Verdict::Unreachable => "not reachable from this workstation",
            Verdict::Forbidden => "of unknown health: you are not permitted to look",
        }
    }
}

fn mark(is_well: bool) -> impl Display {
    if is_well { Mark::Pass } else { Mark::Fail }.styled()
}

impl Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let version = self
            .version
            .as_ref()
            .map_or("of no one version".into(), Version::to_string);
        writeln!(
            f,
            "{} Karmada {version} ({}) is {}\n",
            match self.verdict {
                Verdict::Ready => Mark::Pass,
                Verdict::Held => Mark::Warn,
                Verdict::Broken => Mark::Fail,
                Verdict::Unreachable | Verdict::Forbidden => Mark::Unreachable,
            }
            .styled(),
            self.instance,
            self.readiness()
        )?;
        let details = self.details.as_ref().map_or(
            format!("{} manages it.", self.managed_by),
            Details::to_string,
        );
        let outdated = self
            .details
            .as_ref()
            .and_then(|details| advice_on(&details.outdated, &self.instance));
        let outdated =
            outdated.map_or_default(|advice| format!("{} {advice}\n", Mark::Warn.styled()));
        write!(f, "{details}\n\n{outdated}")?;
        if !self.unseen.is_empty() {
            writeln!(
                f,
                "{} Not looked at, as you may not read its Secrets: {}",
                Mark::Forbidden.styled(),
                self.unseen.join(", ")
            )?;
        }
        for warning in self.warnings.chunks(1) {
            writeln!(
                f,
                "{} {}",
                Mark::Warn.styled(),
                text::problems(warning).trim_start()
            )?;
        }
        f.write_str(&text::problems(&self.problems))
    }
}

impl Display for Details {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let component = |each: &ComponentStatus| {
            [
                format!("{} {}", mark(each.ready as i64 >= each.wanted), each.name),
                format!("{}/{}", each.ready, each.wanted),
                each.image.clone(),
            ]
        };
        writeln!(f, "{}\n", table(self.components.iter().map(component)))?;

        let members =
            self.members
                .as_ref()
                .map_or("unknown".into(), |members| match members.len() {
                    0 => "none".into(),
                    all => format!(
                        "{} of {all} ready",
                        members.iter().filter(|member| member.ready).count()
                    ),
                });
        let expiry = self
            .next_expiry
            .as_ref()
            .map(|first| format!("{}, on {}", first.name, first.expires.strftime("%F")));
        let facts = [
            ("endpoint", Some(self.endpoint.clone())),
            ("storage", Some(self.storage.to_string())),
            ("next expiry", expiry),
            (
                "last backup",
                Some(self.last_backup.as_ref().map_or("none".into(), |backup| {
                    format!(
                        "{} ago, to {}",
                        text::age(backup.created),
                        backup.path.display()
                    )
                })),
            ),
            (
                "a copy of",
                self.copy_of.as_ref().map(|original| {
                    format!("the instance {} at {}", original.id, original.endpoint)
                }),
            ),
            ("add-ons", Some(some_of(&self.addons))),
            ("members", Some(members)),
        ];
        f.write_str(&table(
            facts
                .into_iter()
                .filter_map(|(name, fact)| Some([name.into(), fact?])),
        ))?;

        let mut members = Vec::from_iter(self.members.iter().flatten());
        members.sort_by_key(|member| {
            (
                member.ready,
                !member.is_behind,
                member.credential_expires.is_none(),
                member.credential_expires,
            )
        });
        if !members.is_empty() {
            write!(
                f,
                "\n\n{}",
                member::table(members.iter().copied().take(SHOWN_MEMBERS))
            )?;
        }
        if members.len() > SHOWN_MEMBERS {
            write!(
                f,
                "\n`karmadm member list` has the other {}.",
                members.len() - SHOWN_MEMBERS
            )?;
        }
        Ok(())
    }
}
