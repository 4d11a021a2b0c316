//! Night Watch players. They are given a [`Table`], which does not hold the order of the deck.

mod playout;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use rand::prelude::*;

pub(super) use self::playout::Playout;
use super::{Effort, Level};
use crate::rules::Seat;
use crate::rules::nightwatch::{Arrangement, Cell, Move, Placement, Slot, Table, Take};

/// Beyond this many playouts, more do not improve the move.
const MAX_PLAYOUTS: usize = 200_000;

/// How a level that does not search judges a move.
struct Heuristic {
    /// The most points that are added to or taken from a move's value, at random.
    noise: f32,
    /// The weight of what a move does for unfinished areas, against what it scores now.
    potential_weight: f32,
}

/// A move for `seat`, which must be to act.
pub fn choose(table: &Table, seat: Seat, effort: Effort) -> Option<Move> {
    let mut rng = SmallRng::seed_from_u64(effort.seed);
    let heuristic = match effort.level {
        Level::One => Heuristic { noise: 45.0, potential_weight: 0.0 },
        Level::Two => Heuristic { noise: 24.0, potential_weight: 0.0 },
        Level::Easy => Heuristic { noise: 14.0, potential_weight: 0.0 },
        Level::Four => Heuristic { noise: 9.2, potential_weight: 0.0 },
        Level::Five => Heuristic { noise: 7.8, potential_weight: 0.05 },
        Level::Medium => Heuristic { noise: 6.0, potential_weight: 0.1 },
        Level::Seven => Heuristic { noise: 3.4, potential_weight: 0.33 },
        Level::Hard => Heuristic { noise: 0.5, potential_weight: 0.8 },
        Level::Nine => return analyse(table, seat, 130, effort.seed),
        Level::Best => return search_for(effort.time, table, seat, &mut rng),
    };
    choose_greedily(table, seat, &heuristic, &mut rng)
}

/// The move that a playout would make for `seat`.
pub(super) fn expect(table: &Table, seat: Seat) -> Option<Move> {
    let heuristic = Heuristic { noise: 0.0, potential_weight: 1.0 };
    choose_greedily(table, seat, &heuristic, &mut SmallRng::seed_from_u64(0))
}

/// Arranges at random, and places where `heuristic` sees most value.
fn choose_greedily(
    table: &Table,
    seat: Seat,
    heuristic: &Heuristic,
    rng: &mut SmallRng,
) -> Option<Move> {
    if table.is_setting_up() {
        return Arrangement::all().choose(rng).map(Move::Arrange);
    }
    let playout = Playout::of(table);
    let valued = slots_and_cells(table, seat).map(|(slot, cell)| {
        let value = playout.move_value(seat, slot, cell, heuristic.potential_weight);
        let noise = heuristic.noise * rng.random_range(-1.0..1.0);
        (value + noise, Placement { slot, cell, take: Take::default() })
    });
    let (_, placement) = valued.max_by(|(a, _), (b, _)| a.total_cmp(b))?;
    Some(Move::Place(placement))
}

/// Every card on offer with every cell that `seat` could put it on.
fn slots_and_cells(table: &Table, seat: Seat) -> impl Iterator<Item = (Slot, Cell)> {
    Slot::ALL
        .into_iter()
        .take(table.offer().len())
        .flat_map(move |slot| table.watch(seat).empty_cells().map(move |cell| (slot, cell)))
}

fn legal_moves(table: &Table) -> Vec<Move> {
    if table.is_setting_up() {
        return Arrangement::all().map(Move::Arrange).collect();
    }
    table.legal_placements().into_iter().map(Move::Place).collect()
}

/// A move that is still in the running.
struct Candidate {
    play: Move,
    /// The table after the move.
    playout: Playout,
    /// The sum of its playouts' results.
    total: f32,
}

/// Searches until `time` is up or [`MAX_PLAYOUTS`] are played.
fn search_for(time: Duration, table: &Table, seat: Seat, rng: &mut SmallRng) -> Option<Move> {
    let start = Instant::now();
    search(table, seat, rng, |playouts| {
        let of_playouts = playouts as f64 / MAX_PLAYOUTS as f64;
        let of_time = start.elapsed().as_secs_f64() / time.as_secs_f64();
        of_playouts.max(of_time)
    })
}

/// The best move that about so many playouts find. The same `seed` gives the same move.
pub(super) fn analyse(table: &Table, seat: Seat, playouts: usize, seed: u64) -> Option<Move> {
    search(table, seat, &mut SmallRng::seed_from_u64(seed), |done| done as f64 / playouts as f64)
}

/// Sequential halving: plays every move out on the same sampled decks, and keeps dropping the worse
/// half. `progress` says how much of the budget is spent after so many playouts, from 0 to 1.
fn search(
    table: &Table,
    seat: Seat,
    rng: &mut SmallRng,
    progress: impl Fn(usize) -> f64,
) -> Option<Move> {
    let mut candidates = vec![];
    for play in legal_moves(table) {
        if let Ok(after) = table.preview(seat, play) {
            candidates.push(Candidate { play, playout: Playout::of(&after), total: 0.0 });
        }
    }
    let rounds = candidates.len().next_power_of_two().ilog2();
    let mut deck = table.unseen();
    let mut playouts = 0;
    for round in 1..=rounds {
        loop {
            deck.shuffle(rng);
            for candidate in &mut candidates {
                candidate.total += candidate.playout.play_out(&deck, seat);
            }
            playouts += candidates.len();
            if progress(playouts) >= f64::from(round) / f64::from(rounds) {
                break;
            }
        }
        candidates.sort_by(|a, b| b.total.total_cmp(&a.total));
        candidates.truncate(candidates.len().div_ceil(2));
    }
    candidates.first().map(|candidate| candidate.play)
}
