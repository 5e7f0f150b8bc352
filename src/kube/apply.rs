//! Server-side apply that writes only what differs, and says what it did.

use std::fmt::{self, Display};
use std::time::Duration;

use http::Method;
use serde::Serialize;
use serde_json::Value;

use super::{Cluster, Writable};
use crate::error::Result;
use crate::object::{Id, Kind, Object};
use crate::render::{self, DIGEST};

const UNTIL_DELETED: Duration = Duration::from_secs(60);
const APPLY: &str = "application/apply-patch+yaml";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Created,
    Changed,
    /// Changed back, after somebody else changed it.
    Repaired,
    Deleted,
}

#[derive(Clone, Debug, Serialize)]
pub struct Change {
    #[serde(flatten)]
    pub id: Id,
    pub outcome: Outcome,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub diff: String,
}

impl Change {
    pub fn new(id: Id, outcome: Outcome) -> Self {
        Self {
            id,
            outcome,
            diff: String::new(),
        }
    }

    pub fn between(before: Option<&Object>, after: &Object) -> Option<Self> {
        let Some(before) = before else {
            return Some(Self::new(after.id(), Outcome::Created));
        };
        let outcome = if before.annotation(DIGEST) == after.annotation(DIGEST) {
            Outcome::Repaired
        } else {
            Outcome::Changed
        };
        (before.content() != after.content()).then(|| Self {
            id: after.id(),
            outcome,
            diff: render::diff(before, after),
        })
    }
}

impl Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match self.outcome {
            Outcome::Created => '+',
            Outcome::Changed | Outcome::Repaired => '~',
            Outcome::Deleted => '-',
        };
        write!(f, "{sign} {}", self.id)?;
        self.diff
            .lines()
            .try_for_each(|line| write!(f, "\n    {line}"))
    }
}

fn apply_path(object: &Object) -> String {
    format!("{}?fieldManager=karmadm&force=true", object.id().path())
}

/// A binding's role can't be changed in place.
fn must_be_replaced(wanted: &Object, live: &Object) -> bool {
    live["roleRef"] != wanted["roleRef"]
}

impl Cluster {
    /// Asks the server what an apply would make of an object.
    pub async fn try_apply(&self, object: &Object) -> Result<Object> {
        let path = format!("{}&dryRun=All", apply_path(object));
        let body = object.to_string();
        let reply = self
            .send(Method::PATCH, &path, APPLY, body.as_bytes())
            .await?;
        reply.value(object.id()).map(Object)
    }

    /// The change that [`Writable::converge`] would make.
    pub async fn compare(&self, wanted: &Object, live: Option<&Object>) -> Result<Option<Change>> {
        Ok(match live.filter(|live| !live.is_terminating()) {
            None => Change::between(None, wanted),
            Some(live) if is_met(wanted, live) => None,
            Some(live) if must_be_replaced(wanted, live) => Change::between(Some(live), wanted),
            Some(live) => Change::between(Some(live), &self.try_apply(wanted).await?),
        })
    }
}

impl Writable {
    pub async fn apply(&self, object: &Object) -> Result<Object> {
        let (path, body) = (apply_path(object), object.to_string());
        let reply = self
            .write(Method::PATCH, &path, APPLY, body.as_bytes())
            .await?;
        reply.value(object.id()).map(Object)
    }

    /// Applies `wanted` unless `live` has all of it, and is to stay. Gives the change, and the object after it.
    pub async fn converge(
        &self,
        wanted: &Object,
        live: Option<&Object>,
    ) -> Result<Option<(Change, Object)>> {
        if let Some(ending) = live.filter(|live| live.is_terminating()) {
            self.until_gone(ending, UNTIL_DELETED).await?;
            return Box::pin(self.converge(wanted, None)).await;
        }
        match live {
            Some(live) if is_met(wanted, live) => return Ok(None),
            Some(live) if must_be_replaced(wanted, live) => self.delete(live).await?,
            _ => {}
        }
        let after = self.apply(wanted).await?;
        Ok(Change::between(live, &after).map(|change| (change, after)))
    }
}

/// Whether `live` has all of `wanted`.
///
/// A "no" may be wrong, for instance where the server respells a quantity. It costs one idle write.
pub fn is_met(wanted: &Object, live: &Object) -> bool {
    // A newer release's schema holds all of an older one.
    let has_more_fields =
        wanted.is(Kind::CRD) && wanted["spec"]["versions"] != live["spec"]["versions"];
    !has_more_fields && is_within(wanted, live)
}

fn is_within(part: &Value, whole: &Value) -> bool {
    match (part, whole) {
        (Value::Object(part), _) => part.iter().all(|(key, part)| is_within(part, &whole[key])),
        (Value::Array(part), Value::Array(whole)) => {
            part.len() == whole.len()
                && part
                    .iter()
                    .zip(whole)
                    .all(|(part, whole)| is_within(part, whole))
        }
        _ => part == whole,
    }
}
