//! The set, its judge, and the lessons' positions.

use std::collections::HashSet;

use rand::prelude::*;

use super::lessons::Lesson;
use super::*;
use crate::computer::review::{Budget, Chance, Mark, Review, Reviewer, Verdict};
use crate::ids::Day;
use crate::rules::hive::{Expansions, Game};
use crate::rules::nightwatch::{self as cards, Area, Report};
use crate::rules::{self, Kind, Move, Seat, View};

fn of_length(kind: Kind, moves: u8) -> impl Iterator<Item = Puzzle> {
    Puzzle::of(kind).filter(move |puzzle| puzzle.proof.moves == moves)
}

fn wins_in(moves: u8) -> impl Iterator<Item = Puzzle> {
    of_length(Kind::Hive, moves)
}

fn hive_game(puzzle: Puzzle) -> Game {
    let Some(rules::Game::Hive(game)) = puzzle.game() else {
        panic!("{:?} is not Hive", puzzle.id)
    };
    *game
}

fn last_verdict(game: Game) -> Verdict {
    let mut review = Review::default();
    Reviewer::new(Budget { nodes: 2_000, ..Budget::FULL }).extend(&game.into(), &mut review, 1);
    review.0.remove(0)
}

#[test]
fn there_are_a_thousand_different_puzzles_of_hive_mostly_of_two_and_three_moves() {
    let games = Vec::from_iter(Puzzle::of(Kind::Hive).map(hive_game));
    assert_eq!(games.len(), include_str!("hive.tsv").lines().count() - 1);
    assert_eq!(games.iter().map(shape).collect::<HashSet<_>>().len(), games.len());
    assert!(wins_in(2).count() + wins_in(3).count() >= 1_000);
    for expansions in [Expansions::default(), Expansions::ALL] {
        assert!(games.iter().filter(|game| game.options().expansions == expansions).count() > 300);
    }
}

#[test]
fn there_are_three_hundred_of_night_watch_from_easy_to_hard() {
    let all = Vec::from_iter(Puzzle::of(Kind::NightWatch));
    assert!(all.len() >= 300 && all.iter().all(|puzzle| puzzle.game().is_some()));
    assert_eq!(all.len(), include_str!("nightwatch.tsv").lines().count() - 1);
    for ratings in [0..1_000, 1_000..1_300, 1_300..1_600, 1_600..3_000] {
        assert!(all.iter().filter(|puzzle| ratings.contains(&puzzle.proof.rating)).count() >= 30);
    }
}

#[test]
#[ignore = "it takes a minute"]
fn a_seeded_sample_is_proved() {
    let rng = &mut SmallRng::seed_from_u64(1);
    for (kind, moves, count) in [
        (Kind::Hive, 1, 20),
        (Kind::Hive, 2, 20),
        (Kind::Hive, 3, 8),
        (Kind::NightWatch, 2, 20),
        (Kind::NightWatch, 3, 8),
    ] {
        for puzzle in of_length(kind, moves).sample(rng, count) {
            assert!(puzzle.is_proved(), "{:?}", puzzle.id);
        }
    }
}

/// The search tries only the last moves that could surround a queen. This one tries all, by the public rules.
#[test]
fn the_search_finds_every_win_in_one() {
    for puzzle in wins_in(1) {
        let mut game = hive_game(puzzle);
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
        let winning = Vec::from_iter(hive_game(puzzle).winning_moves(2).map(Move::Hive));
        for play in start.legal_moves() {
            let mut attempt = start.clone();
            match attempt.play(play).unwrap() {
                Judgement::Wrong { .. } => {
                    assert!(!winning.contains(&play) && attempt.line == start.line)
                }
                _ => {
                    let mut resumed = Attempt::new(puzzle, &attempt.line).unwrap();
                    assert_eq!(
                        resumed.play(resumed.right_move().unwrap()),
                        Some(Judgement::Solved)
                    );
                }
            }
        }
    }
}

#[test]
fn a_placement_is_accepted_just_if_the_most_points_are_still_in_reach() {
    for puzzle in of_length(Kind::NightWatch, 2).take(4) {
        let Goal::Score(goal) = puzzle.proof.goal else { panic!("no points") };
        let start = Attempt::new(puzzle, &Line::default()).unwrap();
        let mut solved = 0;
        for play in start.legal_moves() {
            let mut attempt = start.clone();
            if let Judgement::Wrong { why, .. } = attempt.play(play).unwrap() {
                assert!(matches!(why, Shortfall::AtMost(points) if points < goal));
                continue;
            }
            let mut resumed = Attempt::new(puzzle, &attempt.line).unwrap();
            assert_eq!(resumed.play(resumed.right_move().unwrap()), Some(Judgement::Solved));
            assert_eq!(resumed.points(), goal);
            solved += 1;
        }
        assert!(solved > 0);
    }
}

