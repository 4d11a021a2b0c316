//! What `/move` is given, in any game.

use crate::chat::base::Choice;
use crate::chat::base::text::fold;

/// The text in each field of `/move`, which is empty where none was given.
#[derive(Clone, Debug, Default)]
pub struct MoveText {
    pub what: String,
    pub place: String,
    pub take: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveField {
    What,
    Where,
    Take,
}

impl MoveField {
    pub(super) const ALL: [Self; 3] = [Self::What, Self::Where, Self::Take];
}

impl MoveText {
    /// The whole move, however it was spread over the fields.
    pub fn joined(&self) -> String {
        format!("{} {} {}", self.what, self.place, self.take)
    }

    pub(super) fn field_mut(&mut self, field: MoveField) -> &mut String {
        match field {
            MoveField::What => &mut self.what,
            MoveField::Where => &mut self.place,
            MoveField::Take => &mut self.take,
        }
    }

    pub(super) fn folded(&self) -> Self {
        Self { what: fold(&self.what), place: fold(&self.place), take: fold(&self.take) }
    }
}

/// Keeps the choices that contain what was typed, those whose value starts with it first.
pub(super) fn matching(mut choices: Vec<Choice>, typed: &str) -> Vec<Choice> {
    choices.retain(|choice| {
        fold(&choice.value).starts_with(typed) || fold(&choice.label).contains(typed)
    });
    choices.sort_by_key(|choice| !fold(&choice.value).starts_with(typed));
    choices
}
