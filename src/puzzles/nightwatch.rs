//! Puzzles of Night Watch: the most points in a few placements in a row, from the cards in sight.

use super::{Goal, Proof};
use crate::rules::Seat;
use crate::rules::nightwatch::{Placement, Slot, Table};

/// With fewer moves to choose from, or fewer points to win, there is nothing to find.
const FEWEST_CHOICES: usize = 16;
const FEWEST_POINTS: u16 = 25;

/// Tries every way to make so many `moves`. None unless few placements begin the best way.
pub fn prove(table: &Table, moves: u8) -> Option<Proof> {
    let seat = table.to_move()?;
    let gain = |after: &Table| after.score(seat) - table.score(seat);
    let choices = Vec::from_iter(after_each(table).map(|(placement, after)| {
        (placement, gain(&after), gain(&after) + most(&after, moves - 1))
    }));
    let points = choices.iter().map(|&(.., total)| total).max()?;
    let mut best = choices.clone();
    best.retain(|&(.., total)| total == points);
    best.dedup_by_key(|(placement, ..)| (placement.slot, placement.cell));

    let starts_quietly = best.iter().all(|&(_, at_once, _)| at_once == 0);
    let beats_greed = greedy_score(table, seat, moves) < table.score(seat) + points;
    let needs_a_coming_card = most_from_offer(table, moves, Slot::ALL.len()) < points;
    let rating = 400 * i32::from(moves) - 100
        + 300 * i32::from(beats_greed)
        + 150 * i32::from(starts_quietly)
        + 150 * i32::from(needs_a_coming_card)
        + 4 * choices.len() as i32;
    let is_puzzle =
        best.len() <= moves.into() && choices.len() >= FEWEST_CHOICES && points >= FEWEST_POINTS;
    is_puzzle.then_some(Proof { goal: Goal::Score(points), moves, rating })
}

/// The most that the player to move can score in so many `moves`.
pub fn most(table: &Table, moves: u8) -> u16 {
    most_from_offer(table, moves, usize::MAX)
}

/// The first placement of a way to do so.
pub fn best_placement(table: &Table, moves: u8) -> Option<Placement> {
    let seat = table.to_move()?;
    let total = |(_, after): &(Placement, Table)| {
        (after.score(seat) + most(after, moves - 1), after.score(seat))
    };
    after_each(table).max_by_key(total).map(|(placement, _)| placement)
}

/// The same as [`most`], from only the first so many `cards` of the row.
fn most_from_offer(table: &Table, moves: u8, cards: usize) -> u16 {
    let Some(seat) = table.to_move().filter(|_| moves > 0) else { return 0 };
    let allowed = after_each(table).filter(|(placement, _)| placement.slot.index() < cards);
    let totals =
        allowed.map(|(_, after)| after.score(seat) + most_from_offer(&after, moves - 1, cards - 1));
    totals.max().map_or(0, |total| total - table.score(seat))
}

/// The most that comes of taking the most points each time.
fn greedy_score(table: &Table, seat: Seat, moves: u8) -> u16 {
    let Some(at_once) = moves.checked_sub(1).map(|_| table.score(seat) + most(table, 1)) else {
        return table.score(seat);
    };
    let richest = after_each(table).filter(|(_, after)| after.score(seat) == at_once);
    richest.map(|(_, after)| greedy_score(&after, seat, moves - 1)).max().unwrap_or(at_once)
}

fn after_each(table: &Table) -> impl Iterator<Item = (Placement, Table)> {
    table
        .legal_placements()
        .into_iter()
        .filter_map(|placement| Some((placement, table.solo(placement)?)))
}
