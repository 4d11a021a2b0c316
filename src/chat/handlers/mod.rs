//! Carries out requests, a file a feature. Each imports `context` and `problem`, and no other.

pub mod admin;
pub mod context;
pub mod events;
pub mod explore;
pub mod export;
pub mod help;
pub mod leaderboard;
pub mod learn;
pub mod lists;
pub mod looking;
pub mod moves;
pub mod offers;
pub mod play;
pub mod problem;
pub mod profile;
pub mod puzzle;
pub mod resign;
pub mod review;
pub mod settings;
