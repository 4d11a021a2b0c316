//! One game and the people at it, from the lobby to the result, as a pure state machine. Time is an
//! argument.
//!
//! Every change returns the [`Event`]s that it caused. A refused action changes nothing.

mod announcing;
mod clock;
mod crowd;
mod ending;
mod event;
mod fixture;
mod found;
mod hints;
mod leaving;
mod lobby;
mod moves;
mod needs;
mod offers;
mod overdue;
mod pause;
mod person;
mod refusal;
mod reminders;
mod seat;
mod tally;
#[cfg(test)]
mod tests;
mod time;
mod turn;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

pub use clock::{Clock, ClockError, DAY, TimeUnit};
pub use ending::{Abort, Ending};
pub use event::{Event, Reminder};
pub use fixture::{FIRST_MOVE_WITHIN, Forfeit};
pub use hints::Hints;
pub use leaving::{LeaveEffect, LeaveReason};
pub use moves::ComputerTask;
pub use needs::Need;
pub use offers::Offer;
pub use person::{Person, Pings, QuietHours, Reminders, VACATION_DAYS};
pub use refusal::Refusal;
pub use seat::{Comeback, Occupant, SeatState};
pub use tally::{Ballot, Candidate, Tally};
pub use time::Circumstances;
pub use turn::Turn;

use crate::ids::{FixtureId, GameId, Language, UserId};
use crate::rules::{Game, Move, Seat};

/// What was agreed besides the game's own options.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    /// Whoever proposed the game, if a person did.
    pub starter: Option<UserId>,
    /// The language of public messages.
    pub language: Language,
    pub stakes: Stakes,
    pub clock: Clock,
    /// Whether a move may be taken back, in a game that has takebacks.
    #[serde(default = "allowed")]
    pub takebacks: bool,
    /// Whether a vacation stops a slow clock.
    #[serde(default = "allowed")]
    pub vacation: bool,
    pub venue: Venue,
    pub rematch_of: Option<GameId>,
    /// Its place in a tournament, if it has one.
    pub fixture: Option<FixtureId>,
    /// Whether it was made from its players' standing requests.
    #[serde(default)]
    pub is_found: bool,
    pub hints: Option<Hints>,
}

/// The value of a term that a stored game leaves out.
fn allowed() -> bool {
    true
}

impl Terms {
    pub fn stops_for_vacations(&self) -> bool {
        self.vacation && self.clock.is_slow()
    }
}

/// Where the game is played once its seats are full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Venue {
    /// In the channel where it was proposed.
    Here,
    /// In a new thread of that channel.
    Thread,
    /// In a panel that only its one person sees. It has no clock, and nothing of it is announced.
    Private,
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
    #[serde(rename = "housing")]
    AwaitingThread,
    Playing,
    Over(Ending),
}

/// Counts the moves and takebacks so far. A control carries the count at which it was made, and is
/// stale for a seat once that seat's situation has changed since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Revision(pub u32);

/// Something that a person asks to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Accepts an invitation, takes an open seat, or takes one's own back from a stand-in.
    Join,
    Decline,
    /// Gives the open seats to computers.
    FillSeats,
    Play(Move, Revision),
    /// Withdraws, leaves or resigns, whichever applies.
    Leave,
    /// Like `Leave`, but only if this would come of it.
    LeaveIf(LeaveEffect),
    /// Like `Leave`, but only while the game has not started.
    Withdraw,
    /// Accepts the offer if the other player has made it, and otherwise makes it.
    Offer(Offer),
    /// Like `Offer`, but only while the game is at this revision.
    OfferAt(Offer, Revision),
    /// Accepts or declines an offer that was made at this revision.
    Answer(Offer, Revision, bool),
    /// Makes those whose time has run out forfeit.
    Claim,
    GiveTime,
}

/// What an action did, or why it did nothing.
pub type Outcome = Result<Vec<Event>, Refusal>;

/// A game with its people and clocks. It changes only through its methods.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Session {
    terms: Terms,
    phase: Phase,
    /// One for each of the game's seats, in order.
    #[serde(rename = "chairs")]
    seats: Vec<SeatState>,
    #[serde(rename = "prompt")]
    revision: Revision,
    /// The moment that the clocks have been brought up to.
    as_of: Timestamp,
    /// How much longer the lobby stays open.
    lobby_left: SignedDuration,
    /// Since when the channel has been unusable.
    #[serde(rename = "stranded")]
    paused_since: Option<Timestamp>,
    /// What will be announced with a later move: hints, and moves that wait for the computers' replies.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    untold: Vec<Event>,
    /// Whether it is known to have had no hint and no takeback.
    #[serde(default)]
    is_unaided: bool,
    game: Game,
}

impl Session {
    /// Whether it has a seat for each of the game's, which a stored one must be checked for.
    pub fn is_consistent(&self) -> bool {
        self.seats.len() == self.game.seats().count()
    }

