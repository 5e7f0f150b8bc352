//! The settings that open an instance to Prometheus.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Monitoring {
    pub enabled: bool,
    /// Labels for the ServiceMonitors and the PrometheusRule, by which your Prometheus selects them.
    pub labels: BTreeMap<String, String>,
}
