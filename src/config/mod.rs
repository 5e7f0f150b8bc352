//! One validated settings type, and the readers that produce it.

mod overlay;
mod reader;
mod settings;
mod validate;

pub use overlay::Overlay;
pub use reader::{nearest, schema};
pub use settings::*;

/// The commented default file that `karmadm config` prints.
pub const DEFAULT_FILE: &str = include_str!("../../assets/settings.yaml");
