//! What holds in every position of random games.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;

/// Calls `check` on each position of a game in which `choices` pick the moves.
pub fn at_each_position(options: Options, choices: &[Index], mut check: impl FnMut(&Game, Move)) {
    let mut game = Game::new(options);
    for choice in choices {
        let moves = game.legal_moves();
        if moves.is_empty() {
            return;
        }
        check(&game, *choice.get(&moves));
        game.play(*choice.get(&moves)).unwrap();
    }
}

prop_compose! {
    pub fn options()(missing in 0..6, free: bool) -> Options {
        let expansions = Expansions { mosquito: missing != 0, ladybug: missing != 1, pillbug: missing != 2 };
        Options { expansions, opening: if free { Opening::Free } else { Opening::Tournament } }
    }
}

pub fn choices() -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 60..150)
}

pub fn all_pieces() -> impl Iterator<Item = Piece> {
    Colour::BOTH.into_iter().flat_map(|colour| {
        Bug::ALL
            .into_iter()
            .flat_map(move |bug| (1..=3).filter_map(move |n| Piece::new(colour, bug, n)))
    })
}

/// A plain flood fill, which shares nothing with the generator's shortcuts.
pub fn is_connected(mut cells: HashSet<Hex>) -> bool {
    let mut waiting: Vec<_> = cells.iter().next().copied().into_iter().collect();
    while let Some(hex) = waiting.pop() {
        if cells.remove(&hex) {
            waiting.extend(hex.neighbours());
        }
    }
    cells.is_empty()
}

proptest! {
    #![proptest_config(crate::rules::seeded(16))]

    #[test]
    fn placement_cells_are_counted_as_they_are_listed(options in options(), choices in choices()) {
        at_each_position(options, &choices, |game, _| {
            for colour in Colour::BOTH.into_iter().filter(|_| game.history().len() >= 2) {
                let mut listed = 0;
                game.board().for_each_placement_cell(colour, |_| listed += 1);
                assert_eq!(game.board().count_placement_cells(colour), listed, "{game}");
            }
        });
    }

    #[test]
    fn the_legality_check_agrees_with_the_generator(options in options(), choices in choices()) {
        at_each_position(options, &choices, |game, _| {
            let legal = game.legal_moves();
            assert!(legal.windows(2).all(|pair| pair[0] != pair[1]), "a move was generated twice in {game}");
            let hive = game.occupied().into_iter().chain([Hex::ORIGIN]);
            let cells: HashSet<_> =
                hive.flat_map(|hex| hex.neighbours().into_iter().chain([hex])).collect();
            let plays =
                all_pieces().flat_map(|piece| cells.iter().map(move |&hex| Move::Play(piece, hex)));
            let mut trial = game.clone();
            for play in plays.chain([Move::Pass]) {
                let accepted = trial.play(play).is_ok() && trial.undo().is_some();
                assert_eq!(accepted, legal.binary_search(&play).is_ok(), "{play:?} in {game}");
            }
        });
    }

    #[test]
    fn every_move_prints_and_parses_back(options in options(), choices in choices()) {
        at_each_position(options, &choices, |game, _| {
            for play in game.legal_moves() {
                assert_eq!(game.resolve(game.notate(play).to_string().parse().unwrap()), Ok(play));
            }
        });
    }

    #[test]
    fn undo_restores_the_position(options in options(), choices in choices()) {
        at_each_position(options, &choices, |game, play| {
            let mut after = game.clone();
            after.play(play).unwrap();
            after.undo();
            let state = |game: &Game| (game.to_string(), game.legal_moves(), game.occupied(), game.board().hash());
            assert_eq!(state(&after), state(game));
        });
    }

    #[test]
    fn the_hive_stays_whole_and_exactly_its_joints_are_pinned(options in options(), choices in choices()) {
        at_each_position(options, &choices, |game, _| {
            let cells: HashSet<_> = game.occupied().into_iter().collect();
            assert!(is_connected(cells.clone()));
            let pinned = game.board().pinned(game.board().tops());
            for piece in game.board().tops() {
                let hex = game.locate(piece).unwrap();
                let splits = game.stack(hex).count() == 1 && !is_connected(&cells - &HashSet::from([hex]));
                assert_eq!(pinned.has(piece), splits, "{piece} in {game}");
            }
        });
    }

    #[test]
    fn the_hive_stays_whole_at_any_drift(heading in 0..6_usize, choices in choices()) {
        let (dq, dr) = Direction::ALL[heading].step();
        let ahead = |hex: Hex| (2 * hex.q + hex.r) * (2 * dq + dr) + 3 * hex.r * dr;
        let mut game = tests::played("wQ;bQ wQ-;wA1 -wQ;bA1 bQ-");
        for choice in choices.iter().cycle().take(1_500) {
            // One of the two moves that most bring up the rear.
            let progress = |play: &Move| match *play {
                Move::Play(piece, to) => {
                    let (from, to) = (ahead(game.locate(piece)?), ahead(to));
                    Some((to > from, -from, to))
                }
                Move::Pass => Some((false, 0, 0)),
            };
            let mut moves = game.legal_moves();
            moves.retain(|play| progress(play).is_some());
            moves.sort_by_key(|play| std::cmp::Reverse(progress(play)));
            moves.truncate(2);
            moves.extend(game.legal_moves().first().filter(|_| moves.is_empty()));
            if moves.is_empty() {
                break;
            }
            game.play(*choice.get(&moves)).unwrap();
            prop_assert!(is_connected(game.occupied().into_iter().collect()));
        }
        prop_assume!(ahead(game.occupied()[0]) > 4 * 40, "it must cross the 32-cell grid");
    }

    #[test]
    fn storage_keeps_a_game(options in options(), choices in choices()) {
        let mut last = Game::new(options);
        at_each_position(options, &choices, |game, _| last = game.clone());
        let stored: Game = serde_json::from_str(&serde_json::to_string(&last).unwrap()).unwrap();
        prop_assert_eq!((stored.options(), stored.history()), (last.options(), last.history()));
    }

    #[test]
    fn no_text_makes_a_parser_panic(texts in prop::collection::vec(r"[wbWB]?[QAq¥é]?[0-9]? ?[-/\\]?\PC{0,3}", 200)) {
        for text in texts {
            if let Ok(notation) = text.parse::<Notation>() {
                prop_assert_eq!(notation.to_string().parse(), Ok(notation));
            }
            prop_assert_eq!(text.parse::<Expansions>(), Err(NotationError::GameType));
        }
    }
}
