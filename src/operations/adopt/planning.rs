//! What another installer's control plane will be, once it is ours.

use futures::future::try_join_all;
use serde_json::Value;

use super::contents::{Contents, check_prefixes};
use super::original::Original;
use super::settings;
use crate::checks::probes;
use crate::component::Component;
use crate::engine::{Rehearsal, Vetted};
use crate::error::{Error, Result};
use crate::kube::Cluster;
use crate::object::{Fields, Kind, Object};
use crate::pki::{Keys, Renewal, Supplied};
use crate::plan::{
    Desired, Given, LiveState, Outline, Plan, Purpose, Replacement, Session, estimator_login,
    new_revision,
};
use crate::record::{Goal, Record, Revision};
use crate::release::{Crds, Release};
use crate::render::render;
use crate::spec::{Spec, Storage};
use crate::ui::text::some_of;

/// On a first run, it also notes the original's contents and namesakes.
pub async fn vet(
    session: &Session,
    live: &LiveState,
    original: &mut Original,
    given: &Given,
) -> Result<Vetted> {
    let karmada = original.karmada(&session.host).await?.impatient();
    let source = match &live.record {
        Some(record) => record.clone(),
        None => survey(session, live, original, &karmada, given).await?,
    };
    // Nothing is encrypted with a key before that is stored, so one that was lost with a run can be made anew.
    let spec = Spec {
        settings: source.revision.settings.with(&given.overlay).settings()?,
        ..source.spec()?
    };
    let mut keys = live.keys.or(&original.lasting_keys());
    // The original's estimators often have a member's admin's login, which nothing would renew.
    for (member, _) in original.estimators() {
        if let Ok(Some(login)) = estimator_login(&karmada, member).await {
            keys.set(&format!("member-{member}"), "kubeconfig", login);
        }
    }
    let keys = keys.completed(&spec, &Supplied::default(), Renewal::None)?;
    let base = source.revision.clone();
    let desired = Desired::over(session, base, given, replacement(source, keys, original)).await?;
    let vetted = Rehearsal::new(session, live).vet(desired).await?;

    let plan = vetted.plan();
    check_prefixes(original, &plan.manifests)?;
    let can_take_it = match plan.spec.placement.storage {
        Storage::Claim { .. } | Storage::HostPath { .. } => !original.has_external_etcd(),
        Storage::External { .. } => original.has_external_etcd(),
        Storage::EmptyDir => false,
    };
    can_take_it.ok_or_else(|| {
        Error::refused(format!(
            "{} can't take the data",
            plan.spec.placement.storage
        ))
    })?;
    if live.record.is_none() && probes::api(&karmada).await.is_ok() {
        tell_of_other_crds(session, &karmada, plan).await?;
    }
    Ok(vetted)
}

fn replacement(source: Record, keys: Keys, original: &Original) -> Purpose {
    let displaces = original.namesakes.iter().map(Object::id).collect();
    Purpose::Replace(Box::new(Replacement {
        goal: Goal::Adopt,
        source,
        keys,
        hold: None,
        is_small: false,
        displaces,
    }))
}

/// Makes the record that the original would have, if it were ours.
async fn survey(
    session: &Session,
    live: &LiveState,
    original: &mut Original,
    karmada: &Cluster,
    given: &Given,
) -> Result<Record> {
    let host = &session.host;
    let info = Kind::CONFIG_MAP.id(Some("kube-public"), "cluster-info");
    let (release, contents, info) = tokio::join!(
        release(session, original, given),
        Contents::read(host, original, karmada),
        karmada.get(&info)
    );
    let release = release?;
    original.contents = contents.map_err(Error::refusing)?;
    let info = info.ok().flatten();
    let info: Option<Value> =
        info.and_then(|info| serde_saphyr::from_str(info.text("/data/kubeconfig")).ok());
    let endpoint = info
        .as_ref()
        .and_then(|info| info.at("/clusters/0/cluster/server").as_str());
    let settings = settings::shape(original, endpoint)?;
    let mut record = Record::new(&session.instance, Revision { release, settings });
    record.placement.kubernetes_tag = original.tag(Component::ApiServer);
    record.placement.etcd_tag = original.tag(Component::Etcd);

    let purpose = replacement(record.clone(), Keys::default(), original);
    let desired = Desired::new(record.revision.clone(), purpose).with(given);
    let spec = Outline::new(session, live, &desired).await?.spec;
    let ours = render(&spec, &original.lasting_keys(), &Crds::default())?;
    settings::add_arguments(&mut record.revision.settings, original, &ours);
    let found = try_join_all(ours.host().map(async |wanted| host.get(&wanted.id()).await)).await?;
    original.namesakes = found.into_iter().flatten().collect();
    Ok(record)
}

/// The release that it runs, or the one that the user names if that is at most a minor on.
async fn release(session: &Session, original: &Original, given: &Given) -> Result<Release> {
    let running = original.version(&session.host).await?;
    let mut overlay = given.overlay.clone();
    if overlay.get("version").is_none() {
        let unknown =
            || Error::refused("its programs report no version").fix("name one with --version");
        overlay.set(
            "version",
            &[&running.as_ref().ok_or_else(unknown)?.to_string()],
        )?;
    }
    let revision = new_revision(&session.sources, &overlay).await;
    let release = revision
        .map_err(|error| error.fix("name a release with --version"))?
        .release;
    let version = &release.version;
    match running {
        Some(running) if running > *version || version.minor().1 > running.minor().1 + 1 => Err(
            Error::refused(format!("runs {running}, and can't be adopted as {version}"))
                .fix("name that version, or the next minor"),
        ),
        _ => Ok(release),
    }
}

async fn tell_of_other_crds(session: &Session, karmada: &Cluster, plan: &Plan) -> Result {
    let mut others = Vec::new();
    for crd in &plan.manifests.crds {
        if karmada
            .get(&crd.id())
            .await?
            .is_none_or(|existing| existing["spec"]["versions"] != crd["spec"]["versions"])
        {
            others.push(crd.name());
        }
    }
    if !others.is_empty() {
        let version = &plan.record.revision.release.version;
        session.ui.warn(format!(
            "these CRDs are missing or not of {version}, and will be replaced: {}",
            some_of(others)
        ));
    }
    Ok(())
}
