//! What a Karmada release consists of, and the lock that holds an installation to one.

mod bundle;
mod catalog;
mod crds;
mod download;
mod image;
mod lock;
mod operator;
mod path;
mod version;

pub use bundle::{Bundle, Bundled};
pub use catalog::{Entry, Release, Webhook, catalog};
pub use crds::Crds;
pub use image::Image;
pub use lock::{agreed_version, check_arguments, check_images, check_program};
pub use operator::operator_crd;
pub use path::{check_etcd_move, check_kubernetes_move, kubernetes_steps, upgrade_path};
pub use version::Version;
