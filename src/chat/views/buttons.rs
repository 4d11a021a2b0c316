//! The buttons under a board.

use crate::chat::base::picker::Target;
use crate::chat::base::{Button, Control, GameAt, Tone, say};
use crate::host;
use crate::ids::{GameId, Language};
use crate::session::Session;

/// For someone who is to move: one opens the picker, and where hints are given one gives a hint.
pub fn to_move(language: Language, game: GameId, session: &Session) -> Vec<Button> {
    let at = GameAt { game, revision: session.revision() };
    let mut buttons =
        vec![Button::new(Tone::Main, say!(language, "button-move"), &at.step(String::new()))];
    if host::gives_hints(session) {
        buttons.push(Button::new(Tone::Plain, say!(language, "button-hint"), &Control::Hint(at)));
    }
    buttons
}

/// For deciding about someone whose time has run out.
pub fn to_claim(language: Language, game: GameId) -> [Button; 2] {
    [
        Button::new(Tone::Danger, say!(language, "button-claim"), &Control::Claim(game)),
        Button::new(Tone::Plain, say!(language, "button-give-time"), &Control::GiveTime(game)),
    ]
}
