//! What happened in a tournament, for announcing.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::{Round, Ruling, Title, Withdrawal};
use crate::ids::{ChannelId, FixtureNumber, GameId, UserId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Started {
        entrants: usize,
    },
    /// This many names on the seed list were no entrant's.
    UnusedSeeds(usize),
    /// The start is near.
    Called(Vec<UserId>),
    /// They did not check in.
    LeftOut(Vec<UserId>),
    /// The size of the field has put them in a higher division than last season led to.
    MovedUp(Vec<UserId>),
    MovedDown(Vec<UserId>),
    /// These games of a club night have their threads.
    Pairings(Vec<FixtureNumber>),
    /// A knock-out's match was level after its replay.
    WonOnSeed {
        winner: UserId,
        loser: UserId,
    },
    /// A round of a Swiss.
    Paired {
        round: Round,
        bye: Option<UserId>,
    },
    Withdrew(UserId, Withdrawal),
    /// A ruling has made up for the round that they missed.
    Reinstated(UserId),
    Ruled {
        by: UserId,
        game: GameId,
        /// In seat order.
        players: Vec<UserId>,
        /// None if a ruling was undone.
        ruling: Option<Ruling>,
        /// Whether the game is still being played.
        is_live: bool,
    },
    RuledOnMatch {
        by: UserId,
        /// In the order of the seats that the ruling names.
        players: Vec<UserId>,
        ruling: Option<Ruling>,
    },
    /// An organiser changed its name, start or terms.
    Edited(UserId),
    /// An organiser gave it a seed list.
    Reseeded(UserId),
    /// An organiser brought it to this channel.
    Relocated(UserId),
    Added {
        by: UserId,
        user: UserId,
    },
    Replaced {
        by: UserId,
        old: UserId,
        new: UserId,
    },
    Extended {
        by: UserId,
        time: SignedDuration,
        /// Those of one match or, with none, it is for every open game.
        players: Vec<UserId>,
    },
    /// Each is late in the game in that channel.
    Nudged {
        by: UserId,
        late: Vec<(UserId, ChannelId)>,
    },
    /// It comes again if a ruling changes the titles.
    Finished(Vec<Title>),
    /// A ruling has left a finished tournament with games to play.
    Reopened,
    /// By an organiser or, with nobody, for lack of entrants.
    Cancelled(Option<UserId>),
}

impl News {
    /// How many people one message calls on.
    pub const MOST_CALLED: usize = 50;

    /// The same `news` for each of as many groups as `users` make.
    pub(super) fn to_each(
        users: impl Iterator<Item = UserId>,
        news: fn(Vec<UserId>) -> Self,
    ) -> Vec<Self> {
        Vec::from_iter(users).chunks(Self::MOST_CALLED).map(|group| news(group.into())).collect()
    }

    /// Whether it may fill a message of its own.
    pub fn stands_alone(&self) -> bool {
        matches!(
            self,
            Self::Called(_)
                | Self::MovedUp(_)
                | Self::MovedDown(_)
                | Self::Pairings(_)
                | Self::Nudged { .. }
        )
    }

    /// Everyone whom it names.
    pub fn users_mut(&mut self) -> Vec<&mut UserId> {
        match self {
            Self::Paired { bye: user, .. } | Self::Cancelled(user) => user.iter_mut().collect(),
            Self::Withdrew(user, _)
            | Self::Reinstated(user)
            | Self::Edited(user)
            | Self::Reseeded(user)
            | Self::Relocated(user) => vec![user],
            Self::Called(users)
            | Self::LeftOut(users)
            | Self::MovedUp(users)
            | Self::MovedDown(users) => users.iter_mut().collect(),
            Self::WonOnSeed { winner, loser } => vec![winner, loser],
            Self::Added { by, user } => vec![by, user],
            Self::Replaced { by, old, new } => vec![by, old, new],
            Self::Nudged { by, late } => {
                late.iter_mut().map(|(user, _)| user).chain([by]).collect()
            }
            Self::Ruled { by, players, .. }
            | Self::RuledOnMatch { by, players, .. }
            | Self::Extended { by, players, .. } => players.iter_mut().chain([by]).collect(),
            Self::Finished(titles) => titles.iter_mut().map(|title| &mut title.user).collect(),
            Self::Started { .. } | Self::UnusedSeeds(_) | Self::Pairings(_) | Self::Reopened => {
                vec![]
            }
        }
    }

    pub fn users(&self) -> Vec<UserId> {
        self.clone().users_mut().into_iter().map(|user| *user).collect()
    }
}
