//! What a session is waiting for, and from whom.

use jiff::{SignedDuration, Timestamp};

use super::{Clock, Occupant, Offer, Phase, Session, Turn};
use crate::ids::UserId;

/// A turn is late after this long, or after half its time if that is sooner.
const LATE_AFTER: SignedDuration = SignedDuration::from_hours(3 * 24);

/// Something that only one person can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    AnswerInvitation,
    Move,
    AnswerOffer(Offer),
    /// To claim the game from someone who is out of time, or to give them more.
    Claim,
}

impl Session {
    /// The people whom the session is waiting for, to answer an invitation or to move.
    pub fn waiting_for(&self) -> impl Iterator<Item = UserId> + Clone {
        self.seats().filter_map(|(seat, state)| match (&self.phase, state.occupant) {
            (Phase::Lobby, Occupant::Invited(user)) => Some(user),
            (Phase::Playing, _) if self.game.may_act(seat) => state.player(),
            _ => None,
        })
    }

    /// What it most needs from `user`. A paused game needs nothing.
    pub fn need_from(&self, user: UserId) -> Option<Need> {
        let is_awaited = self.waiting_for().any(|awaited| awaited == user);
        match self.phase {
            _ if self.is_paused() => None,
            Phase::Lobby => is_awaited.then_some(Need::AnswerInvitation),
            Phase::Playing => {
                let seat = self.player(user).ok()?;
                let offer =
                    Offer::BOTH.into_iter().find(|&offer| self.offered_to(seat, offer).is_some());
                let may_claim = self.claimants().any(|claimant| claimant == seat);
                offer
                    .map(Need::AnswerOffer)
                    .or(is_awaited.then_some(Need::Move))
                    .or(may_claim.then_some(Need::Claim))
            }
            Phase::AwaitingThread | Phase::Over(_) => None,
        }
    }

    /// When the lobby closes or the next turn is due, if time is running.
    pub fn waits_until(&self) -> Option<Timestamp> {
        match self.phase {
            _ if self.is_paused() => None,
            Phase::Lobby => Some(self.expires()),
            _ => self.next_deadline().filter(|_| self.terms.clock != Clock::None),
        }
    }

    /// Whether someone has been a long time over their turn.
    pub fn is_late(&self) -> bool {
        self.peoples_turns().any(|(_, turn)| turn.is_late())
    }
}

impl Turn {
    pub fn is_late(&self) -> bool {
        self.used >= LATE_AFTER.min(self.allowed / 2)
    }
}
