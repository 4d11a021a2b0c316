//! Ratings from finishing places: Weng-Lin, on a scale like Elo's.

use serde::{Deserialize, Serialize};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

/// With this spread of performance, 400 points between settled players are odds of ten to one.
const CONFIG: WengLinConfig = WengLinConfig { beta: 123.0, uncertainty_tolerance: 0.000_001 };

/// What is believed about one player's strength.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub mean: f64,
    pub deviation: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Self { mean: 1500.0, deviation: 250.0 }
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
pub fn after(game: &[(Rating, u8)]) -> Vec<Rating> {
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
    rated.map(|new| Rating { mean: new.rating, deviation: new.uncertainty }).collect()
}
