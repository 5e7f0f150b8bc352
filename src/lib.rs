//! Installs, upgrades and removes a Karmada control plane on Kubernetes.
//!
//! Start with [`engine`] and [`phases::install`], the pipeline. Each module below uses only those listed
//! before it, except that whatever writes takes a value that only the engine can make.

pub mod error;
pub mod files;
mod fleet;

pub mod object;

pub mod component;
pub mod instance;

pub mod ui;
pub mod users;

pub mod config;

pub mod registry;
pub mod release;
pub mod sources;

pub mod spec;

pub mod pki;

pub mod render;

pub mod kube;

pub mod etcd;
pub mod record;

pub mod plan;

pub mod checks;

pub mod admin_file;
pub mod backup;
pub mod phases;

pub mod engine;

pub mod operations;

pub mod cli;
