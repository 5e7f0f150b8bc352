//! What is stored with an instance, so that any workstation can go on with it.

mod backup_note;
mod journal;
mod revision;

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use backup_note::BackupNote;
pub use journal::{Goal, Journal, Step};
pub use revision::{LastWorking, Revision};

use crate::error::{Context, Error, Result, Symptom};
use crate::files;
use crate::instance::{COMPONENT, INSTANCE, Instance, MANAGED_BY};
use crate::kube::Cluster;
use crate::object::{Fields, Id, Kind, Object};
use crate::release::{Outdated, Version, outdated};
use crate::spec::{Placement, Spec};

const FORMAT: i64 = 2;
const KEY: &str = "record.json";
/// Labels the record of a restored copy until it is resumed.
const COPY: &str = "karmadm/copy";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    #[serde(skip_deserializing, default = "current_format")]
    format: i64,
    /// Tells this instance from others of its name, on any host and at any time.
    pub id: String,
    pub instance: Instance,
    pub state: State,
    /// The version of the karmadm that last brought every object in line. Format 1 didn't note it.
    pub written_by: Option<String>,
    pub revision: Revision,
    #[serde(default)]
    pub last_working: LastWorking,
    /// A newer version than the revision's, whose CRDs may still be in Karmada.
    pub newer_crds: Option<Version>,
    #[serde(default)]
    pub admin_file: AdminFile,
    /// What `rollback` returns to.
    pub previous: Option<Revision>,
    #[serde(rename = "site")]
    pub placement: Placement,
    #[serde(rename = "operation")]
    pub journal: Option<Journal>,
    /// Written before the objects are, so that an interrupted run leaves none unlisted.
    pub host_objects: BTreeSet<Id>,
    pub karmada_objects: BTreeSet<Id>,
    pub last_backup: Option<BackupNote>,
    /// Pods that `uninstall` saw end, whose Leases the next `init` needn't wait out.
    pub ended_pods: BTreeSet<String>,
    /// The addresses that `uninstall` took from the Services. Cluster DNS gives them out for 30 seconds more.
    #[serde(default)]
    pub service_addresses: BTreeMap<String, IpAddr>,
    /// The UID of each revoked login's account, with the end of its last token. A backup may still have it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub revoked_logins: BTreeMap<String, Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum State {
    Installing,
    Installed,
    /// Only the data, the keys and the record are left.
    Uninstalled,
}

/// Where the user wants the admin kubeconfig.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum AdminFile {
    /// Format 1 didn't note it.
    #[default]
    Unknown,
    Usual,
    At(PathBuf),
    Nowhere,
}

fn current_format() -> i64 {
    FORMAT
}

impl Record {
    pub fn new(instance: &Instance, revision: Revision) -> Self {
        Self {
            format: FORMAT,
            id: files::random_id(),
            instance: instance.clone(),
            state: State::Installing,
            written_by: None,
            revision,
            last_working: LastWorking::Never,
            newer_crds: None,
            admin_file: AdminFile::Usual,
            previous: None,
            placement: Placement::default(),
            journal: None,
            host_objects: BTreeSet::new(),
            karmada_objects: BTreeSet::new(),
            last_backup: None,
            ended_pods: BTreeSet::new(),
            service_addresses: BTreeMap::new(),
            revoked_logins: BTreeMap::new(),
        }
    }

    pub fn object_id(instance: &Instance) -> Id {
        instance.id(Kind::CONFIG_MAP, "record")
    }

    pub fn from_json(json: Value) -> Result<Self> {
        if json.number("/format") > FORMAT {
            return Err(Error::refused(format!(
                "has format {}, from a newer karmadm",
                json["format"]
            ))
            .fix("upgrade karmadm"));
        }
        serde_json::from_value(json).map_err(|error| Error::refused(format!("is damaged: {error}")))
    }

    pub fn from_object(object: &Object) -> Result<Self> {
        let json =
            serde_json::from_str(object["data"].text(&format!("/{KEY}"))).unwrap_or(Value::Null);
        json["format"].is_number().ok_or_else(|| {
            Error::failed("is damaged")
                .about(object.id())
                .with(Symptom::Damaged)
        })?;
        Self::from_json(json).map_err(|error| error.about(object.id()))
    }

