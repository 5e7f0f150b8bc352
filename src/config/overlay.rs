//! Settings as a user gave them, layer upon layer: stored, file, `--set` and flags.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::file::LOCAL_PATHS;
use super::mask::hide_env;
use super::reader::{Place, in_file};
use super::schema::{Shape, Sort};
use super::yaml::Node;
use super::{Settings, assignment, flag_name, limits};
use crate::error::{Error, Result};
use crate::object::Fields;

/// Inputs of one run, as local paths are. What they lead to is stored, so a later run needs none.
const NOT_STORED: [&str; 5] = [
    "members",
    "version",
    "name",
    "namespace",
    "certificates.caSecret",
];

/// Only what was said: an absent key keeps the value from the layer below, and null resets it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Overlay {
    values: Value,
    /// For each key that this run set, the flag or field that the user typed. Errors use it.
    #[serde(skip)]
    typed_as: BTreeMap<String, String>,
    /// The lists of arguments that this run only adds to, so that the layer below keeps its others.
    #[serde(skip)]
    added_to: BTreeSet<String>,
}

impl Default for Overlay {
    fn default() -> Self {
        Self::of(json!({}))
    }
}

impl PartialEq for Overlay {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl Overlay {
    fn of(values: Value) -> Self {
        Self {
            values,
            typed_as: BTreeMap::new(),
            added_to: BTreeSet::new(),
        }
    }

    pub fn from_yaml(yaml: &str) -> Result<Self> {
        Self::parse(Shape::settings(), yaml)
    }

    pub fn parse(root: Shape, yaml: &str) -> Result<Self> {
        Self::from_document(root, &Node::parse(yaml)?)
    }

    pub(super) fn from_document(root: Shape, document: &Node) -> Result<Self> {
        let mut values = Place::new(root, "").read(document).map_err(in_file)?;
        if values.is_null() {
            return Ok(Self::default());
        }
        drop_empty_sections(&mut values, root);
        Ok(Self::of(values))
    }

    /// Takes `key=value`, as `--set` gives it.
    pub fn assign(&mut self, root: Shape, assignment: &str) -> Result {
        let Some((key, text)) = assignment.split_once('=') else {
            return Err(Error::bad_input("has no value")
                .about(format!("--set {assignment}"))
                .fix("write key=value"));
        };
        match assignment::argument_of(root, key) {
            Some((list, name)) => self.add_argument(list, name, text),
            None => self.set_in(root, key, key, &[text]),
        }
    }

    /// Takes `extraArgs.v=4` as one argument among any others.
    fn add_argument(&mut self, list: &str, name: &str, value: &str) -> Result {
        if value == "null" {
            return Err(
                Error::bad_input("is in a list, which is reset only as a whole")
                    .about(format!("{list}.{name}"))
                    .fix(format!(
                        "give the arguments that stay, or --set {list}=null"
                    )),
            );
        }
        if self.values.pointer(&pointer(list)).is_none() {
            self.added_to.insert(list.into());
        }
        let added = json!([format!("--{}={value}", name.trim_start_matches('-'))]);
        let above = nested(list, with_arguments(self.value(list), &added));
        layer(&mut self.values, &above);
        Ok(())
    }

    /// Sets a dotted key from what was typed for it: one text, or a list's items.
    pub fn set(&mut self, key: &str, typed: &[&str]) -> Result {
        self.set_in(Shape::settings(), key, key, typed)
    }

    /// Sets a dotted key from a flag, which any error about that key then names.
    pub fn set_by_flag(&mut self, flag: &str, key: &str, typed: &[&str]) -> Result {
        self.set_in(Shape::settings(), key, &format!("--{flag}"), typed)
    }

    fn set_in(&mut self, root: Shape, key: &str, name: &str, typed: &[&str]) -> Result {
        let above = assignment::read(root, key, name, typed)?;
        layer(&mut self.values, &above);
        self.added_to.retain(|list| within(list, key).is_none());
        self.call(key, name);
        Ok(())
    }

    /// Makes errors about a dotted key call it `name`.
    pub(super) fn call(&mut self, key: &str, name: &str) {
        self.typed_as
            .retain(|known, _| within(known, key).is_none());
        self.typed_as.insert(key.into(), name.into());
    }

