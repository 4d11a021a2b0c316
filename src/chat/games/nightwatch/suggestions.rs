//! Suggestions while a Night Watch move is typed. All text here is folded.

use super::input::words;
use super::wording::{card_name, gain_name, slot_name};
use crate::chat::base::Choice;
use crate::chat::games::typed::{MoveField, MoveText, matching};
use crate::ids::Language;
use crate::rules::Seat;
use crate::rules::nightwatch::{Arrangement, Cell, Gain, Slot, Table, Trait};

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

fn arrangements(language: Language, table: &Table, seat: Seat, typed: &str) -> Vec<Choice> {
    let dealt = table.dealt(seat);
    let choice = |arrangement: Arrangement| {
        let cards = arrangement.slots().map(|slot| card_name(language, dealt[slot.index()]));
        Choice::new(format!("{arrangement} · {}", cards.join("; ")), arrangement.to_string())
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
    let choice = |cell: Cell| {
        let label = match gains(table, text, cell).first() {
            Some(&best) => format!("{cell} · {}", gain_name(language, table.supply(), best)),
            None => cell.to_string(),
        };
        Choice::new(label, cell.to_string())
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
