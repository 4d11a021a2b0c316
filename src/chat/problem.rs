//! Why a request was not carried out, and how that is put to the person.

use super::{Message, Reply, games};
use crate::ids::Language;
use crate::session::Refusal;
use crate::{host, store};

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    /// Already in the asker's language.
    #[error("{0}")]
    Said(String),
    #[error("the command, option or control is not one of ours")]
    Unknown,
    #[error(transparent)]
    Host(#[from] host::Error),
    #[error(transparent)]
    Task(#[from] tokio::task::JoinError),
}

pub type Result<T, E = Problem> = std::result::Result<T, E>;

impl From<String> for Problem {
    fn from(said: String) -> Self {
        Self::Said(said)
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Host(refusal.into())
    }
}

impl From<store::Error> for Problem {
    fn from(error: store::Error) -> Self {
        Self::Host(error.into())
    }
}

impl Problem {
    pub(super) fn reply(self, language: Language) -> Reply {
        Reply::Private(Message::from(match self {
            Self::Said(said) => said,
            Self::Unknown => say!(language, "unknown-request"),
            Self::Host(host::Error::Repeated) => return Reply::Nothing,
            Self::Host(host::Error::Refused(refusal)) => refused(language, refusal),
            Self::Host(host::Error::NoGame) => say!(language, "no-game"),
            Self::Host(host::Error::ChannelBusy) => say!(language, "channel-busy"),
            Self::Host(host::Error::Store(error)) => {
                tracing::error!(%error, "a request failed");
                say!(language, "storage-failed")
            }
            Self::Task(error) => {
                tracing::error!(%error, "a request failed");
                return Reply::Private(apology(language));
            }
        }))
    }
}

/// What to say when a fault of ours has spoiled a request.
pub fn apology(language: Language) -> Message {
    say!(language, "apology").into()
}

fn refused(language: Language, refusal: Refusal) -> String {
    match refusal {
        Refusal::ChallengedSelf => say!(language, "challenged-self"),
        Refusal::InvitedTwice(_) => say!(language, "invited-twice"),
        Refusal::TooManyPlayers => say!(language, "too-many-players"),
        Refusal::AlreadySeated => say!(language, "already-seated"),
        Refusal::NotInvited => say!(language, "not-invited"),
        Refusal::AlreadyStarted => say!(language, "already-started"),
        Refusal::NotStarted => say!(language, "not-started"),
        Refusal::Over => say!(language, "game-over"),
        Refusal::NotAPlayer => say!(language, "not-a-player"),
        Refusal::HasLeft => say!(language, "has-left"),
        Refusal::NotYourTurn => say!(language, "not-your-turn"),
        Refusal::Stale => say!(language, "stale"),
        Refusal::Rules(refusal) => games::refused(language, refusal),
    }
}
