//! What happened in a tournament, for announcing.

use serde::{Deserialize, Serialize};

use super::{Round, Ruling, Title, Withdrawal};
use crate::ids::{GameId, UserId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Started {
        entrants: usize,
    },
    /// This many names on the seed list were no entrant's.
    UnusedSeeds(usize),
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
    /// It comes again if a ruling changes the titles.
    Finished(Vec<Title>),
    /// A ruling has left a finished tournament with games to play.
    Reopened,
    /// By an organiser or, with nobody, for lack of entrants.
    Cancelled(Option<UserId>),
}

impl News {
    /// Everyone whom it names.
    pub fn users_mut(&mut self) -> Vec<&mut UserId> {
        match self {
            Self::Paired { bye: user, .. } | Self::Cancelled(user) => user.iter_mut().collect(),
            Self::Withdrew(user, _) | Self::Reinstated(user) => vec![user],
            Self::Ruled { by, players, .. } => players.iter_mut().chain([by]).collect(),
            Self::Finished(titles) => titles.iter_mut().map(|title| &mut title.user).collect(),
            Self::Started { .. } | Self::UnusedSeeds(_) | Self::Reopened => vec![],
        }
    }

    pub fn users(&self) -> Vec<UserId> {
        self.clone().users_mut().into_iter().map(|user| *user).collect()
    }
}
