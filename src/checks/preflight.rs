//! What must hold before the first write.

use std::collections::{BTreeMap, BTreeSet};

use futures::future::{join_all, try_join_all};
use k8s_openapi::api::core::v1::Namespace;

use super::Check;
use super::access::permissions;
use super::guards;
use super::rules::Rules;
use super::weak_spots;

use crate::error::{Error, Result, Symptom};
use crate::instance::{INSTANCE, MANAGED_BY};
use crate::kube::{Cluster, Meta};
use crate::object::{Fields, Id, Kind, Object};
use crate::pki::{CERT, EXTERNAL_ETCD};
use crate::plan::{Desired, LiveState, Plan, Purpose};
use crate::record::Record;
use crate::release::Version;
use crate::render::is_former_door;
use crate::spec::Storage;
use crate::ui::text::some_of;

/// The first with every pod field that karmadm sets.
const OLDEST_HOST: (u64, u64) = (1, 27);
/// The first that lets any pod set its TCP keep-alive.
const OLDEST_HOST_FOR_SYSCTLS: (u64, u64) = (1, 29);

pub struct Preflight<'a> {
    pub host: &'a Cluster,
    pub live: &'a LiveState,
    pub desired: &'a Desired,
    pub plan: &'a Plan,
    pub namespace: Option<Namespace>,
    pub rules: Rules<'a>,
}

