//! One game and the people at it, from the lobby to the result, as a pure state machine.
//!
//! Every change returns the [`Event`]s that it caused. A refused action changes nothing.

mod chair;
mod ending;
mod event;
mod lobby;
mod refusal;
#[cfg(test)]
mod tests;
mod turns;

use serde::{Deserialize, Serialize};

pub use chair::{Chair, Occupant};
pub use ending::{Abort, Ending};
pub use event::Event;
pub use refusal::Refusal;

use crate::ids::{Language, UserId};
use crate::rules::{Game, Move, Seat};

/// What was agreed besides the game's own options.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Terms {
    pub starter: UserId,
    /// The language of public messages.
    pub language: Language,
    pub stakes: Stakes,
}

/// Whether a result is meant to count, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stakes {
    Rated,
    Casual,
    /// The game began from a record.
    Continued,
}

/// How far a session has got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Some seat is open or invited.
    Lobby,
    Playing,
    Over(Ending),
}

/// Counts the moves and takebacks so far. A control carries the count at which it was made, and is
/// stale for a seat once that seat's situation has changed since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Prompt(u32);

/// Something that a person asks to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Accepts an invitation, or takes an open seat.
    Join,
    Decline,
    Play(Move, Prompt),
    /// Withdraws, leaves or resigns, whichever applies.
    Leave,
}

/// What an action did, or why it did nothing.
pub type Outcome = Result<Vec<Event>, Refusal>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Session {
    terms: Terms,
    phase: Phase,
    chairs: Vec<Chair>,
    prompt: Prompt,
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
            Action::Leave => Ok(self.leave(self.player(user)?)),
        }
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

    pub fn prompt(&self) -> Prompt {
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
