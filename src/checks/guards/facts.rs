//! Reads from a rendered or live object all that says where the data is, or how it is read.

use std::collections::BTreeMap;
use std::path::{Component as Part, Path};

use serde_json::{Value, json};

use crate::component::Component;
use crate::flags;
use crate::object::{Fields, Object};
use crate::render::DATA_MOUNT;

/// When a user may make a fact differ from what karmadm renders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Never: backups, restores and etcd's membership rely on it.
    Fixed,
    /// Never, and going back to karmadm's own is safe.
    Harmful,
    /// Only before there is data, and then for good.
    ChosenOnce,
    /// Only before there is data, and going back to karmadm's own is safe.
    Hiding,
}

pub type Facts = BTreeMap<String, (Rule, Value)>;

/// etcd also takes each of these from a variable named `ETCD_…`.
const ETCD_FLAGS: [(&str, Rule); 13] = [
    ("config-file", Rule::Fixed),
    ("data-dir", Rule::Fixed),
    ("wal-dir", Rule::Fixed),
    ("name", Rule::Fixed),
    ("initial-advertise-peer-urls", Rule::Harmful),
    ("initial-cluster", Rule::Harmful),
    ("initial-cluster-state", Rule::Harmful),
    ("discovery", Rule::Harmful),
    ("discovery-srv", Rule::Harmful),
    ("discovery-endpoints", Rule::Harmful),
    ("proxy", Rule::Harmful),
    ("force-new-cluster", Rule::Harmful),
    ("unsafe-no-fsync", Rule::Harmful),
];

/// A container's flags, as names and values.
pub fn flags(container: &Value) -> Vec<(String, &str)> {
    flags::parse(container.texts("/command").chain(container.texts("/args")))
}

fn values<'a>(container: &'a Value, name: &str) -> Vec<&'a str> {
    let named = flags(container)
        .into_iter()
        .filter(|(flag, _)| flag == name);
    named.map(|(_, value)| value).collect()
}

/// The folder of etcd's keys that an API server uses.
pub fn key_prefix(server: &Object) -> String {
    let given = values(server.pod_spec().at("/containers/0"), "etcd-prefix").pop();
    let parts = Path::new(given.unwrap_or("/registry")).components();
    let names = parts.filter(|part| !matches!(part, Part::RootDir | Part::CurDir));
    names
        .map(|name| format!("/{}", name.as_os_str().display()))
        .collect()
}

/// The facts that follow from an API server's arguments alone.
pub fn storage_flags(args: &[String]) -> Facts {
    let workload =
        Object(json!({ "spec": { "template": { "spec": { "containers": [{ "args": args }] } } } }));
    of_server(&workload, workload.pod_spec().at("/containers/0"))
}

pub fn of_workload(component: Component, workload: &Object) -> Facts {
    let program = workload.pod_spec().at("/containers/0");
    let mut facts = match component {
        Component::Etcd => of_etcd(workload, program),
        _ => of_server(workload, program),
    };
    // A wrapper, a variable or a flag that takes the next word as its value could hide any of the others.
    let args = Vec::from_iter(program.texts("/args"));
    let is_guarded = |word: &str| {
        let name = word.split('=').next().unwrap_or_default();
        facts.contains_key(name)
    };
    let swallowing = args
        .windows(2)
        .filter(|pair| pair[0].starts_with('-') && !pair[0].contains('=') && is_guarded(pair[1]));
    let indirect = args.iter().filter(|word| {
        let is_in_name = word
            .split('=')
            .next()
            .is_some_and(|name| name.contains("$("));
        is_in_name || word.contains("$(") && is_guarded(word)
    });
    let unclear = json!([
        program["command"],
        Vec::from_iter(swallowing),
        Vec::from_iter(indirect)
    ]);
    facts.insert("the form of its command".into(), (Rule::Fixed, unclear));
    facts
}

