//! The forms that format 2 adds or changes.

mod admin;
mod learning;
mod person;
mod rating;
mod server;
mod session;
mod study;
mod tournament;
mod work;

pub use admin::*;
pub use learning::*;
pub use person::*;
pub use rating::*;
pub use server::*;
pub use session::*;
pub use study::*;
pub use tournament::*;
pub use work::*;

/// A field that format 1 did not have is left out while it has the value that format 1 implied.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
