//! `operator apply` .

use serde_json::{Value, json};

use super::guard::keeps_the_data;
use super::instance::Managed;
use super::pinning::{self, CRD_URL, VOLUME};
use crate::component::Component;
use crate::engine::{Operation, OperationPlan, Report, Writer};
use crate::error::{Error, Result};
use crate::files;

use crate::kube::{Change, Cluster};
use crate::object::{Fields, Kind, Object};
use crate::operations::lines;
use crate::plan::{HOST_PATH, LiveState, Session, default_class, read_nodes};
use crate::release::{LockedRelease, Release};

/// The Karmada object as the user wrote it.
pub struct Apply(pub Object);

impl Operation for Apply {
    const HAS_RECORD: bool = false;

    async fn plan<'a>(&'a self, session: &'a Session, _: &LiveState) -> Result<OperationPlan<'a>> {
        let mut karmada = self.0.clone();
        let host = &session.host;
        let installation = super::installation(
            host,
            &super::namespace(host)
                .await?
                .unwrap_or(session.instance.namespace.clone()),
        )
        .await?;
        let missing = || {
            Error::refused("karmadm has installed no operator here")
                .fix("run `karmadm operator install`")
        };
        let release = installation.ok_or_else(missing)?.release;
        karmada.merge(&json!({
            "metadata": { "name": session.instance.name, "namespace": session.instance.namespace },
            "status": null,
        }));
        let live = host.get(&karmada.id()).await?;
        (!live.clone().is_some_and(|live| Managed(live).is_paused())).ok_or_else(|| {
            Error::refused("is in the middle of an upgrade")
                .about(karmada.id())
                .fix("finish `karmadm operator upgrade`")
        })?;

        if let Some(url) = live
            .as_ref()
            .map(|live| live.text(CRD_URL))
            .filter(|_| karmada.text(CRD_URL).is_empty())
        {
            pinning::put(&mut karmada, CRD_URL, json!(url));
        }
        pinning::pin(&mut karmada, live.as_ref(), &release);
        let site = Managed(karmada.clone()).site(host).await?;
        let stored = choose_storage(&site, &mut karmada, live.as_ref()).await;
        Error::any([
            pinning::check_tags(&karmada, &release),
            check_crds(session, karmada.text(CRD_URL), &release).await,
            stored,
            live.as_ref()
                .map_or(Ok(()), |live| keeps_the_data(live, &karmada)),
        ])?;

        let namespace = Object::new(
            &Kind::NAMESPACE.id(None, &session.instance.namespace),
            json!({}),
        );
        let mut change = Change::between(None, &karmada);
        if host.get(&namespace.id()).await?.is_some() {
            change = Change::between(
                live.as_ref(),
                &host.try_apply(&karmada).await.map_err(Error::refusing)?,
            );
        }
        let overview = Report::new(
            json!({ "changes": Vec::from_iter(&change) }),
            lines(&change),
        );
        Ok(OperationPlan::new(overview)
            .step(async move |writer: &Writer| {
                // The lock has made it on the host, but the pods may run on another cluster.
                if site.get(&namespace.id()).await?.is_none() {
                    site.writable(writer.permit()).create(&namespace).await?;
                }
                Ok(())
            })
            .report(async move |writer: &Writer, _| {
                hand_over(writer, &karmada, live, &release).await
            }))
    }
}

