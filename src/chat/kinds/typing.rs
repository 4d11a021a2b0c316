//! Reading a typed move and suggesting one, in any game. A suggestion's label is read as its value.

use super::any::{is_whole_move, read_words, suggest_parts, whole_move};
use super::typed::{MoveField, MoveText};
use crate::chat::base::Choice;
use crate::ids::Language;
use crate::rules::{Move, Seat, View};

/// The move that the fields of `/move` mean, or what is wrong with them.
pub fn read_move(
    language: Language,
    view: View<'_>,
    seat: Seat,
    text: &MoveText,
) -> Result<Move, String> {
    read_words(language, view, &without_labels(view, seat, text).joined())
}

/// Suggestions for the `field` that is being typed in.
pub fn suggest(
    language: Language,
    view: View<'_>,
    seat: Seat,
    text: &MoveText,
    field: MoveField,
) -> Vec<Choice> {
    offer(language, view, seat, &without_labels(view, seat, text), field)
}

/// When all of a move has been typed, the first suggestion says what sending it would do.
fn offer(
    language: Language,
    view: View<'_>,
    seat: Seat,
    text: &MoveText,
    field: MoveField,
) -> Vec<Choice> {
    let typed = text.what.trim();
    let is_all_there_is = field == MoveField::What && text.joined().trim() == typed;
    let as_typed = (is_all_there_is && is_whole_move(view, typed)).then(|| {
        let meant = read_words(language, view, typed)
            .and_then(|play| whole_move(language, view, seat, play));
        meant.unwrap_or_else(|why| Choice::explained(typed, &format!("⚠️ {}", in_one_line(&why))))
    });
    as_typed.into_iter().chain(suggest_parts(language, view, seat, text, field)).collect()
}

/// A refusal as a label can show it, with no Markdown.
fn in_one_line(refusal: &str) -> String {
    let lines: Vec<_> = refusal.lines().map(|line| line.trim_start_matches("- ")).collect();
    lines.join(" ").replace(['`', '\\'], "")
}

/// Each field's label depends on the values in the fields before it.
fn without_labels(view: View<'_>, seat: Seat, text: &MoveText) -> MoveText {
    // "Place ant 2" is a label, which names a piece. Without the capital, it has been typed as a whole move.
    let what = text.what.trim();
    let is_by_hand = !what.contains(" · ") && !what.starts_with(char::is_uppercase);
    if is_by_hand && text.joined().trim() == what && is_whole_move(view, what) {
        return text.clone();
    }
    let mut given = text.clone();
    let mut values = MoveText::default();
    for field in MoveField::ALL {
        let typed = std::mem::take(given.field_mut(field));
        let suggest = |language, start: &str| {
            let mut text = values.clone();
            start.clone_into(text.field_mut(field));
            offer(language, view, seat, &text, field)
        };
        let value = if typed.is_empty() { None } else { Choice::value_of(&typed, suggest) };
        *values.field_mut(field) = value.unwrap_or(typed);
    }
    values
}
