//! How well a computer plays.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::finish::Finish;

/// From the weakest up. Its serde form is the one in the database and in controls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// A child can beat it on their first day.
    #[serde(rename = "1")]
    One,
    #[serde(rename = "2")]
    Two,
    /// It misjudges and overlooks things as a beginner does, but it does try.
    Easy,
    #[serde(rename = "4")]
    Four,
    #[serde(rename = "5")]
    Five,
    #[default]
    Medium,
    #[serde(rename = "7")]
    Seven,
    Hard,
    #[serde(rename = "9")]
    Nine,
    /// The only one that uses all the time that it is given.
    Best,
}

impl Level {
    pub const ALL: [Self; 10] = [
        Self::One,
        Self::Two,
        Self::Easy,
        Self::Four,
        Self::Five,
        Self::Medium,
        Self::Seven,
        Self::Hard,
        Self::Nine,
        Self::Best,
    ];
    pub const KEYS: [&str; 10] = ["1", "2", "easy", "4", "5", "medium", "7", "hard", "9", "best"];

    pub const fn key(self) -> &'static str {
        Self::KEYS[self as usize]
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.key() == key)
    }

    /// From 1 to 10.
    pub const fn number(self) -> usize {
        self as usize + 1
    }

    pub fn from_number(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    /// For `#[serde(deserialize_with)]`: by its key, or by its number with or without quotes.
    pub fn as_typed<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let typed = match serde_json::Value::deserialize(from)? {
            serde_json::Value::String(text) => text,
            other => other.to_string(),
        };
        let level = Self::from_key(&typed).or_else(|| Self::from_number(typed.parse().ok()?));
        level.ok_or_else(|| {
            D::Error::custom("a level is from 1 to 10, or easy, medium, hard or best")
        })
    }

    pub fn above(self) -> Option<Self> {
        Self::from_number(self.number() + 1)
    }
}

/// How one person has done against the computer at one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Climb {
    /// It is above any level just beaten, and below any just lost to. So whoever keeps to it wins about half
    /// their games.
    pub fair: Level,
    pub beaten: Option<Level>,
}

impl Default for Climb {
    fn default() -> Self {
        Self { fair: Level::One, beaten: None }
    }
}

impl Climb {
    pub fn add(&mut self, against: Level, finish: Finish) {
        match finish {
            Finish::Won => {
                self.fair = self.fair.max(against.above().unwrap_or(against));
                self.beaten = self.beaten.max(Some(against));
            }
            Finish::Lost => {
                self.fair =
                    self.fair.min(Level::from_number(against.number() - 1).unwrap_or(against));
            }
            Finish::Drew | Finish::Placed => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;

    #[test]
    fn a_levels_key_is_its_stored_form() {
        for level in Level::ALL {
            assert_eq!(serde_json::to_value(level).unwrap(), level.key());
        }
    }

    #[test]
    fn whoever_keeps_to_the_fair_level_wins_about_half() {
        let mut rng = SmallRng::seed_from_u64(1);
        for strength in [2.0, 4.5, 8.0] {
            let (mut climb, mut wins) = (Climb::default(), 0);
            for _ in 0..200 {
                // Each level beats the one below three times in four.
                let odds = 3_f64.powf(strength - climb.fair.number() as f64);
                let has_won = rng.random_bool(odds / (1.0 + odds));
                climb.add(climb.fair, if has_won { Finish::Won } else { Finish::Lost });
                wins += usize::from(has_won);
            }
            assert!((88..=110).contains(&wins), "{wins} wins at {strength}");
        }
    }

    #[test]
    fn an_easy_win_or_a_hopeless_loss_changes_nothing() {
        let mut climb = Climb::default();
        climb.add(Level::Medium, Finish::Won);
        climb.add(Level::One, Finish::Won);
        climb.add(Level::Best, Finish::Lost);
        assert_eq!(climb, Climb { fair: Level::Seven, beaten: Some(Level::Medium) });
    }
}