fn first_ten(kind: Kind, outcome: Outcome) -> Progress {
    let mut progress = Progress::default();
    for _ in 0..10 {
        progress.0.push(Try {
            puzzle: progress.next(kind, Day(0)).unwrap().id,
            day: None,
            outcome,
        });
    }
    progress
}

#[test]
fn the_next_puzzle_follows_the_solvers_level_in_its_own_game() {
    for (kind, other) in [(Kind::Hive, Kind::NightWatch), (Kind::NightWatch, Kind::Hive)] {
        let [weak, strong] =
            [Outcome::Shown, Outcome::SolvedAtOnce].map(|outcome| first_ten(kind, outcome));
        let next = |progress: &Progress| progress.next(kind, Day(0)).unwrap().proof.rating;
        assert!(next(&weak) + 300 < next(&strong));
        assert_eq!(weak.level(other), strong.level(other));
    }
}

#[test]
fn a_newcomers_first_puzzles_have_the_base_pieces_and_vary() {
    for outcome in [Outcome::Shown, Outcome::SolvedAtOnce] {
        let puzzles = first_ten(Kind::Hive, outcome)
            .0
            .into_iter()
            .filter_map(|made| Puzzle::get(made.puzzle));
        let bugs = puzzles.map(|puzzle| {
            let game = hive_game(puzzle);
            assert_eq!(game.options().expansions, Expansions::default());
            match hive::winning_move(&game, puzzle.proof.moves) {
                Some(rules::hive::Move::Play(piece, _)) => piece.bug(),
                other => panic!("{other:?}"),
            }
        });
        let bugs = Vec::from_iter(bugs);
        assert!(bugs.array_windows().all(|[a, b, c]| a != b && b != c && a != c), "{bugs:?}");
    }
}

#[test]
fn a_turning_point_comes_back_sooner_after_a_failure_and_only_the_first_try_counts() {
    let now = jiff::Timestamp::UNIX_EPOCH;
    let [failed, solved] = [false, true].map(|is_solved| Recall::after(None, is_solved, now));
    let again = Recall::after(Some(solved), true, solved.due);
    assert!(
        failed.due < solved.due
            && again.due.duration_since(solved.due) > solved.due.duration_since(now)
    );
    assert_eq!(Recall::after(Some(failed), true, now), failed);
    assert_eq!(
        Recall::after(Some(again), false, again.due).due.duration_since(again.due),
        failed.due.duration_since(now)
    );
}

#[test]
fn a_lesson_of_night_watch_is_passed_by_each_way_to_score_its_own_area_and_by_nothing_else() {
    let asked = [
        (Area::Row(1), 1),
        (Area::Column(1), 1),
        (Area::Block(0), 1),
        (Area::Row(2), 2),
        (Area::Column(2), 3),
    ];
    for (lesson, (area, traits)) in Lesson::course(Kind::NightWatch).into_iter().skip(1).zip(asked)
    {
        let game = lesson.game().unwrap();
        let View::NightWatch(table) = game.view() else { panic!("not Night Watch") };
        let passes = table.legal_placements().into_iter().map(cards::Move::Place).filter(|&play| {
            let Some((_, Report::Placed { scored, .. })) =
                table.preview(Seat::FIRST, play).unwrap().last()
            else {
                panic!("nothing was placed")
            };
            let does_the_task = scored
                .into_iter()
                .flatten()
                .any(|scored| scored.area() == area && scored.traits().count() >= traits);
            assert_eq!(
                lesson.judge(Move::NightWatch(play)).unwrap().is_ok(),
                does_the_task,
                "{} {play}",
                lesson.key()
            );
            does_the_task
        });
        assert!(passes.count() > 0, "{}", lesson.key());
    }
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
        let mut game = hive_game(puzzle);
        let winning = Vec::from_iter(game.winning_moves(puzzle.proof.moves));
        game.play(game.legal_moves().into_iter().find(|play| !winning.contains(play)).unwrap())
            .unwrap();
        let verdict = last_verdict(game);
        assert!(
            winning.iter().any(|&play| verdict.best.play == Move::Hive(play)),
            "{:?}",
            puzzle.id
        );
        assert!(verdict.mark == Some(Mark::MissedWin) || verdict.chance() == Chance::SURE);
    }
}

#[test]
fn a_slower_forced_win_has_no_mark_and_is_sure() {
    let slower = wins_in(1).map(hive_game).find_map(|game| {
        let after = |play| {
            let mut after = game.clone();
            after.play(play).ok().map(|_| after)
        };
        let mut others = game.legal_moves().into_iter().filter_map(after);
        others.find(|after| after.moves_to_win(game.to_move(), 1) == Some(1))
    });
    let verdict = last_verdict(slower.unwrap());
    assert_eq!((verdict.mark, verdict.chance(), verdict.is_best()), (None, Chance::SURE, false));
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
