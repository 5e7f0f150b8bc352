//! Finds an installation that `karmadactl init`, the Helm chart or the operator made, and reads it.

use k8s_openapi::api::core::v1::{Secret, Service};

use super::contents::Contents;
use super::original::{ESTIMATOR, Original, arguments};
use super::verbatim::Verbatim;
use crate::component::Component;
use crate::error::{Error, Result};
use crate::instance::{INSTANCE, Instance, MANAGED_BY};
use crate::kube::{Cluster, LiveWorkload, Meta, SecretExt, ServiceExt};
use crate::object::{Kind, Object};
use crate::operations::operator::instance::KARMADA;
use crate::pki::{CERT, EXTERNAL_ETCD, KEY, Keys, TRUST};
use crate::plan::Session;
use crate::spec::API_PORT;

const HELM_RELEASE: &str = "meta.helm.sh/release-name";
const KARMADACTL: &str = "karmada.io/bootstrapping";
const OPERATOR: &str = "karmada-operator";
const GITOPS: [&str; 2] = ["toolkit.fluxcd.io/", "argocd.argoproj.io/"];

/// The instances that the host's other installations would become.
pub async fn candidates(host: &Cluster) -> Result<Vec<Instance>> {
    let mut found = Vec::new();
    let note = |service: Service| {
        let has_port = service
            .ports()
            .first()
            .is_some_and(|first| first.port == i32::from(API_PORT));
        let name = match service
            .name()
            .strip_suffix("-apiserver")
            .filter(|_| has_port)
        {
            Some(_) if service.label(MANAGED_BY) == Some(OPERATOR) => service.label(INSTANCE),
            prefix => prefix.filter(|_| {
                service
                    .label(KARMADACTL)
                    .or(service.annotation(HELM_RELEASE))
                    .is_some()
            }),
        };
        found.extend(name.map(|name| Instance {
            name: name.into(),
            namespace: service.namespace().into(),
        }));
    };
    host.scan_as(None, &[], note).await?;
    Ok(found)
}

pub async fn read(session: &Session) -> Result<Original> {
    let Session { host, instance, .. } = session;
    let unfit = |cause: &str, fix: &str| Error::refused(cause).about(instance).fix(fix);
    let [deployments, sets] =
        [Kind::DEPLOYMENT, Kind::STATEFUL_SET].map(|kind| kind.all(Some(&instance.namespace)));
    let (deployments, sets) =
        tokio::try_join!(host.list(&deployments, &[]), host.list(&sets, &[]))?;
    let all: Vec<Verbatim<LiveWorkload>> = deployments
        .into_iter()
        .chain(sets)
        .map(Verbatim::try_from)
        .collect::<Result<_>>()?;
    let named = |name: String| all.iter().find(|workload| workload.name() == name);

    let is_installed = |server: &&Verbatim<LiveWorkload>| {
        server.label(KARMADACTL).is_some()
            || matches!(server.label(MANAGED_BY), Some("Helm" | OPERATOR))
    };
    let server = named(instance.object_name("apiserver"))
        .filter(is_installed)
        .ok_or_else(|| match named(format!("{}-apiserver", instance.name)) {
            Some(_) if instance.prefix() != instance.name => unfit(
                "can't keep its Services' names",
                "only a release with \"karmada\" in its name can be adopted",
            ),
            _ => unfit(
                "has no installation by karmadactl, Helm or the operator",
                "check --name and -n",
            ),
        })?;
    let is_operated = server.label(MANAGED_BY) == Some(OPERATOR);
    let karmada = match is_operated {
        true => karmada_object(session).await?,
        false => None,
    };

    let helm_release = server.annotation(HELM_RELEASE).map(String::from);
    let component_of = |workload: &LiveWorkload| {
        let is_named = |component: &Component| {
            workload.name() == instance.object_name(component.name())
                || workload.name() == component.name() && !is_operated
        };
        let is_part = workload.annotation(HELM_RELEASE) == helm_release.as_deref();
        // An estimator is often a release of its own, and its name says nothing of the instance.
        let is_estimator =
            workload.name().starts_with(ESTIMATOR) && workload.label(MANAGED_BY) != Some("karmadm");
        Component::in_host()
            .find(is_named)
            .filter(|_| is_part)
            .or(is_estimator.then_some(Component::SchedulerEstimator))
    };
    let mut workloads = Vec::from_iter(
        all.iter()
            .filter_map(|workload| Some((component_of(workload)?, workload.clone()))),
    );
    workloads.sort_by_key(|(component, _)| *component);
    let parts = || workloads.iter().map(|(_, workload)| &workload.object);
    (!parts().chain(&karmada).any(is_synced)).ok_or_else(|| {
        unfit(
            "is managed by Flux or Argo CD, which would put it back",
            "make that let go of it, and remove its labels",
        )
    })?;
    let has_owner = |karmada: &Object| {
        karmada.annotation(HELM_RELEASE).is_some()
            || !karmada["metadata"]["ownerReferences"].is_null()
    };
    (!karmada.as_ref().is_some_and(has_owner)).ok_or_else(|| {
        unfit(
            "has a Karmada object that Helm or another owner would make again",
            "make that let go of it, and remove its marks",
        )
    })?;

    let etcd_servers = |workload: &LiveWorkload| {
        arguments(workload)
            .into_iter()
            .find(|argument| argument.starts_with("--etcd-servers="))
    };
    let has_estimators = workloads
        .iter()
        .any(|(component, _)| *component == Component::SchedulerEstimator);
    for other in all
        .iter()
        .filter(|other| parts().all(|part| part.id() != other.id()))
    {
        (etcd_servers(other) != etcd_servers(server)).ok_or_else(|| {
            Error::refused("uses the same etcd, but is not part of the installation")
                .about(other.id())
                .fix("remove it, adopt the rest, and use `karmadm addon enable`")
        })?;
        (!has_estimators || !other.name().ends_with("-apiserver")).ok_or_else(|| unfit("shares its namespace with another control plane, so the estimators may be that one's", "remove them, adopt it, and use `karmadm addon enable`"))?;
    }
    let has_flag = |flag: &str| {
        workloads
            .iter()
            .flat_map(|(_, workload)| arguments(workload))
            .any(|argument| argument.starts_with(flag))
    };
    (!has_flag("--etcd-servers-overrides=")).ok_or_else(|| {
        unfit(
            "keeps some of its data in another etcd",
            "install anew, and move the objects",
        )
    })?;
    (!has_flag("--encryption-provider-config=")).ok_or_else(|| {
        unfit(
            "encrypts its data with a key of its own",
            "have it rewrite the data unencrypted first",
        )
    })?;

    let [service, certificates] = [
        instance.id(Kind::SERVICE, "apiserver"),
        instance.id(Kind::SECRET, "cert"),
    ];
    let (service, certificates) =
        tokio::try_join!(host.require(&service), host.require(&certificates))?;
    let mut original = Original {
        helm_release,
        is_operated,
        karmada,
        workloads,
        service: service.try_into()?,
        certificates: certificates.try_into()?,
        logins: Keys::default(),
        namesakes: Vec::new(),
        contents: Contents::default(),
    };
    original.logins = logins(host, &original, server).await?;
    Ok(original)
}

