//! The database itself: connecting to it, its transactions, and copies of it.

mod connections;
mod copy;
mod errors;
mod exclusive;
mod open;
mod restoring;
mod scrubbing;
mod tls;
mod transaction;

pub(super) use connections::Connections;
pub use copy::{back_up, copy_to_postgres};
pub(super) use errors::is_transient;
pub use exclusive::ShardLock;
pub use open::{Backend, Inspection};
pub(super) use transaction::Lock;
pub use transaction::{NewWork, Transaction};
