//! A session. These forms also read those of format 1, so that no game had to be rewritten.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::is_default;
use crate::rules::{Game, Report, Seat, Standing};
use crate::store::format::v1::{Clock, Language, Occupant, Offer, Reminder, Stakes, Turn, Venue};

/// `games.state`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Session {
    pub terms: Terms,
    pub phase: Phase,
    pub chairs: Vec<Chair>,
    pub prompt: u32,
    pub as_of: Timestamp,
    pub lobby_left: SignedDuration,
    pub stranded: Option<Timestamp>,
    pub game: Game,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub starter: Option<i64>,
    pub language: Language,
    pub stakes: Stakes,
    pub clock: Clock,
    #[serde(default = "allowed", skip_serializing_if = "is_allowed")]
    pub takebacks: bool,
    #[serde(default = "allowed", skip_serializing_if = "is_allowed")]
    pub vacation: bool,
    pub venue: Venue,
    pub rematch_of: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fixture: Option<FixtureId>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FixtureId {
    pub tournament: i64,
    pub number: usize,
}

fn allowed() -> bool {
    true
}

fn is_allowed(&term: &bool) -> bool {
    term
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chair {
    pub occupant: Occupant,
    pub left: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub comeback: Comeback,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    pub changed: u32,
    pub time: SignedDuration,
    #[serde(default, skip_serializing_if = "is_default")]
    pub earned: Option<SignedDuration>,
    pub turn: Option<Turn>,
    pub away_until: Option<Timestamp>,
    pub told_away: bool,
    pub offer: Option<Offer>,
    pub has_offered: bool,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Comeback {
    #[default]
    Closed,
    Open,
    Made,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {
    Proposed,
    Joined(Seat),
    Declined(i64),
    GaveUpSeat(i64),
    Gathered,
    Started,
    Moved(Seat, Report),
    Planned(Seat),
    TookBack(Seat),
    RepliesTakenBack(Seat, u32),
    Departed(Seat, Departure),
    Returned(Seat),
    Relocated(Seat),
    Resumed,
    Restated,
    Restored,
    EndedBy(i64),
    Ended,
    Offered(Seat, Offer),
    TurnedDown { by: Seat, to: Seat, offer: Offer },
    Reminded(Seat, Reminder),
    OutOfTime(Seat),
    GaveTime { by: Seat, to: Seat },
    WentAway(Seat),
    CameBack(Seat),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Phase {
    Lobby,
    Housing,
    Playing,
    Over(Ending),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Ending {
    Played(Vec<Standing>),
    Conceded(Vec<Standing>),
    Agreed(Vec<Standing>),
    TurnLimit(Vec<Standing>),
    Aborted(Abort),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Abort {
    Declined(Seat),
    Withdrawn,
    Left(Seat),
    TimedOut(Seat),
    Expired,
    Deserted,
    NoRoom,
    Stranded,
    ByAdmin,
    TournamentCancelled,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Departure {
    Resigned,
    TimedOut,
    Withdrew,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Forfeit {
    BeforeMoving,
    AfterMoving,
}
