//! The forms of format 1 that are still in use. They are released, and never change.

mod admin;
mod person;
mod rating;
mod session;

pub use admin::*;
pub use person::*;
pub use rating::*;
pub use session::*;
