//! The second tap of a double tap lands on the panel that follows.

use super::message::{Button, Effect, Message, Row, Tone};

/// The button of a panel that was just pressed. Its row says nothing, since a panel's height changes
/// and a client may hold either end of it still.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pressed {
    pub column: usize,
    pub label: String,
}

impl Pressed {
    /// Finds the button with this id.
    pub fn in_rows(rows: &[Row], id: &str) -> Option<Self> {
        let has_id = |button: &Button| matches!(&button.effect, Effect::Control(own) if own == id);
        rows.iter().find_map(|row| {
            let Row::Buttons(buttons) = row else { return None };
            let column = buttons.iter().position(has_id)?;
            Some(Self { column, label: buttons[column].label.clone() })
        })
    }

    /// Leaves nothing irreversible in its column of the `next` panel, by putting a gap there. The gap
    /// runs through all the rows of a grid. A lone one is about as wide as what was pressed.
    pub(in crate::chat) fn keep_clear(&self, next: &mut Message) {
        let rows = next.rows.iter_mut().filter_map(|row| match row {
            Row::Buttons(buttons)
                if (self.column + 1..Row::MOST_BUTTONS).contains(&buttons.len()) =>
            {
                Some(buttons)
            }
            _ => None,
        });
        let rows: Vec<_> =
            rows.filter(|buttons| buttons.iter().any(|it| it.is_irreversible)).collect();
        if !rows.iter().any(|buttons| buttons[self.column].is_irreversible) {
            return;
        }
        let dots = if rows.len() == 1 { self.label.chars().count().max(1) } else { 1 };
        let label = vec!["·"; dots].join(" ");
        for (index, buttons) in rows.into_iter().enumerate() {
            let effect = Effect::Control(format!("{{\"gap\":{index}}}"));
            let gap = Button::with_effect(Tone::Plain, label.clone(), effect).disabled();
            buttons.insert(self.column, gap);
        }
    }
}
