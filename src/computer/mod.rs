//! Computer players: a public view in, a move out.

mod nightwatch;

use crate::rules::{Move, Seat, View};

/// A move for `seat`, or none if it has nothing to play.
pub fn choose(view: View<'_>, seat: Seat) -> Option<Move> {
    match view {
        View::Hive(game) => game.legal_moves().first().copied().map(Move::Hive),
        View::NightWatch(table) => nightwatch::most_points(table, seat).map(Move::NightWatch),
    }
}
