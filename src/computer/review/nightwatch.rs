//! Judging a move of Night Watch. It is given only the table, so it knows no more than the player did.

use rand::prelude::*;

use super::{Budget, Chance, Comparison, Worth};
use crate::computer::nightwatch::{Playout, analyse};
use crate::rules::nightwatch::{Move, Table};
use crate::rules::{self, Seat};

/// People do not play as the playouts do, so a playout's lead is not a sure win. With one placement left,
/// a lead of this many points is one unit of the log-odds. It grows with the root of the placements left.
const DOUBT: f32 = 2.5;

pub fn compare(table: &Table, seat: Seat, played: Move, budget: Budget) -> Option<Comparison> {
    // A stand-in's moves are nobody's to learn from.
    let best = if table.has_left(seat) {
        played
    } else {
        analyse(table, seat, budget.playouts, table.placements() as u64)?
    };
    Some(Comparison {
        best: rules::Move::NightWatch(best),
        of_best: worth(table, seat, best, budget)?,
        of_played: worth(table, seat, played, budget)?,
        had_win: false,
    })
}

/// Every move of one turn is played out on the same decks. None if the move is not legal.
pub fn worth(table: &Table, seat: Seat, play: Move, budget: Budget) -> Option<Worth> {
    let after = table.preview(seat, play).ok()?;
    let chances = match after.winner() {
        Some(winner) => after
            .seats()
            .map(|seat| if seat == winner { Chance::SURE } else { Chance::NONE })
            .collect(),
        None => {
            let mut rng = SmallRng::seed_from_u64(table.placements() as u64);
            let (playout, mut deck) = (Playout::of(&after), table.unseen());
            let mut totals = vec![0.0; table.players()];
            for _ in 0..budget.decks {
                deck.shuffle(&mut rng);
                let shares = shares(&after, playout.final_scores(&deck));
                totals.iter_mut().zip(shares).for_each(|(total, share)| *total += share);
            }
            totals.into_iter().map(|total| Chance::of(total / f32::from(budget.decks))).collect()
        }
    };
    Some(Worth { chances, is_winning: false })
}

/// Each seat's share of the win, if a playout from `table` ends with these scores.
fn shares(table: &Table, scores: [f32; 4]) -> Vec<f32> {
    let left = Table::ROUNDS * table.players() - table.placements();
    let doubt = DOUBT * (left.max(1) as f32).sqrt();
    let still_in = || table.seats().filter(|&seat| !table.has_left(seat));
    let highest = still_in().map(|seat| scores[seat.index()]).fold(0.0, f32::max);
    let weight = |seat: Seat| {
        if table.has_left(seat) { 0.0 } else { ((scores[seat.index()] - highest) / doubt).exp() }
    };
    let total: f32 = still_in().map(weight).sum();
    table.seats().map(|seat| weight(seat) / total.max(f32::MIN_POSITIVE)).collect()
}
