//! Trying the cards in sight on one's own watch. It is given only the public table, and turns up nothing.

use std::cmp::Reverse;
use std::fmt;

use super::wording::{card_name, emojis, foretell};
use crate::chat::base::picker::{Panel, Picker};
use crate::chat::base::{Row, Tone, say};
use crate::render::{Chosen, Focus};
use crate::rules::nightwatch::{Cell, Slot, Table};
use crate::rules::{Seat, View};

/// `1a1 5d4 3`: each card that has been tried, by its place in the row and its cell, and then any that
/// has been picked up. Its text is in buttons that have been posted, so it never changes.
#[derive(Clone, Default)]
struct Step {
    tried: Vec<(usize, Cell)>,
    held: Option<usize>,
}

impl Step {
    fn read(text: &str) -> Option<Self> {
        let mut step = Self::default();
        for word in text.split_whitespace() {
            let (number, cell) = word.split_at_checked(1)?;
            let index = number.parse::<usize>().ok()?.checked_sub(1)?;
            match cell {
                "" => step.held = Some(index),
                cell => step.tried.push((index, cell.parse().ok()?)),
            }
        }
        Some(step)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tried.iter().try_for_each(|(index, cell)| write!(f, "{}{cell} ", index + 1))?;
        self.held.map_or(Ok(()), |index| write!(f, "{}", index + 1))
    }
}

/// How many cards can be tried one after another. Few in sight would still be there after more.
const MOST_TRIED: usize = 4;

/// The panel at `step`. None if the step does not fit the table.
pub fn try_cards(picker: &Picker<'_>, table: &Table, step: &str) -> Option<Panel> {
    let step = Step::read(step)?;
    let mut lines = vec![];
    let mut table = table.clone();
    for &(index, cell) in &step.tried {
        table = table.trial(picker.seat, index, cell)?;
        lines.push(format!("✔ {}", foretell(picker.language, table.last()?.1)));
    }
    let rows = match step.held {
        Some(index) => cells(picker, &table, &step, index, &mut lines)?,
        None => cards(picker, &table, &step, &mut lines),
    };
    let held = Vec::from_iter(step.held.and_then(|index| Slot::ALL.get(index).copied()));
    let panel = Panel::new(lines.join("\n"), Focus::Watch(picker.seat, Chosen::new(&held)), rows);
    Some(Panel { preview: Some(View::NightWatch(&table).into()), ..panel })
}

/// What a card of the row would score on a cell, if it can go there.
fn points(table: &Table, seat: Seat, index: usize, cell: Cell) -> Option<u16> {
    Some(table.trial(seat, index, cell)?.score(seat) - table.score(seat))
}

/// A line and a button for each card in sight, with the most that it would score.
fn cards(picker: &Picker<'_>, table: &Table, step: &Step, lines: &mut Vec<String>) -> Vec<Row> {
    let language = picker.language;
    let mut buttons = vec![];
    for (index, &card) in table.row().iter().enumerate().filter(|_| step.tried.len() < MOST_TRIED) {
        let scored =
            Cell::all().filter_map(|cell| Some((points(table, picker.seat, index, cell)?, cell)));
        let Some((most, cell)) = scored.min_by_key(|&(points, _)| Reverse(points)) else { break };
        let is_on_offer = index < table.offer().len();
        let place =
            if is_on_offer { (index + 1).to_string() } else { say!(language, "try-coming") };
        let name = format!("{place} {}", emojis(card).concat());
        lines.push(say!(
            language,
            "try-best",
            name = name.as_str(),
            card = card_name(language, card),
            points = most,
            cell = cell.to_string()
        ));
        let tone = if is_on_offer { Tone::Main } else { Tone::Plain };
        buttons.push(picker.button(tone, name, Step { held: Some(index), ..step.clone() }));
    }
    lines.push(if buttons.is_empty() {
        say!(language, "try-no-more")
    } else {
        say!(language, "try-choose-card")
    });
    let mut rows = Row::wrap(Slot::ALL.len(), buttons);
    if let Some((_, earlier)) = step.tried.split_last() {
        let back = picker.back(Step { tried: earlier.to_vec(), held: None });
        let again =
            picker.button(Tone::Plain, say!(language, "button-start-again"), Step::default());
        rows.push(Row::Buttons(if earlier.is_empty() { vec![back] } else { vec![back, again] }));
    }
    rows
}

/// The watch as a grid of buttons, each with what the card would score there.
fn cells(
    picker: &Picker<'_>,
    table: &Table,
    step: &Step,
    index: usize,
    lines: &mut Vec<String>,
) -> Option<Vec<Row>> {
    let card = card_name(picker.language, *table.row().get(index)?);
    lines.push(say!(picker.language, "try-choose-cell", card = card));
    let button = |cell: Cell| {
        let next = Step { tried: [&step.tried[..], &[(index, cell)]].concat(), held: None };
        match points(table, picker.seat, index, cell) {
            None => picker.button(Tone::Plain, cell.to_string(), next).disabled(),
            Some(0) => picker.button(Tone::Main, cell.to_string(), next),
            Some(points) => picker.button(Tone::Good, format!("{cell} +{points}"), next),
        }
    };
    let mut rows = Row::wrap(4, Cell::all().map(button));
    rows.push(Row::Buttons(vec![picker.back(Step { held: None, ..step.clone() })]));
    Some(rows)
}
