//! Why a request was not carried out, and how that is put to the person.

mod events;
mod sheets;
mod study;

use tokio::task::JoinError;

use crate::chat::base::names::{link, mention};
use crate::chat::base::times::moment;
use crate::chat::base::{Message, Reply, list, say};
use crate::chat::kinds;
use crate::host::{self, Limit, Obstacle, Permission};
use crate::ids::Language;
use crate::session::Refusal;
use crate::{roster, tournament};

#[derive(Debug)]
pub enum Problem {
    /// It is already in the asker's language.
    Said(String),
    /// The command or control, or one of its values, is not one that was ever offered.
    Unknown,
    Sheet(roster::Error),
    Host(host::Error),
}

pub type Result<T, E = Problem> = std::result::Result<T, E>;

impl From<String> for Problem {
    fn from(said: String) -> Self {
        Self::Said(said)
    }
}

impl From<host::Error> for Problem {
    fn from(error: host::Error) -> Self {
        Self::Host(error)
    }
}

impl From<roster::Error> for Problem {
    fn from(error: roster::Error) -> Self {
        Self::Sheet(error)
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Host(refusal.into())
    }
}

impl From<tournament::Refusal> for Problem {
    fn from(refusal: tournament::Refusal) -> Self {
        Self::Host(refusal.into())
    }
}

impl From<crate::study::Refusal> for Problem {
    fn from(refusal: crate::study::Refusal) -> Self {
        Self::Host(refusal.into())
    }
}

impl From<JoinError> for Problem {
    fn from(error: JoinError) -> Self {
        Self::Host(error.into())
    }
}

impl Problem {
    pub fn refusal(&self) -> Option<Refusal> {
        if let Self::Host(host::Error::Refused(refusal)) = self { Some(*refusal) } else { None }
    }

    pub fn reply(self, language: Language) -> Reply {
        let text = match self {
            Self::Said(said) => Some(said),
            Self::Unknown => Some(say!(language, "unknown-request")),
            Self::Sheet(error) => Some(sheets::explain(language, error)),
            Self::Host(error) => explain(language, error),
        };
        text.map_or(Reply::Nothing, |text| Reply::Private(text.into()))
    }
}

/// None for a repeat, which has had its answer.
fn explain(language: Language, error: host::Error) -> Option<String> {
    use host::Error;

    Some(match error {
        Error::Repeated => return None,
        Error::Refused(refusal) => refused(language, refusal),
        Error::Tournament(error) => events::explain(language, error),
        Error::Study(refusal) => study::explain(language, refusal),
        Error::FromLiveGame => say!(language, "from-live-game"),
        Error::UploadGone => say!(language, "explore-upload-gone"),
        Error::SheetGone => say!(language, "sheet-gone"),
        Error::NotLatestImport => say!(language, "import-not-latest"),
        Error::StillLive => say!(language, "review-still-live"),
        Error::NoMoves => say!(language, "review-no-moves"),
        Error::TooLongToReview => {
            say!(language, "review-too-long", most = host::learning::LONGEST_TO_REVIEW)
        }
        Error::AlreadyReviewing => say!(language, "review-one-at-a-time"),
        Error::JustBegun(channel) => say!(language, "just-begun", channel = link(channel)),
        Error::Limit(limit) => limited(language, limit),
        Error::Obstacle(found) => obstacle(language, &found),
        Error::NoGame => say!(language, "no-game"),
        Error::NoSuchGame(game) => say!(language, "no-such-game", number = game.0),
        Error::AwaitingThread(game, None) => say!(language, "thread-awaited", number = game.0),
        Error::AwaitingThread(game, Some(until)) => {
            say!(language, "thread-delayed", number = game.0, when = moment(language, until))
        }
        Error::NumberReused => say!(language, "number-reused"),
        Error::PlaysElsewhere(channels) => {
            let count = channels.len();
            let links = list(language, channels.into_iter().map(link));
            say!(language, "plays-elsewhere", count = count, channels = links)
        }
        Error::Rematched { game, channel, is_live: true } => {
            say!(language, "rematch-live", number = game.0, channel = link(channel))
        }
        Error::Rematched { game, channel, is_live: false } => {
            say!(language, "rematch-played", number = game.0, channel = link(channel))
        }
        Error::AskInChannel => say!(language, "find-in-channel"),
        Error::TooManyFollowers => {
            say!(language, "followers-full", most = host::games::MOST_FOLLOWERS)
        }
        Error::ShowsPlan => say!(language, "share-is-plan"),
        Error::ShowsPuzzleAnswer => say!(language, "share-is-puzzle"),
        Error::TooManyShares => {
            say!(language, "share-too-many", most = host::sharing::MOST_SHARES_AN_HOUR)
        }
        Error::ShareGone => say!(language, "share-gone"),
        Error::HasNoThreads => say!(language, "has-no-threads"),
        Error::SeasonClosed(season) => say!(language, "season-closed", number = season.0),
        Error::AlreadySet => say!(language, "already-set"),
        Error::ChannelBusy => say!(language, "channel-busy"),
        Error::AdminsOnly => say!(language, "admins-only"),
        Error::MayNotSee => say!(language, "may-not-see"),
        Error::RecordIsSecret => say!(language, "record-is-secret"),
        Error::ClockTooShort => say!(language, "find-clock-too-short"),
        Error::TooManyAvoided => {
            say!(language, "avoid-full", most = host::matchmaking::MOST_AVOIDED)
        }
        Error::NoSuchSeason(latest) => say!(language, "no-such-season", last = latest.0),
        Error::BeingForgotten => say!(language, "being-forgotten"),
        Error::Busy => say!(language, "busy"),
        Error::DoubleTap => say!(language, "double-tap"),
        Error::PrivateIsSolo => say!(language, "private-is-solo"),
        Error::NothingToChange => say!(language, "nothing-to-change"),
        Error::Overtaken => say!(language, "overtaken"),
        Error::Store(_) | Error::Task(_) => {
            tracing::error!(%error, "a request failed");
            if error.is_transient() {
                say!(language, "storage-failed")
            } else {
                apology(language).text
            }
        }
    })
}

