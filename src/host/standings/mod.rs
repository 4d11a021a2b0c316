//! Leaderboards and profiles, and what admins do to the ratings.

mod exporting;
mod imports;
mod leaderboards;
mod profiles;
mod rebuild;
mod voiding;

pub use exporting::{all_ratings, finished_games};
pub use imports::{Prospect, import, latest_import, prospect};
pub use leaderboards::{
    BestScores, Leaderboard, Podium, Ranked, choose_rating_list, leaderboard, podiums, solvers,
};
pub use profiles::{GameProfile, PastGame, Profile, profile};
pub use rebuild::rerate;
pub use voiding::{Prepared, rebuild_ratings, switch_ratings, undo_import, void};
