//! Positions with something to find in them, and their judges: the puzzle sets, and the lessons.

mod attempt;
mod hive;
pub mod lessons;
mod nightwatch;
mod progress;
mod recall;
mod set;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Judgement, Line, Shortfall};
pub use hive::prove as prove_hive;
pub use nightwatch::prove as prove_nightwatch;
pub use progress::{Outcome, Progress, Try};
pub use recall::Recall;
pub use set::{Goal, Proof, Puzzle, date_of, day_of, end_of};

pub use crate::rules::hive::shape::shape;
