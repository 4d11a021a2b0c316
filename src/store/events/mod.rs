//! Tournaments, with their entrants, games and seed lists.

mod entrants;
mod fixtures;
mod seeds;
mod tournaments;

pub use entrants::TitleWon;
pub use fixtures::FixtureGame;
pub use tournaments::{HostedTournament, Stall, TournamentInfo, TournamentState, TournamentTerms};
