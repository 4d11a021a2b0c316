//! A chance of winning, and what it means to lose some of one.

use serde::{Deserialize, Serialize};

/// A player with no more chance than this has lost already, as far as marks go.
const HOPELESS: Chance = Chance(50);
/// One who keeps this much has given away nothing that matters.
const SAFE: Chance = Chance(900);

/// An expected result, in thousandths of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Chance(pub u16);

impl Chance {
    pub const NONE: Self = Self(0);
    pub const EVEN: Self = Self(500);
    pub const SURE: Self = Self(1000);

    /// For an estimate, which is never certain.
    pub fn about(fraction: f32) -> Self {
        Self(((fraction * 1000.0).round() as u16).clamp(1, 999))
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

    /// The other player's, in a game of two.
    pub fn opposite(self) -> Self {
        Self(Self::SURE.0.saturating_sub(self.0))
    }

    /// Beyond 99 to 1 either way, the odds are too rough to tell apart.
    pub(super) fn log_odds(self) -> f64 {
        let fraction = self.fraction().clamp(0.01, 0.99);
        (fraction / (1.0 - fraction)).ln()
    }

    /// How far it is down to `lower`, on the arcsine scale. Around even that is twice the difference, and it
    /// grows towards either end, so that throwing away one's last 12% counts as 67% to 33% does.
    pub(super) fn fall_to(self, lower: Self) -> f64 {
        2.0 * (self.fraction().sqrt().asin() - lower.fraction().sqrt().asin())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Inaccuracy,
    Mistake,
    Blunder,
    /// There was a short forced win, and after the move none can be found.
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
        match with_best.fall_to(with_played) {
            _ if with_best < HOPELESS || with_played >= SAFE => None,
            0.7.. => Some(Self::Blunder),
            0.45.. => Some(Self::Mistake),
            0.25.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }
}
