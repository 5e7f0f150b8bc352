//! `access grant`, `list` and `revoke`.

use futures::future::try_join_all;
use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use crate::engine::{Operation, OperationPlan, Report, Writer};
use crate::error::{Context, Error, Result};
use crate::fleet::{Hub, members};
use crate::kube::{Cluster, Writable};
use crate::logins;
use crate::object::{Fields, Kind, to_yaml};
use crate::plan::{LiveState, Session};
use crate::record::Record;
use crate::render::kubeconfig::{self, kubeconfig};
use crate::render::login::{self, Login, Role};
use crate::ui::text::some_of;

pub struct Grant {
    pub name: String,
    pub role: Role,
    pub namespace: Option<String>,
    pub ttl: SignedDuration,
}

async fn connect(session: &Session, live: &LiveState) -> Result<Cluster> {
    session
        .host
        .karmada(&live.require_installed()?.spec()?, &live.keys)
        .await
}

pub async fn list(session: &Session, live: &LiveState) -> Result<Vec<Login>> {
    logins::all(&connect(session, live).await?).await
}

impl Operation for Grant {
    fn can_follow(&self, _: &Record) -> bool {
        true
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let karmada = connect(session, live).await?;
        let (known, ()) = tokio::try_join!(
            logins::all(&karmada),
            self.check_namespace(session, &karmada)
        )?;
        let (known, ended): (Vec<_>, Vec<_>) = known
            .into_iter()
            .partition(|login| login.expires > Timestamp::now());
        let mut login = Login {
            name: self.name.clone(),
            role: self.role,
            namespace: self.namespace.clone(),
            expires: Timestamp::now() + self.ttl,
        };
        let earlier = known.into_iter().find(|earlier| earlier.name == self.name);
        if let Some(earlier) = earlier
            .as_ref()
            .filter(|earlier| earlier.scope() != login.scope())
        {
            let revoke = session
                .instance
                .command(&format!("access revoke {}", self.name));
            return Err(
                Error::refused(format!("has the role {} already", earlier.scope()))
                    .about(&self.name)
                    .fix(format!("run `{revoke}` first, or choose another name")),
            );
        }
        let overview = Report::new(
            json!({ "name": self.name, "role": self.role, "namespace": self.namespace }),
            format!(
                "{} gets a login with the role {}.",
                self.name,
                login.scope()
            ),
        );
        let (spec, keys) = (live.require_record()?.spec()?, live.keys.clone());

        Ok(
            OperationPlan::new(overview).report(async move |writer: &Writer, _| {
                let hub = Hub::new(writer, karmada.writable(writer.permit()), spec, keys);
                let foundation = login::foundation(&hub.spec)?;
                let tidying = try_join_all(
                    ended
                        .iter()
                        .map(|login| logins::remove_named(&hub.karmada, &login.name)),
                );
                tokio::try_join!(hub.put(&hub.karmada, &foundation), tidying)?;

                // The account comes first, so that `list` shows whatever a stopped run has granted.
                let until = |end| {
                    earlier
                        .as_ref()
                        .map_or(end, |earlier| earlier.expires.max(end))
                };
                login.expires = until(login.expires);
                hub.karmada.apply(&login.account()).await?;
                let bindings = login.bindings(&hub.spec);
                let ((token, expires), ()) =
                    tokio::try_join!(self.token(&hub.karmada), hub.put(&hub.karmada, &bindings))?;
                // The API server may have a shorter limit of its own.
                login.expires = until(expires);
                hub.karmada.apply(&login.account()).await?;

                let context = format!("{}-{}", hub.spec.instance.prefix(), self.name);
                let mut config = kubeconfig(
                    &context,
                    &hub.spec.endpoint(),
                    &hub.keys.public_trust(),
                    kubeconfig::Login::Token(&token),
                );
                if let Some(namespace) = &self.namespace {
                    config["contexts"][0]["context"]["namespace"] = json!(namespace);
                }
                writer.ui.note(format!(
                    "{} has the role {} until {}.",
                    self.name,
                    login.scope(),
                    expires.strftime("%F %T UTC")
                ));
                Ok(Report::result(&config, to_yaml(&config)))
            }),
        )
    }
}

impl Grant {
    /// Refuses a namespace in which writing or reading Secrets would amount to more than the role.
    async fn check_namespace(&self, session: &Session, karmada: &Cluster) -> Result {
        let Some(namespace) = &self.namespace else {
            return Ok(());
        };
        let id = Kind::NAMESPACE.id(None, namespace);
        let (found, members) = tokio::try_join!(karmada.get(&id), members(karmada))?;
        let holds_credentials = members.iter().any(|member| {
            ["secretRef", "impersonatorSecretRef"]
                .iter()
                .any(|field| member.spec()[field]["namespace"] == **namespace)
        });
        let is_own =
            is_reserved(namespace) || *namespace == session.instance.namespace || holds_credentials;
        (!is_own || self.role == Role::View).ok_or_else(|| {
            Error::refused(
                "is Karmada's or Kubernetes' own, so a login there could become an admin",
            )
            .about(&id)
            .fix("choose another namespace")
        })?;
        found.map(drop).ok_or_else(|| {
            Error::refused("does not exist in Karmada")
                .about(&id)
                .fix("create it first")
        })
    }

    async fn token(&self, karmada: &Writable) -> Result<(String, Timestamp)> {
        let id = login::account_id(&self.name);
        let request = json!({ "spec": { "expirationSeconds": self.ttl.as_secs() } });
        let answer = karmada
            .post(&format!("{}/token", id.path()), &request)
            .await?;
        let expires = answer
            .text("/status/expirationTimestamp")
            .parse()
            .or_failed(&id)?;
        Ok((answer.text("/status/token").into(), expires))
    }
}

fn is_reserved(namespace: &str) -> bool {
    ["kube-", "karmada-es-"]
        .iter()
        .any(|start| namespace.starts_with(start))
        || ["karmada-system", "karmada-cluster"].contains(&namespace)
}

pub struct Revoke(pub String);

impl Operation for Revoke {
    fn can_follow(&self, _: &Record) -> bool {
        true
    }

    async fn plan<'a>(
        &'a self,
        session: &'a Session,
        live: &LiveState,
    ) -> Result<OperationPlan<'a>> {
        let Self(name) = self;
        let karmada = connect(session, live).await?;
        let objects = logins::objects_of(&karmada, name).await?;
        if objects.is_empty() {
            let names = some_of(logins::all(&karmada).await?.iter().map(|login| &login.name));
            return Err(Error::refused("there is no such login")
                .about(name)
                .fix(format!("name one of these: {names}")));
        }
        Ok(OperationPlan::new(Report::new(
            json!({ "name": name }),
            format!("The login of {name} is revoked."),
        ))
        .step(async move |writer: &Writer| {
            writer
                .update(|record| logins::note_revoked(record, &objects))
                .await?;
            logins::remove(&karmada.writable(writer.permit()), objects).await
        }))
    }
}