fn is_synced(object: &Object) -> bool {
    let marks = ["labels", "annotations"]
        .into_iter()
        .filter_map(|field| object["metadata"][field].as_object());
    marks
        .flatten()
        .any(|(key, _)| GITOPS.iter().any(|tool| key.contains(tool)))
}

/// The object that makes the operator look after it.
async fn karmada_object(session: &Session) -> Result<Option<Object>> {
    let Instance { name, namespace } = &session.instance;
    let id = KARMADA.id(Some(namespace), name);
    let found = session.host.get(&id).await?;
    (found.is_some() || session.skips("operator")).ok_or_else(|| {
        Error::refused("is not on this host, so an operator elsewhere may undo the adoption").about(id).fix("label it operator.karmada.io/disable-cascading-deletion=true, delete it, and pass --skip-check operator")
    })?;
    Ok(found)
}

/// Reads the API server's login to etcd, and each estimator's to its member.
async fn logins(host: &Cluster, original: &Original, server: &LiveWorkload) -> Result<Keys> {
    let mut logins = Keys::default();
    if original.is_operated || original.has_external_etcd() {
        for (key, flag) in [
            (TRUST, "--etcd-cafile="),
            (CERT, "--etcd-certfile="),
            (KEY, "--etcd-keyfile="),
        ] {
            logins.set(EXTERNAL_ETCD, key, mounted_file(host, server, flag).await?);
        }
    }
    for (member, estimator) in original.estimators() {
        logins.set(
            &format!("member-{member}"),
            "kubeconfig",
            mounted_file(host, estimator, "--kubeconfig=").await?,
        );
    }
    Ok(logins)
}

/// Reads the file that a flag names from the Secret that it is mounted from.
async fn mounted_file(host: &Cluster, workload: &LiveWorkload, flag: &str) -> Result<String> {
    let source = || {
        let path = arguments(workload)
            .into_iter()
            .find_map(|argument| Some(argument.strip_prefix(flag)?.to_owned()))?;
        let mounts = workload.program()?.volume_mounts.iter().flatten();
        let mount = mounts
            .filter(|mount| path.starts_with(&mount.mount_path))
            .max_by_key(|mount| mount.mount_path.len())?;
        let file = mount
            .sub_path
            .as_deref()
            .unwrap_or(path[mount.mount_path.len()..].trim_start_matches('/'));
        let secret = workload
            .pod_spec()?
            .volumes
            .iter()
            .flatten()
            .find(|volume| volume.name == mount.name)?
            .secret
            .as_ref()?;
        let item = secret.items.iter().flatten().find(|item| item.path == file);
        Some((
            secret.secret_name.clone()?,
            item.map_or(file, |item| &item.key).to_owned(),
        ))
    };
    let (secret, key) = source().ok_or_else(|| {
        Error::refused(format!("has no {flag}FILE that comes from a Secret"))
            .about(workload.id())
            .fix("mount that file from a Secret first")
    })?;
    let secret: Secret = host
        .require_as(&Kind::SECRET.id(Some(workload.namespace()), &secret))
        .await?;
    Ok(secret.text(&key).into())
}
