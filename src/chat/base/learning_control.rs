//! What the buttons of puzzles and lessons do.

use serde::{Deserialize, Serialize};

use super::tap::{Tap, TapId};
use crate::host::Posed;
use crate::ids::{Day, PuzzleId};
use crate::puzzles::lessons::Lesson;
use crate::puzzles::{Line, Puzzle};
use crate::rules::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleControl {
    Daily,
    Next,
    Leaderboard,
    /// Something to do after the moves so far.
    At(Posed, Line, PuzzleAction),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleAction {
    Tap(Tap),
    Hint,
    Solution,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LessonControl {
    Tap(Lesson, Tap),
    /// The end of a game's course.
    Finish(Kind),
    PlayEasy(Kind),
}

/// Their parts of a control's id. A released variant never changes.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum PuzzleControlId {
    Daily,
    Next,
    Leaderboard,
    /// A puzzle, its day, and the line.
    At(i64, Option<i64>, Vec<usize>, ActionId),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ActionId {
    Tap(TapId),
    Hint,
    Solution,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum LessonControlId {
    Tap(String, TapId),
    Finish(Kind),
    PlayEasy(Kind),
}

impl From<PuzzleControl> for PuzzleControlId {
    fn from(control: PuzzleControl) -> Self {
        match control {
            PuzzleControl::Daily => Self::Daily,
            PuzzleControl::Next => Self::Next,
            PuzzleControl::Leaderboard => Self::Leaderboard,
            PuzzleControl::At(Posed { puzzle, day }, line, action) => {
                let action = match action {
                    PuzzleAction::Tap(tap) => ActionId::Tap(tap.into()),
                    PuzzleAction::Hint => ActionId::Hint,
                    PuzzleAction::Solution => ActionId::Solution,
                };
                Self::At(puzzle.id.0, day.map(|day| day.0), line.0, action)
            }
        }
    }
}

impl PuzzleControlId {
    pub fn read(self) -> Option<PuzzleControl> {
        Some(match self {
            Self::Daily => PuzzleControl::Daily,
            Self::Next => PuzzleControl::Next,
            Self::Leaderboard => PuzzleControl::Leaderboard,
            Self::At(puzzle, day, line, action) => {
                let puzzle = Puzzle::get(PuzzleId(puzzle))?;
                let day = day.map(Day).filter(|&day| Puzzle::of_day(day) == puzzle);
                let action = match action {
                    ActionId::Tap(tap) => PuzzleAction::Tap(tap.into()),
                    ActionId::Hint => PuzzleAction::Hint,
                    ActionId::Solution => PuzzleAction::Solution,
                };
                PuzzleControl::At(Posed { puzzle, day }, Line(line), action)
            }
        })
    }
}

impl From<LessonControl> for LessonControlId {
    fn from(control: LessonControl) -> Self {
        match control {
            LessonControl::Tap(lesson, tap) => Self::Tap(lesson.key().into(), tap.into()),
            LessonControl::Finish(kind) => Self::Finish(kind),
            LessonControl::PlayEasy(kind) => Self::PlayEasy(kind),
        }
    }
}

impl LessonControlId {
    pub fn read(self) -> Option<LessonControl> {
        Some(match self {
            Self::Tap(key, tap) => LessonControl::Tap(Lesson::from_key(&key)?, tap.into()),
            Self::Finish(kind) => LessonControl::Finish(kind),
            Self::PlayEasy(kind) => LessonControl::PlayEasy(kind),
        })
    }
}
