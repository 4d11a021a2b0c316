//! What follows from one person's tries: their level, their streak and their next puzzle.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::ids::{Day, PuzzleId};
use crate::rules::Kind;

const FIRST_LEVEL: f64 = 950.0;
/// The most that one puzzle changes a level by.
const STEP: f64 = 100.0;
/// So that the next puzzle gives away no daily one that is about to come.
const DAYS_KEPT_BACK: i64 = 60;
/// Any puzzle this near a level will do. The very nearest would all be alike, since like ones are rated alike.
const NEAR: u32 = 150;
/// Until a person has tried this many of Hive, theirs are plain, and each is won with another bug than the last two.
const FIRST_PUZZLES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// It is still open, after a wrong move or a hint.
    Slipped,
    SolvedAtOnce,
    SolvedLater,
    /// The solution was asked for.
    Shown,
}

impl Outcome {
    pub fn is_solved(self) -> bool {
        matches!(self, Self::SolvedAtOnce | Self::SolvedLater)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
    pub puzzle: PuzzleId,
    /// The day whose puzzle it was tried as.
    pub day: Option<Day>,
    pub outcome: Outcome,
}

/// One person's tries, the oldest first.
#[derive(Clone, Debug, Default)]
pub struct Progress(pub Vec<Try>);

impl Progress {
    /// An Elo rating in one game, from each puzzle's first try.
    pub fn level(&self, kind: Kind) -> i32 {
        let level = self.first_tries(kind).fold(FIRST_LEVEL, |level, (puzzle, outcome)| {
            let rating = puzzle.proof.rating;
            let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(rating) - level) / 400.0));
            level + STEP * (f64::from(u8::from(outcome == Outcome::SolvedAtOnce)) - expected)
        });
        level.round() as i32
    }

    pub fn has_tried(&self, kind: Kind) -> bool {
        self.first_tries(kind).next().is_some()
    }

    fn first_tries(&self, kind: Kind) -> impl Iterator<Item = (Puzzle, Outcome)> {
        let mut seen = HashSet::new();
        let first = self.0.iter().filter(move |each| seen.insert(each.puzzle));
        let known = first.filter_map(|each| Some((Puzzle::get(each.puzzle)?, each.outcome)));
        known.filter(move |(puzzle, _)| puzzle.kind() == kind)
    }

    /// How many days' puzzles in a row are solved, up to today's or yesterday's.
    pub fn streak(&self, today: Day) -> usize {
        let solved: HashSet<_> = self
            .0
            .iter()
            .filter(|each| each.outcome.is_solved())
            .filter_map(|each| each.day)
            .collect();
        let latest = if solved.contains(&today) { today.0 } else { today.0 - 1 };
        (0..).take_while(|back| solved.contains(&Day(latest - back))).count()
    }

    /// An untried puzzle that is near their level.
    pub fn next(&self, kind: Kind, today: Day) -> Option<Puzzle> {
        let daily = (-1..=DAYS_KEPT_BACK).map(|ahead| Puzzle::of_day(Day(today.0 + ahead)).id);
        let left_out: HashSet<_> = self.0.iter().map(|each| each.puzzle).chain(daily).collect();
        let level = self.level(kind);
        let distance = |puzzle: &Puzzle| puzzle.proof.rating.abs_diff(level) / NEAR;
        let mut open =
            Vec::from_iter(Puzzle::of(kind).filter(|puzzle| !left_out.contains(&puzzle.id)));
        open.sort_by_key(distance);
        let tried = Vec::from_iter(self.first_tries(kind).map(|(puzzle, _)| puzzle));
        if kind != Kind::Hive || tried.len() >= FIRST_PUZZLES {
            return open.first().copied();
        }
        let lately = Vec::from_iter(
            tried.iter().rev().take(2).filter_map(|puzzle| puzzle.plain_first_bug()),
        );
        let is_new =
            |puzzle: &&Puzzle| puzzle.plain_first_bug().is_some_and(|bug| !lately.contains(&bug));
        open.iter().find(is_new).or(open.first()).copied()
    }

    /// What a `new` try comes to, given all that went before it in any server. A solution that was shown
    /// long ago does not spoil a day's puzzle, since nobody could then keep their streak.
    pub fn outcome_of(&self, new: Try) -> Outcome {
        let mut earlier = self.0.iter().filter(|each| each.puzzle == new.puzzle);
        let spoils = |each: &Try| {
            each.outcome == Outcome::Shown && (new.day.is_none() || each.day == new.day)
        };
        match new.outcome {
            _ if earlier.clone().any(spoils) => Outcome::Shown,
            Outcome::SolvedAtOnce if earlier.next().is_some() => Outcome::SolvedLater,
            outcome => outcome,
        }
    }
}
