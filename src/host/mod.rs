//! Makes every decision, and runs sessions against the store: lock one, apply one change, and save it
//! with all that follows from it, in one transaction. The database is the only state.
//!
//! Each feature has a room, under the same name as in `chat` and `store`. Below them all are `saving`
//! and `base`.

pub mod admin;
mod base;
pub mod digest;
pub mod events;
pub mod games;
pub mod learning;
pub mod matchmaking;
pub mod people;
mod saving;
pub mod sharing;
pub mod standings;
pub mod study;
pub mod upkeep;
pub mod uptime;
pub mod work;

pub use base::{
    Admin, Caller, Error, Host, Limit, Limits, LongRequest, Obstacle, Permission, Place, PlaceKind,
    Result, Settings, SignOfLife, Target, Thinking, TimeSource, TournamentError, Write,
};
pub use saving::planner;

// What the floors above are handed. They never reach the store itself.
pub use crate::store::{
    AdminAction, Announcement, Claim, Entry, FindRequest, FindTerms, FixtureGame, HostedGame,
    HostedTournament, Job, Notice, OwedJob, OwedMessage, OwedUpdate, Pause, RatingEffect, Server,
    Setting, Share, Snapshot, Solver, Source, Stall, Subject, TitleWon, Topic, TournamentInfo,
    TournamentTerms, Urgency, WorkId,
};
