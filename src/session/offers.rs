//! Draws and takebacks, which need the other player's consent.

use serde::{Deserialize, Serialize};

use super::{Clock, Ending, Event, Outcome, Phase, Refusal, Revision, Session};
use crate::rules::{Seat, Standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
        } else if self.phase != Phase::Playing {
            return Err(Refusal::NotStarted);
        } else if self.offered_to(seat, offer).is_some() {
            return self.answer(seat, offer, self.prompt, true);
        } else if self.chair(seat).has_offered && !(offer == Offer::Undo && self.is_solo()) {
            return Err(Refusal::AlreadyOffered);
        }
        match offer {
            Offer::Draw if !self.game.is_under_way() => return Err(Refusal::TooEarlyToDraw),
            Offer::Undo if !self.game.clone().take_back(seat) => {
                return Err(Refusal::NothingToUndo);
            }
            // A computer grants every takeback.
            Offer::Undo if self.is_solo() => return Ok(self.take_back(seat)),
            Offer::Draw | Offer::Undo => {}
        }
        let chair = &mut self.chairs[seat.index()];
        (chair.offer, chair.has_offered) = (Some(offer), true);
        Ok(vec![Event::Offered(seat, offer)])
    }

    /// Answers an offer that was made at `prompt`.
    pub(super) fn answer(
        &mut self,
        seat: Seat,
        offer: Offer,
        prompt: Revision,
        accept: bool,
    ) -> Outcome {
        let own = prompt == self.prompt && self.chair(seat).offer == Some(offer);
        let by = self.offered_to(seat, offer).filter(|_| prompt == self.prompt);
        let by = by.ok_or(if own { Refusal::OwnOffer } else { Refusal::OfferLapsed })?;
        self.chairs[by.index()].offer = None;
        Ok(match offer {
            _ if !accept => vec![Event::TurnedDown { by: seat, to: by, offer }],
            Offer::Draw => self
                .end(Ending::Agreed(vec![Standing { place: 1, score: None }; self.chairs.len()])),
            Offer::Undo => self.take_back(by),
        })
    }

    /// Who has made this offer to `seat`.
    pub fn offered_to(&self, seat: Seat, offer: Offer) -> Option<Seat> {
        self.chairs()
            .find(|&(other, chair)| other != seat && chair.offer == Some(offer))
            .map(|(other, _)| other)
    }

    fn take_back(&mut self, seat: Seat) -> Vec<Event> {
        self.game.take_back(seat);
        self.next_prompt();
        for chair in &mut self.chairs {
            chair.changed = self.prompt;
            // A bank keeps what it has, and earns nothing for a turn that was not finished.
            if let (Some(turn), Clock::Bank { .. }) = (chair.turn.take(), self.terms.clock) {
                chair.time = turn.left();
            }
        }
        self.hand_out_turns();
        vec![Event::TookBack(seat)]
    }
}
