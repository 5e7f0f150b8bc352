//! Installs, upgrades and removes a Karmada control plane on Kubernetes.
//!
//! Start with [`engine`] and [`phases::install`], the pipeline. The modules are listed from the bottom up, and
//! docs/architecture.md has the few places where one uses a later one.

pub mod error;
pub mod files;
mod flags;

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

mod logins;

pub mod plan;

pub mod checks;

pub mod admin_file;
pub mod backup;
pub mod phases;

mod fleet;

pub mod engine;

pub mod operations;

pub mod cli;
