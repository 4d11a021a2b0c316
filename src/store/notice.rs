//! What is to be said, before it is put into words.

use serde::{Deserialize, Serialize};

use super::Setting;
use crate::ids::{GameId, Language, MessageId, UserId};
use crate::rating::Season;
use crate::rules::Kind;
use crate::session::{Event, Session};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Game(Box<Announcement>),
    /// Not a message, but the thread for a game, to be opened from the message that announced it.
    Thread {
        game: GameId,
        from: Option<MessageId>,
    },
    Admin {
        by: UserId,
        language: Language,
        decree: Decree,
    },
    /// The server's standings message for a game needs bringing up to date.
    Standings(Kind),
}

/// What happened in a game, with the session as it stood just then.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Announcement {
    pub game: GameId,
    pub events: Vec<Event>,
    pub session: Session,
    pub tally: Tally,
}

/// What became of a game's result.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tally {
    /// There is none, or it was never meant to count.
    Unrated,
    /// Its players had already had this many rated games within the cap's window.
    Capped(u32),
    /// The changes are the season's, in seat order.
    Rated(Season, Vec<RatingChange>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
}

/// Something that an admin did.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decree {
    Set(Setting),
    ClosedSeason(Season),
    Ended(GameId),
    /// Or, with `void` false, restored.
    Voided {
        subject: Subject,
        results: usize,
        void: bool,
    },
}

/// One game's result, or all of one player's.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Game(GameId),
    Player(UserId),
}

impl Announcement {
    /// Whether it leaves the last turn's message standing.
    pub fn is_aside(&self) -> bool {
        self.events.iter().all(Event::is_aside)
    }
}

impl Notice {
    pub fn game(&self) -> Option<GameId> {
        match self {
            Self::Game(announcement) => Some(announcement.game),
            Self::Thread { game, .. } => Some(*game),
            Self::Admin { .. } | Self::Standings(_) => None,
        }
    }

    pub(super) fn replace_user(&mut self, user: UserId, alias: UserId) {
        match self {
            Self::Game(announcement) => announcement.session.replace_user(user, alias),
            Self::Admin { by, decree, .. } => {
                let player = if let Decree::Voided { subject: Subject::Player(player), .. } = decree
                {
                    Some(player)
                } else {
                    None
                };
                [by].into_iter().chain(player).filter(|id| **id == user).for_each(|id| *id = alias);
            }
            Self::Thread { .. } | Self::Standings(_) => {}
        }
    }
}
