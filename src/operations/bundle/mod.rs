//! A bundle: a tar archive that is also an OCI image layout.

mod create;
mod push;

pub use create::{Request, create};
pub use push::push;

const LAYERS_AT_ONCE: usize = 6;
/// The annotation that holds an image's name.
const NAME: &str = "org.opencontainers.image.ref.name";

fn blob_path(digest: &str) -> String {
    format!("blobs/{}", digest.replace(':', "/"))
}
