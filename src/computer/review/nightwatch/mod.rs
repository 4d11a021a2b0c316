//! Judging a move of Night Watch. It is given only the table, so it knows no more than the player did.

#[cfg(test)]
mod claims;
mod reasons;

use rand::prelude::*;
pub use reasons::Reason;

use super::{Budget, Chance, Mark, Outlook, Verdict};
use crate::computer::nightwatch::{Playout, analyse, expect};
use crate::rules::nightwatch::{Move, Table};
use crate::rules::{self, Seat};

/// People do not play as the playouts do, so a playout's lead is not a sure win. With one placement left,
/// a lead of this many points is one unit of the log-odds. It grows with the root of the placements left.
const DOUBT: f32 = 2.5;
/// The most points by which a playout's player misjudges a move. Without that, the cards in sight would
/// settle the next turns, and a move would get the credit for replies that nobody has to make.
const ERROR: f32 = 5.0;
/// The player to move can find a better move than a playout's, which multiplies their odds by about this.
const TEMPO: f32 = 1.25;

/// None if the move is not legal.
pub(super) fn judge(table: &Table, seat: Seat, play: Move, budget: Budget) -> Option<Verdict> {
    let turn = table.placements();
    let played = outlook(table, seat, play, budget)?;
    let chance = |outlook: &Outlook| outlook.chances[seat.index()];
    // A seat that has been left has no chance with any move, so none of its moves is blamed.
    let other = outlook(table, seat, analyse(table, seat, budget.playouts, turn as u64)?, budget)?;
    let best = if chance(&other) > chance(&played) { other } else { played.clone() };
    let mark = Mark::of(chance(&best), chance(&played));
    let mut verdict = Verdict { turn, seat, played, best, mark, reasons: vec![] };
    if mark.is_some() {
        for outlook in [&mut verdict.played, &mut verdict.best] {
            outlook.line = line(table, seat, outlook.play)?;
        }
        verdict.reasons =
            reasons::reasons(table, &verdict).into_iter().map(super::Reason::NightWatch).collect();
    }
    Some(verdict)
}

/// The round that would follow a move, up to its player's next. The cards in sight last that long.
fn line(table: &Table, seat: Seat, play: rules::Move) -> Option<Vec<rules::Move>> {
    let rules::Move::NightWatch(play) = play else { return None };
    let mut table = table.preview(seat, play).ok()?;
    let mut line = vec![];
    while let Some(mover) = table.to_move().filter(|_| line.len() < table.players()) {
        let play = expect(&table, mover)?;
        table = table.preview(mover, play).ok()?;
        line.push(rules::Move::NightWatch(play));
    }
    Some(line)
}

/// Every move of one turn is played out on the same decks. None if the move is not legal.
pub(super) fn outlook(table: &Table, seat: Seat, play: Move, budget: Budget) -> Option<Outlook> {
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
                let scores = playout.final_scores(&deck, || ERROR * rng.random_range(-1.0..1.0));
                let shares = shares(&after, scores);
                totals.iter_mut().zip(shares).for_each(|(total, share)| *total += share);
            }
            if let Some(next) = after.to_move() {
                totals[next.index()] *= TEMPO;
            }
            let whole: f32 = totals.iter().sum();
            let chance = |seat: Seat| match totals[seat.index()] / whole {
                _ if after.has_left(seat) => Chance::NONE,
                share => Chance::about(share),
            };
            after.seats().map(chance).collect()
        }
    };
    Some(Outlook { play: rules::Move::NightWatch(play), chances, line: vec![] })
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
