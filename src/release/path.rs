//! Which moves between versions are safe, for Karmada, Kubernetes and etcd.

use super::{Minor, Version};
use crate::error::{Error, Result};

/// For each minor of etcd, the patch that its upgrade guide asks for before a move to the next.
const ETCD_LAST_STOPS: [(u64, u64); 2] = [(5, 26), (6, 11)];
/// No real upgrade is this long, so a longer one is a mistyped version.
const MOST_MINORS: u64 = 40;

/// The minors of Karmada that an upgrade from `from` to `to` must pass through.
pub fn minors_between(from: &Version, to: &Version) -> Result<Vec<Minor>> {
    if to < from {
        return Err(Error::refused(format!("{to} is older than the installed {from}")).fix(
            "`karmadm rollback` undoes the last upgrade, and `karmadm restore` returns to a backup",
        ));
    }
    let (major, first) = from.minor();
    let (last_major, last) = to.minor();
    (major == last_major && last - first <= MOST_MINORS)
        .ok_or_else(|| Error::refused(format!("no known way leads from {from} to {to}")))?;
    Ok((first + 1..last).map(|minor| (major, minor)).collect())
}

/// The Kubernetes tags to run, in order, to get from `from` to the tag `to`. A minor on the way
/// takes its tag from `given`, or else its first patch, which exists for every minor.
pub fn kubernetes_steps(from: &Version, to: &str, given: &[String]) -> Vec<String> {
    let on_the_way = (from.minor().1 + 1..minor_of(to).unwrap_or(0)).map(|minor| {
        let given = given.iter().find(|tag| minor_of(tag) == Some(minor));
        given.cloned().unwrap_or_else(|| format!("v1.{minor}.0"))
    });
    on_the_way.chain([to.to_owned()]).collect()
}

/// The etcd tags to run, in order, to get from `from` to the tag `to`.
pub fn etcd_steps(from: &Version, to: &str) -> Vec<String> {
    let on_the_way = (from.minor().1..minor_of(to).unwrap_or(0))
        .map(|minor| (minor, last_etcd_stop(minor)))
        .filter(|stop| *stop > (from.minor().1, from.patch()))
        .map(|(minor, patch)| format!("3.{minor}.{patch}-0"));
    on_the_way.chain([to.to_owned()]).collect()
}

fn last_etcd_stop(minor: u64) -> u64 {
    let stop = ETCD_LAST_STOPS.iter().find(|stop| stop.0 == minor);
    stop.map_or(0, |stop| stop.1)
}

fn minor_of(tag: &str) -> Option<u64> {
    Version::of_tag(tag).map(|version| version.minor().1.min(MOST_MINORS * 4))
}

pub fn check_kubernetes_move(from: &Version, to: &Version) -> Result {
    check_move(from, to).map_err(|error| error.about("kube-apiserver"))
}

pub fn check_etcd_move(from: &Version, to: &Version) -> Result {
    let (_, minor) = from.minor();
    let patch = last_etcd_stop(minor);
    let prepared = (from.patch() >= patch || to.minor() <= from.minor()).ok_or_else(|| {
        refusal(
            from,
            to,
            "the next minor may not start after so old a patch",
        )
        .fix(format!(
            "move to etcd 3.{minor}.{patch} first, as `karmadm upgrade --dependencies` does"
        ))
    });
    prepared
        .and(check_move(from, to))
        .map_err(|error| error.about("etcd"))
}

fn check_move(from: &Version, to: &Version) -> Result {
    match to.minor().1.checked_sub(from.minor().1) {
        None => Err(refusal(
            from,
            to,
            "an older minor may not read what a newer one stored",
        )
        .fix("keep the running minor")),
        Some(0 | 1) => Ok(()),
        Some(_) => Err(refusal(from, to, "it moves one minor at a time")
            .fix("`karmadm upgrade` walks through them")),
    }
}

fn refusal(from: &Version, to: &Version, why: &str) -> Error {
    Error::refused(format!("can't move from {from} to {to}: {why}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn version(tag: &str) -> Version {
        Version::of_tag(tag).unwrap()
    }

    #[test]
    fn etcd_goes_by_way_of_every_minor_and_each_move_is_allowed() {
        let cases: [(&str, &str, &[&str]); 7] = [
            ("3.5.16-0", "3.6.6-0", &["3.5.26-0", "3.6.6-0"]),
            ("3.5.27-0", "3.6.6-0", &["3.6.6-0"]),
            ("3.5.9-0", "3.5.16-0", &["3.5.16-0"]),
            ("3.6.0-0", "3.6.8-0", &["3.6.8-0"]),
            ("3.5.16-0", "3.7.5-0", &["3.5.26-0", "3.6.11-0", "3.7.5-0"]),
            ("3.6.6-0", "3.7.5-0", &["3.6.11-0", "3.7.5-0"]),
            ("3.6.11-0", "3.7.5-0", &["3.7.5-0"]),
        ];
        for (from, to, wanted) in cases {
            assert_eq!(etcd_steps(&version(from), to), wanted);
            for [before, after] in [&[from], wanted].concat().array_windows() {
                check_etcd_move(&version(before), &version(after)).unwrap();
            }
        }
    }

    #[test]
    fn etcd_neither_skips_nor_goes_back() {
        for (from, to) in [
            ("3.5.16", "3.6.0"),
            ("3.6.0", "3.5.26"),
            ("3.5.26", "3.7.0"),
            ("3.6.8", "3.7.5"),
        ] {
            assert!(
                check_etcd_move(&version(from), &version(to)).is_err(),
                "{from} to {to}"
            );
        }
    }

    #[test]
    fn karmada_passes_through_each_minor_and_never_goes_back() {
        let between = |from, to| minors_between(&version(from), &version(to)).ok();
        assert_eq!(between("v1.18.2", "v1.21.0"), Some(vec![(1, 19), (1, 20)]));
        assert_eq!(between("v1.18.2", "v1.18.3"), Some(vec![]));
        assert_eq!(between("v1.18.2", "v1.17.5"), None);
        assert_eq!(between("v1.18.2", "v2.0.0"), None);
    }
}
