//! What the operator decides.

use std::time::Duration;

use serde::Deserialize;

use crate::computer::review::Budget;
use crate::level::Level;

#[derive(Clone, Debug)]
pub struct Settings {
    /// How long a claim on owed work or a computer's turn holds before another may take it over.
    pub lease: Duration,
    /// How long a shard may go without a heartbeat before the time counts as an outage.
    pub longest_silence: Duration,
    pub limits: Limits,
    pub thinking: Thinking,
    pub review: Budget,
}

/// Each is for one person in one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub open_games: usize,
    pub open_challenges: usize,
    pub new_games_per_hour: usize,
    pub challenge_again_minutes: u16,
    pub challenge_days: u8,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            open_games: 20,
            open_challenges: 3,
            new_games_per_hour: 20,
            challenge_again_minutes: 60,
            challenge_days: 7,
        }
    }
}

/// What the operator decides about computer players.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Thinking {
    pub think_seconds: f64,
    pub threads: usize,
    #[serde(deserialize_with = "Level::as_typed")]
    pub stand_in: Level,
}

impl Default for Thinking {
    fn default() -> Self {
        Self { think_seconds: 2.0, threads: 1, stand_in: Level::Medium }
    }
}

impl Thinking {
    /// The time for one turn, when `waiting` games want one: together they take no longer than one alone.
    pub fn time_with(self, waiting: usize) -> Duration {
        Duration::from_secs_f64(self.think_seconds / waiting.div_ceil(self.threads).max(1) as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_many_games_waiting_each_gets_less_time() {
        let thinking = Thinking { threads: 2, ..Thinking::default() };
        assert_eq!(
            [1, 2, 3, 100].map(|waiting| thinking.time_with(waiting).as_millis()),
            [2000, 2000, 1000, 40]
        );
    }
}
