//! Night Watch by tapping. A step is the start of a move: `31` at set-up, then `2`, `2 a1`, `2 a1 race`.

use super::wording::{card_name, gain_name, slot_name};
use crate::chat::picker::{Controls, Panel};
use crate::chat::{Row, Tone};
use crate::rules::nightwatch::{Arrangement, Card, Cell, Gain, Move, Placement, Slot, Table};
use crate::rules::{Seat, View};

pub fn pick(controls: &Controls, table: &Table, seat: Seat, step: &str) -> Option<Panel> {
    if table.is_setting_up() {
        return arrange(controls, table, seat, step);
    }
    match (step.parse(), step.parse()) {
        (Ok(slot), _) => Some(cells(controls, table, slot)),
        (_, Ok(Move::Place(placement))) => score(controls, table, seat, placement),
        _ => Some(Panel::new(
            say!(controls.language, "nightwatch-pick-card"),
            card_rows(controls, table.offer(), ""),
        )),
    }
}

/// The step that previews a legal move, whose piles are all named.
pub fn step_for(play: Move) -> String {
    match play {
        Move::Arrange(arrangement) => {
            arrangement.slots()[..3].iter().map(Slot::to_string).collect()
        }
        Move::Place(_) => play.to_string(),
    }
}

/// Buttons, two to a row, for the cards whose slots are not yet in `step`.
fn card_rows(controls: &Controls, cards: &[Card], step: &str) -> Vec<Row> {
    let unused =
        Slot::ALL.into_iter().zip(cards).filter(|(slot, _)| !step.contains(&slot.to_string()));
    let button = |(slot, &card)| {
        controls.button(
            Tone::Plain,
            slot_name(controls.language, slot, card),
            &format!("{step}{slot}"),
        )
    };
    unused
        .map(button)
        .collect::<Vec<_>>()
        .chunks(2)
        .map(|pair| Row::Buttons(pair.to_vec()))
        .collect()
}

fn arrange(controls: &Controls, table: &Table, seat: Seat, step: &str) -> Option<Panel> {
    let (language, dealt) = (controls.language, table.dealt(seat));
    let chosen: Vec<Slot> =
        step.matches(|_| true).map(|digit| digit.parse().ok()).collect::<Option<_>>()?;
    let back = step.get(..step.len().saturating_sub(1))?;
    if let [first, second, third] = chosen[..] {
        let last = Slot::ALL.into_iter().find(|slot| !chosen.contains(slot))?;
        let arrangement = Arrangement::new([first, second, third, last])?;
        let after = table.preview(seat, Move::Arrange(arrangement)).ok()?;
        return Some(controls.confirm(
            say!(language, "nightwatch-preview-arranged"),
            View::NightWatch(&after).into(),
            &arrangement.to_string(),
            back,
        ));
    }
    let so_far = Cell::MIDDLE
        .iter()
        .zip(&chosen)
        .map(|(cell, slot)| format!("{cell}: {}\n", card_name(language, dealt[slot.index()])));
    let question = say!(
        language,
        "nightwatch-pick-middle",
        cell = Cell::MIDDLE.get(chosen.len())?.to_string()
    );
    let rows = card_rows(controls, &dealt, step)
        .into_iter()
        .chain((!step.is_empty()).then(|| controls.back(back)));
    Some(Panel::new(so_far.chain([question]).collect(), rows))
}

/// The watch as a grid of buttons, each with what the card would score there.
fn cells(controls: &Controls, table: &Table, slot: Slot) -> Panel {
    let button = |cell: Cell| {
        let button = |tone, label| controls.button(tone, label, &format!("{slot} {cell}"));
        match table.gains(slot, cell).ok().and_then(|gains| Some(gains.first()?.points)) {
            None => button(Tone::Plain, cell.to_string()).disabled(),
            Some(0) => button(Tone::Main, cell.to_string()),
            Some(points) => button(Tone::Good, format!("{cell} +{points}")),
        }
    };
    let grid: Vec<_> = Cell::all().map(button).collect();
    let text = say!(
        controls.language,
        "nightwatch-pick-cell",
        card = card_name(controls.language, table.offer()[slot.index()])
    );
    Panel::new(
        text,
        grid.chunks(4).map(|row| Row::Buttons(row.to_vec())).chain([controls.back("")]),
    )
}

/// The choice of piles if there is one still to make, and otherwise the preview.
fn score(controls: &Controls, table: &Table, seat: Seat, placement: Placement) -> Option<Panel> {
    let (language, Placement { slot, cell, take }) = (controls.language, placement);
    let gains = table.gains(slot, cell).ok()?;
    let step = |gain: Gain| Move::Place(Placement { take: gain.take, ..placement }).to_string();
    let worth = |gain| gain_name(language, table.supply(), gain);
    let card = card_name(language, table.offer()[slot.index()]);
    if gains.len() > 1 && take.piles().next().is_none() {
        let menu = Row::menu(
            say!(language, "nightwatch-menu-piles"),
            gains.iter().map(|&gain| controls.option(worth(gain), &step(gain))),
        );
        let text = say!(language, "nightwatch-pick-piles", card = card, cell = cell.to_string());
        return Some(Panel::new(text, menu.into_iter().chain([controls.back(&slot.to_string())])));
    }
    let (gain, after) =
        (table.gain(placement).ok()?, table.preview(seat, Move::Place(placement)).ok()?);
    let back = if gains.len() > 1 { format!("{slot} {cell}") } else { slot.to_string() };
    let text = say!(
        language,
        "nightwatch-preview",
        card = card,
        cell = cell.to_string(),
        gain = worth(gain)
    );
    Some(controls.confirm(text, View::NightWatch(&after).into(), &step(gain), &back))
}
