//! How two states of an object differ, with no secret in the text.

use serde_json::{Value, json};
use similar::TextDiff;

use super::{DIGEST, REVISION, schema, short_digest, trusted_by};
use crate::object::{Fields, Kind, Object, to_yaml};
use crate::ui::text::some_of;

const LONGEST_LINE: usize = 160;

pub fn diff(before: &Object, after: &Object) -> String {
    let old = to_yaml(&shown(before, before));
    let new = to_yaml(&shown(after, before));
    let text = TextDiff::from_lines(&old, &new)
        .unified_diff()
        .context_radius(0)
        .to_string();
    let lines = text.lines().filter(|line| !line.starts_with("@@"));
    let mut lines: Vec<String> = lines
        .map(|line| console::truncate_str(line, LONGEST_LINE, "…").into())
        .collect();
    if after.is(Kind::CRD) {
        let old = schema::field_paths(before);
        let new = schema::field_paths(after);
        for (sign, paths) in [
            ('-', schema::roots(old.difference(&new))),
            ('+', schema::roots(new.difference(&old))),
        ] {
            lines.extend((!paths.is_empty()).then(|| format!("{sign} fields {}", some_of(paths))));
        }
    }
    lines.join("\n")
}

/// The part of an object that is worth reading and safe to print.
fn shown(object: &Object, before: &Object) -> Value {
    let mut shown = Object(object.content());
    for pointer in [
        "/metadata/annotations",
        "/spec/template/metadata/annotations",
    ] {
        if let Some(Value::Object(annotations)) = shown.pointer_mut(pointer) {
            // kubectl's annotation repeats the whole object, with a Secret's values.
            annotations.retain(|key, _| {
                ![DIGEST, REVISION].contains(&key.as_str()) && !key.contains(".kubernetes.io/")
            });
        }
    }
    let field = if object.is(Kind::SECRET) {
        "data"
    } else {
        "binaryData"
    };
    for (key, value) in object.entries(&format!("/{field}")) {
        shown[field][key] = json!(hidden(before[field][key] == *value));
    }
    for hook in shown
        .get_mut("webhooks")
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten()
    {
        abridge_trust(&mut hook["clientConfig"]);
    }
    if object.is(Kind::API_SERVICE) {
        abridge_trust(&mut shown["spec"]);
    }
    if object.is(Kind::CRD) {
        shown["spec"]["versions"] = object
            .items("/spec/versions")
            .iter()
            .map(|version| version["name"].clone())
            .collect();
    }
    hide_env(&mut shown, before);
    shown.0
}

/// What stands for a secret, and tells whether it has changed.
fn hidden(is_as_before: bool) -> &'static str {
    if is_as_before {
        "(hidden)"
    } else {
        "(hidden, new)"
    }
}

/// Hides each literal `env` value, wherever in an object its containers are.
/// A variable becomes one line, so that the diff has its name.
fn hide_env(shown: &mut Value, before: &Value) {
    match shown {
        Value::Object(map) => {
            for (key, inner) in map {
                match inner {
                    Value::Array(env) if key == "env" => hide_values(env, before.items("/env")),
                    _ => hide_env(inner, &before[key]),
                }
            }
        }
        Value::Array(items) => {
            for item in items {
                let namesake = before
                    .items("")
                    .iter()
                    .find(|old| old["name"] == item["name"]);
                hide_env(item, namesake.unwrap_or(&Value::Null));
            }
        }
        _ => {}
    }
}

fn hide_values(env: &mut [Value], before: &[Value]) {
    for variable in env.iter_mut().filter(|each| !each["value"].is_null()) {
        let value = hidden(before.contains(variable));
        *variable = json!(format!("{}={value}", variable.text("/name")));
    }
}

fn abridge_trust(client: &mut Value) {
    client["caBundle"] = json!(short_digest(&json!(trusted_by(client))));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deployment(list: &str, env: Value) -> Object {
        let containers = json!([{ "name": "program" }, { "name": "other", "env": env }]);
        let body = json!({ "spec": { "template": { "spec": { list: containers } } } });
        Object::new(&Kind::DEPLOYMENT.id(None, "d"), body)
    }

    #[test]
    fn a_variable_shows_that_it_changed_and_not_its_value() {
        let kept = json!({ "name": "A", "value": "hunter1" });
        let old = json!({ "name": "B", "value": "hunter2" });
        let new = json!({ "name": "B", "value": "hunter3" });
        for list in ["containers", "initContainers"] {
            for (before, after, wanted) in [
                (
                    json!([kept, old]),
                    json!([kept, new]),
                    "--B=(hidden)+-B=(hidden,new)",
                ),
                (json!([kept]), json!([kept, new]), "+-B=(hidden,new)"),
                (json!([kept, old]), json!([kept]), "--B=(hidden)"),
                (json!([kept]), json!([kept]), ""),
            ] {
                let text = diff(&deployment(list, before), &deployment(list, after));
                assert_eq!(text.replace([' ', '\n', '"'], ""), wanted);
            }
        }
    }
}
