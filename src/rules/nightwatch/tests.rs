//! Night Watch's rules, each with a deck stacked to show it.

use super::*;
use crate::rules::Seat;

/// A new game whose deck starts with the cards in `top`.
pub fn dealt(players: usize, top: &str) -> Game {
    let players = Players::new(players).unwrap();
    let mut deck = Card::deck(players);
    for (index, card) in
        top.split_whitespace().map(|card| card.parse::<Card>().unwrap()).enumerate()
    {
        let found = index + deck[index..].iter().position(|&other| other == card).unwrap();
        deck.swap(index, found);
    }
    Game::new(Options { players, ..Options::default() }, deck).unwrap()
}

/// The same, once everyone has arranged their cards as dealt.
pub fn arranged(players: usize, top: &str) -> Game {
    let mut game = dealt(players, top);
    for seat in Seat::all(players) {
        game.play(seat, Move::Arrange(Arrangement::AS_DEALT)).unwrap();
    }
    game
}
