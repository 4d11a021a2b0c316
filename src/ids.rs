//! Who and where, each with a type of its own so that they cannot be mixed up.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )+};
}

ids! {
    /// A person.
    UserId,
    /// A community.
    ServerId,
    /// A channel or a thread.
    ChannelId,
    /// A posted message.
    MessageId,
    /// One command or tap, which may be delivered more than once.
    RequestId,
    /// A stored game.
    GameId,
    /// A stored tournament.
    TournamentId,
    /// A game that someone is exploring, and that is not a stored one: an upload by its fingerprint, or a shared position.
    UploadId,
    /// An uploaded list of people, and the import of ratings that is made from it.
    SheetId,
    /// A puzzle, by its line in the set, counted from 1.
    PuzzleId,
    /// A day in UTC, counted from the start of 1970.
    Day,
    /// A role in a server.
    RoleId,
    /// A message that is owed.
    NoticeId,
    /// A message that keeps itself current.
    UpdatingId,
    /// A job that is owed.
    JobId,
    /// Marks one post, so that Discord can tell a second try from a new message.
    Nonce,
}

/// One of a tournament's games, by how many were made before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FixtureNumber(pub usize);

/// A game's place in a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FixtureId {
    pub tournament: TournamentId,
    pub number: FixtureNumber,
}

/// A person as one server knows them. Both names are the person's own text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: UserId,
    /// Their nickname there, or else their display name.
    pub name: String,
    pub username: String,
}

/// Where a request comes from, or where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub channel: ChannelId,
    /// The channel that this one is a public thread of, if it is one.
    pub parent: Option<ChannelId>,
}

impl From<ChannelId> for Location {
    fn from(channel: ChannelId) -> Self {
        Self { channel, parent: None }
    }
}

/// A language that the bot speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ja")]
    Japanese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Japanese];

    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Japanese => "ja",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code() == code)
    }

    /// The language for a client's locale, such as `en-GB`: English unless we speak it.
    pub fn from_locale(locale: &str) -> Self {
        Self::ALL
            .into_iter()
            .find(|language| locale.starts_with(language.code()))
            .unwrap_or_default()
    }
}

/// One of the connections that Discord spreads a bot's servers over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shard {
    pub id: u32,
    pub total: u32,
}

impl Shard {
    pub const ONLY: Self = Self { id: 0, total: 1 };

    pub fn has(self, server: ServerId) -> bool {
        server.shard_key() % i64::from(self.total) == i64::from(self.id)
    }
}

impl Nonce {
    /// No database, restored or new, can repeat one that Discord has just seen.
    pub fn random() -> Self {
        Self(rand::random_range(0..i64::MAX))
    }
}

impl UploadId {
    /// Fingerprints are below it.
    pub const FIRST_SHARE: Self = Self(1 << 48);

    /// A shared position's is random, so that a restored database uses none again.
    pub fn for_share(random: u64) -> Self {
        Self(Self::FIRST_SHARE.0 + (random >> 16).cast_signed())
    }

    pub fn is_share(self) -> bool {
        self >= Self::FIRST_SHARE
    }
}

impl UserId {
    /// What stands in the place of someone who has been forgotten. No real id is negative.
    pub const fn alias(random: i64) -> Self {
        Self(random | i64::MIN)
    }

    pub const fn is_alias(self) -> bool {
        self.0 < 0
    }
}

impl ServerId {
    /// The server is on the shard whose id is this, modulo the number of shards.
    pub const fn shard_key(self) -> i64 {
        self.0 >> 22
    }
}
