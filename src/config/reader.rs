//! Turns what a user wrote into JSON, under the guidance of a schema.
//!
//! The schema says what each value is, so `1.10` stays the text that was typed wherever text is
//! wanted, and a misspelt key is caught even inside Kubernetes' own types, which would drop it.

use std::fmt::Display;
use std::net::IpAddr;

use serde_json::{Map, Value, json};

use super::duration;
use super::schema::{Shape, Sort};
use super::yaml::{Node, from_yaml};
use crate::error::{Error, Result};

/// A place in a file or on the command line.
#[derive(Clone)]
pub(super) struct Place {
    shape: Shape,
    /// The flag or key, as the user typed it.
    name: String,
    /// A list replaces the one below it whole, so its items must be complete and can reset nothing.
    is_in_list: bool,
}

impl Place {
    pub fn new(shape: Shape, name: impl Into<String>) -> Self {
        Self {
            shape,
            name: name.into(),
            is_in_list: false,
        }
    }

    /// Reads a value. The error has every fault in it.
    pub fn read(&self, node: &Node) -> Result<Value> {
        match (self.shape.sort(), node) {
            (Sort::Any, Node::Scalar { text, value }) if value.is_f64() => Ok(json!(text)),
            (Sort::Any, _) => Ok(node.value()),
            (_, Node::Null) if !self.is_in_list => Ok(Value::Null),
            (Sort::Map, Node::Map(entries)) => self.read_map(entries),
            (Sort::List, Node::List(items)) => self.read_list(items),
            (_, Node::Map(entries)) if self.shape.is_arguments() => self.read_arguments(entries),
            (_, Node::Scalar { text, value }) => {
                self.scalar(text, value).ok_or_else(|| self.mismatch(node))
            }
            _ => Err(self.mismatch(node)),
        }
    }

    fn read_map(&self, entries: &[(String, Node)]) -> Result<Value> {
        let mut map = Map::new();
        let mut faults = Vec::new();
        for (key, node) in entries {
            let is_unset = self.is_in_list && matches!(node, Node::Null);
            match self.field(key).and_then(|field| field.read(node)) {
                _ if is_unset => {}
                Ok(value) => drop(map.insert(key.clone(), value)),
                Err(fault) => faults.push(fault),
            }
        }
        Error::all(faults)?;
        let required = self.shape.required_keys().filter(|_| self.is_in_list);
        let missing = required.filter(|key| !map.contains_key(*key));
        Error::all(missing.map(|key| self.fault(format!("needs `{key}`"))))?;
        Ok(map.into())
    }

    fn read_list(&self, items: &[Node]) -> Result<Value> {
        let read = |(index, node)| self.item(index).read(node);
        let results: Vec<_> = items.iter().enumerate().map(read).collect();
        Error::any(
            results
                .iter()
                .map(|result| result.as_ref().map_err(Error::clone)),
        )?;
        results.into_iter().collect()
    }

    /// Reads `{v: 4}` as `[--v=4]`.
    fn read_arguments(&self, entries: &[(String, Node)]) -> Result<Value> {
        let argument = |(name, node): &(String, Node)| match node {
            Node::Scalar { text, .. } => Ok(format!("--{}={text}", name.trim_start_matches('-'))),
            _ => Err(self.field(name)?.mismatch(node)),
        };
        entries.iter().map(argument).collect()
    }

    fn field(&self, key: &str) -> Result<Self> {
        let shape = self.shape.field(key).map_err(|cause| self.fault(cause))?;
        Ok(Self {
            shape,
            name: joined(&self.name, key),
            ..*self
        })
    }

    fn item(&self, index: usize) -> Self {
        // A flag's items have no numbers that the user typed.
        let is_flag = self.name.starts_with('-');
        Self {
            shape: self.shape.item(),
            name: match is_flag {
                true => self.name.clone(),
                false => format!("{}[{index}]", self.name),
            },
            is_in_list: true,
        }
    }

    /// The value of a scalar, if it is one that belongs here.
    fn scalar(&self, text: &str, value: &Value) -> Option<Value> {
        let choices = self.shape.choices();
        if !choices.is_empty() {
            let is_meant = |choice: &&Value| spelling(choice).eq_ignore_ascii_case(text);
            return choices.into_iter().find(is_meant).cloned();
        }
        match self.shape.sort() {
            Sort::Text => Some(json!(text)),
            Sort::Integer => from_yaml(text)
                .ok()
                .filter(|number: &i64| self.shape.range().contains(number))
                .map(Value::from),
            Sort::Boolean => from_yaml::<bool>(text).ok().map(Value::from),
            Sort::Duration => duration::with_unit(text).map(|_| json!(text)),
            Sort::IpAddress => text.parse::<IpAddr>().ok().map(|_| json!(text)),
            Sort::NumberOrText => match value.as_i64().map(i32::try_from) {
                Some(Ok(number)) => Some(json!(number)),
                _ => Some(json!(text)),
            },
            Sort::Map | Sort::List | Sort::Any => None,
        }
    }

