//! A session. These forms also read those of format 1, so that no game had to be rewritten.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::rules::{Game, Report, Seat, Standing};
use crate::store::format::v1::{
    Abort, Chair, Clock, Departure, Language, Offer, Reminder, Stakes, Venue,
};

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
    pub venue: Venue,
    pub rematch_of: Option<i64>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {
    Proposed,
    Joined(Seat),
    Gathered,
    Started,
    Moved(Seat, Report),
    TookBack(Seat),
    Departed(Seat, Departure),
    Relocated(Seat),
    Resumed,
    Restated,
    Restored,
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
