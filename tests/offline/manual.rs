//! The manual's examples and links.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Parser;
use regex::Regex;

use crate::support::{assert_has, karmadm_in};

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap();
    let docs = docs.map(|entry| entry.unwrap().path());
    let paths = docs.chain(["README.md", "CHANGELOG.md"].map(|name| root.join(name)));
    let read = |path: PathBuf| Some((path.clone(), fs::read_to_string(path).ok()?));
    paths.filter_map(read).collect()
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let block = Regex::new(&format!("(?s)```{language}\n(.*?)```")).unwrap();
    let found = block.captures_iter(page);
    found.map(|found| found.get(1).unwrap().as_str()).collect()
}

#[test]
fn every_command_is_taken() {
    let command = Regex::new(r"(?m)(?:^|; )(karmadm [^#|>\n]*)").unwrap();
    let mut count = 0;
    for (path, page) in pages() {
        for found in command.captures_iter(&blocks(&page, "sh").concat().replace("\\\n", "")) {
            if let Err(error) = karmadm::cli::Cli::try_parse_from(found[1].split_whitespace()) {
                panic!("{path:?}: {}: {error}", &found[1]);
            }
            count += 1;
        }
    }
    assert!(count > 100, "only {count} commands were found");
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let link = Regex::new(r"\]\(([^):#]*)(?:#([^)]+))?\)").unwrap();
    let punctuation = Regex::new(r"[^\w -]").unwrap();
    let anchor = |line: &str| {
        let words = punctuation.replace_all(line, "");
        words.trim().to_lowercase().replace(' ', "-")
    };
    for (path, page) in pages() {
        for found in link.captures_iter(&page) {
            let target = match &found[1] {
                "" => path.clone(),
                file => path.with_file_name(file),
            };
            assert!(target.exists(), "{path:?}: {}", &found[0]);
            if let Some(wanted) = found.get(2) {
                let text = fs::read_to_string(target).unwrap();
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                let is_there = headings.any(|line| anchor(line) == wanted.as_str());
                assert!(is_there, "{path:?}: {}", &found[0]);
            }
        }
    }
}

#[test]
fn the_production_settings_are_taken() {
    let home = tempfile::tempdir().unwrap();
    let settings = blocks(include_str!("../../docs/production.md"), "yaml")[0];
    fs::write(home.path().join("karmada.yaml"), settings).unwrap();
    let listed = karmadm_in(home.path(), "images -f karmada.yaml");
    assert_has(&listed, "exit 0");
    assert_has(&listed, "registry.example.com/mirror/karmadm:v");
}
