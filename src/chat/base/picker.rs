//! The private panel in which a move is chosen by tapping.
//!
//! It knows only a position, a seat, and where its result goes. It keeps no state: each control holds
//! the choices made so far as a step, whose meaning is the game's own.

use super::control::{Control, GameAt};
use super::message::{Button, Choice, Message, Row, Tone};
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

/// Makes the controls with which one seat chooses a move.
pub struct Picker<'a> {
    pub language: Language,
    pub seat: Seat,
    pub target: &'a dyn Target,
}

/// One state of the panel.
pub struct Panel {
    pub message: Message,
    pub focus: Focus,
    /// The position to show in place of the real one.
    pub preview: Option<OwnedView>,
}

impl Panel {
    pub fn new(text: String, rows: impl IntoIterator<Item = Row>) -> Self {
        let message = Message { rows: rows.into_iter().collect(), ..text.into() };
        Self { message, focus: Focus::Turn, preview: None }
    }
}

impl Picker<'_> {
    pub fn button(&self, tone: Tone, label: String, step: impl ToString) -> Button {
        Button::new(tone, label, &self.target.step(step.to_string()))
    }

    pub fn option(&self, label: String, step: impl ToString) -> Choice {
        Choice::new(label, self.target.step(step.to_string()).encode())
    }

    pub fn back(&self, step: impl ToString) -> Row {
        Row::Buttons(vec![self.back_button(step)])
    }

    /// Shows the position `after` a move, with Confirm and Back.
    pub fn confirm(
        &self,
        text: String,
        play: Move,
        after: OwnedView,
        back: impl ToString,
    ) -> Panel {
        let label = say!(self.language, "button-confirm");
        let confirm = Button::new(Tone::Good, label, &self.target.chosen(play));
        let panel = Panel::new(text, [Row::Buttons(vec![confirm, self.back_button(back)])]);
        Panel { focus: Focus::LastMove, preview: Some(after), ..panel }
    }

    fn back_button(&self, step: impl ToString) -> Button {
        self.button(Tone::Plain, say!(self.language, "button-back"), step)
    }
}
