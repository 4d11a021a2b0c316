//! What pairing a Swiss needs to know of someone who is to play.

use super::{Points, Seed};

pub(super) struct Player {
    pub seed: Seed,
    pub points: Points,
    /// How often they have met each entrant.
    pub met: Vec<u8>,
    /// The index of their seat in each game so far.
    pub seats: Vec<usize>,
    pub byes: usize,
    /// Whether they have won a round by forfeit.
    pub had_walkover: bool,
    /// The index of the seat that they had in both of the last two rounds, with one game a pairing.
    pub run: Option<usize>,
}

impl Player {
    pub fn times_met(&self, other: &Self) -> u8 {
        self.met[other.seed.0]
    }

    pub fn first_seats(&self) -> usize {
        self.seats.iter().filter(|&&seat| seat == 0).count()
    }

    /// How many more first seats than others they have had.
    pub fn seat_balance(&self) -> i32 {
        2 * self.first_seats() as i32 - self.seats.len() as i32
    }
}
