//! Every reason is checked again, by plain means that share no code with those that found it.

use std::collections::HashSet;
use std::mem::discriminant;

use rand::prelude::*;

use super::{Fact, LINE, Reason, after};
use crate::computer::hive::{Engine, Limits, Network};
use crate::computer::review::tests::positions_to_check;
use crate::computer::review::{self, Branch, Budget, Reviewer, Verdict};
use crate::rules;
use crate::rules::hive::board::Step;
use crate::rules::hive::properties::is_connected;
use crate::rules::hive::tests::played;
use crate::rules::hive::{Bug, Colour, Expansions, Game, Hex, Options, Outcome, Piece};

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
        Fact::QueenSurrounded(colour) => neighbours(game, queen(colour)).len() == 6,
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
        Fact::Freed(piece) => can_move(game, piece),
    }
}

/// Whether `winner` wins in so many more moves, by the engine's search with nothing pruned.
fn is_won(game: &Game, winner: Colour, moves: u8) -> bool {
    if game.outcome().is_some() {
        return game.outcome() == Some(Outcome::Won(winner));
    }
    let attacks = game.to_move() == winner;
    let turns = 2 * moves - u8::from(attacks);
    // A ply less is enough, unless the last move throws the queen into a hole.
    (turns - 1..=turns).any(|depth| {
        let limits = Limits { depth, selective: false, shuns_repeats: false, ..Limits::NONE };
        let found = Engine::default().search(game, Network::tuned(), limits);
        if attacks { found.wins_in().is_some_and(|found| found <= moves) } else { found.is_lost() }
    })
}

fn check(before: &Game, verdict: &Verdict, reason: Reason) -> bool {
    let along = |branch, turns| {
        let mut moves = verdict.outlook(branch).moves().take(turns);
        moves.try_fold(before.clone(), |game, play| after(&game, play)).unwrap()
    };
    match reason {
        Reason::WinsIn(moves) => is_won(&along(Branch::Best, 1), before.to_move(), moves - 1),
        Reason::AllowsWinIn(winner, moves) => is_won(&along(Branch::Played, 1), winner, moves),
        Reason::Comes { branch, turns, fact } => {
            let is_for_the_mover = fact.favours() == before.to_move();
            let other = if branch == Branch::Best { Branch::Played } else { Branch::Best };
            let compared = verdict.played.moves().zip(verdict.best.moves()).take(1 + LINE).count();
            holds(fact, &along(branch, turns))
                && !holds(fact, &along(other, compared))
                && !holds(fact, before)
                && is_for_the_mover == (branch == Branch::Best)
        }
    }
}

fn random_game(rng: &mut SmallRng) -> Game {
    let mut game = Game::new(Options { expansions: Expansions::ALL, ..Options::default() });
    while let Some(&play) = game.legal_moves().choose(rng).filter(|_| game.history().len() < 50) {
        game.play(play).unwrap();
    }
    game
}

/// Reviews random games, and returns how many reasons were given for so many `positions`.
fn check_reviews(positions: usize) -> usize {
    let rng = &mut SmallRng::seed_from_u64(1);
    let (mut checked, mut given) = (0, 0);
    while checked < positions {
        let game = random_game(rng);
        for verdict in Reviewer::new(Budget { nodes: 1, ..Budget::SLIGHT })
            .review(&rules::Game::from(game.clone()))
            .0
        {
            let before = game.rewound(verdict.turn);
            for &reason in &verdict.reasons {
                let review::Reason::Hive(reason) = reason else { panic!("not Hive") };
                assert!(check(&before, &verdict, reason), "{reason:?} of {verdict:?} in {game}");
                given += 1;
            }
            checked += 1;
        }
    }
    given
}

#[test]
fn every_reason_is_true() {
    let positions = positions_to_check();
    assert!(check_reviews(positions) > positions / 10);
}

/// A review tells only one or two facts of a move, and some kinds hardly ever.
#[test]
fn every_kind_of_fact_is_true_of_the_one_position_and_not_of_the_other() {
    let rng = &mut SmallRng::seed_from_u64(2);
    let shut_out = played(r"wQ;bQ wQ-;wQ \bQ;bA1 bQ\;wQ -bQ;bA1 -wQ");
    let mut kinds = HashSet::new();
    let won = played(r"wS1;bQ wS1-;wQ /wS1;bB1 bQ\;wQ wS1\;bA1 bQ-;wA1 /wQ;bS1 bQ/;wA1 \bQ");
    for game in (0..20).map(|_| random_game(rng)).chain([shut_out, won]) {
        for turn in 2..game.history().len() {
            let (then, now) = (game.rewound(turn), game.rewound(turn + 1));
            for fact in Fact::between(&then, &now) {
                assert!(holds(fact, &now) && !holds(fact, &then), "{fact:?} in {now}");
                kinds.insert(discriminant(&fact));
            }
        }
    }
    assert_eq!(kinds.len(), 12);
}
