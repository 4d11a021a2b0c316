//! The lessons: for each game a course of positions, each with one thing to do.
//!
//! A lesson is known in buttons by its key, which never changes.

pub mod hive;
pub mod nightwatch;

use serde::{Deserialize, Serialize};

use crate::rules::{Game, Kind, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Lesson {
    Hive(&'static hive::Lesson),
    NightWatch(&'static nightwatch::Lesson),
}

/// Why a legal move is not what a lesson asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    Hive(hive::Miss),
    NightWatch(nightwatch::Miss),
}

impl Lesson {
    /// A game's lessons, in order.
    pub fn course(kind: Kind) -> Vec<Self> {
        match kind {
            Kind::Hive => hive::COURSE.iter().map(Self::Hive).collect(),
            Kind::NightWatch => nightwatch::COURSE.iter().map(Self::NightWatch).collect(),
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Kind::ALL.iter().copied().flat_map(Self::course)
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Hive(lesson) => lesson.key,
            Self::NightWatch(lesson) => lesson.key,
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Hive(_) => Kind::Hive,
            Self::NightWatch(_) => Kind::NightWatch,
        }
    }

    /// Its place in its course, counted from 1.
    pub fn number(self) -> usize {
        1 + Self::course(self.kind()).into_iter().take_while(|&lesson| lesson != self).count()
    }

    pub fn next(self) -> Option<Self> {
        Self::course(self.kind()).get(self.number()).copied()
    }

    /// Its position, in which the first seat is to act.
    pub fn game(self) -> Option<Game> {
        match self {
            Self::Hive(lesson) => lesson.game().map(Game::from),
            Self::NightWatch(lesson) => lesson.game().map(Game::from),
        }
    }

    /// None if the move is not legal.
    pub fn judge(self, play: Move) -> Option<Result<(), Miss>> {
        match (self, play) {
            (Self::Hive(lesson), Move::Hive(play)) => Some(lesson.judge(play)?.map_err(Miss::Hive)),
            (Self::NightWatch(lesson), Move::NightWatch(play)) => {
                Some(lesson.judge(play)?.map_err(Miss::NightWatch))
            }
            _ => None,
        }
    }
}

impl From<Lesson> for &str {
    fn from(lesson: Lesson) -> Self {
        lesson.key()
    }
}

impl TryFrom<String> for Lesson {
    type Error = &'static str;

    fn try_from(key: String) -> Result<Self, Self::Error> {
        Self::all().find(|lesson| lesson.key() == key).ok_or("there is no such lesson")
    }
}