impl Preflight<'_> {
    pub fn checks(&self) -> Vec<Check<'_>> {
        let objections = &self.plan.objections;
        let raised = async |errors: &[Error]| Error::all(errors.to_vec());
        let mut checks = vec![
            Check::new(
                "host-version",
                "the host's Kubernetes is new enough",
                self.host_version(),
            ),
            permissions(
                self.host,
                &self.plan.record.instance.namespace,
                Some(&self.plan.manifests),
            ),
            Check::new(
                "version-lock",
                "images, CRDs and flags are of one release",
                async { guards::version::check(self.live, self.desired, self.plan) },
            ),
            Check::new("nodes", "each component has a node to run on", async {
                self.nodes()
            }),
            Check::new(
                "storage",
                "etcd has a place for its data",
                raised(&objections.storage),
            ),
            Check::new("data", "no data would be lost", async { self.data() }),
            Check::new("port", "the node port is free", raised(&objections.port)),
            Check::new("certificates", "the keys are there, and valid", async {
                self.certificates()
            }),
            Check::new(
                "ownership",
                "no object of another's has one of our names",
                self.ownership(),
            ),
            Check::new(
                "service-accounts",
                "the named ServiceAccounts exist",
                self.references(true),
            ),
            Check::new(
                "references",
                "all else that the pods refer to exists",
                self.references(false),
            ),
            Check::new("pod-security", "the namespace admits the pods", async {
                self.pod_security()
            }),
            Check::new(
                "admission",
                "the host accepts the objects",
                self.admission(),
            ),
            Check::new("agents", "no member would be cut off", async {
                guards::agents::check(
                    self.rules.karmada().await,
                    self.live,
                    self.desired,
                    self.plan,
                )
                .await
            }),
            Check::new("limits", "the setup has no known weak spot", async {
                weak_spots::check(self.plan)
            })
            .warning(),
        ];
        checks.extend(self.rules.checks());
        checks
    }

    async fn host_version(&self) -> Result {
        let Plan {
            spec,
            manifests,
            nodes,
            ..
        } = self.plan;
        let has_sysctls = |workload: &Object| {
            !workload
                .pod_spec()
                .items("/securityContext/sysctls")
                .is_empty()
        };
        let with_sysctls = Vec::from_iter(
            manifests
                .programs()
                .filter(|(_, workload)| has_sysctls(workload)),
        );
        let oldest = if with_sysctls.is_empty() {
            OLDEST_HOST
        } else {
            OLDEST_HOST_FOR_SYSCTLS
        };
        let is_new_enough = |version: &str| {
            Version::of_tag(version)
                .is_none_or(|version| version.minor() >= oldest)
                .ok_or_else(|| {
                    Error::refused(format!(
                        "runs {version}, and these settings need v1.{} or later",
                        oldest.1
                    ))
                })
        };
        let server = self.host.read("/version").await?;
        is_new_enough(server.text("/gitVersion")).map_err(|error| error.about(&self.host.name))?;

        // It is the kubelet that turns a pod away for a sysctl, and kubelets may be three minors behind.
        let mut by_version: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for node in with_sysctls
            .iter()
            .flat_map(|(each, _)| nodes.usable_by(&spec.settings.pods(*each)))
        {
            let info = node.status.iter().flat_map(|status| &status.node_info);
            for info in info {
                by_version
                    .entry(&info.kubelet_version)
                    .or_default()
                    .insert(node.name());
            }
        }
        Error::any(by_version.into_iter().map(|(version, nodes)| {
            is_new_enough(version).map_err(|error| {
                error
                    .about(format!("the kubelet of {}", some_of(nodes)))
                    .fix("upgrade it, or keep the pods off it with components.all.nodeSelector")
            })
        }))
    }

    fn nodes(&self) -> Result {
        let nodes = &self.plan.nodes;
        let settings = &self.plan.spec.settings;
        let homeless: Vec<_> = settings
            .components()
            .filter(|c| nodes.usable_by(&settings.pods(*c)).is_empty())
            .collect();
        let Some(first) = homeless.first() else {
            return Ok(());
        };
        Err(Error::refused(format!("no node is usable: {}", some_of(nodes.obstacles(&settings.pods(*first)))))
            .about(some_of(&homeless))
            .fix("set components.all.tolerations or nodeSelector; if an autoscaler will add one, --skip-check nodes"))
    }

    fn data(&self) -> Result {
        if !matches!(
            self.desired.purpose,
            Purpose::PutBack(..) | Purpose::Replace(_)
        ) {
            self.live.check_record_is_there()?;
        }
        guards::data::check(self.live, self.desired, self.plan)
    }

    /// Whether it is another installer's object, which is to become ours.
    fn is_displaced(&self, id: &Id) -> bool {
        matches!(&self.desired.purpose, Purpose::Replace(incoming) if incoming.displaces.contains(id))
    }

    fn certificates(&self) -> Result {
        let Plan {
            spec,
            keys,
            objections,
            ..
        } = self.plan;
        Error::all(objections.keys.clone())?;
        let has_login =
            spec.settings.etcd.external.secret.is_some() || keys.has(EXTERNAL_ETCD, CERT);
        (has_login || !spec.settings.has_external_etcd()).ok_or_else(|| {
            Error::bad_input("has no TLS credentials")
                .about("etcd.external")
                .fix("give the three --external-etcd-*-path files, or set etcd.external.secret")
        })
    }

    async fn ownership(&self) -> Result {
        let wanted = self
            .plan
            .manifests
            .host()
            .map(Object::id)
            .chain([Record::object_id(&self.live.instance)]);
        let unknown = wanted.filter(|id| {
            self.namespace.is_some()
                && !self.live.objects.contains_key(id)
                && !self.is_displaced(id)
        });
        let found = try_join_all(unknown.map(async |id| self.host.get(&id).await)).await?;
        // One of ours can turn up here if another run is installing at this moment.
        Error::all(found.iter().flatten().filter(|object| !self.live.instance.owns(object)).map(|object| {
            Error::refused(format!("exists, and belongs to {}", owner(object)))
                .about(object.id())
                .fix("install under another --name or in another namespace, or `karmadm adopt` an installation")
        }))
    }

    async fn references(&self, to_accounts: bool) -> Result {
        let open = self
            .plan
            .manifests
            .open_host_references(&self.live.instance.namespace);
        let mut open: Vec<_> = open
            .into_iter()
            .filter(|open| open.to.is(Kind::SERVICE_ACCOUNT) == to_accounts)
            .collect();
        // Kubernetes adds it to a new namespace.
        open.retain(|open| !(to_accounts && open.to.name == "default"));
        let verdicts = open.chunk_by(|a, b| (&a.to, &a.key) == (&b.to, &b.key)).map(async |users| {
            let reference = &users[0];
            let lack = match (self.host.get(&reference.to).await?, &reference.key) {
                (Some(object), _) if reference.is_met_by(&object) => return Ok(()),
                (Some(_), Some(key)) => format!("has no key {key}"),
                _ => "does not exist".into(),
            };
            let check = if to_accounts { "service-accounts" } else { "references" };
            Err(Error::refused(format!(
                "{lack}, and is needed by {}",
                some_of(users.iter().map(|user| &user.from.name))
            ))
            .about(&reference.to)
            .fix(format!("create it or change the setting; if other tooling makes it later, --skip-check {check}")))
        });
        Error::any(join_all(verdicts).await)
    }

    fn pod_security(&self) -> Result {
        let Some(namespace) = &self.namespace else {
            return Ok(());
        };
        let level = namespace
            .label("pod-security.kubernetes.io/enforce")
            .unwrap_or("privileged");
        let placement = &self.plan.spec.placement;
        let rule = match (level, placement.users) {
            _ if !matches!(placement.storage, Storage::HostPath { .. }) => return Ok(()),
            // An etcd that has run there was granted an exception.
            ("privileged", users) if users.is_none() || placement.has_data => return Ok(()),
            ("privileged", _) => "a range of users".into(),
            (level, _) => format!("the Pod Security level {level}"),
        };
        Err(
            Error::refused(format!("enforces {rule}, which forbids etcd's hostPath"))
                .about(namespace.id())
                .fix("name a StorageClass with --storage-classes-name"),
        )
    }

    /// Lets the host's own validation and admission judge what is about to be written.
    async fn admission(&self) -> Result {
        // A binding can't be tried before its role is there.
        let is_doubtful = |object: &&Object| {
            ![Kind::SECRET, Kind::SERVICE_ACCOUNT, Kind::ROLE_BINDING]
                .into_iter()
                .any(|kind| object.is(kind))
                && !is_former_door(object)
        };
        let objects = self
            .plan
            .manifests
            .host()
            .filter(is_doubtful)
            .filter(|_| self.namespace.is_some());
        let verdicts = join_all(objects.map(async |object| {
            match self.live.objects.get(&object.id()) {
                Some(existing) => self.host.compare(object, Some(existing)).await.map(drop),
                // A foreign one is the ownership check's to report.
                None if self.host.get(&object.id()).await?.is_some() => Ok(()),
                None => self.host.try_apply(object).await.map(drop),
            }
        }));
        // For a port that is not fixed the host gets to choose another, and our own Service gives its port up.
        let takes_port_back = self.live.objects.values().any(is_former_door);
        let counts = |error: &Error| {
            self.plan.spec.has_fixed_port() && !takes_port_back || !error.has(Symptom::PortRefused)
        };
        Error::all(
            verdicts
                .await
                .into_iter()
                .filter_map(Result::err)
                .filter(counts),
        )
        .map_err(|error| error.fix("change the setting or patch that it names"))
    }
}

/// Names whoever made an object, as well as its marks tell.
pub fn owner(object: &Object) -> String {
    let controller = object.at("/metadata/ownerReferences/0");
    let controller = controller["name"].as_str().map(|name| {
        Id {
            api_version: String::new(),
            kind: controller.text("/kind").into(),
            namespace: None,
            name: name.into(),
        }
        .to_string()
    });
    let helm = object
        .annotation("meta.helm.sh/release-name")
        .map(|release| format!("the Helm release {release}"));
    let karmadactl = object
        .label("karmada.io/bootstrapping")
        .map(|_| "`karmadactl init`".into());
    let manager = object
        .label(MANAGED_BY)
        .map(|tool| match object.label(INSTANCE) {
            Some(instance) => format!("{tool}'s instance {instance}"),
            None => tool.into(),
        });
    let writer = object["metadata"]["managedFields"][0]["manager"]
        .as_str()
        .map(|tool| format!("whoever ran {tool}"));
    controller
        .or(helm)
        .or(karmadactl)
        .or(manager)
        .or(writer)
        .unwrap_or("someone else".into())
}