/// Gives the object to the operator, and waits until that reports it ready.
async fn hand_over(
    writer: &Writer,
    karmada: &Object,
    live: Option<Object>,
    release: &Release,
) -> Result<Report> {
    let applied = Managed(writer.host.apply(karmada).await?);
    let stale = live
        .as_ref()
        .filter(|live| live["spec"] != applied.0["spec"])
        .map(|live| live.condition("Ready"));
    let ready = writer
        .ui
        .phase("wait", applied.until_ready(writer, stale))
        .await?;
    writer
        .ui
        .phase("rbac", ready.open_to_agents(writer, release))
        .await?;
    let Managed(ready) = ready;
    let service = ready.at("/status/apiServerService");
    let secret = ready.at("/status/secretRef");
    let text = format!(
        "Karmada {} ({}) is ready.\n  apiServerService  {}\n  secretRef         {}/{}\nNext: {}",
        release.version,
        writer.instance,
        service.text("/name"),
        secret.text("/namespace"),
        secret.text("/name"),
        writer.instance.command("kubeconfig"),
    );
    Ok(Report::new(
        json!({ "version": release.version, "apiServerService": service, "secretRef": secret }),
        text,
    ))
}

/// Judges the CRDs by their content. An address that only the operator can reach must at least name the version.
pub(super) async fn check_crds(session: &Session, url: &str, release: &Release) -> Result {
    if url == release.crds_url() {
        return Ok(());
    }
    let verdict = match (
        session.sources.load_crds(url).await,
        pinning::version_in(url),
    ) {
        (Ok(crds), _) => LockedRelease::new(release.clone(), crds).map(drop),
        (Err(_), Some(named)) if named.minor() != release.version.minor() => Err(Error::refused(
            format!("is of {named}, but the operator is {}", release.version),
        )),
        (Err(error), _)
            if url.contains(&release.version.to_string()[1..])
                || pinning::version_in(url).is_some() =>
        {
            session
                .ui
                .warn(format!("the CRDs' content goes unchecked: {error}"));
            Ok(())
        }
        (Err(error), _) => Err(error),
    };
    verdict.map_err(|error| error.about("crdTarball"))
}

/// Gives etcd a volume that lasts, or keeps the one that it has. The operator's own default is emptyDir.
async fn choose_storage(site: &Cluster, karmada: &mut Object, live: Option<&Object>) -> Result {
    let given = karmada.at(VOLUME).clone();
    let chosen = match live.map(|live| live.at(VOLUME)) {
        _ if !pinning::components(karmada).any(|component| component == Component::Etcd) => {
            return Ok(());
        }
        Some(kept)
            if given
                .entries("")
                .all(|(kind, volume)| is_same_place(volume, &kept[kind])) =>
        {
            kept.clone()
        }
        Some(_) => {
            return Err(
                Error::refused("differs from where the instance has its data")
                    .about("volumeData")
                    .fix("leave it out"),
            );
        }
        None if given.entries("").next().is_some() => given,
        None => durable(site, karmada).await?,
    };
    pinning::put(karmada, VOLUME, chosen);
    Ok(())
}

fn is_same_place(given: &Value, kept: &Value) -> bool {
    !kept.is_null()
        && ["/path", "/spec/storageClassName", "/spec/resources"]
            .iter()
            .all(|field| given.at(field) == kept.at(field))
}

async fn durable(site: &Cluster, karmada: &Object) -> Result<Value> {
    let classes = site.list_as(None, &[]).await?;
    let nodes = read_nodes(site).await?;
    if let Some(class) = default_class(&classes) {
        let spec = json!({
            "accessModes": ["ReadWriteOnce"],
            "storageClassName": class,
            "resources": { "requests": { "storage": "5Gi" } },
        });
        return Ok(json!({ "volumeClaim": { "spec": spec } }));
    }
    (nodes.0.len() == 1
        && karmada
            .at(&pinning::place(Component::Etcd))
            .number("/replicas")
            <= 1)
        .ok_or_else(|| {
            Error::refused("the host has no default StorageClass")
                .about("etcd")
                .fix("set spec.components.etcd.local.volumeData")
        })?;
    let path = format!(
        "{HOST_PATH}/{}-{}-{}",
        karmada.text("/metadata/namespace"),
        karmada.name(),
        files::random_id()
    );
    Ok(json!({ "hostPath": { "path": path, "type": "DirectoryOrCreate" } }))
}
