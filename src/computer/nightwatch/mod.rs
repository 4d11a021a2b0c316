//! Night Watch players. They are given a [`Table`], which does not hold the order of the deck.

mod playout;
#[cfg(test)]
mod tests;

use std::time::Instant;

use rand::prelude::*;

use self::playout::Playout;
use super::{Effort, Level};
use crate::rules::Seat;
use crate::rules::nightwatch::{Arrangement, Cell, Move, Placement, Slot, Table, Take};

/// By how many points each level below the best may misjudge a move, and how much it thinks of what
/// the move builds, against what it scores now.
const fn temperament(level: Level) -> (f32, f32) {
    match level {
        Level::Easy => (14.0, 0.0),
        Level::Medium => (6.0, 0.1),
        Level::Hard => (0.5, 0.8),
        Level::Best => (0.0, 1.0),
    }
}

/// Past this many sampled games, more change nothing.
const MOST_PLAYOUTS: usize = 200_000;

pub fn choose(table: &Table, seat: Seat, effort: Effort) -> Option<Move> {
    let mut rng = SmallRng::seed_from_u64(effort.seed);
    if effort.level == Level::Best {
        let start = Instant::now();
        let progress = |playouts| {
            (playouts as f64 / MOST_PLAYOUTS as f64)
                .max(start.elapsed().as_secs_f64() / effort.time.as_secs_f64())
        };
        return search(table, seat, &mut rng, progress);
    }
    if table.is_setting_up() {
        return Arrangement::all().choose(&mut rng).map(Move::Arrange);
    }
    let (playout, (noise, foresight)) = (Playout::of(table), temperament(effort.level));
    let judge = |(slot, cell)| {
        (
            playout.appeal(seat, slot, cell, foresight) + noise * rng.random_range(-1.0..1.0),
            slot,
            cell,
        )
    };
    let (_, slot, cell) = options(table, seat).map(judge).max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(Move::Place(Placement { slot, cell, take: Take::default() }))
}

fn options(table: &Table, seat: Seat) -> impl Iterator<Item = (Slot, Cell)> {
    Slot::ALL
        .into_iter()
        .take(table.offer().len())
        .flat_map(move |slot| table.watch(seat).empty_cells().map(move |cell| (slot, cell)))
}

/// Plays every move out on the same sampled decks, and keeps dropping the worse half. `progress` says
/// how much of the effort is spent after so many playouts, from 0 to 1.
fn search(
    table: &Table,
    seat: Seat,
    rng: &mut SmallRng,
    progress: impl Fn(usize) -> f64,
) -> Option<Move> {
    let placements = options(table, seat).flat_map(|(slot, cell)| {
        let gains = table.gains(slot, cell).unwrap_or_default();
        gains.into_iter().map(move |gain| Move::Place(Placement { slot, cell, take: gain.take }))
    });
    let moves: Vec<_> = if table.is_setting_up() {
        Arrangement::all().map(Move::Arrange).collect()
    } else {
        placements.collect()
    };
    let mut candidates: Vec<_> = moves
        .into_iter()
        .filter_map(|play| Some((0.0, play, Playout::of(&table.preview(seat, play).ok()?))))
        .collect();
    let (mut deck, mut playouts, rounds) =
        (table.unseen(), 0, candidates.len().next_power_of_two().ilog2());
    for round in 1..=rounds {
        loop {
            deck.shuffle(rng);
            candidates
                .iter_mut()
                .for_each(|(total, _, playout)| *total += playout.play_out(&deck, seat));
            playouts += candidates.len();
            if progress(playouts) >= f64::from(round) / f64::from(rounds) {
                break;
            }
        }
        candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
        candidates.truncate(candidates.len().div_ceil(2));
    }
    candidates.first().map(|&(_, play, _)| play)
}
