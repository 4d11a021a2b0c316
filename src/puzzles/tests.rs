//! The set, its judge, and the lessons' positions.

use std::collections::HashSet;

use rand::prelude::*;

use super::lessons::Lesson;
use super::*;
use crate::computer::review::{Chance, Mark, Reviewer};
use crate::ids::Day;
use crate::rules::hive::Expansions;
use crate::rules::{Kind, Move, Seat, View};
use crate::study::shape;

fn wins_in(moves: u8) -> impl Iterator<Item = Puzzle> {
    Puzzle::all().iter().copied().filter(move |puzzle| puzzle.proof.moves == moves)
}

#[test]
fn there_are_a_thousand_different_puzzles_mostly_of_two_and_three_moves() {
    let games = Vec::from_iter(Puzzle::all().iter().map(|puzzle| puzzle.game().unwrap()));
    assert_eq!(games.len(), include_str!("hive.tsv").lines().count() - 1);
    assert_eq!(games.iter().map(shape).collect::<HashSet<_>>().len(), games.len());
    assert!(wins_in(2).count() + wins_in(3).count() >= 1_000);
    for expansions in [Expansions::default(), Expansions::ALL] {
        assert!(games.iter().filter(|game| game.options().expansions == expansions).count() > 300);
    }
}

#[test]
#[ignore = "it takes a minute"]
fn a_seeded_sample_is_proved() {
    let rng = &mut SmallRng::seed_from_u64(1);
    for (moves, count) in [(1, 20), (2, 20), (3, 8)] {
        for puzzle in wins_in(moves).sample(rng, count) {
            assert_eq!(prove(&puzzle.game().unwrap()), Some(puzzle.proof), "{:?}", puzzle.id);
        }
    }
}

/// The search tries only the last moves that could surround a queen. This one tries all, by the public rules.
#[test]
fn the_search_finds_every_win_in_one() {
    for puzzle in wins_in(1) {
        let mut game = puzzle.game().unwrap();
        let found = HashSet::from_iter(game.winning_moves(1));
        let won = Some(crate::rules::hive::Outcome::Won(game.to_move()));
        let all: HashSet<_> = game
            .legal_moves()
            .into_iter()
            .filter(|&play| {
                game.play(play).unwrap();
                let wins = game.outcome() == won;
                game.undo();
                wins
            })
            .collect();
        assert_eq!(found, all);
    }
}

#[test]
fn every_winning_move_is_accepted_and_no_other() {
    for puzzle in wins_in(2).take(4) {
        let start = Attempt::new(puzzle, &Line::default()).unwrap();
        let winning = Vec::from_iter(start.game.winning_moves(2));
        for play in start.game.legal_moves() {
            let mut attempt = start.clone();
            match attempt.play(play).unwrap() {
                Judgement::Wrong { .. } => {
                    assert!(!winning.contains(&play) && attempt.line == start.line)
                }
                _ => {
                    let mut resumed = Attempt::new(puzzle, &attempt.line).unwrap();
                    assert_eq!(
                        resumed.play(resumed.winning_move().unwrap()),
                        Some(Judgement::Solved)
                    );
                }
            }
        }
    }
}

#[test]
fn the_next_puzzle_follows_the_solvers_level() {
    let after_ten = |outcome| {
        let mut progress = Progress::default();
        for _ in 0..10 {
            progress.0.push(Try { puzzle: progress.next(Day(0)).unwrap().id, day: None, outcome });
        }
        progress.next(Day(0)).unwrap().proof.moves
    };
    assert!(after_ten(Outcome::Shown) == 1 && after_ten(Outcome::SolvedAtOnce) >= 2);
}

#[test]
fn each_lesson_of_hive_can_be_got_right_and_wrong_and_the_last_only_by_winning() {
    for lesson in Lesson::course(Kind::Hive) {
        let game = lesson.game().unwrap_or_else(|| panic!("{}", lesson.key()));
        let View::Hive(hive) = game.view() else { panic!("not Hive") };
        let (right, wrong): (Vec<_>, Vec<_>) = hive
            .legal_moves()
            .into_iter()
            .map(Move::Hive)
            .partition(|&play| lesson.judge(play) == Some(Ok(())));
        assert!(!right.is_empty() && !wrong.is_empty(), "{}", lesson.key());
        for play in right {
            let mut after = game.clone();
            after.play(Seat::FIRST, play).unwrap();
            assert_eq!(after.is_over(), lesson.next().is_none());
        }
    }
}

#[test]
fn a_review_finds_a_puzzles_win_when_it_is_missed() {
    for puzzle in wins_in(2).take(2).chain(wins_in(3).take(1)) {
        let mut game = puzzle.game().unwrap();
        let winning = Vec::from_iter(game.winning_moves(puzzle.proof.moves));
        game.play(game.legal_moves().into_iter().find(|play| !winning.contains(play)).unwrap())
            .unwrap();
        let game = crate::rules::Game::from(game);
        let verdict =
            Reviewer::default().verdicts(&game, Reviewer::length(&game) - 1).next().unwrap();
        assert!(winning.iter().any(|&play| verdict.best == Move::Hive(play)), "{:?}", puzzle.id);
        assert!(verdict.mark == Some(Mark::MissedWin) || verdict.chance() == Chance::SURE);
    }
}

#[test]
fn a_solution_spoils_its_own_day_and_no_other() {
    let made =
        |day: Option<i64>, outcome| Try { puzzle: Puzzle::all()[0].id, day: day.map(Day), outcome };
    let after_shown = |day| {
        Progress(vec![made(day, Outcome::Shown)]).outcome_of(made(Some(9), Outcome::SolvedAtOnce))
    };
    assert_eq!([None, Some(9)].map(after_shown), [Outcome::SolvedLater, Outcome::Shown]);
}