    /// Sets a dotted key to a value, or adds to the list or map that it has.
    pub fn add(&mut self, key: &str, value: Value) {
        let value = match (self.value(key), value) {
            (Value::Array(known), Value::Array(more)) => {
                known.iter().cloned().chain(more).collect()
            }
            (_, value) => value,
        };
        layer(&mut self.values, &nested(key, value));
    }

    /// Puts `above` on top, and keeps its nulls for the layer below.
    pub fn lay(&mut self, above: &Overlay) {
        layer(&mut self.values, &above.values);
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.value(key).as_str()
    }

    pub(super) fn value(&self, key: &str) -> &Value {
        self.values.at(&pointer(key))
    }

    /// Makes a dotted key what it is in `other`, set or not.
    pub fn copy(&mut self, key: &str, other: &Overlay) {
        let value = other.value(key);
        if self.value(key) != value {
            json_patch::merge(&mut self.values, &nested(key, Value::Null));
            json_patch::merge(&mut self.values, &nested(key, value.clone()));
        }
    }

    /// These settings with `above` on top.
    pub fn with(&self, above: &Overlay) -> Overlay {
        let mut merged = self.clone();
        json_patch::merge(&mut merged.values, &above.values);
        for list in &above.added_to {
            let arguments = with_arguments(self.value(list), above.value(list));
            json_patch::merge(&mut merged.values, &nested(list, arguments));
        }
        merged.typed_as.extend(above.typed_as.clone());
        merged
    }

    /// These settings, with a null for each key that only `below` has. On top of `below` they then give just themselves.
    pub fn replacing(&self, below: &Overlay) -> Overlay {
        let mut whole = Self::default().with(self);
        reset_others(&mut whole.values, &below.values);
        whole
    }

    /// The part that is kept with the instance.
    pub fn stored(&self) -> Overlay {
        let mut stored = Self::of(self.values.clone());
        for key in NOT_STORED.into_iter().chain(LOCAL_PATHS) {
            let pointer = pointer(key);
            let (section, key) = pointer.rsplit_once('/').unwrap_or_default();
            if let Some(Value::Object(section)) = stored.values.pointer_mut(section) {
                section.remove(key);
            }
        }
        stored
    }

    /// The part that says where this run finds certificates and keys.
    pub fn key_sources(&self) -> Overlay {
        let mut sources = Self::default();
        let inputs = NOT_STORED.into_iter().chain(LOCAL_PATHS);
        for key in inputs.filter(|key| key.contains('.')) {
            sources.copy(key, self);
        }
        sources
    }

