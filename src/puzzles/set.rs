//! The puzzles in `hive.tsv` and `nightwatch.tsv`, which `examples/puzzles` makes.
//!
//! A puzzle is known by its line, in the database and in buttons. So released lines never move or change.

use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{hive, nightwatch};
use crate::ids::{Day, PuzzleId};
use crate::rules::hive::Bug;
use crate::rules::{Game, Kind, View, record};

/// The daily puzzles are among this many first lines of Hive's, so that adding lines changes no day's.
const DAILY_LINES: usize = 1_200;
const SECONDS_A_DAY: i64 = 24 * 60 * 60;
/// A puzzle's id is its line, and this much more for each set before its own.
const IDS_A_SET: i64 = 100_000;

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let sets = (0..).zip([include_str!("hive.tsv"), include_str!("nightwatch.tsv")]);
    let lines = sets.flat_map(|(set, text)| (set * IDS_A_SET + 1..).zip(text.lines().skip(1)));
    lines.filter_map(|(id, line)| Puzzle::read(PuzzleId(id), line)).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub id: PuzzleId,
    pub proof: Proof,
    /// A record, with `|` between its lines.
    record: &'static str,
}

/// What an exhaustive search has shown of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    pub goal: Goal,
    /// How many of one's own moves it takes.
    pub moves: u8,
    /// A guess from the position, on the scale of a solver's level.
    pub rating: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// In Hive, against any defence.
    Win,
    /// In Night Watch, with nobody else moving. No more is possible.
    Score(u16),
}

impl Proof {
    /// The line of a set for the puzzle that a game ends in.
    pub fn line(self, game: &Game) -> String {
        let Self { goal, moves, rating } = self;
        let record = game.record().trim_end().replace('\n', "|");
        match goal {
            Goal::Win => format!("{record}\t{moves}\t{rating}"),
            Goal::Score(points) => format!("{record}\t{moves}\t{rating}\t{points}"),
        }
    }
}

pub fn day_of(time: Timestamp) -> Day {
    Day(time.as_second().div_euclid(SECONDS_A_DAY))
}

pub fn end_of(day: Day) -> Option<Timestamp> {
    Timestamp::from_second(day.0.checked_add(1)?.checked_mul(SECONDS_A_DAY)?).ok()
}

pub fn date_of(day: Day) -> Option<Date> {
    TimeZone::UTC.to_datetime(end_of(day)?).date().yesterday().ok()
}

impl Puzzle {
    pub fn all() -> &'static [Self] {
        &PUZZLES
    }

    pub fn of(kind: Kind) -> impl Iterator<Item = Self> {
        PUZZLES.iter().copied().filter(move |puzzle| puzzle.kind() == kind)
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

    pub fn kind(self) -> Kind {
        match self.proof.goal {
            Goal::Win => Kind::Hive,
            Goal::Score(_) => Kind::NightWatch,
        }
    }

    /// Its place in its game's set, counted from 1.
    pub fn number(self) -> i64 {
        self.id.0 % IDS_A_SET
    }

    /// The bug that begins its solution, if it is a puzzle of Hive that suits a newcomer.
    pub(super) fn plain_first_bug(self) -> Option<Bug> {
        let is_short_and_base = self.proof.moves <= 2 && self.record.starts_with("Base;");
        match is_short_and_base.then(|| self.game())?? {
            Game::Hive(game) => hive::plain_first_bug(&game, self.proof.moves),
            Game::NightWatch(_) => None,
        }
    }

    pub fn game(self) -> Option<Game> {
        record::read(&self.record.replace('|', "\n")).next()?.ok()
    }

    /// Searches it again, and says whether that gives its proof.
    pub fn is_proved(self) -> bool {
        let prove = |game: Game| match game.view() {
            View::Hive(game) => hive::prove(game),
            View::NightWatch(table) => nightwatch::prove(table, self.proof.moves),
        };
        self.game().and_then(prove) == Some(self.proof)
    }

    fn read(id: PuzzleId, line: &'static str) -> Option<Self> {
        let (record, moves, rating, goal) = match line.split('\t').collect::<Vec<_>>()[..] {
            [record, moves, rating] => (record, moves, rating, Goal::Win),
            [record, moves, rating, points] => {
                (record, moves, rating, Goal::Score(points.parse().ok()?))
            }
            _ => return None,
        };
        let proof = Proof { goal, moves: moves.parse().ok()?, rating: rating.parse().ok()? };
        Some(Self { id, proof, record })
    }
}
