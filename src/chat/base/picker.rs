//! The private panel in which a move is chosen by tapping.
//!
//! It knows only a position, a seat, and where its result goes. It keeps no state: each control holds
//! the choices made so far as a step, whose meaning is the game's own.

use super::message::{Button, Effect, Message, Row, Tone};
use super::tap::Tap;
use super::words::say;
use crate::ids::Language;
use crate::render::Focus;
use crate::rules::{Move, OwnedView, Seat};

/// Makes the controls with which one seat chooses a move.
pub struct Picker<'a> {
    pub language: Language,
    pub seat: Seat,
    /// Gives the id of the control that a tap leads to.
    pub target: &'a (dyn Fn(Tap) -> String + Sync),
    pub previews: Previews,
}

/// Which moves are shown, and have to be confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Previews {
    All,
    /// Those that come with a warning, or that a tap on a piece would be enough for.
    Surprising,
    /// Nothing is played for real.
    None,
    /// The same, but the move is a try that counts, as in a puzzle.
    OneTry,
}

impl Previews {
    pub fn is_for_real(self) -> bool {
        matches!(self, Self::All | Self::Surprising)
    }

    /// Whether the last choice of a move is irreversible.
    pub fn commits_at_once(self) -> bool {
        matches!(self, Self::Surprising | Self::OneTry)
    }

    /// How many rows the first panel may fill. The rest are for the caller's own buttons.
    pub fn rows(self) -> usize {
        if self.is_for_real() { Row::MOST - 1 } else { Row::MOST - 2 }
    }
}

/// One state of the panel.
pub struct Panel {
    pub message: Message,
    pub focus: Focus,
    /// The position to show in place of the real one.
    pub preview: Option<OwnedView>,
}

impl Panel {
    pub fn new(text: String, focus: Focus, rows: Vec<Row>) -> Self {
        Self { message: Message { rows, ..text.into() }, focus, preview: None }
    }
}

impl Picker<'_> {
    pub fn button(&self, tone: Tone, label: String, step: impl ToString) -> Button {
        self.leading_to(tone, label, Tap::Step(step.to_string()))
    }

    fn leading_to(&self, tone: Tone, label: String, tap: Tap) -> Button {
        let is_irreversible = matches!(tap, Tap::Chosen(_)) && self.previews != Previews::None;
        let effect = Effect::Control((self.target)(tap));
        Button { is_irreversible, ..Button::with_effect(tone, label, effect) }
    }

    /// A button that completes a move, and leads to its `preview` if there is to be one.
    pub fn last_button(
        &self,
        tone: Tone,
        label: String,
        play: Move,
        preview: impl ToString,
    ) -> Button {
        if self.previews == Previews::All {
            self.button(tone, label, preview)
        } else {
            self.leading_to(tone, label, Tap::Chosen(play))
        }
    }

    /// The question that [last buttons](Self::last_button) answer, which says if they play at once.
    pub fn last_question(&self, question: String) -> String {
        if self.previews == Previews::Surprising {
            format!("{question}\n{}", say!(self.language, "pick-plays-at-once"))
        } else {
            question
        }
    }

    pub fn back(&self, step: impl ToString) -> Button {
        self.button(Tone::Plain, say!(self.language, "button-back"), step)
    }

    /// Confirm, and Back.
    pub fn confirm(&self, play: Move, back: impl ToString) -> Row {
        let label = say!(self.language, "button-confirm");
        Row::Buttons(vec![self.leading_to(Tone::Good, label, Tap::Chosen(play)), self.back(back)])
    }
}
