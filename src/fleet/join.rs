//! Makes one cluster a member as its settings say, from whatever state it is in.

use std::time::{Duration, Instant};

use futures::future::try_join_all;
use serde_json::Value;

use super::tokens::{self, TokenChange};
use super::{Access, Hub, Member, Note, Slot};
use crate::checks::health::is_public;
use crate::config::{MemberSettings, Mode};
use crate::error::{Error, Result};
use crate::kube::{Unmet, is_met};
use crate::object::{Fields, Kind};
use crate::pki::{Ca, Keys};
use crate::plan::Session;
use crate::render::agent::NAMESPACE;
use crate::render::member;
use crate::spec::Spec;
use crate::users::Users;

/// Karmada looks at a member every ten seconds, and wants thirty good ones after a bad look.
const UNTIL_READY_AGAIN: Duration = Duration::from_secs(55);

pub struct Join {
    pub name: String,
    settings: MemberSettings,
    existing: Option<Member>,
    /// None where there is nothing to do on the member itself.
    access: Option<Access>,
    connection: Value,
    /// Whether its credentials are replaced although they work.
    pub renews: bool,
}

impl Join {
    /// Says how a member differs from its settings. It asks no cluster.
    pub fn difference(
        name: &str,
        settings: &MemberSettings,
        existing: Option<&Member>,
    ) -> Option<String> {
        let Some((member, live)) =
            existing.and_then(|member| Some((member, member.cluster.as_ref()?)))
        else {
            return Some("joins".into());
        };
        let changes = member
            .note
            .as_ref()
            .map_or_default(|note| note.settings.changes_to(settings));
        Some(match &member.note {
            _ if member.mode != settings.mode => fixed_mode(member),
            None => "is taken over".into(),
            Some(note) if note.is_changing || note.is_leaving => "has unfinished work".into(),
            Some(_) if !changes.is_empty() => {
                format!("gets other settings: {}", changes.join("; "))
            }
            Some(_) if !is_met(&member::cluster(name, settings, &member.connection()), live) => {
                "is put back to its settings".into()
            }
            Some(_) => return None,
        })
    }

    /// Whether the member's own API server is needed, or Karmada's is enough.
    pub fn needs_access(settings: &MemberSettings, existing: Option<&Member>) -> bool {
        let Some(note) = existing
            .filter(|member| member.cluster.is_some())
            .and_then(|member| member.note.as_ref())
        else {
            return true;
        };
        note.is_changing
            || (&note.settings.api_endpoint, &note.settings.proxy_url)
                != (&settings.api_endpoint, &settings.proxy_url)
    }

    /// Refuses all that can be refused before a write.
    pub async fn vet(
        session: &Session,
        (spec, keys): (&Spec, &Keys),
        fleet: &[Member],
        name: &str,
        settings: MemberSettings,
        access: Option<Access>,
    ) -> Result<Self> {
        let existing = fleet.iter().find(|member| member.name == name);
        let joined = existing.filter(|member| member.cluster.is_some());
        if let Some(member) = joined {
            let remove = spec.instance.command(&format!("member remove {name}"));
            let refusal = |cause: String| {
                Err(Error::refused(cause)
                    .fix(format!("`{remove}` keeps its workloads; then add it again")))
            };
            if member.mode != settings.mode {
                return refusal(fixed_mode(member));
            }
            if member.is_leaving() {
                return refusal("is being removed".into());
            }
        }
        if settings.mode == Mode::Pull {
            check_can_have_agents(spec, keys)?;
        }
        let mut connection = existing.map_or_default(Member::connection);
        if let Some(opened) = &access {
            opened.check_is(name, fleet)?;
            if joined.is_none() && !session.skips("membership") {
                opened.check_is_free(spec).await?;
            }
            connection = opened.connection(name, &settings, joined)?;
        }
        Ok(Self {
            name: name.into(),
            settings,
            existing: existing.cloned(),
            access,
            connection,
            renews: false,
        })
    }

    pub fn has_agent(&self) -> bool {
        self.settings.mode == Mode::Pull
    }

    pub fn visits(&self) -> bool {
        self.access.is_some()
    }

    pub fn cluster_id(&self) -> Option<&str> {
        self.connection["id"].as_str()
    }

