//! Tests that need no cluster.

mod backups;
mod campaign;
mod chart;
mod cli;
mod downloads;
mod foreign;
mod formats;
mod fuzz;
mod generated;
mod github;
mod guards;
mod host;
mod keys;
mod limits;
mod lock;
mod logs;
mod manual;
mod rendering;
mod renewal;
mod settings;
mod sources;
mod support;
mod tags;
mod upgrades;