    pub fn has(&self, key: &str) -> bool {
        !self.value(key).is_null()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// A copy to print, in which each literal `env` value is hidden.
    pub fn masked(&self) -> Overlay {
        let mut masked = self.clone();
        hide_env(&mut masked.values);
        masked
    }

    /// Reads the values into their types, and checks no rule.
    pub fn typed<T: DeserializeOwned>(&self) -> Result<T> {
        serde_path_to_error::deserialize(Self::default().with(self).values)
            .map_err(|error| self.as_typed(Error::bad_input(error.inner()).about(error.path())))
    }

    /// Checks each value that a run gives, before any cluster is asked.
    /// The rules between settings must wait for the stored ones.
    pub fn check_given(&self) -> Result {
        let given: Settings = self.typed()?;
        let results = [given.validate_given(), limits::check(&given, self)];
        Error::any(results).map_err(|error| self.as_typed(error))
    }

    /// Refuses a flag that another leaves with no effect. Other tools' files name such defaults as a matter of course.
    pub fn check_typed(&self) -> Result {
        let is = |key, value| self.get(key) == Some(value);
        let is_external = self.has("etcd.external.servers");
        let is_volatile = is_external || is("etcd.storageMode", "emptyDir");
        let has_no_claim = is_volatile || is("etcd.storageMode", "hostPath");
        let has_claim = is("etcd.storageMode", "PVC") || self.has("etcd.storageClass");
        let idle = [
            ("etcd.storageMode", is_external, "an external etcd"),
            ("etcd.hostPath", is_volatile || has_claim, "that storage"),
            ("etcd.size", has_no_claim, "that storage"),
            (
                "access.nodePort",
                is("access.serviceType", "ClusterIP"),
                "ClusterIP",
            ),
        ];
        let idle = idle
            .into_iter()
            .filter(|(key, is_idle, _)| *is_idle && self.has(key));
        let faults = idle.map(|(key, _, other)| {
            Error::bad_input(format!("has no effect with {other}")).about(key)
        });
        Error::all(faults).map_err(|error| self.as_typed(error))
    }

    /// The settings of all layers together.
    pub fn settings(&self) -> Result<Settings> {
        let settings: Settings = self.typed()?;
        settings.validate().map_err(|error| self.as_typed(error))?;
        Ok(settings)
    }

    /// Replaces each key that an error is about with what the user typed for it.
    fn as_typed(&self, mut error: Error) -> Error {
        let keys = error
            .problems
            .iter_mut()
            .flat_map(|problem| &mut problem.object);
        for key in keys {
            // A key sorts after those that contain it, so the last match is the closest.
            let mut known = self.typed_as.iter().rev();
            let typed = known.find_map(|(outer, name)| Some(name.clone() + within(key, outer)?));
            if let Some(typed) = typed {
                *key = typed;
            }
        }
        error
    }
}

/// The rest of a dotted key, if it is `outer` or lies inside it.
fn within<'a>(key: &'a str, outer: &str) -> Option<&'a str> {
    let rest = key.strip_prefix(outer)?;
    (rest.is_empty() || rest.starts_with(['.', '['])).then_some(rest)
}

fn pointer(key: &str) -> String {
    format!("/{}", key.replace('.', "/"))
}

/// Each added argument replaces those of its name.
fn with_arguments(known: &Value, added: &Value) -> Value {
    let is_kept = |old: &&str| added.texts("").all(|new| flag_name(new) != flag_name(old));
    let kept = known.texts("").filter(is_kept);
    kept.chain(added.texts("")).collect()
}

fn nested(key: &str, value: Value) -> Value {
    key.rsplit('.')
        .fold(value, |value, key| json!({ key: value }))
}

/// A heading whose keys are all commented out reads as null, but its writer means to reset nothing.
fn drop_empty_sections(value: &mut Value, shape: Shape) {
    let Value::Object(map) = value else { return };
    map.retain(|key, value| {
        let Ok(field) = shape.field(key) else {
            return true;
        };
        drop_empty_sections(value, field);
        !(value.is_null() && field.sort() == Sort::Map && !shape.is_free_map())
    });
}

fn reset_others(above: &mut Value, below: &Value) {
    if let Some(above) = above.as_object_mut() {
        for (key, below) in below.entries("") {
            reset_others(above.entry(key).or_insert(Value::Null), below);
        }
    }
}

/// Merges like a JSON merge patch, but keeps the nulls for the layer below.
fn layer(base: &mut Value, above: &Value) {
    match (base, above) {
        (Value::Object(base), Value::Object(above)) => {
            above
                .iter()
                .for_each(|(key, value)| layer(base.entry(key).or_insert(Value::Null), value));
        }
        (base, above) => *base = above.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_argument_joins_the_stored_ones_and_a_list_replaces_them() {
        let list = "components.scheduler.extraArgs";
        let given = |assignments: &[&str]| {
            let mut overlay = Overlay::default();
            for assignment in assignments {
                let assignment = format!("{list}{assignment}");
                overlay.assign(Shape::settings(), &assignment).unwrap();
            }
            overlay
        };
        let stored = given(&["=[--a=1, --b=1]"]);
        let cases: [(&[&str], Value); 4] = [
            (&[".b=2", ".c=2"], json!(["--a=1", "--b=2", "--c=2"])),
            (&["=[--c=1]", ".d=2"], json!(["--c=1", "--d=2"])),
            (&[".d=2", "=[--c=1]"], json!(["--c=1"])),
            (&["=null", ".d=2"], json!(["--d=2"])),
        ];
        for (assignments, wanted) in cases {
            let merged = stored.with(&given(assignments));
            assert_eq!(*merged.value(list), wanted, "{assignments:?}");
        }
    }
}