    /// Does what `user` asks.
    pub fn act(&mut self, user: UserId, action: Action) -> Outcome {
        if !self.is_live() {
            return Err(Refusal::Over);
        }
        let events = match action {
            Action::Join => self.join(user),
            Action::Decline => self.decline(user),
            Action::FillSeats => self.fill_seats(user),
            Action::Play(..) if self.is_in_crowd(user) => Err(Refusal::NotAPlayer),
            Action::Offer(_) if self.is_in_crowd(user) => Err(Refusal::NoOffers),
            Action::Play(play, revision) => self.play(self.mover(user, revision)?, play),
            Action::Withdraw if self.phase != Phase::Lobby => Err(Refusal::AlreadyStarted),
            Action::Withdraw if Some(user) != self.terms.starter => Err(Refusal::NotTheStarter),
            Action::LeaveIf(promised) if self.leave_effect(self.player(user)?) != promised => {
                Err(Refusal::LeavingChanged)
            }
            Action::Withdraw => Ok(self.end(Ending::Aborted(Abort::Withdrawn))),
            Action::Leave | Action::LeaveIf(_) => self.leave(user),
            Action::OfferAt(_, revision) if revision != self.revision => Err(Refusal::Stale),
            Action::Offer(offer) | Action::OfferAt(offer, _) => {
                self.offer(self.player(user)?, offer)
            }
            Action::Answer(offer, revision, accept) => {
                self.answer(self.player(user)?, offer, revision, accept)
            }
            Action::Claim => self.claim(self.player(user)?),
            Action::GiveTime => self.give_time(self.player(user)?),
        }?;
        if let Some(seat) = self.seat_of(user) {
            let state = &mut self.seats[seat.index()];
            state.left_behind = None;
            state.seen = state.seen.max(Some(self.as_of));
        }
        Ok(events)
    }

    /// Puts `alias` wherever `user` was.
    pub fn replace_user(&mut self, user: UserId, alias: UserId) {
        for state in &mut self.seats {
            if let Occupant::Invited(id) | Occupant::Person(id) = &mut state.occupant
                && *id == user
            {
                *id = alias;
            }
        }
        if self.terms.starter == Some(user) {
            self.terms.starter = Some(alias);
        }
    }

    /// The events that tell a channel how things stand, after the one that says `why` it needs telling.
    pub fn restatement(&self, why: Event) -> Vec<Event> {
        let mut events = vec![why];
        match self.phase {
            Phase::Lobby => {}
            Phase::AwaitingThread => events.push(Event::SeatsFilled),
            Phase::Playing => events.extend(
                self.seats().filter_map(|(seat, state)| Some(Event::Offered(seat, state.offer?))),
            ),
            Phase::Over(_) => events.push(Event::Ended),
        }
        events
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

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Whether it has not ended.
    pub fn is_live(&self) -> bool {
        !matches!(self.phase, Phase::Over(_))
    }

    pub fn is_private(&self) -> bool {
        self.terms.venue == Venue::Private
    }

    /// Whether it is being played, or has a result.
    pub fn was_played(&self) -> bool {
        self.phase == Phase::Playing || self.result().is_some()
    }

    /// Whether play began, even if it was then aborted.
    pub fn has_started(&self) -> bool {
        match self.phase {
            Phase::Lobby | Phase::AwaitingThread | Phase::Over(Ending::Aborted(Abort::NoRoom)) => {
                false
            }
            Phase::Playing | Phase::Over(_) => self.seats.iter().all(SeatState::is_filled),
        }
    }

    pub fn seat(&self, seat: Seat) -> &SeatState {
        &self.seats[seat.index()]
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, &SeatState)> + Clone {
        self.game.seats().zip(&self.seats)
    }

    /// Everyone who is seated or invited, or was until they left.
    pub fn users(&self) -> impl Iterator<Item = UserId> + Clone {
        self.seats.iter().filter_map(SeatState::user)
    }

    /// The seats that someone other than `user` has or is invited to.
    pub fn others_than(&self, user: UserId) -> impl Iterator<Item = Seat> {
        let others =
            self.seats().filter(move |(_, state)| state.is_taken() && state.user() != Some(user));
        others.map(|(seat, _)| seat)
    }

    /// The seat that `user` holds or held.
    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.seats()
            .find(|(_, state)| state.occupant == Occupant::Person(user))
            .map(|(seat, _)| seat)
    }

    /// The seat that `user` still plays.
    pub fn player(&self, user: UserId) -> Result<Seat, Refusal> {
        let seat = self.seat_of(user).ok_or(Refusal::NotAPlayer)?;
        if self.seat(seat).has_stand_in() { Err(Refusal::HasLeft) } else { Ok(seat) }
    }

    /// The seats that the game is waiting for.
    pub fn to_act(&self) -> impl Iterator<Item = Seat> + Clone {
        self.game.seats().filter(|&seat| self.phase == Phase::Playing && self.game.may_act(seat))
    }
}
