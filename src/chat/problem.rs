//! Why a request was not carried out, and how that is put to the person.

use super::cast::mention;
use super::times::moment;
use super::{Message, Reply, games};
use crate::host::Limit;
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
            Self::Host(host::Error::Limit(limit)) => limited(language, limit),
            Self::Host(host::Error::NoGame) => say!(language, "no-game"),
            Self::Host(host::Error::ChannelBusy) => say!(language, "channel-busy"),
            Self::Host(host::Error::Store(error)) => {
                tracing::error!(%error, "a request failed");
                say!(language, "storage-failed")
            }
            Self::Host(host::Error::NothingToChange) => say!(language, "nothing-to-change"),
            Self::Host(host::Error::Overtaken) => say!(language, "overtaken"),
            Self::Task(error) | Self::Host(host::Error::Task(error)) => {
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

/// A private reply notifies nobody, so it can name people by mention.
fn limited(language: Language, limit: Limit) -> String {
    match limit {
        Limit::OpenGames(most) => say!(language, "limit-games", most = most),
        Limit::OpenChallenges(most) => say!(language, "limit-challenges", most = most),
        Limit::NewGamesPerHour(most) => say!(language, "limit-hourly", most = most),
        Limit::TooSoonToChallenge(user, until) => {
            say!(language, "limit-too-soon", name = mention(user), when = moment(language, until))
        }
        Limit::TakesNoChallenges(user) => say!(language, "limit-unwilling", name = mention(user)),
    }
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
        Refusal::NotTheStarter => say!(language, "not-the-starter"),
        Refusal::HasLeft => say!(language, "has-left"),
        Refusal::NotYourTurn => say!(language, "not-your-turn"),
        Refusal::Stale => say!(language, "stale"),
        Refusal::NoOffers => say!(language, "no-offers"),
        Refusal::AlreadyOffered => say!(language, "already-offered"),
        Refusal::TooEarlyToDraw => say!(language, "too-early-to-draw"),
        Refusal::NothingToUndo => say!(language, "nothing-to-undo"),
        Refusal::OwnOffer => say!(language, "own-offer"),
        Refusal::OfferLapsed => say!(language, "offer-lapsed"),
        Refusal::NobodyOverdue => say!(language, "nobody-overdue"),
        Refusal::OutOfTime => say!(language, "own-time-out"),
        Refusal::NotStranded => say!(language, "not-stranded"),
        Refusal::Rules(refusal) => games::refused(language, refusal),
    }
}
