//! Every reason is checked again, by plain means that share no code with those that found it.

use std::collections::HashSet;
use std::mem::discriminant;

use rand::prelude::*;

use super::{Reason, judge};
use crate::computer::review::tests::positions_to_check;
use crate::computer::review::{self, Branch, Budget, Verdict};
use crate::rules::nightwatch::{Area, Card, Game, Move, Options, Players, Table, Trait};
use crate::rules::{self, Seat};

/// The traits that are all the same or all different among `cards`.
fn matching(cards: &[Card]) -> Vec<Trait> {
    let values = |of| cards.iter().map(|card| card.value(of)).collect::<HashSet<_>>().len();
    Trait::ALL.into_iter().filter(|&of| values(of) <= 1 || values(of) == cards.len()).collect()
}

fn cards_in(table: &Table, seat: Seat, area: Area) -> Vec<Card> {
    area.cells().into_iter().filter_map(|cell| table.watch(seat).get(cell)).collect()
}

/// The real game after so many `turns` of a branch, with its real deck.
fn along(game: &Game, verdict: &Verdict, branch: Branch, turns: usize) -> Table {
    let mut game = game.clone();
    for play in verdict.outlook(branch).moves().take(turns) {
        let rules::Move::NightWatch(play) = play else { panic!("not Night Watch") };
        game.play(game.table().to_move().unwrap(), play).unwrap();
    }
    game.table().clone()
}

fn check(game: &Game, verdict: &Verdict, reason: Reason) -> bool {
    let seat = verdict.seat;
    let after = |branch, turns| along(game, verdict, branch, turns);
    let gain = |branch, turn: usize| {
        let before = after(branch, turn - 1);
        let mover = before.to_move().unwrap();
        after(branch, turn).score(mover) - before.score(mover)
    };
    match reason {
        Reason::Scores { points, played } => {
            [gain(Branch::Best, 1), gain(Branch::Played, 1)] == [points, played] && points > played
        }
        Reason::SetsUp { turns, cell, points } => {
            let is_filled = |turns| after(Branch::Best, turns).watch(seat).get(cell).is_some();
            let [best, played] =
                [Branch::Best, Branch::Played].map(|branch| after(branch, turns).score(seat));
            gain(Branch::Best, turns) == points
                && is_filled(turns)
                && !is_filled(turns - 1)
                && best > played
        }
        Reason::Allows { points } => {
            gain(Branch::Played, 2) == points && gain(Branch::Best, 2) < points
        }
        Reason::Spoils(area) => {
            let is_open =
                |branch, turns| !matching(&cards_in(&after(branch, turns), seat, area)).is_empty();
            is_open(Branch::Played, 0) && !is_open(Branch::Played, 1) && is_open(Branch::Best, 1)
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
            for &reason in &verdict.reasons {
                let review::Reason::NightWatch(reason) = reason else { panic!("not Night Watch") };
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
    let positions = positions_to_check();
    assert!(check_reviews(positions) >= if positions < 400 { 2 } else { 4 });
}
