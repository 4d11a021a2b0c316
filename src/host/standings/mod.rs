//! Leaderboards, profiles and voids.

mod leaderboards;
mod profiles;
mod voiding;

pub use leaderboards::{
    BestScores, Leaderboard, Podium, Ranked, choose_rating_list, leaderboard, podiums, solvers,
};
pub use profiles::{GameProfile, PastGame, Profile, profile};
pub use voiding::{Rebuild, rebuild_ratings, switch_ratings, void};
