//! One validated settings type, and the readers that produce it.

mod assignment;
mod chart;
mod chart_values;
mod duration;
mod file;
mod foreign;
mod limits;
mod maintenance;
mod mask;
mod members;
mod monitoring;
mod overlay;
mod reader;
mod rules;
mod schema;
mod settings;
mod validate;
mod yaml;

pub use chart_values::ChartValues;
pub use duration::duration;
pub use file::{SettingsFile, kube_mirror};
pub use limits::quantity;
pub use maintenance::{Maintenance, UNTIL_RELOADED};
pub use members::{MemberSettings, Mode};
pub use monitoring::Monitoring;
pub use overlay::Overlay;
pub use schema::{Shape, nearest, schema};
pub use settings::*;
pub use yaml::{from_yaml, yaml_options};

/// The commented default file that `karmadm config` prints.
pub const DEFAULT_FILE: &str = include_str!("../../assets/settings.yaml");
