//! Each person's own lines and plans.

mod plans;
mod studies;

pub(super) use studies::HAS_ID;
pub use studies::{Source, StoredStudy, StudyId};
