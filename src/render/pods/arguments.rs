//! How the user's arguments and karmadm's make one command line.

use crate::config::{Pods, flag_name};

/// A program exits if it gets the first of a pair together with the second, which is one of ours.
const SUPERSEDES: [(&str, &str); 3] = [
    ("authorization-config", "authorization-mode"),
    (
        "service-account-signing-endpoint",
        "service-account-key-file",
    ),
    (
        "service-account-signing-endpoint",
        "service-account-signing-key-file",
    ),
];

/// Lists our arguments, less those that the user's replace, and then the user's.
/// Feature gates add up instead, since the programs merge every `--feature-gates`.
pub fn arguments(own: &[String], pods: &Pods) -> Vec<String> {
    let is_replaced = |arg: &str| {
        let name = flag_name(arg);
        let replaces = |given| given == name || SUPERSEDES.contains(&(given, name));
        name != "feature-gates" && pods.flag_names().any(replaces)
    };
    let mut arguments = Vec::from_iter(own.iter().map(|arg| sparing_enabled_plugins(arg, pods)));
    arguments.retain(|arg| !is_replaced(arg));
    arguments.extend_from_slice(&pods.extra_args);

    let gates = pods.feature_gates.iter();
    let gates: Vec<_> = gates.map(|(gate, on)| format!("{gate}={on}")).collect();
    if !gates.is_empty() {
        arguments.push(format!("--feature-gates={}", gates.join(",")));
    }
    let removed = || pods.remove_args.iter().map(|name| flag_name(name));
    arguments.retain(|arg| !removed().any(|name| name == flag_name(arg)));
    arguments
}

/// The API server exits if an admission plugin is both enabled and disabled.
fn sparing_enabled_plugins(arg: &str, pods: &Pods) -> String {
    const DISABLE: &str = "--disable-admission-plugins=";
    let Some(disabled) = arg.strip_prefix(DISABLE) else {
        return arg.into();
    };
    let enabled = pods
        .extra_args
        .iter()
        .filter_map(|arg| arg.strip_prefix("--enable-admission-plugins="));
    let enabled = Vec::from_iter(enabled.flat_map(|list| list.split(',')));
    let disabled = Vec::from_iter(
        disabled
            .split(',')
            .filter(|plugin| !enabled.contains(plugin)),
    );
    format!("{DISABLE}{}", disabled.join(","))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::from_yaml;

    #[test]
    fn the_user_s_arguments_replace_ours_and_gates_add_up() {
        for (own, pods, wanted) in [
            ("--a=1 --b=2", "{}", "--a=1 --b=2"),
            (
                "--a=1 --b=2",
                "{removeArgs: [a, --c], extraArgs: [--c]}",
                "--b=2",
            ),
            ("--a=1 --b=2", "extraArgs: [--a=3]", "--b=2 --a=3"),
            ("--a=1 --ab=2", "extraArgs: [-a]", "--ab=2 -a"),
            ("--a=1", "extraArgs: [--a=2, --a=3]", "--a=2 --a=3"),
            (
                "--feature-gates=A=true",
                "{extraArgs: [--feature-gates=B=true], featureGates: {D: false, C: true}}",
                "--feature-gates=A=true --feature-gates=B=true --feature-gates=C=true,D=false",
            ),
        ] {
            let own: Vec<_> = own.split(' ').map(String::from).collect();
            assert_eq!(arguments(&own, &from_yaml(pods).unwrap()).join(" "), wanted);
        }
    }
}
