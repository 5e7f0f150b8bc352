//! Users' patches on the rendered objects.

use json_patch::PatchOperation;
use serde::Deserialize;
use serde_json::Value;

use super::Manifests;
use crate::config::{Patch, nearest};
use crate::error::{Error, Result};
use crate::object::{Kind, Object};
use crate::spec::Spec;

impl Manifests {
    /// Applies a patch to the object that it names.
    pub(super) fn patch(&mut self, spec: &Spec, patch: &Patch) -> Result {
        let Patch { kind, name, patch } = patch;
        if [Kind::CRD.1, Kind::SECRET.1].contains(&kind.as_str()) {
            return Err(Error::refused(format!(
                "a {kind} can't be patched: the version and the keys decide it"
            )));
        }
        let mut of_kind: Vec<_> = self
            .all_mut()
            .filter(|each| each["kind"] == *kind)
            .collect();
        if let Some(object) = of_kind.iter_mut().find(|each| each.name() == name) {
            return apply(object, patch);
        }
        // An instance that is held has only some of its objects.
        if spec.placement.hold.is_some() {
            return Ok(());
        }
        let advice = nearest(name, of_kind.iter().map(|each| each.name()));
        Err(Error::bad_input(format!(
            "there is no {kind} named {name}; {advice}"
        )))
    }
}

/// Applies a JSON merge patch or a JSON patch, and checks that the object is still itself.
/// The object stays JSON, since a patch may add fields that no type here has.
pub(super) fn apply(object: &mut Object, patch: &Value) -> Result {
    let before = object.clone();
    match patch {
        Value::Array(operations) => apply_operations(object, operations)?,
        _ => object.merge(patch),
    }
    keeps_its_form(&before, object).ok_or_else(|| {
        Error::bad_input("it puts a value of another type where a map or a list belongs")
    })?;
    let selects_the_same = object["spec"]["selector"] == before["spec"]["selector"];
    (object.id() == before.id() && selects_the_same).ok_or_else(|| {
        Error::bad_input("a patch can't change an object's kind, name, namespace or selector")
    })
}

fn apply_operations(object: &mut Object, operations: &[Value]) -> Result {
    for (index, written) in operations.iter().enumerate() {
        let operation = PatchOperation::deserialize(written).map_err(|_| {
            Error::bad_input(format!(
                "patch[{index}] must be an operation like {{op: add, path: /spec/paused, value: true}}"
            ))
            .fix("`op` is add, remove, replace, move, copy or test, and a path starts with /")
        })?;
        json_patch::patch(object, &[operation]).map_err(|error| {
            Error::bad_input(format!(
                "patch[{index}] doesn't fit the object at {}",
                error.path
            ))
            .fix("`karmadm render` without the patch shows the object")
        })?;
    }
    Ok(())
}

/// Whether what was a map or a list still is one, or is gone.
fn keeps_its_form(before: &Value, after: &Value) -> bool {
    match (before, after) {
        (Value::Object(before), Value::Object(_)) => before
            .iter()
            .all(|(key, old)| keeps_its_form(old, &after[key])),
        (Value::Array(_), Value::Array(items)) => {
            items.iter().all(|item| keeps_its_form(&before[0], item))
        }
        _ => after.is_null() || !(before.is_object() || before.is_array()),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::config::from_yaml;

    fn patched(patch: &str) -> Result<Object> {
        let body = json!({ "spec": { "selector": { "a": "b" }, "ports": [{ "port": 1 }] } });
        let mut object = Object::new(&Kind::SERVICE.id(None, "s"), body);
        apply(&mut object, &from_yaml(patch)?)?;
        Ok(object)
    }

    #[test]
    fn a_patch_may_add_a_field_that_no_type_has() {
        for patch in ["spec: {new: 1}", "[{op: add, path: /spec/new, value: 1}]"] {
            assert_eq!(patched(patch).unwrap()["spec"]["new"], 1);
        }
    }

    #[test]
    fn a_wrong_patch_says_why() {
        for (patch, cause) in [
            ("3", "another type"),
            ("spec: {ports: [1]}", "another type"),
            ("metadata: {name: other}", "can't change"),
            ("spec: {selector: {a: c}}", "can't change"),
            ("[{path: /spec}]", "patch[0] must be an operation"),
            (
                "[{op: remove, path: /spec/new}]",
                "patch[0] doesn't fit the object at /spec/new",
            ),
        ] {
            let error = patched(patch).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
