//! Leaderboards profiles, and the week's post.

pub mod controls;
pub mod digest;
pub mod leaderboard;
pub mod page;
pub mod profile;
mod solvers;
