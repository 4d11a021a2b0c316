//! Planted faults, and what a review may know.

use super::*;
use crate::rules::Seat;
use crate::rules::hive::Colour;
use crate::rules::hive::tests::played;
use crate::rules::nightwatch::{self as cards, Arrangement, Card, Options, Players};

/// Black's queen has four neighbours, and White's ant is free.
const THREATENED: &str = r"wS1;bQ wS1-;wQ /wS1;bB1 bQ\;wQ wS1\;bA1 bQ-;wA1 /wQ";
const SMALL: Budget = Budget { nodes: 1_000, ..Budget::SLIGHT };

/// How many reviewed positions have their reasons checked again. `CLAIMS` asks for more.
pub fn positions_to_check() -> usize {
    std::env::var("CLAIMS").map_or(40, |count| count.parse().unwrap())
}

fn last_verdict(moves: &str) -> (Game, Verdict) {
    let game = Game::from(played(moves));
    let mut review = Review::default();
    Reviewer::new(SMALL).extend(&game, &mut review, 1);
    (game, review.0.remove(0))
}

fn night_watch(players: Players, deck: Vec<Card>, cells: &[&str]) -> cards::Game {
    let mut game = cards::Game::new(Options { players, ..Options::default() }, deck).unwrap();
    let placements = cells.iter().map(|cell| format!("1 {cell}").parse().unwrap());
    for play in [cards::Move::Arrange(Arrangement::AS_DEALT)].into_iter().chain(placements) {
        for seat in game.table().seats() {
            game.play(seat, play).unwrap();
        }
    }
    game
}

#[test]
fn a_move_that_allows_a_win_in_one_is_a_blunder_whose_line_is_that_win() {
    let (game, verdict) = last_verdict(&format!("{THREATENED};bS1 bQ/"));
    assert_eq!((verdict.mark, verdict.chance()), (Some(Mark::Blunder), Chance::NONE));
    assert_eq!(verdict.reasons[0], Reason::Hive(hive::Reason::AllowsWinIn(Colour::White, 1)));
    assert_eq!(
        Vec::from_iter(
            verdict.played.line.iter().map(|&play| game.view().notate(play)[..3].to_owned())
        ),
        ["wA1"]
    );
}

#[test]
fn a_missed_win_is_marked_and_only_a_win_is_as_good() {
    let (game, verdict) = last_verdict(&format!("{THREATENED};bS1 bQ/;wA1 bA1-"));
    assert_eq!(
        (verdict.mark, verdict.reasons.clone()),
        (Some(Mark::MissedWin), vec![Reason::Hive(hive::Reason::WinsIn(1))])
    );
    let is_as_good = |play| Reviewer::new(SMALL).try_instead(&game, &verdict, play).unwrap().1;
    assert_eq!([verdict.best.play, verdict.played.play].map(is_as_good), [true, false]);
}

#[test]
fn going_back_to_a_position_is_a_draw_only_if_it_has_stood_twice() {
    // White can only pass.
    let start = r"wQ;bQ wQ-;wQ \bQ;bA1 bQ\;wQ -bQ;bA1 -wQ;pass;bA2 bQ-";
    let round = ";pass;bA2 bQ/;pass;bA2 bQ-";
    let chance_of_going_round = |rounds| {
        let mut game = played(&format!("{start}{}", round.repeat(rounds)));
        let back = game.undo().unwrap().play;
        let others = Vec::from_iter(game.legal_moves().into_iter().filter(|&play| play != back));
        Reviewer::new(SMALL).hive().best(&game, &others, SMALL.nodes).unwrap().chance
    };
    assert!(chance_of_going_round(1) > Chance(700) && chance_of_going_round(2) <= Chance::EVEN);
}