    /// The instances in one namespace of the host, or in any, and whether each is a restored copy.
    /// One that has lost its record still has its CRDs.
    pub async fn instances_on(
        host: &Cluster,
        namespace: Option<&str>,
    ) -> Result<BTreeMap<Instance, bool>> {
        let selector = format!("{MANAGED_BY}=karmadm");
        // From the API server's cache: etcd has no index of labels.
        let query = [("labelSelector", &*selector), ("resourceVersion", "0")];
        let owner = |object: &Object| {
            let instance = Instance {
                name: object.label(INSTANCE)?.into(),
                namespace: object.id().namespace?,
            };
            let suffix = object.name().strip_prefix(&instance.object_name(""))?;
            (suffix == "record" || suffix.starts_with("crds-")).then_some(instance)
        };
        let mut found = BTreeMap::new();
        let note = |object: Object| {
            if let Some(instance) = owner(&object) {
                *found.entry(instance).or_default() |= object.label(COPY).is_some();
            }
        };
        host.scan_metadata(&Kind::CONFIG_MAP.all(namespace).path(), &query, note)
            .await?;
        Ok(found)
    }

    /// Whether this karmadm would render the objects as they were written.
    pub fn is_written_by_this_karmadm(&self) -> bool {
        self.written_by.as_deref() == Some(env!("CARGO_PKG_VERSION"))
    }

    /// Its own id, and that of its original if it is a copy.
    pub fn lineage(&self) -> Vec<&str> {
        let original = self.placement.original.iter().map(|original| &*original.id);
        [&*self.id].into_iter().chain(original).collect()
    }

    /// The labels of its object that follow from its content, as a merge patch.
    pub fn labels(&self) -> Value {
        json!({ COPY: self.placement.original.as_ref().map(|_| "true") })
    }

    pub fn to_object(&self) -> Result<Object> {
        let text = serde_json::to_string(self).or_failed("the record")?;
        let body =
            json!({ "metadata": { "labels": { COMPONENT: "record" } }, "data": { KEY: text } });
        let mut object = self.instance.object(Kind::CONFIG_MAP, "record", body);
        object.merge(&json!({ "metadata": { "labels": self.labels() } }));
        Ok(object)
    }

    /// etcd and Kubernetes, where they are older than the release's.
    pub fn outdated(&self) -> Vec<Outdated> {
        let Placement {
            etcd_tag,
            kubernetes_tag,
            ..
        } = &self.placement;
        outdated(
            &self.revision.release,
            etcd_tag.as_deref(),
            kubernetes_tag.as_deref(),
        )
    }

    pub fn goal(&self) -> Option<&Goal> {
        self.journal.as_ref().map(|journal| &journal.goal)
    }

    /// Whether an upgrade or a rollback is unfinished.
    pub fn is_moving(&self) -> bool {
        matches!(
            self.goal(),
            Some(Goal::Upgrade { .. } | Goal::Rollback { .. })
        )
    }

    /// Whether the unfinished work leaves a control plane that runs. It may stay so for weeks, or be stuck on other work.
    pub fn is_between_steps(&self) -> bool {
        self.is_moving() || self.goal() == Some(&Goal::RotateCa)
    }

    /// Whether the record is in the middle of `goal`, and past one of its steps.
    pub fn has_done(&self, goal: &Goal, step: &str) -> bool {
        self.journal
            .as_ref()
            .is_some_and(|journal| journal.goal == *goal && journal.has_done(step))
    }

    /// Whether any run of the pipeline ends the unfinished work.
    ///
    /// A rollback is no more than such a run. Until its commit a restore has touched no data, so what ran
    /// before can come back.
    pub fn can_drop_journal(&self) -> bool {
        match self.goal() {
            Some(Goal::Rollback { .. }) => true,
            Some(goal @ Goal::Restore { .. }) => {
                self.placement.has_data && !self.has_done(goal, Journal::COMMIT)
            }
            _ => false,
        }
    }

