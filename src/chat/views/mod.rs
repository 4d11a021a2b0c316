//! What several features show.

pub mod board;
pub mod event;
pub mod names;
pub mod requests;
pub mod results;
pub mod summary;
pub mod terms;
