//! The private panel in which a move is chosen by tapping.
//!
//! It knows only a position, a seat, and where its result goes. It keeps no state: each control holds
//! the choices made so far as a step, whose meaning is the game's own.

use super::control::{Control, GameAt};
use super::message::{Button, Message, Row, Tone};
use super::tap::Tap;
use super::words::say;
use crate::ids::Language;
use crate::render::Focus;
use crate::rules::{Move, OwnedView, Seat};

/// Where a picker's taps lead.
pub trait Target: Sync {
    /// The control that shows the picker at `step`. The first step is the empty one.
    fn step(&self, step: String) -> Control;

    /// The control that takes the chosen move.
    fn chosen(&self, play: Move) -> Control;
}

/// The move is made in a live game.
impl Target for GameAt {
    fn step(&self, step: String) -> Control {
        Control::Pick { at: *self, step }
    }

    fn chosen(&self, play: Move) -> Control {
        Control::Play { at: *self, play }
    }
}

/// Each tap is wrapped in a control of the caller's own.
impl<Wrap: Fn(Tap) -> Control + Sync> Target for Wrap {
    fn step(&self, step: String) -> Control {
        self(Tap::Step(step))
    }

    fn chosen(&self, play: Move) -> Control {
        self(Tap::Chosen(play))
    }
}

/// Makes the controls with which one seat chooses a move.
pub struct Picker<'a> {
    pub language: Language,
    pub seat: Seat,
    pub target: &'a dyn Target,
    pub previews: Previews,
}

/// Which moves are shown, and have to be confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Previews {
    All,
    /// Those that come with a warning, or that a tap on a piece would be enough for.
    Surprising,
    /// Nothing is played for real. The first panel leaves two rows free, for the caller's own buttons.
    None,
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
        Button::new(tone, label, &self.target.step(step.to_string()))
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
            Button::new(tone, label, &self.target.chosen(play))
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
        Row::Buttons(vec![
            Button::new(Tone::Good, label, &self.target.chosen(play)),
            self.back(back),
        ])
    }
}
