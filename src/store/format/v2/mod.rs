//! The forms that format 2 adds or changes.

mod server;
mod session;
mod work;

pub use server::*;
pub use session::*;
pub use work::*;
