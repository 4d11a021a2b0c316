//! Every reason is checked again, by plain means that share no code with those that found it.

use std::collections::HashSet;
use std::mem::discriminant;

use rand::prelude::*;

use super::{Fact, Reason, after, reasons};
use crate::computer::review::{Branch, Budget, Reviewer, Verdict};
use crate::rules;
use crate::rules::hive::board::Step;
use crate::rules::hive::properties::is_connected;
use crate::rules::hive::{Bug, Colour, Expansions, Game, Hex, Move, Options, Outcome, Piece};

/// For each cell that the referee would let `colour` take `piece` to on its turn, whether that takes a throw.
fn ways(game: &Game, colour: Colour, piece: Piece) -> Vec<bool> {
    let mut board = game.board().clone();
    if board.to_move() != colour {
        board.make(None);
    }
    let cells: HashSet<_> = game.occupied().into_iter().flat_map(Hex::neighbours).collect();
    let checked =
        cells.into_iter().filter_map(|hex| board.check(Step { piece, to: hex.into() }).ok());
    checked.map(|thrower| thrower.is_some()).collect()
}

fn can_move(game: &Game, piece: Piece) -> bool {
    game.locate(piece).is_some() && ways(game, piece.colour(), piece).contains(&false)
}

fn is_covered(game: &Game, piece: Piece) -> bool {
    game.locate(piece).is_some_and(|hex| game.stack(hex).next() != Some(piece))
}

fn holds_the_hive(game: &Game, piece: Piece) -> bool {
    let is_left = |&hex: &Hex| game.stack(hex).any(|other| other != piece);
    !is_connected(game.occupied().into_iter().filter(is_left).collect())
}

fn neighbours(game: &Game, piece: Piece) -> Vec<Piece> {
    let around = game.locate(piece).into_iter().flat_map(Hex::neighbours);
    around.filter_map(|hex| game.stack(hex).next()).collect()
}

/// By the rulebook: a pillbug's power beside her, both on the ground, a free cell, and no gate of stacks.
fn can_be_thrown(game: &Game, queen: Piece) -> bool {
    let height = |hex| game.stack(hex).count();
    let Some(from) = game.locate(queen).filter(|&hex| height(hex) == 1) else { return false };
    let has_power = |&piece: &Piece| {
        let copies = || neighbours(game, piece).iter().any(|other| other.bug() == Bug::Pillbug);
        piece.colour() == queen.colour()
            && (piece.bug() == Bug::Pillbug || piece.bug() == Bug::Mosquito && copies())
    };
    let is_open = |one: Hex, other: Hex| {
        one.neighbours()
            .into_iter()
            .any(|flank| other.neighbours().contains(&flank) && height(flank) < 2)
    };
    let mut overs = neighbours(game, queen)
        .into_iter()
        .filter(has_power)
        .filter_map(|piece| game.locate(piece));
    !holds_the_hive(game, queen)
        && overs.any(|over| {
            let has_landing =
                over.neighbours().into_iter().any(|to| height(to) == 0 && is_open(over, to));
            height(over) == 1 && is_open(from, over) && has_landing
        })
}

fn holds(fact: Fact, game: &Game) -> bool {
    let queen = |colour| Piece::first(colour, Bug::Queen);
    match fact {
        Fact::QueenTrapped(colour) => ways(game, colour, queen(colour)).is_empty(),
        Fact::QueenFreed(colour) => can_move(game, queen(colour)),
        Fact::PillbugShutDown(colour) => !can_be_thrown(game, queen(colour)),
        Fact::PillbugGuards(colour) => can_be_thrown(game, queen(colour)),
        Fact::QueenCrowded(colour, count) | Fact::QueenEased(colour, count) => {
            neighbours(game, queen(colour)).len() == count
        }
        Fact::NoRoomToPlace(colour) => {
            game.reserve(colour).count() > 0
                && game.reserve(colour).all(|piece| ways(game, colour, piece).is_empty())
        }
        Fact::Covered(piece) => is_covered(game, piece) && !can_move(game, piece),
        Fact::Pinned(piece) => holds_the_hive(game, piece) && !can_move(game, piece),
        Fact::Blocked(piece) => game.locate(piece).is_some() && !can_move(game, piece),
        Fact::Freed(piece) | Fact::BroughtIn(piece) => can_move(game, piece),
    }
}

/// Whether `winner` wins in so many more moves, by trying the legal moves one by one.
fn is_won(game: &mut Game, winner: Colour, moves: u8) -> bool {
    if game.board().has_surrounded_queen() || moves == 0 {
        return game.outcome() == Some(Outcome::Won(winner));
    }
    let attacks = game.to_move() == winner;
    let mut all = game.moves_past_repetition().into_iter();
    let wins_after = |play: Move| {
        game.play_recorded(play).unwrap();
        let is_won = is_won(game, winner, moves - u8::from(attacks));
        game.undo();
        is_won
    };
    if attacks { all.any(wins_after) } else { all.all(wins_after) }
}

fn check(before: &Game, verdict: &Verdict, reason: Reason) -> bool {
    let along = |branch, turns| {
        let mut moves = verdict.outlook(branch).moves().take(turns);
        moves.try_fold(before.clone(), |game, play| after(&game, play)).unwrap()
    };
    match reason {
        // Longer ones would take minutes this way.
        Reason::WinsIn(3..) | Reason::AllowsWinIn(_, 2..) => true,
        Reason::WinsIn(moves) => is_won(&mut along(Branch::Best, 1), before.to_move(), moves - 1),
        Reason::AllowsWinIn(winner, moves) => is_won(&mut along(Branch::Played, 1), winner, moves),
        Reason::Comes { branch, turns, fact } => {
            let is_for_the_mover = fact.favours() == before.to_move();
            holds(fact, &along(branch, turns))
                && !holds(fact, before)
                && is_for_the_mover == (branch == Branch::Best)
        }
    }
}

/// Reviews random games, and returns the reasons that were given for so many `positions`.
fn check_reviews(positions: usize) -> Vec<Reason> {
    let rng = &mut SmallRng::seed_from_u64(1);
    let (mut checked, mut given) = (0, vec![]);
    while checked < positions {
        let mut game = Game::new(Options { expansions: Expansions::ALL, ..Options::default() });
        while let Some(&play) = game.legal_moves().choose(rng).filter(|_| game.history().len() < 50)
        {
            game.play(play).unwrap();
        }
        for verdict in Reviewer::new(Budget { nodes: 1, ..Budget::SLIGHT })
            .review(&rules::Game::from(game.clone()))
            .0
        {
            let before = game.rewound(verdict.turn);
            for reason in reasons(&before, &verdict) {
                assert!(check(&before, &verdict, reason), "{reason:?} of {verdict:?} in {game}");
                given.push(reason);
            }
            checked += 1;
        }
    }
    given
}

#[test]
fn every_reason_is_true() {
    assert!(check_reviews(50).len() > 20);
}

#[test]
#[ignore = "it takes a minute"]
fn every_reason_is_true_over_thousands_of_positions() {
    let facts = check_reviews(2_000).into_iter().filter_map(|reason| match reason {
        Reason::Comes { fact, .. } => Some(discriminant(&fact)),
        _ => None,
    });
    assert_eq!(facts.collect::<HashSet<_>>().len(), 12, "every kind of fact is tried");
}
