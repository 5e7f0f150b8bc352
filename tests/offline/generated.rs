//! Committed files that come from the code. `UPDATE=1 cargo test` rewrites them.

use std::path::Path;

use clap::CommandFactory;
use karmadm::render::kinds::Resources;

use crate::support::karmadm;

fn assert_current(path: &str, content: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if std::env::var_os("UPDATE").is_some() {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
    }
    assert!(
        std::fs::read_to_string(&path).is_ok_and(|found| found == content),
        "{path:?} is stale: UPDATE=1 cargo test"
    );
}

fn printed(arguments: &str) -> String {
    karmadm(arguments)
        .strip_prefix("exit 0\n--- stdout\n")
        .unwrap()
        .strip_suffix("--- stderr\n")
        .unwrap()
        .into()
}

#[test]
fn completions_and_schema_are_current() {
    for (shell, file) in [
        ("bash", "karmadm.bash"),
        ("zsh", "_karmadm"),
        ("fish", "karmadm.fish"),
        ("powershell", "_karmadm.ps1"),
    ] {
        assert_current(
            &format!("completions/{file}"),
            &printed(&format!("completions {shell}")),
        );
    }
    assert_current("assets/settings.schema.json", &printed("config --schema"));
}

#[test]
fn the_roles_cover_what_is_rendered() {
    let resources = serde_json::to_string_pretty(&Resources::rendered()).unwrap();
    assert_current("assets/resources.json", &format!("{resources}\n"));
}

#[test]
fn the_man_pages_are_current() {
    let folder = tempfile::tempdir().unwrap();
    clap_mangen::generate_to(karmadm::cli::Cli::command(), &folder).unwrap();
    for page in std::fs::read_dir(&folder).unwrap().flatten() {
        assert_current(
            &format!("docs/man/{}", page.file_name().display()),
            &std::fs::read_to_string(page.path()).unwrap(),
        );
    }
}

#[test]
fn the_command_reference_is_current_and_every_command_has_an_example() {
    fn section(command: &clap::Command, path: &str, text: &mut String) {
        for sub in command.get_subcommands() {
            let path = format!("{path} {}", sub.get_name());
            if sub.is_subcommand_required_set() {
                section(sub, &path, text);
                continue;
            }
            let examples = sub
                .get_after_help()
                .unwrap_or_else(|| panic!("{path} has no example"))
                .to_string();
            let examples: Vec<_> = examples
                .lines()
                .filter_map(|line| line.strip_prefix("  "))
                .collect();
            *text += &format!(
                "\n## {path}\n\n{}.\n\n```sh\n{}\n```\n",
                sub.get_about().unwrap(),
                examples.join("\n")
            );
            *text += &table(sub, |heading| heading != Some("Settings"));
            if sub
                .get_arguments()
                .any(|flag| flag.get_help_heading() == Some("Settings"))
            {
                *text += "\nIt also takes the [settings flags](#settings-flags).\n";
            }
            section(sub, &path, text);
        }
    }
    fn table(command: &clap::Command, shows: impl Fn(Option<&str>) -> bool) -> String {
        let flags = command
            .get_arguments()
            .filter(|flag| !flag.is_hide_set() && shows(flag.get_help_heading()));
        let row = |flag: &clap::Arg| {
            let short = flag
                .get_short()
                .map(|short| format!("-{short}, "))
                .unwrap_or_default();
            let value = flag
                .get_value_names()
                .filter(|_| flag.get_action().takes_values())
                .map(|names| format!(" {}", names[0]));
            let default = flag
                .get_default_values()
                .first()
                .map(|value| format!(" [default: {}]", value.display()));
            let name = format!("{short}--{}{}", flag.get_long()?, value.unwrap_or_default())
                .replace('|', "\\|");
            Some(format!(
                "| `{name}` | {}{} |\n",
                flag.get_help()?,
                default.unwrap_or_default()
            ))
        };
        let rows: String = flags.filter_map(row).collect();
        if rows.is_empty() {
            rows
        } else {
            format!("\n| Flag | Meaning |\n|---|---|\n{rows}")
        }
    }
    let cli = karmadm::cli::Cli::command();
    let mut text = format!(
        "# Command reference\n\nGenerated from the program's help.\n\n{}\n",
        cli.get_after_help().unwrap()
    );
    text += &format!("\n## Global flags\n{}", table(&cli, |_| true));
    section(&cli, "karmadm", &mut text);
    text += &format!(
        "\n## Settings flags\n{}",
        table(cli.find_subcommand("init").unwrap(), |heading| heading
            == Some("Settings"))
    );
    assert_current("docs/reference.md", &text);
}
