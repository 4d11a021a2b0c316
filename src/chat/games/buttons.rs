//! The buttons under a board.

use super::controls::{More, MoveControl, OfferControl, PlayControl};
use crate::chat::base::{Button, Tap, Tone, say};
use crate::chat::kinds;
use crate::ids::{GameId, Language};
use crate::session::{Offer, Session};

/// For someone who is to move: one opens the picker, and where hints are given one gives a hint.
pub fn to_move(language: Language, game: GameId, session: &Session) -> Vec<Button> {
    let revision = session.revision();
    let label = kinds::move_button(language, session.game().kind());
    let pick = Button::new(Tone::Main, label, &MoveControl::of_tap(game, revision, Tap::START));
    let hint = session
        .to_act()
        .any(|seat| session.may_take_hint(seat))
        .then(|| to_hint(language, game, session));
    [pick].into_iter().chain(hint).collect()
}

pub fn to_hint(language: Language, game: GameId, session: &Session) -> Button {
    let hint = MoveControl::Hint(game, session.revision());
    Button::new(Tone::Plain, say!(language, "button-hint"), &hint).irreversible()
}

pub fn to_more(language: Language, game: GameId) -> Button {
    Button::new(Tone::Plain, say!(language, "button-more"), &More(game))
}

pub fn to_rematch(language: Language, game: GameId) -> Button {
    Button::new(Tone::Main, say!(language, "button-rematch"), &PlayControl::Rematch(game))
        .irreversible()
}

/// For deciding about someone whose time has run out.
pub fn to_claim(language: Language, game: GameId) -> [Button; 2] {
    [
        Button::new(Tone::Danger, say!(language, "button-claim"), &OfferControl::Claim(game)),
        Button::new(Tone::Plain, say!(language, "button-give-time"), &OfferControl::GiveTime(game))
            .irreversible(),
    ]
}

/// For answering an offer that stands. They name it, since a draw and a takeback may stand at once.
pub fn to_answer(language: Language, game: GameId, session: &Session, offer: Offer) -> [Button; 2] {
    let answer = |accept| OfferControl::Answer(game, session.revision(), offer, accept);
    let accept = match offer {
        Offer::Draw => say!(language, "button-accept-draw"),
        Offer::Undo => say!(language, "button-accept-undo"),
    };
    [
        Button::new(Tone::Good, accept, &answer(true)).irreversible(),
        Button::new(Tone::Plain, say!(language, "button-turn-down"), &answer(false)).irreversible(),
    ]
}

/// For someone who lost their seat on time.
pub fn to_come_back(language: Language, game: GameId) -> Button {
    Button::new(Tone::Plain, say!(language, "button-come-back"), &PlayControl::Join(game))
}
