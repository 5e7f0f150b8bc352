//! The only code that talks to a cluster: the host, Karmada's API server, or etcd.

mod apply;
mod client;
mod etcd;
mod lock;
mod objects;
mod pods;
mod record;
mod scene;
mod tunnel;

pub use apply::{Change, Outcome, Write};
pub use client::{Cluster, kubeconfig_paths, read_kubeconfig};
pub use etcd::{Etcd, Member};
pub use lock::Lock;
pub use record::{BackupNote, Goal, Operation, Record, Revision, State, Step};
pub use scene::{Scene, Watch};
pub use tunnel::Tunnel;