    /// Says what belongs here, and what was found instead.
    pub fn mismatch(&self, found: &Node) -> Error {
        let allowed = allowed(self.shape);
        let mut parts = self.name.split(['.', '[']);
        // A file that is one text is most likely a key or a token that was given by mistake, and so is a long text.
        let is_suspect = self.name.is_empty() || found.to_string().len() > 64;
        let may_be_secret =
            matches!(found, Node::Scalar { .. }) && (is_suspect || parts.any(|part| part == "env"));
        match may_be_secret {
            true => self.fault(format!("must be {allowed}")),
            false => self.fault(format!("must be {allowed}, not {found}")),
        }
    }

    pub fn fault(&self, cause: impl Display) -> Error {
        match self.name.is_empty() {
            true => Error::bad_input(cause),
            false => Error::bad_input(cause).about(&self.name),
        }
    }
}

/// The dotted name of a key in a map.
pub(super) fn joined(map: &str, key: &str) -> String {
    match map.is_empty() {
        true => key.to_owned(),
        false => format!("{map}.{key}"),
    }
}

/// Moves each problem's key into its cause, so that the file can be named as its object.
pub(super) fn in_file(mut error: Error) -> Error {
    for problem in &mut error.problems {
        problem.cause = problem.to_string();
        problem.object = None;
    }
    error
}

/// Says what values a place takes, to follow "must be".
fn allowed(shape: Shape) -> String {
    let choices: Vec<_> = shape.choices().into_iter().map(spelling).collect();
    if let [others @ .., last] = choices.as_slice() {
        return format!("{} or {last}", others.join(", "));
    }
    match shape.sort() {
        Sort::Map => "a map like {key: value}".into(),
        Sort::List if shape.is_arguments() => "a list like [--v=4] or a map like {v: 4}".into(),
        Sort::List => "a list like [a, b]".into(),
        Sort::Text | Sort::Any => "text".into(),
        Sort::Integer => {
            let range = shape.range();
            format!("a whole number from {} to {}", range.start(), range.end())
        }
        Sort::Boolean => "true or false".into(),
        Sort::Duration => duration::ALLOWED.into(),
        Sort::IpAddress => "an IP address".into(),
        Sort::NumberOrText => "a number or text".into(),
    }
}

fn spelling(choice: &Value) -> String {
    choice
        .as_str()
        .map_or_else(|| choice.to_string(), Into::into)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(yaml: &str) -> Result<Value> {
        Place::new(Shape::settings(), "").read(&Node::parse(yaml)?)
    }

    #[test]
    fn a_wrong_value_is_named_with_its_key_and_what_is_allowed() {
        for (yaml, wanted) in [
            ("ha: maybe", r#"ha: must be true or false, not "maybe""#),
            ("name: [a]", "name: must be text, not a list"),
            (
                "etcd: 3",
                r#"etcd: must be a map like {key: value}, not "3""#,
            ),
            ("[a]", "must be a map like {key: value}, not a list"),
            (
                "access: {nodePort: 99999}",
                r#"access.nodePort: must be a whole number from 1 to 65535, not "99999""#,
            ),
            (
                "components: {etcd: {replicas: two}}",
                r#"components.etcd.replicas: must be 1, 3 or 5, not "two""#,
            ),
            (
                "certificates: {extraAddresses: [k.test]}",
                r#"certificates.extraAddresses[0]: must be an IP address, not "k.test""#,
            ),
            (
                "certificates: {extraDnsNames: [null]}",
                "certificates.extraDnsNames[0]: must be text, not empty",
            ),
            (
                "patches: [{kind: a, patch: {}}]",
                "patches[0]: needs `name`",
            ),
            (
                "components: {all: {env: [TOKEN=hunter2]}}",
                "components.all.env[0]: must be a map like {key: value}",
            ),
            (
                "name: {}\nha: []",
                "name: must be text, not a map; ha: must be true or false, not a list",
            ),
        ] {
            assert_eq!(read(yaml).unwrap_err().to_string(), wanted);
        }
    }

    #[test]
    fn the_schema_decides_what_a_scalar_is() {
        for (pods, wanted) in [
            (
                "extraArgs: {v: 4, --a: 1.10, b: true, c: ''}",
                json!({ "extraArgs": ["--v=4", "--a=1.10", "--b=true", "--c="] }),
            ),
            ("replicas: '2'", json!({ "replicas": 2 })),
            (
                "imagePullPolicy: always",
                json!({ "imagePullPolicy": "Always" }),
            ),
            (
                "labels: {a: 12e999}",
                json!({ "labels": { "a": "12e999" } }),
            ),
            (
                "labels: {1.10: 123456789012345678901234567890}",
                json!({ "labels": { "1.10": "123456789012345678901234567890" } }),
            ),
            (
                "resources: {limits: {cpu: 0.5}}",
                json!({ "resources": { "limits": { "cpu": "0.5" } } }),
            ),
            (
                "extraVolumes: [{name: a, emptyDir: null, secret: {defaultMode: 0440}}]",
                json!({ "extraVolumes": [{ "name": "a", "secret": { "defaultMode": 0o440 } }] }),
            ),
        ] {
            let value = read(&format!("components: {{all: {{{pods}}}}}")).unwrap();
            assert_eq!(value["components"]["all"], wanted);
        }
    }
}
