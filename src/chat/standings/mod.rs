//! Leaderboards and profiles.

pub mod controls;
pub mod leaderboard;
pub mod page;
pub mod profile;
mod solvers;
