//! One game and the people at it, from the lobby to the result, as a pure state machine. Time is an
//! argument.
//!
//! Every change returns the [`Event`]s that it caused. A refused action changes nothing.

mod chair;
mod clock;
mod ending;
mod event;
mod lobby;
mod offers;
mod person;
mod refusal;
mod reminders;
#[cfg(test)]
mod tests;
mod time;
mod turns;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

pub use chair::{Chair, Occupant};
pub use clock::{Clock, ClockError, DAY, parts};
pub use ending::{Abort, Departure, Ending};
pub use event::{Event, Reminder};
pub use offers::Offer;
pub use person::{Person, QuietHours, Reminders, VACATION_DAYS};
pub use refusal::Refusal;
pub use time::Circumstances;
pub use turns::ComputerTask;

use crate::ids::{GameId, Language, UserId};
use crate::rules::{Game, Move, Seat};

/// What was agreed besides the game's own options.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Terms {
    pub starter: UserId,
    /// The language of public messages.
    pub language: Language,
    pub stakes: Stakes,
    pub clock: Clock,
    pub venue: Venue,
    pub rematch_of: Option<GameId>,
}

/// Where the game is played once its seats are full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Venue {
    /// In the channel where it was proposed.
    Here,
    /// In a new thread of that channel.
    Thread,
}

/// Whether a result is meant to count, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stakes {
    Rated,
    Casual,
    /// The game began from a record.
    Continued,
    /// A computer has had a seat from the start.
    Computer,
}

/// How far a session has got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Some seat is open or invited.
    Lobby,
    /// The seats are full, and the thread is yet to be opened.
    Housing,
    Playing,
    Over(Ending),
}

/// Counts the moves and takebacks so far. A control carries the count at which it was made, and is
/// stale for a seat once that seat's situation has changed since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Revision(u32);

/// Something that a person asks to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Accepts an invitation, or takes an open seat.
    Join,
    Decline,
    Play(Move, Revision),
    /// Withdraws, leaves or resigns, whichever applies.
    Leave,
    /// Like `Leave`, but only while the game has not started.
    Withdraw,
    /// Accepts the offer if the other player has made it, and otherwise makes it.
    Offer(Offer),
    /// Accepts or declines an offer that was made at this prompt.
    Answer(Offer, Revision, bool),
    /// Makes those whose time has run out forfeit.
    Claim,
    GiveTime,
}

/// What an action did, or why it did nothing.
pub type Outcome = Result<Vec<Event>, Refusal>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Session {
    terms: Terms,
    phase: Phase,
    chairs: Vec<Chair>,
    prompt: Revision,
    as_of: Timestamp,
    /// How much longer the lobby stays open.
    lobby_left: SignedDuration,
    /// Since when the channel has been unusable.
    stranded: Option<Timestamp>,
    game: Game,
}

impl Session {
    /// Does what `user` asks.
    pub fn act(&mut self, user: UserId, action: Action) -> Outcome {
        if !self.is_live() {
            return Err(Refusal::Over);
        }
        match action {
            Action::Join => self.join(user),
            Action::Decline => self.decline(user),
            Action::Play(play, prompt) => self.play(self.mover(user, prompt)?, play),
            Action::Withdraw if self.phase != Phase::Lobby => Err(Refusal::AlreadyStarted),
            Action::Withdraw if user != self.terms.starter => Err(Refusal::NotTheStarter),
            Action::Leave | Action::Withdraw => {
                Ok(self.depart(&[self.player(user)?], Departure::Resigned))
            }
            Action::Offer(offer) => self.offer(self.player(user)?, offer),
            Action::Answer(offer, prompt, accept) => {
                self.answer(self.player(user)?, offer, prompt, accept)
            }
            Action::Claim => self.claim(self.player(user)?),
            Action::GiveTime => self.give_time(self.player(user)?),
        }
    }

    /// Puts `alias` wherever `user` was.
    pub fn replace_user(&mut self, user: UserId, alias: UserId) {
        let seated = self.chairs.iter_mut().filter_map(|chair| match &mut chair.occupant {
            Occupant::Invited(id) | Occupant::Person(id) => Some(id),
            Occupant::Open | Occupant::Computer(_) => None,
        });
        seated
            .chain([&mut self.terms.starter])
            .filter(|id| **id == user)
            .for_each(|id| *id = alias);
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn prompt(&self) -> Revision {
        self.prompt
    }

    /// Whether it has not ended.
    pub fn is_live(&self) -> bool {
        !matches!(self.phase, Phase::Over(_))
    }

    pub fn chair(&self, seat: Seat) -> &Chair {
        &self.chairs[seat.index()]
    }

    pub fn chairs(&self) -> impl Iterator<Item = (Seat, &Chair)> + Clone {
        self.game.seats().zip(&self.chairs)
    }

    /// Everyone who is seated or invited, or was until they left.
    pub fn users(&self) -> impl Iterator<Item = UserId> + Clone {
        self.chairs.iter().filter_map(Chair::user)
    }

    /// The seat that `user` holds or held.
    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.chairs()
            .find(|(_, chair)| chair.occupant == Occupant::Person(user))
            .map(|(seat, _)| seat)
    }

    /// The seat that `user` still plays.
    pub fn player(&self, user: UserId) -> Result<Seat, Refusal> {
        let seat = self.seat_of(user).ok_or(Refusal::NotAPlayer)?;
        if self.chair(seat).left { Err(Refusal::HasLeft) } else { Ok(seat) }
    }

    /// The seats that the game is waiting for.
    pub fn to_act(&self) -> impl Iterator<Item = Seat> + Clone {
        self.game.seats().filter(|&seat| self.phase == Phase::Playing && self.game.may_act(seat))
    }

    /// The people whom the session is waiting for, to answer an invitation or to move.
    pub fn waiting_for(&self) -> impl Iterator<Item = UserId> + Clone {
        self.chairs().filter_map(|(seat, chair)| match (&self.phase, chair.occupant) {
            (Phase::Lobby, Occupant::Invited(user)) => Some(user),
            (Phase::Playing, _) if self.game.may_act(seat) => chair.player(),
            _ => None,
        })
    }
}
