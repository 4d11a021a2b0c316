//! Every reason is checked again, by plain means that share no code with those that found it.

use std::collections::HashSet;
use std::mem::discriminant;

use rand::prelude::*;

use super::{Prospect, Reason, judge, reasons};
use crate::computer::review::{Budget, Verdict};
use crate::rules::nightwatch::{Area, Card, Cell, Game, Move, Options, Players, Table, Trait};
use crate::rules::{self, Seat};

/// The traits that are all the same or all different among `cards`.
fn matching(cards: &[Card]) -> Vec<Trait> {
    let values = |of| cards.iter().map(|card| card.value(of)).collect::<HashSet<_>>().len();
    Trait::ALL.into_iter().filter(|&of| values(of) <= 1 || values(of) == cards.len()).collect()
}

fn cards_in(table: &Table, seat: Seat, area: Area) -> Vec<Card> {
    area.cells().into_iter().filter_map(|cell| table.watch(seat).get(cell)).collect()
}

/// The most that `card` would score on `cell`, by the rulebook.
fn points(table: &Table, seat: Seat, card: Card, cell: Cell) -> u16 {
    fn best_cards(areas: &[Vec<Trait>], tops: [u8; 3]) -> u16 {
        let Some((piles, rest)) = areas.split_first() else { return 0 };
        let taking = |&pile: &Trait| {
            let mut left = tops;
            left[pile as usize] = tops[pile as usize].saturating_sub(1);
            u16::from(tops[pile as usize]) + best_cards(rest, left)
        };
        piles.iter().map(taking).max().unwrap()
    }
    assert_eq!(table.watch(seat).get(cell), None);
    let with_card = cell.areas().map(|area| [cards_in(table, seat, area), vec![card]].concat());
    let full = with_card.iter().filter(|cards| cards.len() == 4);
    let scored =
        Vec::from_iter(full.map(|cards| matching(cards)).filter(|traits| !traits.is_empty()));
    let medals: usize = scored.iter().map(|traits| traits.len() - 1).sum();
    let supply = table.supply();
    best_cards(&scored, Trait::ALL.map(|pile| supply.top(pile)))
        + 5 * u16::from(supply.medals()).min(medals as u16)
}

fn check(game: &Game, verdict: &Verdict, reason: Reason) -> bool {
    let (before, seat) = (game.table(), verdict.seat);
    let [with_best, with_played] = [&verdict.best, &verdict.played].map(|outlook| {
        let rules::Move::NightWatch(play) = outlook.play else { panic!("not Night Watch") };
        let mut game = game.clone();
        game.play(seat, play).unwrap();
        game.table().clone()
    });
    match reason {
        Reason::Scores { points, played } => {
            let scores =
                [&with_best, &with_played].map(|after| after.score(seat) - before.score(seat));
            scores == [points, played] && points > played
        }
        Reason::SetsUp(Prospect { card, cell, points: claimed }) => {
            let was_in_sight = before.offer().contains(&card) || before.coming().contains(&card);
            was_in_sight
                && with_best.row().contains(&card)
                && points(&with_best, seat, card, cell) == claimed
        }
        Reason::Denies(Prospect { card, cell, points: claimed }) => {
            let is_taken =
                |table: &Table| Cell::all().any(|cell| table.watch(seat).get(cell) == Some(card));
            let next = with_played.to_move().unwrap();
            is_taken(&with_best)
                && with_played.offer().contains(&card)
                && points(&with_played, next, card, cell) == claimed
        }
        Reason::KeepsAreas(more) => {
            let open = |table| {
                let areas = (0..4)
                    .flat_map(|index| [Area::Row(index), Area::Column(index), Area::Block(index)]);
                let cards = areas.map(|area| cards_in(table, seat, area));
                cards.filter(|cards| cards.len() < 4 && !matching(cards).is_empty()).count()
            };
            open(&with_best) == open(&with_played) + more
        }
    }
}

/// Reviews random games, and returns how many kinds of reason were given for so many `positions`.
fn check_reviews(positions: usize) -> usize {
    let rng = &mut SmallRng::seed_from_u64(1);
    let (mut checked, mut kinds) = (0, HashSet::new());
    while checked < positions {
        let players = *[Players::Two, Players::Three, Players::Four].choose(rng).unwrap();
        let mut game = Game::deal(Options { players, ..Options::default() }, |below| {
            rng.random_range(0..below)
        });
        for seat in game.table().seats() {
            game.play(seat, "arrange 1234".parse().unwrap()).unwrap();
        }
        while let Some(seat) = game.table().to_move() {
            let play = Move::Place(*game.table().legal_placements().choose(rng).unwrap());
            let verdict =
                judge(game.table(), seat, play, Budget { playouts: 1, decks: 2, ..Budget::SLIGHT })
                    .unwrap();
            for reason in reasons(game.table(), &verdict).unwrap() {
                assert!(check(&game, &verdict, reason), "{reason:?} of {verdict:?} in {game}");
                kinds.insert(discriminant(&reason));
            }
            game.play(seat, play).unwrap();
            checked += 1;
        }
    }
    kinds.len()
}

#[test]
fn every_reason_is_true() {
    assert!(check_reviews(24) >= 2);
}

#[test]
#[ignore = "it takes a minute"]
fn every_reason_is_true_over_thousands_of_positions() {
    assert_eq!(check_reviews(2_000), 4);
}
