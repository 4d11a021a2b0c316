//! The stand-in for a Night Watch player who left.

use crate::rules::Seat;
use crate::rules::nightwatch::{Arrangement, Move, Placement, Slot, Table};

/// The move that takes the most points now.
pub fn most_points(table: &Table, seat: Seat) -> Option<Move> {
    if table.is_setting_up() {
        return Some(Move::Arrange(Arrangement::AS_DEALT));
    }
    let watch = table.watch(seat);
    let options = Slot::ALL.into_iter().zip(table.offer()).flat_map(|(slot, &card)| {
        watch
            .empty_cells()
            .map(move |cell| (slot, cell, table.supply().best_gain(watch.scored_by(card, cell))))
    });
    let (slot, cell, gain) = options.max_by_key(|(.., gain)| gain.points)?;
    Some(Move::Place(Placement { slot, cell, take: gain.take }))
}
