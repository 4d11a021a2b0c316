//! Planted faults, and what a review may know.

use super::*;
use crate::rules::Seat;
use crate::rules::hive::tests::played;
use crate::rules::nightwatch::{self as cards, Arrangement, Card, Options, Players};

/// Black's queen has four neighbours, and White's ant is free.
const THREATENED: &str = r"wS1;bQ wS1-;wQ /wS1;bB1 bQ\;wQ wS1\;bA1 bQ-;wA1 /wQ";

fn last_verdict(moves: &str) -> (Game, Verdict) {
    let game = Game::from(played(moves));
    let verdict = Reviewer::default().verdicts(&game, game.turns() - 1).next().unwrap();
    (game, verdict)
}

#[test]
fn a_move_that_allows_a_win_in_one_is_a_blunder_for_that_reason() {
    let (game, verdict) = last_verdict(&format!("{THREATENED};bS1 bQ/"));
    assert_eq!((verdict.mark, verdict.chance()), (Some(Mark::Blunder), Chance::NONE));
    assert_eq!(reasons(&game, &verdict)[0], Reason::StopsWinIn(1));
}

#[test]
fn a_missed_win_is_marked_and_only_a_win_is_as_good() {
    let (game, verdict) = last_verdict(&format!("{THREATENED};bS1 bQ/;wA1 bA1-"));
    assert_eq!(
        (verdict.mark, reasons(&game, &verdict)),
        (Some(Mark::MissedWin), vec![Reason::WinsIn(1)])
    );
    let is_as_good = |play| Reviewer::default().try_instead(&game, &verdict, play).unwrap().1;
    assert_eq!([verdict.best, verdict.play].map(is_as_good), [true, false]);
}

#[test]
fn nothing_is_marked_in_a_game_that_is_decided() {
    let mark = |best, played| Mark::of(Chance(best), Chance(played));
    assert_eq!([mark(90, 0), mark(1000, 910), mark(500, 450)], [None; 3]);
    assert_eq!(mark(1000, 500), Some(Mark::Blunder));
}

#[test]
fn a_review_is_the_same_in_whatever_steps_it_is_made() {
    let game = Game::from(played(r"wS1;bQ wS1-;wQ /wS1"));
    let whole = Reviewer::new(Budget::SLIGHT).review(&game);
    assert_eq!(whole.0[2..], Vec::from_iter(Reviewer::new(Budget::SLIGHT).verdicts(&game, 2)));
}

#[test]
fn a_review_of_night_watch_does_not_depend_on_the_unseen_deck() {
    // Eight cards are dealt and eight are in sight, and each placement turns up one more.
    const SEEN_BEFORE_SECOND_MOVE: usize = 17;
    let review = |deck| {
        let options = Options { players: Players::Two, ..Options::default() };
        let mut game = cards::Game::new(options, deck).unwrap();
        for play in [cards::Move::Arrange(Arrangement::AS_DEALT), "1 a1".parse().unwrap()] {
            for seat in Seat::all(2) {
                game.play(seat, play).unwrap();
            }
        }
        Reviewer::new(Budget::SLIGHT).review(&game.into())
    };
    let deck = Card::deck(Players::Two);
    let mut other = deck.clone();
    other[SEEN_BEFORE_SECOND_MOVE..].reverse();
    assert_eq!(review(deck), review(other));
}

#[test]
fn percentages_add_up_and_only_a_certainty_is_a_hundred() {
    for chance in (0..=1000).map(Chance) {
        assert_eq!(chance.percent() + Chance::SURE.less(chance).percent(), 100);
        assert_eq!(chance.percent() == 100, chance == Chance::SURE);
    }
}
