//! Reviews, puzzles, lessons and help.

pub mod controls;
pub mod help;
pub mod lessons;
pub mod puzzle;
pub mod review;
