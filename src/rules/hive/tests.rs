//! Hive's rules, each in a position small enough to picture.

use super::*;

/// The game after these moves, separated by semicolons, with every expansion and the free opening.
pub fn played(moves: &str) -> Game {
    let mut game = Game::new(Options { expansions: Expansions::ALL, opening: Opening::Free });
    for text in moves.split(';').map(str::trim).filter(|text| !text.is_empty()) {
        try_play(&mut game, text).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
    }
    game
}

fn try_play(game: &mut Game, text: &str) -> Result<Turn, Refusal> {
    game.play(game.resolve(text.parse().unwrap())?)
}

/// White's queen and Black's, each with an ant behind it, in a line: `wA1 wQ bQ bA1`.
const LINE: &str = "wQ;bQ wQ-;wA1 -wQ;bA1 bQ-";

/// The pillbugs face each other, in a line: `wQ wP bP bQ`.
const PILLBUGS: &str = "wP;bP wP-;wQ -wP;bQ bP-";

/// A ring of six with a hole in it, open to nothing that slides, and White to move:
///
/// ```text
///      wG1 wB2
///    wQ   .   bS1
///      wB1 bQ  bG1
/// ```
const RING: &str =
    r"wB1;bQ wB1-;wQ \wB1;bS1 bQ/;wG1 wQ/;bG1 bQ-;wB2 wG1/;bA1 bG1-;wB2 \bS1;bA1 bG1\";

fn piece(name: &str) -> Piece {
    name.parse().unwrap()
}

#[track_caller]
fn assert_refused(moves: &str, play: &str, expected: Refusal) {
    let mut game = played(moves);
    let before = game.to_string();
    assert_eq!(try_play(&mut game, play), Err(expected));
    assert_eq!(game.to_string(), before, "a refusal changes nothing");
}

/// Checks that after `moves`, `name` can go to exactly these cells.
#[track_caller]
fn assert_reaches(moves: &str, name: &str, cells: &str) {
    let game = played(moves);
    let play =
        |target: &str| Move::Play(piece(name), game.find_cell(target.parse().unwrap()).unwrap());
    let mut expected: Vec<_> = cells.split_whitespace().map(play).collect();
    expected.sort_unstable();
    let mut found = game.legal_moves();
    found.retain(|play| matches!(play, Move::Play(moved, _) if *moved == piece(name)));
    assert_eq!(
        found,
        expected,
        "{:?}",
        found.iter().map(|&play| game.notate(play).to_string()).collect::<Vec<_>>()
    );
}

/// [`LINE`] with `name` in place of White's ant.
fn line_with(name: &str) -> String {
    LINE.replace("wA1", name)
}

mod placing {
    use super::*;

    #[test]
    fn the_second_piece_touches_the_first_and_later_ones_only_their_own_colour() {
        assert_reaches("wQ", "bQ", r"wQ- wQ/ wQ\ -wQ /wQ \wQ");
        assert_reaches("wQ;bQ wQ-", "wA1", r"-wQ /wQ \wQ");
        assert_refused("wQ;bQ wQ-", "wA1 wQ/", Refusal::TouchesEnemy);
    }

    #[test]
    fn a_stack_has_the_colour_of_its_top() {
        let covered =
            r"wQ;bB1 wQ-;wA1 -wQ;bQ bB1-;wA2 -wA1;bQ bB1/;wA3 -wA2;bQ wQ/;wG1 -wA3;bB1 wQ";
        assert_refused(covered, "wG2 /wQ", Refusal::TouchesEnemy);
    }

    #[test]
    fn a_new_piece_goes_on_the_ground_and_against_the_hive() {
        assert_refused(LINE, "wB1 wQ", Refusal::PlacedOnTop);
        for q in [5, 32 - 2, i32::MAX] {
            assert_eq!(
                played(LINE).play(Move::Play(piece("wB1"), Hex { q, r: 0 })),
                Err(Refusal::Detached)
            );
        }
    }

    #[test]
    fn copies_come_in_number_order() {
        assert_refused("", "wG2", Refusal::OutOfOrder { piece: piece("wG2"), next: piece("wG1") });
    }

    #[test]
    fn only_ones_own_pieces_and_only_those_in_the_game() {
        assert_refused("", "bA1", Refusal::NotYours { piece: piece("bA1") });
        assert_eq!(
            try_play(&mut Game::new(Options::default()), "wL"),
            Err(Refusal::NotInGame { bug: Bug::Ladybug })
        );
    }

    #[test]
    fn a_move_must_name_a_cell() {
        assert_refused("wQ", "bQ", Refusal::NoDestination);
        assert_refused("wQ", "bQ wA1-", Refusal::UnknownReference { piece: piece("wA1") });
    }

