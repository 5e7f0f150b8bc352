//! From what each check found to one line for each cause.

use std::collections::BTreeSet;

use serde::Serialize;

use super::Aspect;
use crate::checks::Finding;
use crate::error::Symptom;
use crate::ui::text::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Ready,
    Broken,
    /// It is restored and well, and serves nobody until it is resumed.
    Held,

    /// Nothing was seen to be wrong, but this workstation can't get through to see the rest.
    Unreachable,
    /// Nothing was seen to be wrong, but the user may not look at the rest.
    Forbidden,
}

impl Verdict {
    pub fn of(findings: &[Finding]) -> Self {
        let verdicts = [
            (Mark::Fail, Self::Broken),
            (Mark::Forbidden, Self::Forbidden),
            (Mark::Unreachable, Self::Unreachable),
            (Mark::Held, Self::Held),
        ];
        let is_found =
            |(mark, _): &(Mark, Self)| findings.iter().any(|finding| finding.result == *mark);
        verdicts
            .into_iter()
            .find(is_found)
            .map_or(Self::Ready, |(_, verdict)| verdict)
    }
}

/// Sets apart what could not be looked at, and marks as skipped what only follows from an earlier failure.
pub fn causes_only(found: impl IntoIterator<Item = (Aspect, Finding)>) -> Vec<Finding> {
    let mut causes = Vec::new();
    let mut named = BTreeSet::new();
    let sift = |(aspect, mut finding): (Aspect, Finding)| {
        if finding.problems.is_empty() {
            return finding;
        }
        if finding.result == Mark::Fail {
            finding.result = mark_of(&finding);
            finding.problems.retain(|problem| {
                problem
                    .object
                    .as_ref()
                    .is_none_or(|object| !named.contains(object))
            });
            named.extend(
                finding
                    .problems
                    .iter()
                    .filter_map(|problem| problem.object.clone()),
            );
        }
        if finding.problems.is_empty() || causes.iter().any(|cause| aspect.follows_from(*cause)) {
            finding.result = Mark::Skip;
            finding.problems.clear();
        } else if finding.result == Mark::Fail {
            causes.push(aspect);
        }
        finding
    };
    found.into_iter().map(sift).collect()
}

fn mark_of(failure: &Finding) -> Mark {
    let is_all = |symptom| {
        failure
            .problems
            .iter()
            .all(|problem| problem.symptom == Some(symptom))
    };
    let marks = [
        (Symptom::Forbidden, Mark::Forbidden),
        (Symptom::NoTunnel, Mark::Unreachable),
        (Symptom::OwnersRule, Mark::Warn),
        (Symptom::Held, Mark::Held),
    ];
    marks
        .into_iter()
        .find(|(symptom, _)| is_all(*symptom))
        .map_or(Mark::Fail, |(_, mark)| mark)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Error;
    use Aspect::*;

    fn marks(failures: &[(Aspect, &str, Option<Symptom>)]) -> (Vec<Mark>, Verdict) {
        let finding = |(aspect, object, symptom): &(Aspect, &str, Option<Symptom>)| {
            let error = Error::failed("is wrong").about(object).with(*symptom);
            (*aspect, Finding::new("", "", Mark::Fail, Err(error)))
        };
        let findings = causes_only(failures.iter().map(finding));
        (
            findings.iter().map(|finding| finding.result).collect(),
            Verdict::of(&findings),
        )
    }

    #[test]
    fn each_cause_is_shown_once_and_no_symptom() {
        use Mark::{Fail, Skip};
        for (failures, expected) in [
            (
                vec![
                    (Keys, "ca", None),
                    (HostObjects, "x", None),
                    (Api, "y", None),
                ],
                [Fail, Skip, Skip],
            ),
            (
                vec![
                    (Images, "a", None),
                    (HostObjects, "a", None),
                    (Crds, "b", None),
                ],
                [Fail, Skip, Fail],
            ),
            (
                vec![
                    (State, "i", None),
                    (HostObjects, "a", None),
                    (Rollouts, "pod", None),
                ],
                [Fail, Skip, Fail],
            ),
            (
                vec![
                    (State, "i", None),
                    (HostObjects, "a", None),
                    (Rollouts, "a", None),
                ],
                [Fail, Skip, Skip],
            ),
        ] {
            assert_eq!(
                marks(&failures),
                (expected.into(), Verdict::Broken),
                "{failures:?}"
            );
        }
    }

    #[test]
    fn what_could_not_be_seen_is_not_called_broken() {
        for (symptom, expected) in [
            (Symptom::Forbidden, Verdict::Forbidden),
            (Symptom::NoTunnel, Verdict::Unreachable),
            (Symptom::OwnersRule, Verdict::Ready),
            (Symptom::Broken, Verdict::Broken),
        ] {
            assert_eq!(marks(&[(Api, "a", Some(symptom))]).1, expected);
        }
    }
}
