//! Each person's own lines and plans, and what they share of them.

mod plans;
mod shares;
mod studies;

pub use shares::{Share, Snapshot};
pub(super) use studies::HAS_ID;
pub use studies::{Source, StoredStudy, StudyId};
