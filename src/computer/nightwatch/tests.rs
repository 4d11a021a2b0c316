//! What the Night Watch players must and must not do.

use std::time::Duration;

use super::*;
use crate::rules::nightwatch::{Card, Game, Options, Players};

#[test]
fn the_order_of_the_unseen_cards_cannot_change_a_move() {
    let mut deck = Card::deck(Players::Two);
    deck.shuffle(&mut SmallRng::seed_from_u64(1));
    let decide = |order: u64| {
        // Two hands, the row, and one card to refill it are seen. The rest are not.
        let mut deck = deck.clone();
        deck[17..].shuffle(&mut SmallRng::seed_from_u64(order));
        let mut game = Game::new(Options::default(), deck).unwrap();
        for (seat, text) in [(0, "arrange 1234"), (1, "arrange 1234"), (0, "3 a1")] {
            game.play(Seat::new(seat), text.parse().unwrap()).unwrap();
        }
        let (table, seat) = (game.table(), Seat::new(1));
        let searched = search(table, seat, &mut SmallRng::seed_from_u64(7), |playouts| {
            playouts as f64 / 300.0
        });
        (
            searched,
            [Level::Easy, Level::Medium, Level::Hard]
                .map(|level| choose(table, seat, Effort { level, time: Duration::ZERO, seed: 7 })),
        )
    };
    assert!(decide(0).0.is_some());
    assert!((1..5).all(|order| decide(order) == decide(0)));
}

#[test]
fn every_level_plays_a_whole_game_by_the_rules_even_with_no_time() {
    let mut rng = SmallRng::seed_from_u64(2);
    let mut game = Game::deal(Options { players: Players::Four, ..Options::default() }, |below| {
        rng.random_range(0..below)
    });
    let mut levels = Level::ALL.into_iter().cycle();
    while let Some(seat) = game.table().seats().find(|&seat| game.table().may_act(seat)) {
        let level = levels.next().unwrap();
        let effort = Effort { level, time: Duration::ZERO, seed: rng.random() };
        game.play(seat, choose(game.table(), seat, effort).unwrap()).unwrap();
    }
    assert!(game.table().seats().all(|seat| game.table().score(seat) > 20));
}
