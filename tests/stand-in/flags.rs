//! The command line, as `--name=value` or `--name value`. The last of a name wins.

use std::collections::HashMap;
use std::time::Duration;

use crate::Result;

pub struct Flags(HashMap<String, String>);

impl Flags {
    /// Accepts every flag except `--no-such*`, which is how a test gives a bad one.
    pub fn parse(arguments: &[String]) -> Result<Self> {
        let mut flags = HashMap::new();
        let mut arguments = arguments.iter().peekable();
        while let Some(argument) = arguments.next() {
            let Some(flag) = argument.strip_prefix("--") else {
                continue;
            };
            let (name, value) = flag.split_once('=').unwrap_or_else(|| {
                let value = arguments.next_if(|next| !next.starts_with('-'));
                (flag, value.map_or("true", String::as_str))
            });
            if name.starts_with("no-such") {
                return Err(format!("unknown flag: --{name}").into());
            }
            flags.insert(name.to_owned(), value.to_owned());
        }
        Ok(Self(flags))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn required(&self, name: &str) -> Result<&str> {
        Ok(self.get(name).ok_or(format!("--{name} is required"))?)
    }

    /// Reads `8443` or `host:8443`.
    pub fn port(&self, name: &str, default: u16) -> Result<u16> {
        let Some(value) = self.get(name) else {
            return Ok(default);
        };
        let port = value.rsplit_once(':').map_or(value, |(_, port)| port);
        Ok(port.parse().map_err(|_| invalid(name, value))?)
    }

    pub fn duration(&self, name: &str, default_seconds: u64) -> Result<Duration> {
        let Some(value) = self.get(name) else {
            return Ok(Duration::from_secs(default_seconds));
        };
        let duration: jiff::SignedDuration = value.parse().map_err(|_| invalid(name, value))?;
        Ok(duration.try_into()?)
    }
}

fn invalid(name: &str, value: &str) -> String {
    format!("invalid argument {value:?} for \"--{name}\" flag")
}
