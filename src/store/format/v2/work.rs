//! Owed work.

use serde::{Deserialize, Serialize};

use super::{Decree, Event, FixtureId, News, Session, Source};
use crate::rules::{Kind, Seat};
use crate::store::format::v1::{Language, Tally};

/// `outbox.notice`. It also reads those of format 1 that are messages.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Notice {
    Game(Box<Announcement>),
    Result { thread: i64, ending: Box<Announcement> },
    Admin { by: i64, language: Language, decree: Decree },
    Tournament { id: i64, news: Vec<News> },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Announcement {
    pub game: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<i64>,
    pub events: Vec<Event>,
    pub session: Session,
    pub tally: Tally,
}

/// `updating_messages.topic`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Topic {
    Standings(Kind),
    Card(i64),
    Puzzle { channel: i64, day: i64 },
}

/// `jobs.job`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Job {
    OpenThread { game: i64, from: Option<i64> },
    RenameThread { game: i64 },
    Forget { user: i64, alias: i64 },
    StartGame { fixture: FixtureId },
    ReportResult { game: i64 },
    Withdraw { game: i64, seat: Seat },
    CallOff { game: i64 },
    ArchiveThread { thread: i64 },
    Review { user: i64, source: Source },
}
