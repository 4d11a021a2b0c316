//! Night Watch by tapping.

use std::fmt;

use super::wording::{card_button, card_name, gain_name, tell_preview};
use crate::chat::base::picker::{Panel, Picker};
use crate::chat::base::{Button, Row, Tone, say};
use crate::render::{Chosen, Focus};
use crate::rules::nightwatch::{Arrangement, Cell, Gain, Move, Placement, Slot, Table, Take};
use crate::rules::{self, View};

const CARDS_A_ROW: usize = 2;
/// Three areas can score in ten ways.
const PILES_A_ROW: usize = 3;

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
                let button = |(slot, &card)| {
                    let label = card_button(picker.language, slot, card);
                    picker.button(Tone::Main, label, Step::Cards(vec![slot]))
                };
                let rows =
                    Row::wrap(CARDS_A_ROW, Slot::ALL.into_iter().zip(table.offer()).map(button));
                Some(Panel::new(
                    say!(picker.language, "nightwatch-pick-card"),
                    focus(picker, &[]),
                    rows,
                ))
            }
        },
        Step::Place(placement) => preview(picker, table, Move::Place(placement)),
    }
}

pub fn preview(picker: &Picker<'_>, table: &Table, play: Move) -> Option<Panel> {
    let after = table.preview(picker.seat, play).ok()?;
    let confirm = |back| picker.confirm(rules::Move::NightWatch(play), back);
    let (text, rows) = match play {
        Move::Arrange(arrangement) => {
            // The third card chosen settles the fourth.
            let back = Step::Cards(arrangement.slots()[..2].to_vec());
            (say!(picker.language, "nightwatch-preview-arranged"), vec![confirm(back)])
        }
        Move::Place(placement) => {
            let (_, report) = after.last()?;
            let others = other_piles(picker, table, placement)?;
            let mut text = tell_preview(picker.language, report);
            if !others.is_empty() {
                text = format!("{text}\n{}", say!(picker.language, "nightwatch-other-piles"));
            }
            let mut rows = vec![confirm(Step::Cards(vec![placement.slot]))];
            rows.extend(Row::wrap(PILES_A_ROW, others));
            (text, rows)
        }
    };
    let panel = Panel::new(text, focus(picker, &[]), rows);
    Some(Panel { preview: Some(View::NightWatch(&after).into()), ..panel })
}

fn focus(picker: &Picker<'_>, chosen: &[Slot]) -> Focus {
    Focus::Watch(picker.seat, Chosen::new(chosen))
}

fn arrange(picker: &Picker<'_>, table: &Table, chosen: &[Slot]) -> Option<Panel> {
    if let Some(arrangement) = completed(chosen) {
        return preview(picker, table, Move::Arrange(arrangement));
    }
    let language = picker.language;
    let button = |(slot, card)| {
        let label = card_button(language, slot, card);
        let chosen = [chosen, &[slot]].concat();
        match completed(&chosen).map(|all| rules::Move::NightWatch(Move::Arrange(all))) {
            Some(play) => picker.last_button(Tone::Main, label, play, Step::Cards(chosen)),
            None => picker.button(Tone::Main, label, Step::Cards(chosen)),
        }
    };
    let dealt = Slot::ALL.into_iter().zip(table.dealt(picker.seat));
    let mut rows =
        Row::wrap(CARDS_A_ROW, dealt.filter(|(slot, _)| !chosen.contains(slot)).map(button));
    if let Some((_, earlier)) = chosen.split_last() {
        rows.push(Row::Buttons(vec![picker.back(Step::Cards(earlier.to_vec()))]));
    }
    let next = Cell::MIDDLE[..3].get(chosen.len())?;
    let question = say!(language, "nightwatch-pick-middle", cell = next.to_string());
    let text = if chosen.len() == 2 { picker.last_question(question) } else { question };
    Some(Panel::new(text, focus(picker, chosen), rows))
}

/// The arrangement that three chosen cards settle.
fn completed(chosen: &[Slot]) -> Option<Arrangement> {
    let &[first, second, third] = chosen else { return None };
    let last = Slot::ALL.into_iter().find(|slot| !chosen.contains(slot))?;
    Arrangement::new([first, second, third, last])
}

/// The watch as a grid of buttons, each with what the card would score there.
fn choose_cell(picker: &Picker<'_>, table: &Table, slot: Slot) -> Option<Panel> {
    let button = |cell: Cell| {
        let placement = Placement { slot, cell, take: Take::default() };
        let step = Step::Place(placement);
        let gains = table.gains(slot, cell).unwrap_or_default();
        let (tone, label) = match gains.first().map(|best| best.points) {
            None => return picker.button(Tone::Plain, cell.to_string(), step).disabled(),
            Some(0) => (Tone::Main, cell.to_string()),
            Some(points) => (Tone::Good, format!("{cell} +{points}")),
        };
        // The preview is where piles are chosen.
        if gains.len() > 1 {
            picker.button(tone, label, step)
        } else {
            picker.last_button(tone, label, rules::Move::NightWatch(Move::Place(placement)), step)
        }
    };
    let mut rows = Row::wrap(4, Cell::all().map(button));
    rows.push(Row::Buttons(vec![picker.back(Step::Cards(vec![]))]));
    let card = card_name(picker.language, *table.offer().get(slot.index())?);
    let question = say!(picker.language, "nightwatch-pick-cell", card = card);
    Some(Panel::new(picker.last_question(question), focus(picker, &[slot]), rows))
}

/// A button for each other way in which a placement could score.
fn other_piles(picker: &Picker<'_>, table: &Table, placement: Placement) -> Option<Vec<Button>> {
    let shown = table.gain(placement).ok()?;
    let button = |gain: Gain| {
        let other = Placement { take: gain.take, ..placement };
        let label = gain_name(picker.language, table.supply(), gain);
        picker.button(Tone::Plain, label, Step::Place(other))
    };
    let gains = table.gains(placement.slot, placement.cell).ok()?;
    Some(gains.into_iter().filter(|&gain| gain != shown).map(button).collect())
}
