//! Positions with something to find in them, and their judges: the puzzle set, and the lessons.

mod attempt;
pub mod lessons;
mod progress;
mod proof;
mod set;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Judgement, Line};
pub use progress::{Outcome, Progress, Try};
pub use proof::{Proof, prove};
pub use set::{Puzzle, date_of, day_of};
