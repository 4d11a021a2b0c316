//! Night Watch by tapping.

use std::fmt;

use super::wording::{card_name, gain_name, slot_name};
use crate::chat::base::picker::{Panel, Picker};
use crate::chat::base::{Button, Row, Tone, say};
use crate::rules::nightwatch::{Arrangement, Card, Cell, Gain, Move, Placement, Slot, Table, Take};
use crate::rules::{self, View};

/// How far a choice has got. Its text is in buttons that have been posted, so it never changes.
enum Step {
    /// `31`: the cards chosen so far. At set-up there are up to three, and later at most one.
    Cards(Vec<Slot>),
    /// `2 a1`, and then `2 a1 race` where there is a choice of piles.
    Place(Placement),
}

impl Step {
    fn read(text: &str) -> Option<Self> {
        if let Ok(Move::Place(placement)) = text.parse() {
            return Some(Self::Place(placement));
        }
        let slots = text.chars().map(|digit| digit.to_string().parse().ok());
        slots.collect::<Option<_>>().map(Self::Cards)
    }

    fn cell(slot: Slot, cell: Cell) -> Self {
        Self::Place(Placement { slot, cell, take: Take::default() })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cards(slots) => slots.iter().try_for_each(|slot| write!(f, "{slot}")),
            Self::Place(placement) => write!(f, "{}", Move::Place(*placement)),
        }
    }
}

pub fn pick(picker: &Picker<'_>, table: &Table, step: &str) -> Option<Panel> {
    match Step::read(step)? {
        Step::Cards(chosen) if table.is_setting_up() => arrange(picker, table, &chosen),
        Step::Cards(chosen) => match chosen[..] {
            [slot] => choose_cell(picker, table, slot),
            _ => {
                let text = say!(picker.language, "nightwatch-pick-card");
                Some(Panel::new(text, card_rows(picker, table.offer(), &[])))
            }
        },
        Step::Place(placement) => {
            let gains = table.gains(placement.slot, placement.cell).ok()?;
            if gains.len() > 1 && placement.take == Take::default() {
                Some(choose_piles(picker, table, placement, &gains))
            } else {
                preview(picker, table, Move::Place(placement))
            }
        }
    }
}

pub fn preview(picker: &Picker<'_>, table: &Table, play: Move) -> Option<Panel> {
    let language = picker.language;
    let after = table.preview(picker.seat, play).ok()?;
    let (text, back) = match play {
        Move::Arrange(arrangement) => {
            // The third card chosen settles the fourth.
            let back = Step::Cards(arrangement.slots()[..2].to_vec());
            (say!(language, "nightwatch-preview-arranged"), back)
        }
        Move::Place(placement @ Placement { slot, cell, .. }) => {
            let card = card_name(language, table.offer()[slot.index()]);
            let gain = gain_name(language, table.supply(), table.gain(placement).ok()?);
            let had_a_choice = table.gains(slot, cell).ok()?.len() > 1;
            let back = if had_a_choice { Step::cell(slot, cell) } else { Step::Cards(vec![slot]) };
            (
                say!(
                    language,
                    "nightwatch-preview",
                    card = card,
                    cell = cell.to_string(),
                    gain = gain
                ),
                back,
            )
        }
    };
    Some(picker.confirm(text, rules::Move::NightWatch(play), View::NightWatch(&after).into(), back))
}

/// Buttons, two to a row, for the cards that are not yet `chosen`.
fn card_rows(picker: &Picker<'_>, cards: &[Card], chosen: &[Slot]) -> Vec<Row> {
    let button = |(slot, &card)| {
        let label = slot_name(picker.language, slot, card);
        picker.button(Tone::Plain, label, Step::Cards([chosen, &[slot]].concat()))
    };
    let unused = Slot::ALL.into_iter().zip(cards).filter(|(slot, _)| !chosen.contains(slot));
    in_rows_of(2, unused.map(button))
}

fn in_rows_of(length: usize, buttons: impl Iterator<Item = Button>) -> Vec<Row> {
    let buttons: Vec<_> = buttons.collect();
    buttons.chunks(length).map(|row| Row::Buttons(row.to_vec())).collect()
}

fn arrange(picker: &Picker<'_>, table: &Table, chosen: &[Slot]) -> Option<Panel> {
    if let [first, second, third] = *chosen {
        let last = Slot::ALL.into_iter().find(|slot| !chosen.contains(slot))?;
        return preview(
            picker,
            table,
            Move::Arrange(Arrangement::new([first, second, third, last])?),
        );
    }
    let language = picker.language;
    let dealt = table.dealt(picker.seat);
    let mut lines = vec![];
    for (cell, slot) in Cell::MIDDLE.iter().zip(chosen) {
        lines.push(format!("{cell}: {}", card_name(language, dealt[slot.index()])));
    }
    let next = Cell::MIDDLE.get(chosen.len())?;
    lines.push(say!(language, "nightwatch-pick-middle", cell = next.to_string()));
    let mut rows = card_rows(picker, &dealt, chosen);
    if let Some((_, earlier)) = chosen.split_last() {
        rows.push(picker.back(Step::Cards(earlier.to_vec())));
    }
    Some(Panel::new(lines.join("\n"), rows))
}

/// The watch as a grid of buttons, each with what the card would score there.
fn choose_cell(picker: &Picker<'_>, table: &Table, slot: Slot) -> Option<Panel> {
    let button = |cell: Cell| {
        let button = |tone, label| picker.button(tone, label, Step::cell(slot, cell));
        let gains = table.gains(slot, cell).unwrap_or_default();
        match gains.first().map(|best| best.points) {
            None => button(Tone::Plain, cell.to_string()).disabled(),
            Some(0) => button(Tone::Main, cell.to_string()),
            Some(points) => button(Tone::Good, format!("{cell} +{points}")),
        }
    };
    let mut rows = in_rows_of(4, Cell::all().map(button));
    rows.push(picker.back(Step::Cards(vec![])));
    let card = card_name(picker.language, *table.offer().get(slot.index())?);
    Some(Panel::new(say!(picker.language, "nightwatch-pick-cell", card = card), rows))
}

fn choose_piles(picker: &Picker<'_>, table: &Table, placement: Placement, gains: &[Gain]) -> Panel {
    let language = picker.language;
    let option = |&gain: &Gain| {
        let step = Step::Place(Placement { take: gain.take, ..placement });
        picker.option(gain_name(language, table.supply(), gain), step)
    };
    let menu = Row::menu(say!(language, "nightwatch-menu-piles"), gains.iter().map(option));
    let card = card_name(language, table.offer()[placement.slot.index()]);
    let text =
        say!(language, "nightwatch-pick-piles", card = card, cell = placement.cell.to_string());
    Panel::new(text, menu.into_iter().chain([picker.back(Step::Cards(vec![placement.slot]))]))
}