pub fn obstacle(language: Language, obstacle: &Obstacle) -> String {
    let permissions = match obstacle {
        Obstacle::ThreadLocked => return say!(language, "thread-locked"),
        Obstacle::NotInThread => return say!(language, "thread-private"),
        Obstacle::Lacking(permissions) => permissions,
    };
    let name = |permission: &Permission| match permission {
        Permission::ViewChannel => say!(language, "permission-view-channel"),
        Permission::SendMessages => say!(language, "permission-send-messages"),
        Permission::AttachFiles => say!(language, "permission-attach-files"),
        Permission::CreatePublicThreads => say!(language, "permission-create-public-threads"),
        Permission::SendMessagesInThreads => say!(language, "permission-send-messages-in-threads"),
    };
    let names = permissions.iter().map(|permission| format!("**{}**", name(permission)));
    say!(language, "missing-permissions", permissions = list(language, names))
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
            say!(
                language,
                "limit-too-soon",
                name = mention(language, user),
                when = moment(language, until)
            )
        }
        Limit::TakesNoChallenges(user) => {
            say!(language, "limit-unwilling", name = mention(language, user))
        }
    }
}

fn refused(language: Language, refusal: Refusal) -> String {
    match refusal {
        Refusal::ChallengedSelf => say!(language, "challenged-self"),
        Refusal::InvitedTwice(_) => say!(language, "invited-twice"),
        Refusal::TooManyPlayers => say!(language, "too-many-players"),
        Refusal::AlreadySeated => say!(language, "already-seated"),
        Refusal::NotInvited => say!(language, "not-invited"),
        Refusal::NoOpenSeat => say!(language, "no-open-seat"),
        Refusal::AlreadyStarted => say!(language, "already-started"),
        Refusal::NotStarted => say!(language, "not-started"),
        Refusal::Over => say!(language, "game-over"),
        Refusal::NotAPlayer => say!(language, "not-a-player"),
        Refusal::NotTheStarter => say!(language, "not-the-starter"),
        Refusal::HasLeft => say!(language, "has-left"),
        Refusal::NotYourTurn => say!(language, "not-your-turn"),
        Refusal::Stale => say!(language, "stale"),
        Refusal::NotInCrowd => say!(language, "vote-not-opponent"),
        Refusal::NoOffers => say!(language, "no-offers"),
        Refusal::NoTakebacks => say!(language, "no-takebacks"),
        Refusal::LeavingChanged => say!(language, "leaving-changed"),
        Refusal::AlreadyOffered => say!(language, "already-offered"),
        Refusal::TooEarlyToDraw => say!(language, "too-early-to-draw"),
        Refusal::NothingToUndo => say!(language, "nothing-to-undo"),
        Refusal::OwnOffer => say!(language, "own-offer"),
        Refusal::OfferLapsed => say!(language, "offer-lapsed"),
        Refusal::NoHints => say!(language, "no-hints"),
        Refusal::NobodyOverdue => say!(language, "nobody-overdue"),
        Refusal::OutOfTime => say!(language, "own-time-out"),
        Refusal::NotPaused => say!(language, "not-paused"),
        Refusal::Rules(refusal) => kinds::refused(language, refusal),
    }
}
