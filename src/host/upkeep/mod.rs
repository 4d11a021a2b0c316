//! The work that nobody asks for.

mod loops;
mod timers;

pub use loops::{clear_out, recover, run};
pub use timers::tick;
