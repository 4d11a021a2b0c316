//! Ratings from finishing places: Weng-Lin, on a scale like Elo's.
//!
//! Results and players' starts are the record. Everything here is a function of them and their order, so that it can
//! always be worked out again.

mod ledger;
mod record;
mod start;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

pub use ledger::{CAP_WINDOW, Ledger, Placing, Played, RatingList, Season};
pub use record::{PODIUM_OPPONENTS, Record};
pub use start::{Start, Started, import_shift};

/// With this spread of performance, 400 points between settled players are odds of about ten to one.
const CONFIG: WengLinConfig = WengLinConfig { beta: 123.0, uncertainty_tolerance: 0.000_001 };
/// A newcomer gets below this in about eight two-player games.
const PROVISIONAL_ABOVE: f64 = 165.0;
/// People go on improving, so no rating is ever surer than this.
const LEAST_DEVIATION: f64 = 50.0;
/// What a new season adds to the doubt about everyone.
const SEASON_DOUBT: f64 = 60.0;

/// What is believed about one player's strength.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rating {
    pub mean: f64,
    pub deviation: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Self { mean: 1500.0, deviation: 200.0 }
    }
}

impl Rating {
    /// The number that players see.
    pub fn shown(self) -> i32 {
        self.mean.round() as i32
    }

    /// What boards are ordered by, so that one lucky win does not top a proven record.
    pub fn proven(self) -> f64 {
        self.mean - self.deviation
    }
}

/// Everyone's rating after a game, given their rating before it and their place in it.
fn after(game: &[(Rating, u8)]) -> Vec<Rating> {
    let alone: Vec<_> = game
        .iter()
        .map(|(rating, _)| [WengLinRating { rating: rating.mean, uncertainty: rating.deviation }])
        .collect();
    let teams: Vec<_> = alone
        .iter()
        .zip(game)
        .map(|(team, &(_, place))| (&team[..], MultiTeamOutcome::new(place.into())))
        .collect();

    let rated = weng_lin_multi_team(&teams, &CONFIG).into_iter().flatten();
    rated
        .map(|new| Rating {
            mean: round(new.rating),
            deviation: round(new.uncertainty.max(LEAST_DEVIATION)),
        })
        .collect()
}

/// To what reads back from text exactly, so that a stored rating and a recomputed one agree.
fn round(value: f64) -> f64 {
    (value * 1e6).round() / 1e6
}
