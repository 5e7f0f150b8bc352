//! What no run may do, whichever command, setting, argument or patch leads there.
//!
//! The guards look at the final rendered objects. Every run of the pipeline passes them first.

pub mod agents;
pub mod data;
mod facts;
pub mod fields;
pub mod version;

pub use facts::{flags, key_prefix, storage_flags};
