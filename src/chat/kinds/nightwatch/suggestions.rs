//! Suggestions while a Night Watch move is typed. All text here is folded.

use super::input::words;
use super::wording::{emojis, foretell, gain_name, slot_name};
use crate::chat::base::{Choice, list};
use crate::chat::kinds::typed::{MoveField, MoveText, matching};
use crate::ids::Language;
use crate::rules::Seat;
use crate::rules::nightwatch::{Arrangement, Cell, Gain, Move, Refusal, Slot, Table, Trait};

pub fn suggest(
    language: Language,
    table: &Table,
    seat: Seat,
    text: &MoveText,
    field: MoveField,
) -> Vec<Choice> {
    match field {
        MoveField::What if table.is_setting_up() => arrangements(language, table, seat, &text.what),
        MoveField::Where | MoveField::Take if table.is_setting_up() => vec![],
        MoveField::What => cards(language, table, &text.what),
        MoveField::Where => cells(language, table, seat, text),
        MoveField::Take => piles(language, table, text),
    }
}

/// Whether the text goes on past the card. An arrangement is always among the suggestions.
pub fn is_whole_move(table: &Table, typed: &str) -> bool {
    !table.is_setting_up() && typed.starts_with(|c: char| c.is_ascii_digit()) && typed.len() > 1
}

/// A legal move, and what it does.
pub fn whole_move(
    language: Language,
    table: &Table,
    seat: Seat,
    play: Move,
) -> Result<Choice, Refusal> {
    let meaning = table.preview(seat, play)?.last().map(|(_, report)| foretell(language, report));
    Ok(Choice::explained(play, &meaning.unwrap_or_default().replace('\n', " ")))
}

fn arrangements(language: Language, table: &Table, seat: Seat, typed: &str) -> Vec<Choice> {
    let dealt = table.dealt(seat);
    let choice = |arrangement: Arrangement| {
        let placed = Cell::MIDDLE.into_iter().zip(arrangement.slots());
        let cards =
            placed.map(|(cell, slot)| format!("{cell} {}", emojis(dealt[slot.index()]).concat()));
        Choice::explained(arrangement, &list(language, cards))
    };
    let digits: String = words(typed).collect();
    let fits = |choice: &Choice| choice.value.replace(' ', "").starts_with(&digits);
    Arrangement::all().map(choice).filter(fits).collect()
}

fn cards(language: Language, table: &Table, typed: &str) -> Vec<Choice> {
    let choice = |(slot, &card)| Choice::new(slot_name(language, slot, card), slot.to_string());
    matching(Slot::ALL.into_iter().zip(table.offer()).map(choice).collect(), typed)
}

fn cells(language: Language, table: &Table, seat: Seat, text: &MoveText) -> Vec<Choice> {
    let choice = |cell: Cell| match gains(table, text, cell).first() {
        Some(&best) => Choice::explained(cell, &gain_name(language, table.supply(), best)),
        None => Choice::new(cell.to_string(), cell.to_string()),
    };
    let choices = table.watch(seat).empty_cells().map(choice);
    choices.filter(|choice| choice.value.contains(&text.place)).collect()
}

fn piles(language: Language, table: &Table, text: &MoveText) -> Vec<Choice> {
    let Some(cell) = words(&text.place).chain(words(&text.what)).find_map(|word| word.parse().ok())
    else {
        return vec![];
    };
    let choice = |gain: Gain| {
        let piles: Vec<_> = gain.take.piles().map(Trait::key).collect();
        Choice::new(gain_name(language, table.supply(), gain), piles.join(" "))
    };
    let choices = gains(table, text, cell).into_iter().map(choice);
    matching(choices.filter(|choice| !choice.value.is_empty()).collect(), &text.take)
}

/// The ways to score the card that has been typed on `cell`, best first.
fn gains(table: &Table, text: &MoveText, cell: Cell) -> Vec<Gain> {
    let slot = words(&text.what).next().and_then(|word| word.parse().ok());
    slot.and_then(|slot| table.gains(slot, cell).ok()).unwrap_or_default()
}
