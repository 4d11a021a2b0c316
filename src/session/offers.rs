//! Draws and takebacks, which need the other player's consent.

use super::{Clock, Ending, Event, Outcome, Phase, Refusal, Revision, Session};
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Draw,
    /// To take back the asker's last move, and any reply to it.
    Undo,
}

impl Session {
    /// Accepts this offer if it is on the table, and otherwise makes it.
    pub(super) fn offer(&mut self, seat: Seat, offer: Offer) -> Outcome {
        if !self.game.kind().allows_offers() {
            return Err(Refusal::NoOffers);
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
            Offer::Undo if !self.game.clone().take_back(seat) => {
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

    fn take_back(&mut self, seat: Seat) -> Vec<Event> {
        self.game.take_back(seat);
        self.next_revision();
        for state in &mut self.seats {
            state.changed = self.revision;
            // A bank keeps what it has, and earns nothing for a turn that was not finished.
            if let (Some(turn), Clock::Bank { .. }) = (state.turn.take(), self.terms.clock) {
                state.time = turn.left();
            }
        }
        self.update_turns();
        vec![Event::TookBack(seat)]
    }
}