    /// Takes over what steps note as they go: the journal, the pods that ended and the last backup.
    pub fn keep_notes_of(&mut self, other: &Self) {
        self.journal = other.journal.clone();
        self.ended_pods = other.ended_pods.clone();
        self.last_backup = other.last_backup.clone();
    }

    /// How a restored instance is put in charge.
    pub fn way_to_resume(&self) -> String {
        let resume = self.instance.command("restore --resume");
        match self.placement.original {
            Some(_) => format!("once its original is off, run `{resume}`"),
            None => format!("run `{resume}`"),
        }
    }

    /// Fails on an instance that a restore has left held.
    pub fn require_unheld(&self) -> Result {
        self.placement.hold.is_none().ok_or_else(|| {
            Error::failed("is restored, and held: it acts on no member")
                .about(&self.instance)
                .fix(self.way_to_resume())
                .with(Symptom::Held)
        })
    }

    /// Notes that the pipeline is about to apply `revision`.
    pub fn turn_to(&mut self, revision: Revision) {
        let before = std::mem::replace(&mut self.revision, revision);
        let newest = self
            .newer_crds
            .take()
            .max(Some(before.release.version.clone()));
        self.newer_crds = newest
            .filter(|newest| self.placement.has_data && *newest > self.revision.release.version);
        if before != self.revision {
            self.state = State::Installing;
            if self.last_working == LastWorking::Current {
                self.last_working = LastWorking::Earlier(before.into());
            }
        }
    }

    pub fn spec(&self) -> Result<Spec> {
        Ok(Spec {
            instance: self.instance.clone(),
            release: self.revision.release.clone(),
            settings: self.revision.settings.settings()?,
            placement: self.placement.clone(),
            node_addresses: Vec::new(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Overlay;
    use crate::plan::route::intended;
    use crate::release::catalog;

    fn revision(version: &str, settings: &str) -> Revision {
        Revision {
            release: catalog::listed(&version.parse().unwrap()).unwrap().clone(),
            settings: Overlay::from_yaml(settings).unwrap(),
        }
    }

    fn working(revision: &Revision) -> Record {
        let mut record = Record::new(&Instance::new(None, None).unwrap(), revision.clone());
        record.last_working = LastWorking::Current;
        record.placement.has_data = true;
        record
    }

    #[test]
    fn a_new_command_starts_from_what_last_worked() {
        let good = revision("v1.18.2", "{}");
        let mut record = working(&good);
        for bad in ["ha: true", "clusterDomain: other.test"] {
            record.turn_to(revision("v1.18.2", bad));
            assert_eq!(record.state, State::Installing);
            assert_eq!(intended(&record, &record.placement).unwrap(), good);
        }
    }

    #[test]
    fn a_move_back_is_remembered_until_the_crds_have_followed() {
        let mut record = working(&revision("v1.17.5", "{}"));
        for (version, newer) in [
            ("v1.18.2", None),
            ("v1.17.5", Some("v1.18.2")),
            ("v1.17.5", Some("v1.18.2")),
            ("v1.18.2", None),
        ] {
            record.turn_to(revision(version, "{}"));
            assert_eq!(
                record.newer_crds,
                newer.map(|newer| newer.parse().unwrap()),
                "{version}"
            );
        }
    }

    #[test]
    fn only_work_that_any_run_ends_can_be_dropped() {
        let to = revision("v1.18.2", "{}");
        let restore = Goal::Restore { backup: "b".into() };
        for (goal, done, has_data, wanted) in [
            (Goal::Rollback { to: to.clone() }, None, true, true),
            (restore.clone(), None, true, true),
            (restore.clone(), None, false, false),
            (restore, Some(Journal::COMMIT), true, false),
            (Goal::Purge, None, true, false),
        ] {
            let mut record = working(&to);
            record.placement.has_data = has_data;
            record.journal = Some(Journal {
                goal,
                done: Vec::from_iter(done.map(Into::into)),
            });
            assert_eq!(record.can_drop_journal(), wanted, "{:?}", record.journal);
        }
    }
}
