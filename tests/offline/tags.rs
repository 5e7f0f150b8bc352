//! Releases that are read from their tag on GitHub.

use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::json;

use crate::github::{Answer, GitHub, Request, tag};
use crate::support::{EMPTY_LIST, assert_has, karmadm, serve, stand_in_crds, write_kubeconfig};

fn with_releases(request: &Request) -> Answer {
    let release = |tag: &str, draft: bool| json!({ "tag_name": tag, "draft": draft });
    let tags = ["v1.31.0-rc.0", "v1.30.1", "v1.18.30", "v1.30.0", "nightly"];
    match request
        .url
        .strip_prefix("api.github.com/repos/karmada-io/karmada/releases?")
    {
        Some(query) if query.ends_with("&page=1") => {
            let listed = tags.map(|tag| release(tag, false));
            Answer::ok(json!([&listed[..], &[release("v1.30.2", true)]].concat()).to_string())
        }
        Some(_) => Answer::ok("[]"),
        None => tag("v1.30.1", request),
    }
}

#[test]
fn an_unlisted_release_is_read_from_its_tag_once() {
    let github = GitHub::new(with_releases);
    github.karmadm("render --version v1.30.1 --dry-run");
    assert!(!github.home.path().join(".cache").exists());
    let requests = github.requests();
    assert_eq!(
        requests.len(),
        6,
        "three CRDs, their list, the webhooks and the defaults: {requests:?}"
    );

    let first = github.karmadm("render --version v1.30.1");
    assert_has(
        &first,
        "v1.30.1 is newer than this karmadm, and was read from its tag on GitHub",
    );
    for derived in [
        "karmada-scheduler:v1.30.1",
        "kube-apiserver:v1.34.3",
        "timeoutSeconds: 7",
    ] {
        assert_has(&first, derived);
    }
    github.requests();
    assert_eq!(github.karmadm("render --version v1.30.1"), first);
    assert_eq!(github.requests().len(), 0);

    let cached = ".cache/karmadm/tags/v1.30.1/artifacts/deploy/webhook-configuration.yaml";
    std::fs::write(github.home.path().join(cached), "damaged").unwrap();
    assert_eq!(github.karmadm("render --version v1.30.1"), first);
}

#[test]
fn a_listed_release_asks_nobody_and_an_unknown_one_is_refused() {
    let github = GitHub::new(with_releases);
    assert_has(github.karmadm("images --version v1.18.2"), "exit 0");
    assert_eq!(github.requests().len(), 0);
    let unknown = github.karmadm("images --version v1.30.7");
    assert_has(&unknown, "exit 3");
    assert_has(&unknown, "GitHub has no tag v1.30.7");
}

#[test]
fn crds_that_are_not_the_tag_s_are_refused() {
    let github = GitHub::new(with_releases);
    let mut other = stand_in_crds().definitions;
    other.pop();
    let files = Vec::from_iter(
        other
            .iter()
            .map(|crd| (String::new(), crd.to_string().into_bytes())),
    );
    std::fs::write(
        github.home.path().join("crds"),
        karmadm::release::Crds::pack(&files).unwrap().archive,
    )
    .unwrap();
    let output = github.karmadm("render --version v1.30.1 --crds crds");
    assert_has(&output, "exit 3");
    assert_has(&output, "these are not the CRDs of v1.30.1");
}

#[test]
fn without_github_only_a_patch_of_a_listed_stable_minor_works() {
    assert_has(
        karmadm("images --version v1.18.30"),
        "is taken to be like the rest of v1.18",
    );
    for version in ["v1.21.0", "v1.21.1", "v1.19.0-rc.1"] {
        let output = karmadm(&format!("images --version {version}"));
        assert_has(&output, "exit 3");
        assert_has(&output, "--release-source");
    }
}

#[test]
fn a_token_goes_only_to_github_and_one_that_has_ended_does_no_harm() {
    let github = GitHub::new(|request| {
        match (
            request.url.strip_prefix("raw.githubusercontent.com"),
            request.token.as_deref(),
        ) {
            (Some(_), Some("ended")) => Answer::new(404, &[]),
            (Some(path), _) => {
                Answer::new(301, &[&format!("Location: https://elsewhere.test{path}")])
            }
            (None, _) => tag("v1.30.1", request),
        }
    });
    assert_has(
        github.karmadm_with_token("hunter2", "images --version v1.30.1 --dry-run"),
        "exit 0",
    );
    for Request { url, token } in github.requests() {
        assert_eq!(
            token.is_some(),
            url.starts_with("raw.githubusercontent.com"),
            "{url}"
        );
    }
    assert_has(
        github.karmadm_with_token("ended", "images --version v1.30.1"),
        "exit 0",
    );
}

#[test]
fn a_short_rate_limit_is_waited_out_and_a_long_one_is_named() {
    let was_limited = AtomicBool::new(false);
    let github = GitHub::new(
        move |request| match was_limited.swap(true, Ordering::Relaxed) {
            false => Answer::new(429, &["Retry-After: 1"]),
            true => tag("v1.30.1", request),
        },
    );
    assert_has(github.karmadm("images --version v1.30.1"), "exit 0");

    let github = GitHub::new(|_| {
        Answer::new(
            403,
            &["X-RateLimit-Remaining: 0", "X-RateLimit-Reset: 4000000000"],
        )
    });
    assert_has(
        github.karmadm("images --version v1.30.1"),
        "set GITHUB_TOKEN",
    );
    let mut urls = Vec::from_iter(github.requests().into_iter().map(|request| request.url));
    let asked = urls.len();
    urls.sort();
    urls.dedup();
    assert_eq!(urls.len(), asked, "nothing is asked for twice");
}

#[test]
fn versions_shows_what_is_published_and_a_minor_means_its_newest() {
    let github = GitHub::new(with_releases);
    let listing = github.karmadm("versions");
    for version in ["v1.31.0-rc.0", "v1.30.1", "v1.18.30", "v1.18.2"] {
        assert_has(&listing, &format!("\n{version} "));
    }
    assert!(
        !listing.contains("v1.30.2") && !listing.contains("v1.30.0"),
        "{listing}"
    );
    assert_eq!(github.karmadm("versions"), listing);
    assert_eq!(github.requests().len(), 1);

    assert_has(
        github.karmadm("images --version v1.30"),
        "karmada-scheduler:v1.30.1",
    );
    assert_has(
        github.karmadm("images --version v1.18"),
        "karmada-scheduler:v1.18.2\n",
    );
    assert_has(github.karmadm("images"), "karmada-scheduler:v1.20.0\n");
    assert_has(
        github.karmadm("images --version v1.31"),
        "has no stable release",
    );
}

#[test]
fn versions_does_without_a_github_that_never_answers() {
    let github = GitHub::new(|_| {
        loop {
            std::thread::park();
        }
    });
    let listing = github.karmadm("versions");
    assert_has(&listing, "exit 0");
    assert_has(&listing, "GitHub did not answer");
}

#[test]
fn a_first_init_says_when_its_default_is_not_the_newest() {
    let github = GitHub::new(with_releases);
    let host = serve(|request| match request.contains("limit=") {
        true => (200, EMPTY_LIST.into()),
        false => (404, br#"{"reason": "NotFound"}"#.into()),
    });
    write_kubeconfig(github.home.path(), &host);
    let remark = "v1.30.1 is the newest";
    assert_has(github.karmadm("init --dry-run --kubeconfig host"), remark);
    assert!(
        !github
            .karmadm("init --dry-run --kubeconfig host --version v1.18.2")
            .contains(remark)
    );
}
