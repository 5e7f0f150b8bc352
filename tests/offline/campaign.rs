//! The fault campaign must not leave an operation out.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use regex::Regex;

/// The operations in a file or a folder, by their paths below `module`.
fn operations(path: &Path, module: &str) -> Vec<String> {
    let Ok(entries) = fs::read_dir(path) else {
        let source = fs::read_to_string(path).unwrap();
        let implementation = Regex::new(r"impl.* Operation for (\w+)").unwrap();
        let found = implementation.captures_iter(&source);
        return Vec::from_iter(found.map(|found| format!("{module}{}", &found[1])));
    };
    let children = entries.map(|entry| entry.unwrap().path());
    let of_child = |child: &Path| match child.file_stem().unwrap().to_str().unwrap() {
        "mod" | "operations" => operations(child, module),
        name => operations(child, &format!("{module}{name}::")),
    };
    children.flat_map(|child| of_child(&child)).collect()
}

#[test]
fn the_campaign_runs_every_operation_of_the_engine() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let stories = fs::read_to_string(root.join("tests/scenarios/lib/campaign.sh")).unwrap();
    let survives = Regex::new(r"(?m)^ *survives (\w[\w:]+)").unwrap();
    let named = survives.captures_iter(&stories);
    assert_eq!(
        BTreeSet::from_iter(named.map(|found| found[1].to_owned())),
        BTreeSet::from_iter(operations(&root.join("src"), ""))
    );
}
