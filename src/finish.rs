//! How a game ended for one player.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    Won,
    /// They shared first place.
    Drew,
    /// They were neither first nor last.
    Placed,
    Lost,
}

impl Finish {
    /// For the player in `place`, given everyone's places, their own included.
    pub fn of(place: u8, places: impl Iterator<Item = u8> + Clone) -> Self {
        let winners = places.clone().filter(|&place| place == 1).count();
        match (place, winners) {
            (1, 1) => Self::Won,
            (1, _) => Self::Drew,
            _ if places.max() > Some(place) => Self::Placed,
            _ => Self::Lost,
        }
    }
}
