//! What the commands do. Each that changes an instance is a plan for the engine.

pub mod access;
pub mod adopt;
pub mod apply;
pub mod backup;
pub mod bundle;
pub mod certs;
pub mod check;
mod ending;
pub mod etcd;
pub mod export;
pub mod init;
pub mod maintain;
pub mod member;
pub mod operator;
mod pki_folder;
mod preview;
mod report;
mod rest;
pub mod restore;
pub mod rollback;
pub mod status;
mod stop;
pub mod uninstall;
pub mod upgrade;
pub mod versions;

fn lines(items: impl IntoIterator<Item = impl ToString>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string() + "\n")
        .collect()
}