    #[test]
    fn the_tournament_opening_keeps_the_queen_out_of_each_first_turn() {
        let mut game = Game::new(Options { opening: Opening::Tournament, ..Options::default() });
        assert_eq!(try_play(&mut game, "wQ"), Err(Refusal::QueenTooEarly));
        try_play(&mut game, "wA1").unwrap();
        assert_eq!(try_play(&mut game, "bQ wA1-"), Err(Refusal::QueenTooEarly));
        try_play(&mut game, "bA1 wA1-").unwrap();
        try_play(&mut game, "wQ -wA1").unwrap();
    }

    #[test]
    fn nothing_moves_before_the_queen_and_she_is_due_on_the_fourth_turn() {
        let no_queens = "wA1;bA1 wA1-;wA2 -wA1;bA2 bA1-";
        assert_refused(no_queens, "wA2 bA2-", Refusal::QueenNotPlaced);
        assert_refused(&format!("{no_queens};wA3 -wA2;bA3 bA2-"), "wG1 -wA3", Refusal::QueenDue);
    }
}

mod moving {
    use super::*;

    #[test]
    fn the_queen_slides_one_cell_in_touch_with_the_hive() {
        assert_reaches("wQ;bQ wQ-", "wQ", r"\bQ /bQ");
        assert_refused("wQ;bQ wQ-", "wQ bQ-", Refusal::OutOfReach { piece: piece("wQ") });
        assert_refused("wQ;bQ wQ-", "wQ -wQ", Refusal::Detached);
        assert_refused("wQ;bQ wQ-", "wQ bQ", Refusal::CannotClimb { piece: piece("wQ") });
        assert_refused("wQ;bQ wQ-", "wQ wQ", Refusal::AlreadyThere { piece: piece("wQ") });
    }

    #[test]
    fn a_slide_may_not_jump_a_gap() {
        // The ring without White's second beetle: the queen's step would be onto the gap that it leaves.
        let horseshoe = r"wB1;bQ wB1-;wG1 \wB1;bS1 bQ/;wQ wG1/;bG1 bQ-";
        assert_refused(horseshoe, "wQ wQ-", Refusal::LosesTouch { piece: piece("wQ") });
    }

