//! Why the engine's placement is better, as far as the cards in sight show it.

use crate::computer::review::Verdict;
use crate::rules::nightwatch::{Area, Card, Cell, Report, Slot, Table, Trait};
use crate::rules::{Move, Seat};

const MOST_REASONS: usize = 2;

/// A card on a cell, and what it would score there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub card: Card,
    pub cell: Cell,
    pub points: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It scores more at once.
    Scores { points: u16, played: u16 },
    /// A card in sight would then complete an area that it has added to. Both together score more than
    /// the move played and any card in sight.
    SetsUp(Prospect),
    /// It takes the card with which the next player would score most after the move played.
    Denies(Prospect),
    /// It leaves this many more unfinished areas in which some trait still matches.
    KeepsAreas(usize),
}

/// None if the verdict is not on this table.
pub fn reasons(before: &Table, verdict: &Verdict) -> Option<Vec<Reason>> {
    let seat = verdict.seat;
    let after = |play| match play {
        Move::NightWatch(play) => before.preview(seat, play).ok(),
        Move::Hive(_) => None,
    };
    let (with_best, with_played) = (after(verdict.best.play)?, after(verdict.played.play)?);
    let (_, Report::Placed { card, cell, .. }) = with_best.last()? else { return None };
    let [points, played] =
        [&with_best, &with_played].map(|after| after.score(seat) - before.score(seat));
    let scores = (points > played).then_some(Reason::Scores { points, played });

    let in_sight = |table: &Table| prospects(table, seat, table.row().len());
    let prepared = in_sight(&with_best)
        .into_iter()
        .filter(|(_, areas)| areas.iter().any(|area| cell.areas().contains(area)));
    let sets_up = richest(prepared)
        .filter(|next| points + next.points > played + most(in_sight(&with_played)));

    let denies = with_best.to_move().filter(|&next| !before.has_left(next)).and_then(|next| {
        let on_offer = |table: &Table| prospects(table, next, Slot::ALL.len());
        let taken = richest(
            on_offer(&with_played).into_iter().filter(|(prospect, _)| prospect.card == card),
        )?;
        (taken.points > most(on_offer(&with_best))).then_some(taken)
    });
    let more = open_areas(&with_best, seat).saturating_sub(open_areas(&with_played, seat));
    let keeps = (more > 0).then_some(Reason::KeepsAreas(more));
    let found = [scores, sets_up.map(Reason::SetsUp), denies.map(Reason::Denies), keeps];
    Some(found.into_iter().flatten().take(MOST_REASONS).collect())
}

/// Each of the first `cards` of the row on each of a seat's empty cells, with the areas that it would score.
fn prospects(table: &Table, seat: Seat, cards: usize) -> Vec<(Prospect, Vec<Area>)> {
    let trials = (0..cards).flat_map(|index| {
        table
            .watch(seat)
            .empty_cells()
            .filter_map(move |cell| table.trial(seat, index, cell)?.last())
    });
    let scoring = trials.filter_map(|(_, report)| match report {
        Report::Placed { card, cell, scored, gain, .. } if gain.points > 0 => {
            let areas = scored.into_iter().flatten().map(|scored| scored.area());
            Some((Prospect { card, cell, points: gain.points }, areas.collect()))
        }
        _ => None,
    });
    scoring.collect()
}

fn richest(all: impl IntoIterator<Item = (Prospect, Vec<Area>)>) -> Option<Prospect> {
    all.into_iter().map(|(prospect, _)| prospect).max_by_key(|prospect| prospect.points)
}

fn most(all: Vec<(Prospect, Vec<Area>)>) -> u16 {
    richest(all).map_or(0, |prospect| prospect.points)
}

fn open_areas(table: &Table, seat: Seat) -> usize {
    let can_match = |area: &Area| {
        let cards: Vec<_> =
            area.cells().into_iter().filter_map(|cell| table.watch(seat).get(cell)).collect();
        let values = |of| {
            cards.iter().fold(0_u8, |seen, card| seen | 1 << card.value(of)).count_ones() as usize
        };
        cards.len() < 4 && Trait::ALL.into_iter().any(|of| [1, cards.len()].contains(&values(of)))
    };
    (0..4)
        .flat_map(|index| [Area::Row(index), Area::Column(index), Area::Block(index)])
        .filter(can_match)
        .count()
}
