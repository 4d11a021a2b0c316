//! What a feature is made of: its commands, what they were given, and what its handlers get and give.

mod context;
mod feature;
mod given;
mod invocation;
pub mod options;
pub mod problem;
pub mod sheets;

pub use context::Context;
pub use feature::{Call, CommandSpec, ControlSpec, Feature, nothing};
pub use given::{Given, offered, person};
pub use invocation::{Invocation, Value};
pub use problem::{Problem, Result};
