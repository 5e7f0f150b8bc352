//! What karmadm notes of a member.
//!
//! The note is on the namespace of the member's Works. So it goes with the member, travels with a backup, and is out
//! of the agent's reach.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::config::MemberSettings;
use crate::error::{Context, Error, Result};
use crate::files;
use crate::object::Object;
use crate::release::Version;
use crate::render::member;
use crate::spec::Door;
use crate::users::Users;

const FORMAT: u32 = 1;
/// The label names the member, and the annotation holds the note.
pub const MEMBER: &str = "karmadm/member";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Note {
    format: u32,
    /// Part of its agent's name, so that a former member's certificate gains nothing from a later one's roles.
    id: String,
    pub settings: MemberSettings,
    /// An agent must be told what its Cluster says of these.
    pub api_endpoint: String,
    pub proxy_url: String,
    /// Those that the agent's namespace requires.
    pub users: Option<Users>,

    /// The agent that was last seen to work.
    pub agent: Option<Agent>,
    /// The one in its Work, until it is seen to have taken over.
    pub next: Option<Agent>,
    /// Whether `next` must prove itself before the other goes.
    pub is_on_trial: bool,
    /// Whether work on the member itself has begun, and not ended.
    pub is_changing: bool,
    pub is_leaving: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Agent {
    pub slot: Slot,
    pub serial: i64,
    pub version: Version,
    /// As [`crate::render::agent::digest`] gave it.
    pub digest: String,
    pub door: Door,
    /// When its certificate ends.
    pub expires: Timestamp,
}

/// An agent and its successor have different logins, so that Karmada's roles can say which of them leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Slot {
    A,
    B,
}

impl Slot {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    pub fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::A => "a",
            Self::B => "b",
        }
    }
}

impl Note {
    pub fn fresh() -> Self {
        Self {
            format: FORMAT,
            id: files::random_id(),
            ..Self::default()
        }
    }

    pub fn from_namespace(namespace: &Object) -> Result<Self> {
        let text = namespace.annotation(MEMBER).unwrap_or("{}");
        let note: Self =
            serde_json::from_str(text).or_failed(format!("the note on {}", namespace.name()))?;
        (note.format <= FORMAT).then_some(note).ok_or_else(|| {
            Error::refused("has a note from a newer karmadm")
                .about(namespace.name())
                .fix("upgrade karmadm")
        })
    }

    pub fn to_namespace(&self, name: &str) -> Object {
        let mut namespace = member::namespace(&member::space(name));
        namespace.merge(&json!({ "metadata": { "labels": { MEMBER: name }, "annotations": { MEMBER: json!(self).to_string() } } }));
        namespace
    }

    /// The user that an agent logs in as.
    pub fn user(&self, member: &str, slot: Slot) -> String {
        format!("system:karmada:agent:{member}:{}{}", self.id, slot.name())
    }

    /// The agent that runs, and the one that is to.
    pub fn agents(&self) -> impl Iterator<Item = &Agent> {
        self.agent.iter().chain(&self.next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_opens_unless_it_is_of_a_newer_format() {
        let note = Note::fresh();
        assert_eq!(Note::from_namespace(&note.to_namespace("m")).unwrap(), note);
        let newer = Note {
            format: FORMAT + 1,
            ..note
        };
        assert!(Note::from_namespace(&newer.to_namespace("m")).is_err());
    }
}
