//! Where a player begins, when something is known of them besides their games here.

use serde::{Deserialize, Serialize};

use super::{Rating, RatingList, round};
use crate::ids::UserId;

/// With this scale, the divisions of a league are about as far apart as those of players whose strengths
/// have a deviation of 200.
const DIVISION_SCALE: f64 = 120.0;
/// How many settled players it takes to tell how another scale lies against ours.
const FEWEST_ANCHORS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    /// A rating from elsewhere, on our scale.
    Imported(i32),
    /// A seeded league put them in this one, counted from 1.
    Division { number: u8, of: u8 },
}

/// A start that someone was given, in the season of that list.
#[derive(Clone, Copy, Debug)]
pub struct Started {
    pub user: UserId,
    pub rating_list: RatingList,
    pub start: Start,
}

impl Start {
    pub fn mean(self) -> f64 {
        match self {
            Self::Imported(rating) => rating.into(),
            Self::Division { number, of } => {
                let share_above = (f64::from(number) - 0.5) / f64::from(of);
                let odds = (1.0 - share_above) / share_above;
                round(Rating::default().mean + DIVISION_SCALE * odds.ln())
            }
        }
    }
}

/// What to add to the ratings of a list to bring them to our scale. Each comes with that player's settled
/// rating here, if they have one. With too few of those, it is taken to be on the scale of the `earlier`
/// import or, if there is none, its middle becomes a newcomer's rating.
pub fn import_shift(list: &[(i32, Option<i32>)], earlier: Option<i32>) -> i32 {
    let mut gaps: Vec<_> = list.iter().filter_map(|&(there, here)| Some(here? - there)).collect();
    if gaps.len() < FEWEST_ANCHORS {
        if let Some(shift) = earlier {
            return shift;
        }
        gaps = list.iter().map(|&(there, _)| Rating::default().shown() - there).collect();
    }
    gaps.sort_unstable();
    let middle = |index: usize| gaps.get(index / 2).copied().unwrap_or(0);
    middle(gaps.len().saturating_sub(1)).midpoint(middle(gaps.len()))
}
