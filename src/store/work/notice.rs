//! What is to be said, before it is put into words.

use serde::{Deserialize, Serialize};

use crate::ids::{ChannelId, Day, GameId, Language, TournamentId, UploadId, UserId};
use crate::rating::Season;
use crate::rules::Kind;
use crate::session::{Event, Session};
use crate::store::games::{Known, Version};
use crate::store::servers::Setting;
use crate::tournament::News;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Game(Box<Announcement>),
    /// The result of a game in this thread, for the thread's parent.
    Result {
        thread: ChannelId,
        ending: Box<Announcement>,
    },
    Admin {
        by: UserId,
        language: Language,
        #[serde(rename = "decree")]
        action: AdminAction,
    },
    Tournament {
        id: TournamentId,
        news: Vec<News>,
    },
    /// The card for a server that has just invited the bot.
    Welcome,
    Share(UploadId),
    /// The post on the week that ended as this Monday began.
    Week {
        monday: Day,
        language: Language,
    },
}

/// What happened in a game, with the session as it stood just then.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Announcement {
    pub game: GameId,
    /// The version of the game that `session` is a copy of. The first release did not note it.
    pub version: Option<Version>,
    pub events: Vec<Event>,
    pub session: Session,
    #[serde(rename = "tally")]
    pub effect: RatingEffect,
}

/// What a game's result did to the ratings.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RatingEffect {
    /// There is no result, or it was never meant to count.
    Unrated,
    /// Its players had already had this many rated games within the cap's window.
    Capped(u32),
    /// The changes are the season's, in seat order. Someone who forfeited has none, and nor has a result
    /// that is told again.
    Rated(Season, Vec<RatingChange>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
}

/// Something that an admin did.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AdminAction {
    Set(Setting),
    ClosedSeason(Season),
    /// Only the first release owed this. The game's own announcement now names the admin.
    Ended(GameId),
    Imported {
        kind: Kind,
        people: usize,
    },
    UndidImport(Kind),
    /// With `void` false, the results were restored.
    Voided {
        subject: Subject,
        results: usize,
        void: bool,
    },
}

/// One game's result, or all of one player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    pub fn has_board(&self) -> bool {
        !self.is_aside() && self.session.was_played()
    }

    /// Whether its buttons replace all of its game's earlier ones. After an offer is turned down they
    /// do, so that no Accept is left under it.
    pub fn replaces_buttons(&self) -> bool {
        !self.is_aside()
            || self.events.iter().any(|event| matches!(event, Event::TurnedDown { .. }))
    }

    pub fn known(&self) -> Option<Known<'_>> {
        Some(Known { version: self.version?, session: &self.session })
    }
}

impl Notice {
    pub fn announcement(&self) -> Option<&Announcement> {
        match self {
            Self::Game(announcement) => Some(announcement),
            Self::Result { .. }
            | Self::Admin { .. }
            | Self::Tournament { .. }
            | Self::Welcome
            | Self::Share(_)
            | Self::Week { .. } => None,
        }
    }

    pub(in crate::store) fn replace_user(&mut self, user: UserId, alias: UserId) {
        match self {
            Self::Game(announcement) | Self::Result { ending: announcement, .. } => {
                announcement.session.replace_user(user, alias);
                announcement.events.iter_mut().for_each(|event| event.replace_user(user, alias));
                // It is no longer a true copy of any version.
                announcement.version = None;
            }
            Self::Welcome | Self::Share(_) | Self::Week { .. } => {}
            Self::Tournament { news, .. } => {
                let named = news.iter_mut().flat_map(News::users_mut);
                named.filter(|named| **named == user).for_each(|named| *named = alias);
            }
            Self::Admin { by, action, .. } => {
                if *by == user {
                    *by = alias;
                }
                if let AdminAction::Voided { subject, .. } = action
                    && *subject == Subject::Player(user)
                {
                    *subject = Subject::Player(alias);
                }
            }
        }
    }
}