    #[test]
    fn a_spider_slides_exactly_three() {
        assert_reaches(&line_with("wS1"), "wS1", r"bQ/ bQ\");
    }

    #[test]
    fn an_ant_slides_anywhere_but_through_a_gate() {
        assert_reaches(LINE, "wA1", r"\wQ wQ/ bQ/ bA1/ bA1- bA1\ bQ\ wQ\ /wQ");
        assert_refused(
            &format!("{RING};wA1 -wQ;bA1 bG1-"),
            "wA1 wQ-",
            Refusal::Gate { piece: piece("wA1") },
        );
    }

    #[test]
    fn a_grasshopper_jumps_a_line_of_pieces_even_into_a_hole() {
        assert_reaches(&line_with("wG1"), "wG1", "bA1-");
        played(&format!("{RING};wG2 -wQ;bA1 bG1-;wG2 wQ-"));
    }

    #[test]
    fn a_beetle_steps_and_climbs_and_what_it_covers_cannot_move() {
        assert_reaches(&line_with("wB1"), "wB1", r"\wQ /wQ wQ");
        let on_top = format!("{};wB1 wQ;bA1 bQ/", line_with("wB1"));
        assert_reaches(&on_top, "wB1", r"bQ wQ/ wQ\ -wQ /wQ \wQ");
        assert_refused(
            &on_top,
            "wQ /bQ",
            Refusal::Covered { piece: piece("wQ"), by: piece("wB1") },
        );
    }

    #[test]
    fn two_taller_stacks_are_a_gate_to_a_beetle() {
        // Black's beetles climb onto the two cells that flank the step from White's beetle to its queen.
        let towers = r"wA1;bQ wA1-;wQ \wA1;bB1 bQ/;wA2 /wA1;bB2 bQ\;wG1 -wQ;bB1 bQ;wB1 /wQ;bB1 wA1;
            wG2 \wG1;bB2 wA1\;wG3 \wG2;bB2 wA2;wS1 \wG3;bB2 wB1;wS2 \wS1;bB2 wG1";
        assert_refused(towers, "wB1 wQ", Refusal::Gate { piece: piece("wB1") });
    }

    #[test]
    fn a_ladybug_goes_two_on_top_and_one_down() {
        assert_reaches(&line_with("wL"), "wL", r"\bQ bQ/ /bQ bQ\");
    }

    #[test]
    fn a_mosquito_moves_as_what_it_touches() {
        assert_reaches(&line_with("wM"), "wM", r"\wQ /wQ");
        assert_reaches("wG1;bQ wG1-;wQ \\wG1;bA1 bQ-;wM /wG1;bA1 bQ/", "wM", r"wG1/");
    }

    #[test]
    fn a_mosquito_on_the_hive_is_a_beetle() {
        let climbed = r"wB1;bQ wB1-;wQ \wB1;bA1 bQ-;wM /wB1;bA1 bQ/;wM wB1;bA1 bQ-";
        assert_reaches(climbed, "wM", r"wQ bQ wB1/ wB1\ /wB1 -wB1");
    }

    #[test]
    fn a_mosquito_gets_nothing_from_a_mosquito() {
        let alone = r"wM;bM wM-;wQ \wM;bQ bM-;wQ wM/;bA1 bQ-;wQ bM/;bA2 bA1-";
        assert_refused(alone, "wM /bM", Refusal::NothingToCopy { piece: piece("wM") });
    }

    #[test]
    fn the_hive_may_not_split_but_a_ring_may_open() {
        assert_refused(LINE, r"wQ \bQ", Refusal::SplitsHive { piece: piece("wQ") });
        assert_eq!(played(RING).why_stuck(piece("wQ")), None);
    }

    #[test]
    fn a_player_passes_when_they_must_and_only_then() {
        assert_refused(LINE, "pass", Refusal::CannotPass);
        let shut_out = played(r"wQ;bQ wQ-;wQ \bQ;bA1 bQ\;wQ -bQ;bA1 -wQ");
        assert_eq!(shut_out.legal_moves(), [Move::Pass]);
        assert_eq!(shut_out.why_stuck(piece("wA1")), Some(Refusal::NowhereToPlace));
    }
}

mod throwing {
    use super::*;

    /// Black's queen has come round next to White's pillbug, and has had a turn to settle.
    fn in_reach() -> String {
        format!(r"{PILLBUGS};wA1 -wQ;bQ bP/;wA2 -wA1;bQ wP/;wA3 -wA2;bA1 bP-")
    }

    #[test]
    fn a_pillbug_throws_either_colour_even_while_pinned() {
        assert_reaches(PILLBUGS, "wQ", r"\wP wP/ wP\ /wP");
        assert_reaches(&in_reach(), "bQ", r"\wP wP\ /wP");
        assert_eq!(try_play(&mut played(PILLBUGS), "wQ wP/").unwrap().thrower, Some(piece("wP")));
    }

    #[test]
    fn a_throw_lands_beside_the_thrower_and_keeps_the_hive_whole() {
        assert_refused(&in_reach(), "bQ bA1-", Refusal::ThrowOutOfReach { thrower: piece("wP") });
        assert_refused(PILLBUGS, "bP wP/", Refusal::SplitsHive { piece: piece("bP") });
    }

    #[test]
    fn the_piece_that_just_moved_cannot_be_thrown() {
        assert_refused(
            &format!("{PILLBUGS};wQ wP/"),
            r"wQ bP\",
            Refusal::JustMoved { piece: piece("wQ") },
        );
    }

    #[test]
    fn a_thrown_piece_rests_for_one_turn() {
        let thrown = format!("{};bQ /wP", in_reach());
        assert_refused(&thrown, r"bQ wP\", Refusal::Stunned { piece: piece("bQ") });
        played(&format!(r"{thrown};bA2 bA1-;wG1 -wA3;bQ wP\"));
    }

    #[test]
    fn a_piece_in_a_stack_cannot_be_thrown() {
        let stacked = format!("{PILLBUGS};wA1 -wQ;bB1 bP/;wA2 -wA1;bB1 bP;wA3 -wA2;bA1 bQ-");
        assert_refused(&stacked, "bB1 wP/", Refusal::ThrowFromStack { piece: piece("bB1") });
    }

    #[test]
    fn a_mosquito_beside_a_pillbug_throws() {
        let turn = try_play(&mut played("wM;bP wM-;wQ -wM;bQ bP-"), "wQ wM/").unwrap();
        assert_eq!(turn.thrower, Some(piece("wM")));
    }
}

mod ending {
    use super::*;

    /// Black's queen has five neighbours, and the gap is to her north-west.
    const NEARLY: &str = r"wQ;bQ wQ-;wA1 -wQ;bG1 bQ-;wA2 -wA1;bG2 bQ/;wA2 /bQ;bG3 bG1-;wA3 -wA1;bA1 bG3-;wA3 bQ\;bA2 bA1-";

    #[test]
    fn surrounding_a_queen_wins_and_ends_the_game() {
        let won = format!(r"{NEARLY};wA1 \bQ");
        assert_eq!(played(&won).outcome(), Some(Outcome::Won(Colour::White)));
        assert_eq!(played(&won).legal_moves(), []);
        assert_refused(&won, "bA3 bA2-", Refusal::GameOver);
    }

    #[test]
    fn surrounding_ones_own_queen_loses() {
        assert_eq!(
            played(&format!(r"{NEARLY};wG1 -wA1;bA2 \bQ")).outcome(),
            Some(Outcome::Won(Colour::White))
        );
    }

    #[test]
    fn surrounding_both_queens_at_once_is_a_draw() {
        let both = format!(r"{NEARLY};wG1 /wQ;bA3 bA2-;wG2 \wQ;bB1 bG2-;wB1 wG2/;bB2 bB1-;wB1 wQ/");
        assert_eq!(played(&both).outcome(), Some(Outcome::BothSurrounded));
    }

    #[test]
    fn the_third_time_a_position_stands_is_a_draw() {
        let there_and_back = r";wA1 \wQ;bA1 bQ/;wA1 -wQ;bA1 bQ-";
        assert_eq!(played(&format!("{LINE}{there_and_back}")).outcome(), None);
        assert_eq!(
            played(&format!("{LINE}{there_and_back}{there_and_back}")).outcome(),
            Some(Outcome::Repetition)
        );
    }

    #[test]
    fn a_repetition_survives_storage_and_is_taken_back_with_its_move() {
        let there_and_back = r";wA1 \wQ;bA1 bQ/;wA1 -wQ;bA1 bQ-";
        let drawn = played(&format!("{LINE}{}", there_and_back.repeat(2)));
        let mut game: Game = serde_json::from_str(&serde_json::to_string(&drawn).unwrap()).unwrap();
        assert_eq!(game.outcome(), Some(Outcome::Repetition));
        game.play_recorded(game.resolve("wG1 -wA1".parse().unwrap()).unwrap()).unwrap();
        assert_eq!(game.outcome(), None);
        game.undo();
        assert_eq!(game.outcome(), Some(Outcome::Repetition));
        game.undo();
        assert_eq!(game.outcome(), None);
    }

    #[test]
    fn like_pieces_are_interchangeable_in_a_repetition() {
        let start = format!(r"{LINE};wA2 \wQ;bA2 bA1-");
        let swap = |a, b| format!(r";{a} /wQ;bA2 bA1/;{b} -wQ;bA2 bA1\;{a} \wQ;bA2 bA1-");
        assert_eq!(
            played(&format!("{start}{}{}", swap("wA1", "wA2"), swap("wA2", "wA1"))).outcome(),
            Some(Outcome::Repetition)
        );
    }

    #[test]
    fn a_position_differs_when_a_resting_piece_changes_the_moves() {
        // The same stacks stand three times, but the first time Black's queen has only just arrived, so
        // White may not throw her.
        let arrived = format!(r"{PILLBUGS};wA1 -wQ;bA1 bP\;wA1 /wQ;bQ bP/;wA1 -wQ;bQ wP/");
        let there_and_back = r";wA1 /wQ;bA1 bP-;wA1 -wQ;bA1 bP\";
        assert_eq!(played(&format!("{arrived}{}", there_and_back.repeat(2))).outcome(), None);
    }

    #[test]
    fn drifting_right_round_the_grid_is_no_repetition() {
        let mut game = played("wQ;bQ wQ-");
        for _ in 0..1_000 {
            // The two queens leapfrog towards the east.
            let east = |play: &Move| match play {
                Move::Play(piece, to) if piece.bug() == Bug::Queen => 2 * to.q + to.r,
                _ => i32::MIN,
            };
            let play = game.legal_moves().into_iter().max_by_key(east).unwrap();
            game.play(play).unwrap();
        }
        assert!(game.occupied()[0].q.abs() + game.occupied()[0].r.abs() > 200);
    }
}

#[test]
fn a_game_is_stored_as_its_options_and_moves_and_checked_when_read() {
    let stored = r#"{"options":{"expansions":"Base+MLP","opening":"free"},"moves":["wQ","bQ wQ-","wA1 -wQ","bA1 bQ-"]}"#;
    assert_eq!(serde_json::to_string(&played(LINE)).unwrap(), stored);
    let illegal = serde_json::from_str::<Game>(&stored.replace("wA1 -wQ", "wA1 wQ/"));
    assert_eq!(illegal.unwrap_err().to_string(), Refusal::TouchesEnemy.to_string());
}

#[test]
fn counts_match_the_published_ones() {
    let game = |expansions| Game::new(Options { expansions, opening: Opening::Tournament });
    assert_eq!(
        [1, 2, 3, 4, 5].map(|depth| game(Expansions::default()).perft(depth)),
        [4, 96, 1_440, 21_600, 516_240]
    );
    assert_eq!(game(Expansions::ALL).perft(4), 151_686);
}