    /// Writes all that the member needs. Its earlier tokens still work afterwards.
    pub async fn start(&self, hub: &Hub<'_>) -> Result<TokenChange> {
        let name = &self.name;
        let before = self
            .existing
            .as_ref()
            .and_then(|member| member.note.clone());
        let mut note = before.clone().unwrap_or_else(Note::fresh);
        note.settings = self.settings.clone();
        note.api_endpoint = self.connection.text("/apiEndpoint").into();
        note.proxy_url = self.connection.text("/proxyURL").into();
        note.is_changing = false;
        let is_idle = before.as_ref() == Some(&note)
            && self.existing.as_ref().is_some_and(|member| member.ready);

        let mut change = TokenChange::default();
        if let Some(access) = &self.access {
            if !is_idle {
                let mut unfinished = note.clone();
                unfinished.is_changing = true;
                hub.save(name, &unfinished).await?;
            }
            change = tokens::hand_over(hub, name, access, self.renews && !self.has_agent()).await?;
        }
        let cluster = member::cluster(name, &self.settings, &self.connection);
        if is_idle {
            hub.put(&hub.karmada, &[cluster]).await?;
        } else {
            // A label that is no longer wanted would show in no comparison.
            tokens::tie_to(hub, &hub.karmada.apply(&cluster).await?).await?;
        }
        if self.has_agent() {
            let has_moved = |it: &Note| {
                (&it.api_endpoint, &it.proxy_url) != (&note.api_endpoint, &note.proxy_url)
            };
            let is_sound = before.as_ref().is_some_and(|it| {
                !it.is_changing && !has_moved(it) && it.agent.is_some() && it.next.is_none()
            });
            note = self.provide_agent(hub, note, is_sound).await?;
        }
        hub.save(name, &note).await?;
        Ok(change)
    }

    /// Gives the note as it is afterwards.
    async fn provide_agent(&self, hub: &Hub<'_>, mut note: Note, is_sound: bool) -> Result<Note> {
        let name = &self.name;
        let ready = self.existing.as_ref().filter(|member| member.ready);
        match &self.access {
            Some(access) if !is_sound || ready.is_none() => {
                let site = access.cluster.writable(hub.writer.permit());
                hub.put(&site, &[member::namespace(NAMESPACE)]).await?;
                note.users = Users::required_in(&site, NAMESPACE).await?;
                note.is_changing = true;
                match ready.is_some_and(Member::has_foreign_agent) {
                    true => hub.take_over(name, &mut note, access).await?,
                    false => hub.install(name, &mut note, access).await?,
                }
                note.is_changing = false;
            }
            _ if self.renews => hub.replace(name, &mut note).await?,
            _ if note.is_on_trial => {}
            _ => hub.grant(name, &note, &Slot::BOTH).await?,
        }
        Ok(note)
    }

    /// Revokes the earlier tokens and waits until the member is ready, if there was anything to do on it.
    pub async fn finish(&self, hub: &Hub<'_>, change: &TokenChange) -> Result {
        let Some(access) = &self.access else {
            return Ok(());
        };
        let site = access.cluster.writable(hub.writer.permit());
        try_join_all(change.stale.iter().map(|secret| site.delete(secret))).await?;
        let (id, start) = (Kind::CLUSTER.id(None, &self.name), Instant::now());
        let is_ready = async || {
            let member = Member::of(hub.karmada.require(&id).await?);
            let fix = match self.settings.mode {
                Mode::Push => format!(
                    "see that Karmada's pods can reach {}, and run the command again",
                    self.connection.text("/apiEndpoint")
                ),
                Mode::Pull => "read the log of its karmada-agent".into(),
            };
            let unready = Error::failed(format!("is not ready: {}", member.reason)).fix(fix);
            let may_come = start.elapsed() < UNTIL_READY_AGAIN;
            member.ready.ok_or(if may_come {
                Unmet::NotYet(unready)
            } else {
                Unmet::Never(unready)
            })
        };
        Ok(hub
            .wait()
            .every(Duration::from_millis(25))
            .until(is_ready)
            .await?)
    }
}

fn fixed_mode(member: &Member) -> String {
    format!(
        "is in {:?} mode, which can't be changed in place",
        member.mode
    )
}

pub fn check_can_have_agents(spec: &Spec, keys: &Keys) -> Result {
    let refusal = |cause: &str, fix: &str| {
        Err(Error::refused(format!("can't be a pull member: {cause}")).fix(fix))
    };
    if spec.release.agents_are_nodes {
        refusal(
            "an agent before v1.12 can't replace itself safely",
            "upgrade Karmada, or use `karmadactl register`",
        )
    } else if !keys.can_sign(Ca::Karmada) {
        refusal(
            "karmadm has no key of the CA to sign its agent's certificate",
            "give ca.key in --cert-dir, or use push mode",
        )
    } else if !is_public(spec) {
        refusal(
            "the endpoint is reachable only inside the host",
            "give Karmada a --service-type or an --endpoint",
        )
    } else {
        Ok(())
    }
}
