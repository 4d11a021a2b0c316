//! What a review holds, and what follows from it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::rules::{Move, Seat};

/// A player with no more chance than this has lost already, and one who lacks no more has won.
const DECIDED: Chance = Chance(100);
const SHARP_FALL: Chance = Chance(150);
const MOST_TURNING_POINTS: usize = 3;

/// An expected result, in thousandths of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Chance(pub u16);

impl Chance {
    pub const NONE: Self = Self(0);
    pub const EVEN: Self = Self(500);
    pub const SURE: Self = Self(1000);

    pub fn of(fraction: f32) -> Self {
        Self((fraction.clamp(0.0, 1.0) * 1000.0).round() as u16)
    }

    pub fn fraction(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    /// Only what is certain is 0 or 100, and two that make a whole add up to 100.
    pub fn percent(self) -> u16 {
        match self {
            Self::NONE | Self::SURE => self.0 / 10,
            _ => ((f32::from(self.0) / 10.0).round_ties_even() as u16).clamp(1, 99),
        }
    }

    /// It is never below none.
    pub fn less(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Inaccuracy,
    Mistake,
    Blunder,
    /// There was a forced win, and after the move none can be found.
    MissedWin,
}

impl Mark {
    pub const ALL: [Self; 4] = [Self::Inaccuracy, Self::Mistake, Self::Blunder, Self::MissedWin];

    /// Its name in `review --json`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
            Self::MissedWin => "missed-win",
        }
    }

    /// The mark for a move that leaves one chance, where the best would have left another.
    pub(super) fn of(with_best: Chance, with_played: Chance) -> Option<Self> {
        match with_best.less(with_played).0 {
            _ if is_decided(with_best, with_played) => None,
            ..120 => None,
            120..200 => Some(Self::Inaccuracy),
            200..320 => Some(Self::Mistake),
            320.. => Some(Self::Blunder),
        }
    }
}

/// Whether the game was lost with any move, or is won with this one too.
fn is_decided(with_best: Chance, with_played: Chance) -> bool {
    with_best <= DECIDED || Chance::SURE.less(with_played) <= DECIDED
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Verdict {
    /// How many turns came before the move.
    pub turn: usize,
    pub seat: Seat,
    pub play: Move,
    /// Each seat's, after it.
    pub chances: Vec<Chance>,
    pub best: Move,
    /// The mover's chance after `best`.
    pub with_best: Chance,
    pub mark: Option<Mark>,
}

impl Verdict {
    /// The mover's.
    pub fn chance(&self) -> Chance {
        self.chances[self.seat.index()]
    }

    pub fn loss(&self) -> Chance {
        self.with_best.less(self.chance())
    }
}

/// How a player's chance fell from one of their moves to their next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// That of the later verdict.
    pub index: usize,
    pub from: Chance,
    pub to: Chance,
}

/// A verdict for each move that was chosen, as far as the review has got.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review(pub Vec<Verdict>);

impl Review {
    /// From 0 to 100, over a seat's moves while the game was open. A move scores 100 if it gives up
    /// nothing, and half as much for each 15 points of chance that it does. None if there were no such moves.
    pub fn accuracy(&self, seat: Seat) -> Option<u8> {
        let open = self.0.iter().filter(|verdict| {
            verdict.seat == seat && !is_decided(verdict.with_best, verdict.chance())
        });
        let scores: Vec<_> =
            open.map(|verdict| 0.5_f64.powf(verdict.loss().fraction() / 0.15)).collect();
        (!scores.is_empty())
            .then(|| (100.0 * scores.iter().sum::<f64>() / scores.len() as f64).round() as u8)
    }

    pub fn count(&self, seat: Seat, mark: Mark) -> usize {
        self.0.iter().filter(|verdict| (verdict.seat, verdict.mark) == (seat, Some(mark))).count()
    }

    /// Where the game turned most, if it did sharply. The engine may see that only once it is too late.
    pub fn steepest_fall(&self) -> Option<Fall> {
        let falls = self.0.iter().enumerate().filter_map(|(index, verdict)| {
            let earlier = self.0[..index].iter().rfind(|earlier| earlier.seat == verdict.seat)?;
            Some(Fall { index, from: earlier.chance(), to: verdict.chance() })
        });
        falls
            .filter(|fall| fall.from.less(fall.to) >= SHARP_FALL)
            .max_by_key(|fall| fall.from.less(fall.to))
    }

    /// The indices of the marked moves that gave up most, in the order that they were played.
    pub fn turning_points(&self) -> Vec<usize> {
        let mut marked: Vec<_> =
            (0..self.0.len()).filter(|&index| self.0[index].mark.is_some()).collect();
        marked.sort_by_key(|&index| Reverse(self.0[index].loss()));
        marked.truncate(MOST_TURNING_POINTS);
        marked.sort_unstable();
        marked
    }
}
