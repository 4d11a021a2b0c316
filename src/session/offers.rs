//! Draws and takebacks, which need the other player's consent.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::{Clock, Ending, Event, Outcome, Phase, Refusal, Revision, SeatState, Session, Stakes};
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    Draw,
    /// To take back the asker's last move, and any reply to it.
    Undo,
}

impl Offer {
    pub const BOTH: [Self; 2] = [Self::Draw, Self::Undo];
}

impl Session {
    pub fn allows_takebacks(&self) -> bool {
        self.terms.takebacks && self.game.kind().allows_offers()
    }

    /// Whether the player in `seat` could make this offer now.
    pub fn may_offer(&self, seat: Seat, offer: Offer) -> bool {
        self.offered_to(seat, offer).is_none() && self.clone().offer(seat, offer).is_ok()
    }

    /// Accepts this offer if it is on the table, and otherwise makes it.
    pub(super) fn offer(&mut self, seat: Seat, offer: Offer) -> Outcome {
        if !self.game.kind().allows_offers() || self.crowd().is_some() {
            return Err(Refusal::NoOffers);
        }
        if offer == Offer::Undo && !self.allows_takebacks() {
            return Err(Refusal::NoTakebacks);
        }
        if self.phase != Phase::Playing {
            return Err(Refusal::NotStarted);
        }
        if self.offered_to(seat, offer).is_some() {
            return self.answer(seat, offer, self.revision, true);
        }
        // A computer grants every takeback.
        let is_granted = offer == Offer::Undo && self.is_solo();
        if self.seat(seat).has_offered && !is_granted {
            return Err(Refusal::AlreadyOffered);
        }
        match offer {
            Offer::Draw if !self.game.is_under_way() => return Err(Refusal::TooEarlyToDraw),
            Offer::Undo if self.game.replies_to(seat).is_none() => {
                return Err(Refusal::NothingToUndo);
            }
            Offer::Undo if is_granted => return Ok(self.take_back(seat)),
            Offer::Draw | Offer::Undo => {}
        }
        let state = &mut self.seats[seat.index()];
        state.offer = Some(offer);
        state.has_offered = true;
        Ok(vec![Event::Offered(seat, offer)])
    }

    /// Answers an offer that was made at `revision`.
    pub(super) fn answer(
        &mut self,
        seat: Seat,
        offer: Offer,
        revision: Revision,
        accept: bool,
    ) -> Outcome {
        if revision != self.revision {
            return Err(Refusal::OfferLapsed);
        }
        let Some(by) = self.offered_to(seat, offer) else {
            let is_own = self.seat(seat).offer == Some(offer);
            return Err(if is_own { Refusal::OwnOffer } else { Refusal::OfferLapsed });
        };
        self.seats[by.index()].offer = None;
        if !accept {
            return Ok(vec![Event::TurnedDown { by: seat, to: by, offer }]);
        }
        Ok(match offer {
            Offer::Draw => self.end(Ending::Agreed(self.all_first())),
            Offer::Undo => self.take_back(by),
        })
    }

    /// Who has made this offer to `seat`.
    pub fn offered_to(&self, seat: Seat, offer: Offer) -> Option<Seat> {
        self.seats()
            .find(|&(other, state)| other != seat && state.offer == Some(offer))
            .map(|(other, _)| other)
    }

    fn take_back(&mut self, asker: Seat) -> Vec<Event> {
        let replies = self.game.replies_to(asker).unwrap_or(0);
        self.game.take_back(asker);
        self.is_unaided = false;
        self.next_revision();
        let mut events = vec![Event::TookBack(asker)];
        for (seat, state) in self.game.seats().zip(&mut self.seats) {
            let left = state.time_left();
            state.changed = self.revision;
            state.turn = None;
            let undone = if seat == asker { 1 } else { replies };
            if let Clock::Bank { increment, .. } = self.terms.clock {
                // A bank earns nothing for a turn that was not finished.
                state.time = left;
                // The moves of a record earned nothing.
                let is_continued = self.terms.stakes == Stakes::Continued;
                give_back(
                    state,
                    undone,
                    increment,
                    if is_continued { SignedDuration::ZERO } else { increment },
                );
            }
            if seat != asker && replies > 0 {
                events.push(Event::RepliesTakenBack(seat, replies));
            }
        }
        self.update_turns();
        events
    }
}

/// Takes from a bank what its last `moves` earned, or `assumed` for each where that is not known. It
/// leaves one increment, so that a takeback loses nobody the game.
fn give_back(
    state: &mut SeatState,
    moves: u32,
    increment: SignedDuration,
    assumed: SignedDuration,
) {
    let least = state.time.min(increment);
    for _ in 0..moves {
        state.time = least.max(state.time - state.earned.take().unwrap_or(assumed));
    }
}