fn of_server(workload: &Object, program: &Value) -> Facts {
    let listed = |name: &str| {
        let mut items = Vec::from_iter(
            values(program, name)
                .into_iter()
                .flat_map(|list| list.split(',')),
        );
        items.sort();
        items.dedup();
        items
    };
    // Only a stable API can hold objects without anybody having turned it on.
    let hides = |entry: &&str| {
        let (api, value) = entry.split_once('=').unwrap_or((entry, "true"));
        let is_off = value.trim().starts_with(['f', 'F', '0']);
        is_off && !api.contains("alpha") && !api.contains("beta")
    };
    let disabled = Vec::from_iter(listed("runtime-config").into_iter().filter(hides));
    let backend = values(program, "storage-backend").pop().unwrap_or("etcd3");
    let config = values(program, "encryption-provider-config").pop();
    let config = config.map(|path| json!([path, sources_of(workload, path)]));
    let facts = [
        ("--etcd-servers", Rule::Fixed, json!(listed("etcd-servers"))),
        (
            "--etcd-servers-overrides",
            Rule::Fixed,
            json!(listed("etcd-servers-overrides")),
        ),
        (
            "--etcd-prefix",
            Rule::ChosenOnce,
            json!(key_prefix(workload)),
        ),
        ("--storage-backend", Rule::Harmful, json!(backend)),
        (
            "--encryption-provider-config",
            Rule::ChosenOnce,
            json!(config),
        ),
        ("--runtime-config", Rule::Hiding, json!(disabled)),
        (
            "--emulated-version",
            Rule::Hiding,
            json!(listed("emulated-version")),
        ),
    ];
    facts
        .into_iter()
        .map(|(name, rule, value)| (name.into(), (rule, value)))
        .collect()
}

fn of_etcd(workload: &Object, program: &Value) -> Facts {
    let flag = |(name, rule): (&str, Rule)| {
        let variable = format!("ETCD_{}", name.to_uppercase().replace('-', "_"));
        let variables = program.items("/env").iter();
        let variables = Vec::from_iter(variables.filter(|each| each["name"] == variable));
        (
            format!("--{name}"),
            (rule, json!([values(program, name), variables])),
        )
    };
    let pod = workload.pod_spec();
    let sources = sources_of(workload, DATA_MOUNT);
    let is_on_a_node = sources.iter().any(|source| !source["hostPath"].is_null());
    let required = "/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution";
    let node = is_on_a_node.then(|| json!([pod["nodeName"], pod.at(required)]));
    let claims = workload.items("/spec/volumeClaimTemplates");
    let others = [
        ("its volume", Rule::Fixed, json!([sources, claims])),
        ("its node", Rule::Fixed, json!(node)),
        (
            "its number of pods",
            Rule::Harmful,
            workload["spec"]["replicas"].clone(),
        ),
        ("its envFrom", Rule::Fixed, program["envFrom"].clone()),
    ];
    let others = others.map(|(name, rule, value)| (name.into(), (rule, value)));
    ETCD_FLAGS.map(flag).into_iter().chain(others).collect()
}

/// What the program finds at a path: each mount that is at, above or below it, with what it is made from.
fn sources_of(workload: &Object, path: &str) -> Vec<Value> {
    let pod = workload.pod_spec();
    let overlaps = |mount: &&Value| {
        let mounted = Path::new("/").join(mount.text("/mountPath"));
        mounted.starts_with(path) || Path::new(path).starts_with(&mounted)
    };
    let source = |mount: &Value| {
        let mut volumes = pod.items("/volumes").iter();
        let volume = volumes.find(|volume| volume["name"] == mount["name"]);
        let volume = volume.unwrap_or(&Value::Null);
        let kinds = volume
            .entries("")
            .map(|(kind, _)| kind)
            .filter(|kind| *kind != "name");
        json!({
            "at": [mount["mountPath"], mount["subPath"], mount["subPathExpr"]],
            "kinds": Vec::from_iter(kinds),
            "hostPath": volume["hostPath"]["path"],
            "claim": volume["persistentVolumeClaim"]["claimName"],
            "secret": [volume["secret"]["secretName"], volume["secret"]["items"]],
            "configMap": volume["configMap"]["name"],
        })
    };
    let mounts = pod.items("/containers/0/volumeMounts").iter();
    mounts.filter(overlaps).map(source).collect()
}

/// The facts of etcd's list of members, or of one of its claims.
pub fn of_companion(object: &Object) -> Facts {
    let facts = [
        ("its data", object["data"].clone()),
        // The claim would be deleted with its owner.
        ("its owners", object["metadata"]["ownerReferences"].clone()),
    ];
    facts
        .into_iter()
        .map(|(name, value)| (name.into(), (Rule::Harmful, value)))
        .collect()
}