#[test]
fn a_mark_fits_its_swing() {
    let mark = |best, played| Mark::of(Chance(best), Chance(played));
    assert_eq!([mark(40, 0), mark(1000, 910), mark(500, 400)], [None; 3]);
    assert_eq!([mark(160, 0), mark(1000, 500), mark(700, 300)], [Some(Mark::Blunder); 3]);
    for best in (0..=1000).step_by(10) {
        assert_ne!(mark(best, 0), Some(Mark::Inaccuracy));
        let marks = (0..=best).map(|played| mark(best, played).map(|mark| mark as u8));
        assert!(marks.rev().is_sorted(), "from {best}");
    }
}

#[test]
fn each_move_of_hive_starts_from_the_chances_that_the_last_left() {
    let game = Game::from(played(&format!(r"{THREATENED};bS1 bQ/;wA1 \bQ")));
    let review = Reviewer::new(Budget::SLIGHT).review(&game);
    for [earlier, later] in review.0.array_windows() {
        assert_eq!(earlier.played.chances, later.best.chances);
    }
    assert!(
        review.turning_points().iter().any(|&index| review.0[index].seat == Colour::Black.seat())
    );
}

#[test]
fn accuracy_falls_as_much_in_a_game_that_leans_as_in_an_even_one() {
    let accuracy = |best, played| {
        let outlook = |chance| Outlook {
            play: Move::Hive(crate::rules::hive::Move::Pass),
            chances: vec![Chance(chance)],
            line: vec![],
        };
        let verdict = Verdict {
            turn: 0,
            seat: Seat::FIRST,
            played: outlook(played),
            best: outlook(best),
            mark: None,
            reasons: vec![],
        };
        Review(vec![verdict; 10]).accuracy(Seat::FIRST)
    };
    // Each of these divides the odds by about 1.05.
    for accuracy in [accuracy(500, 488), accuracy(900, 895), accuracy(105, 100)] {
        assert!((Some(55)..Some(70)).contains(&accuracy), "{accuracy:?}");
    }
    assert_eq!([accuracy(500, 500), accuracy(5, 0), accuracy(1000, 995)], [Some(100), None, None]);
}

#[test]
fn a_review_is_the_same_in_whatever_steps_it_is_made() {
    let game = Game::from(played(&format!("{THREATENED};bS1 bQ/")));
    let mut stepped = Review::default();
    for _ in 0..game.turns() {
        Reviewer::new(Budget::SLIGHT).extend(&game, &mut stepped, 1);
    }
    assert_eq!(stepped, Reviewer::new(Budget::SLIGHT).review(&game));
}

#[test]
fn a_review_of_night_watch_does_not_depend_on_the_unseen_deck() {
    // Eight cards are dealt and eight are in sight, and each placement turns up one more.
    const SEEN_BEFORE_SECOND_MOVE: usize = 17;
    let review = |deck| {
        Reviewer::new(Budget::SLIGHT).review(&night_watch(Players::Two, deck, &["a1"]).into())
    };
    let deck = Card::deck(Players::Two);
    let mut other = deck.clone();
    other[SEEN_BEFORE_SECOND_MOVE..].reverse();
    assert_eq!(review(deck), review(other));
}

#[test]
fn a_stand_ins_moves_are_held_against_nobody() {
    let mut game = night_watch(Players::Three, Card::deck(Players::Three), &[]);
    game.leave(Seat::FIRST);
    for cell in ["a1", "d4", "a4", "d1"] {
        for seat in game.table().seats() {
            game.play(seat, format!("4 {cell}").parse().unwrap()).unwrap();
        }
    }
    let review = Reviewer::new(Budget::SLIGHT).review(&game.into());
    assert_eq!((review.accuracy(Seat::FIRST), review.costliest(Seat::FIRST)), (None, None));
}

#[test]
fn percentages_add_up_and_only_a_certainty_is_a_hundred() {
    for chance in (0..=1000).map(Chance) {
        assert_eq!(chance.percent() + chance.opposite().percent(), 100);
        assert_eq!(chance.percent() == 100, chance == Chance::SURE);
    }
}
