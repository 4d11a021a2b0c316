//! The puzzles in `hive.tsv`, which `examples/puzzles.rs` makes.
//!
//! A puzzle is known by its line, in the database and in buttons. So released lines never move or change.

use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::Proof;
use crate::ids::{Day, PuzzleId};
use crate::rules::hive::Game;
use crate::rules::{self, record};

/// The daily puzzles are among this many first lines, so that adding lines changes no day's.
const DAILY_LINES: usize = 1_200;
const SECONDS_A_DAY: i64 = 24 * 60 * 60;

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("hive.tsv").lines().skip(1);
    (1..).zip(lines).filter_map(|(id, line)| Puzzle::read(PuzzleId(id), line)).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub id: PuzzleId,
    pub proof: Proof,
    game_string: &'static str,
}

pub fn day_of(time: Timestamp) -> Day {
    Day(time.as_second().div_euclid(SECONDS_A_DAY))
}

pub fn date_of(day: Day) -> Option<Date> {
    let start = Timestamp::from_second(day.0.checked_mul(SECONDS_A_DAY)?).ok()?;
    Some(TimeZone::UTC.to_datetime(start).date())
}

impl Puzzle {
    pub fn all() -> &'static [Self] {
        &PUZZLES
    }

    pub fn get(id: PuzzleId) -> Option<Self> {
        Some(PUZZLES[PUZZLES.binary_search_by_key(&id, |puzzle| puzzle.id).ok()?])
    }

    /// It takes more than one move. The lines are in no order, so each day takes the next.
    pub fn of_day(day: Day) -> Self {
        let pool: Vec<_> =
            PUZZLES.iter().take(DAILY_LINES).filter(|puzzle| puzzle.proof.moves > 1).collect();
        *pool[day.0.rem_euclid(pool.len() as i64) as usize]
    }

    pub fn game(self) -> Option<Game> {
        match record::read(self.game_string).next()? {
            Ok(rules::Game::Hive(game)) => Some(*game),
            _ => None,
        }
    }

    fn read(id: PuzzleId, line: &'static str) -> Option<Self> {
        let [game_string, moves, rating] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self {
            id,
            proof: Proof { moves: moves.parse().ok()?, rating: rating.parse().ok()? },
            game_string,
        })
    }
}
