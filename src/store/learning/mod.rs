//! Reviews and puzzles.

mod puzzle_channels;
mod puzzle_tries;
mod recalls;
mod reviews;

pub use puzzle_channels::PuzzleChannel;
pub use puzzle_tries::Solver;
