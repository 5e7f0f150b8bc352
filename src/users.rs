//! The user and group that pods run as.

use k8s_openapi::api::core::v1::Namespace;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::kube::{Cluster, Meta};
use crate::object::Kind;

/// OpenShift gives each namespace its own ranges, as `FIRST/COUNT` or `FIRST-LAST`, and admits no pod outside them.
const USER_RANGE: &str = "openshift.io/sa.scc.uid-range";
const GROUP_RANGES: &str = "openshift.io/sa.scc.supplemental-groups";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Users {
    pub user: i64,
    pub group: i64,
}

impl Users {
    /// What distroless images call `nonroot`.
    pub const USUAL: Self = Self {
        user: 65532,
        group: 65532,
    };

    pub async fn required_in(host: &Cluster, namespace: &str) -> Result<Option<Self>> {
        let namespace = host.get_as(&Kind::NAMESPACE.id(None, namespace)).await?;
        Ok(namespace.as_ref().and_then(Self::required_by))
    }

    /// The first user and group of a namespace's ranges, if it has any.
    pub fn required_by(namespace: &Namespace) -> Option<Self> {
        let first = |key| {
            namespace
                .annotation(key)?
                .split(['/', '-'])
                .next()?
                .trim()
                .parse()
                .ok()
        };
        let user = first(USER_RANGE)?;
        Some(Self {
            user,
            group: first(GROUP_RANGES).unwrap_or(user),
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn the_first_of_each_range_is_taken() {
        for (annotations, expected) in [
            (json!({}), None),
            (
                json!({ USER_RANGE: "1000680000/10000" }),
                Some((1000680000, 1000680000)),
            ),
            (
                json!({ USER_RANGE: "5000-5999", GROUP_RANGES: "70/10,90/10" }),
                Some((5000, 70)),
            ),
        ] {
            let namespace =
                from_value(json!({ "metadata": { "annotations": annotations } })).unwrap();
            let found = Users::required_by(&namespace).map(|found| (found.user, found.group));
            assert_eq!(found, expected);
        }
    }
}
