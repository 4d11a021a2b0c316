//! The list of features, from which every front end learns what can be typed.

mod table;
#[cfg(test)]
mod tests;
pub mod wording;

pub use table::{ADMIN, COMMANDS, DIRECT, is_readable};
pub(super) use table::{find, read, read_control};

pub use super::handling::CommandSpec;
pub use super::handling::options::{OptionSpec, Takes};
