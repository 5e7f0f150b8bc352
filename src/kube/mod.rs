//! The only code that talks to a cluster: the host, Karmada's API server, or etcd.

mod apply;
mod cache;
mod client;
mod ext;
mod identity;
mod login;
mod meta;
mod objects;
mod patience;
mod pods;
mod proxy;
mod reply;
mod served;
mod transport;
mod tunnel;
mod typed;
mod wait;
mod workload;
mod writable;

pub use apply::{Change, Outcome, is_met};
pub use cache::{Watch, WorkloadCache};
pub use client::{Cluster, JSON, restarted_if_broken};
pub use ext::{EventExt, LeaseExt, NodeExt, PodExt, SecretExt, ServiceExt};

pub use identity::{certificates, trusting};
pub use login::{LARGEST_KUBECONFIG, Server, kubeconfig_paths, read_kubeconfig};
pub use meta::{Meta, ObjectRef};
pub use tunnel::Tunnel;
pub use wait::{Unmet, Wait, meanwhile};
pub use workload::{LiveWorkload, PodCounts};

pub use writable::Writable;
