//! Certificates and keys: which exist, and how they are issued, checked and renewed.

mod certificate;
mod damage;
mod expiry;
mod issue;
mod keys;
mod supplied;
mod table;

pub use certificate::{Certificate, PrivateKey};
pub use expiry::Expiry;
pub use issue::signing_request;
pub use keys::{
    BACKUP_KEY, CERT, ENCRYPTION_KEY, EXTERNAL_ETCD, KEY, Keys, Renewal, TOKEN_KEY, TRUST,
};
pub use supplied::Supplied;
pub use table::{ADMIN, Ca, Leaf, SCRAPER, Usage, leaves};
