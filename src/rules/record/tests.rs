//! Each format, in the forms that really come.

use proptest::prelude::*;

use super::*;
use crate::rules::nightwatch::tests::arranged;

const GAME: &str = "Base+P;InProgress;Black[3];wP;bP wP-;wQ -wP;bQ bP-;wQ wP/\n";

/// What each game is read as: its record in our own spelling, or its error.
fn outcomes(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read(&decode(bytes.as_ref()))
        .map(|game| game.map_or_else(|error| error.to_string(), |game| game.record()))
        .collect()
}

#[track_caller]
fn assert_same_game(written: impl AsRef<[u8]>, game_string: &str) {
    let expected = outcomes(game_string);
    assert!(expected[0].starts_with("Base"), "{expected:?}");
    assert_eq!(outcomes(written), expected);
}

fn sgf(variant: &str, actions: &str) -> String {
    let nodes = actions.split(';').enumerate().map(|(index, action)| {
        let (player, action) = action.trim().split_once(' ').unwrap();
        format!("; {player}[{index} {action}]TM[{index}]\n")
    });
    format!(
        "(;\nGM[27]VV[1]\nSU[{variant}]\nP0[id \"a\"]\nP1[id \"b\"]\n{})\n",
        nodes.collect::<String>()
    )
}

#[test]
fn any_way_of_saving_a_file_gives_the_same_game() {
    let utf16 = |unit: fn(u16) -> [u8; 2], text: &str| {
        text.encode_utf16().flat_map(unit).collect::<Vec<_>>()
    };
    let marked = format!("\u{FEFF}{}", GAME.replace('\n', "\r\n"));
    for text in [
        marked.clone(),
        format!("\n\n  {} ;;\r\r", GAME.trim()),
        GAME.to_uppercase(),
        GAME.to_lowercase(),
        GAME.replace(';', " ; "),
        GAME.replace(';', "\t"),
        GAME.replace(';', "\",\""),
        GAME.replace("wP", "ｗＰ"),
        format!("```text\n{GAME}```"),
    ] {
        assert_same_game(&text, GAME);
        assert_same_game(utf16(u16::to_le_bytes, &format!("\u{FEFF}{text}")), GAME);
        assert_same_game(utf16(u16::to_be_bytes, &format!("\u{FEFF}{text}")), GAME);
    }
}

#[test]
fn line_endings_odd_spaces_and_bad_bytes_are_tidied() {
    let bytes = ["a\r\nb\r\r\nc\u{A0}\u{200B}Ｑ￥\0".as_bytes(), b"\xFF\xE3\x81d\x1A"].concat();
    assert_eq!(decode(&bytes), "a\nb\n\nc Q\\\u{FFFD}\u{FFFD}d");
    assert_eq!(decode_as_typed(&bytes), "a\nb\n\nc Ｑ￥\u{FFFD}\u{FFFD}d");
}

#[test]
fn board_game_arena_numbers_pieces_in_any_order_and_gets_the_turn_wrong() {
    assert_same_game(
        "Base;InProgress;White[9];wQ;bG3 wQ-;wA2 -wQ;bG1 bG3-;wA1 -wA2",
        "Base;wQ;bG1 wQ-;wA1 -wQ;bG2 bG1-;wA2 -wA1",
    );
}

#[test]
fn a_bad_game_names_its_move_and_does_not_stop_the_rest() {
    let text = format!("Base;;;wQ;bQ wQ-;wA1 -wQ;bA1 bQ-;wQ \\bQ\nBase;;;wQ;bX wQ-\nChess\n{GAME}");
    let read = outcomes(text);
    assert_eq!(read[0], r"move 5 (wQ \bQ): lifting wQ would split the hive");
    assert!(read[1].starts_with("move 2 (bX wQ-): a piece is"));
    assert!(read[2].starts_with("line 3 (Chess): the game type"));
    assert_eq!(read[3..], outcomes(GAME));
}

#[test]
fn text_with_no_game_and_a_game_with_too_many_turns_are_refused() {
    for text in ["", "\n \n", "hello"] {
        assert_eq!(outcomes(text), [Reason::UnknownFormat.to_string()]);
    }
    assert_eq!(
        outcomes(format!("Base{}", ";pass".repeat(MOST_TURNS + 1))),
        ["the game has more than 5000 turns"]
    );
}

#[test]
fn a_history_is_read_past_a_repetition() {
    let shuffle = r";wA1 \wQ;bA1 bQ/;wA1 -wQ;bA1 bQ-".repeat(3);
    let start = "Base;wQ;bQ wQ-;wA1 -wQ;bA1 bQ-";
    assert!(outcomes(format!("{start}{shuffle}"))[0].starts_with("Base;Draw"));
    assert!(outcomes(format!("{start}{shuffle};wG1 -wA1"))[0].starts_with("Base;InProgress"));
}

#[test]
fn pgn_has_tags_numbered_turns_and_any_result() {
    let moves = "1. wP\n2. bP wP-\n3. wQ -wP\n4. bQ bP-\n5. wQ wP/\n";
    let tagged = [
        b"[GameType \"Base+P\"]\n[White \"Jos\xE9\"]\n[Result \"??\"]\n\n",
        moves.as_bytes(),
        b"\n1-0\n",
    ]
    .concat();
    assert_same_game(&tagged, GAME);
    assert_same_game(moves, GAME);
    assert_same_game([&tagged[..], &tagged].concat(), &GAME.repeat(2));
}

#[test]
fn no_annotation_is_taken_for_a_move_or_a_tag() {
    for annotation in [
        "{Sharper is\n3. wA1 -wP\nwA1 -wP\n[Event \"x\"]\n1. or this}",
        "{a smile :} and\n3. wA1 -wP\n# the end}",
        "{one { too many\nBase;;;wQ\n}",
        "(3. wA1 -wP {or :) (3. wG1 -wP)}\n(3. wB1 -wP) 4. bQ bP-)",
        "$2 ; 3. wA1 -wP {",
        "\n% 3. wA1 -wP",
        "\nWhite is sad :(",
        "\nBetter was 3. wA1 -wP\nPlayed 12.10.2024",
        "{sharp} += {very} !",
    ] {
        let moves = format!("1. wP\n2. bP wP-!? {annotation}\n3. wQ -wP\n4. bQ bP-\n5. wQ wP/");
        assert_same_game(format!("[White \"a {{ b\"]\n{moves}"), GAME);
        assert_same_game(format!("{{Before it all\nBase;;;wQ}}\n{moves}"), GAME);
    }
    for (text, place) in [
        ("1. wP\n{2. bP wP-\n3. wQ -wP", "line 2 ({2."),
        ("1. wP\n{a}\n2. bP wP-\nb}", "line 4"),
        ("1. wP {a} good\n2. bP wP- {b}\n", "line 1"),
    ] {
        let read = outcomes(text);
        assert!(read[0].starts_with(place) && read[0].contains("not closed"), "{read:?}");
    }
}

#[test]
fn moves_may_be_bare_on_one_line_wrapped_or_in_a_link() {
    for text in [
        "wP .\nbP wP-\nwQ -wP\nbQ bP-\nwQ wP/",
        "wP; bP wP-; wQ -wP\nbQ bP-,wQ wP/",
        "1. wP; 2. bP wP-!; 3. wQ -wP\n4. bQ bP-; 5. wQ wP/",
        "wP! {a; b}; bP wP- {c}; wQ -wP; bQ bP-; wQ wP/",
        "1. wP . 2. bP wP- {x} 3.wQ -wP 4... bQ bP- 5. wQ wP/ 1-0",
        "1. wP 2. bP\nwP- 3.\nwQ -wP 4. bQ bP- 5. wQ\nwP/ *",
        "https://hivegame.com/analysis?uhp=Base+P;InProgress;Black[3];wP;bP%20wP-;wQ%20-wP;bQ%20bP-;wQ%20wP/",
        "<hivegame.com/analysis?move=2&uhp=Base%2BP%3BwP%3BbP+wP-%3BwQ+-wP%3BbQ+bP-%3BwQ+wP%2F#top>",
        "https://hivegame.com/analysis?uhp=wP;bP wP-;wQ -wP;bQ bP-;wQ wP/",
    ] {
        assert_same_game(text, GAME);
    }
    for text in [
        "wP\nbP wP-\nwX -wP",
        "wP\nbP wP-\nwQ -wX",
        "wP;bP wP-;what",
        "1. wP\n2. bP wP-\nThen 3. wQ -wP",
    ] {
        assert!(outcomes(text)[0].starts_with("move 3"), "{text}");
    }
    for text in ["wP; bX wP-", "wP, oops, wQ -wP"] {
        assert!(outcomes(text)[0].starts_with("move 2"), "{text}");
    }
}

#[test]
fn a_move_with_no_space_is_read_or_refused_and_never_dropped() {
    for text in [
        "wP\nbPwP-\nwQ-wP\nbQbP-\nwQwP/",
        "wP;bPwP-;wQ-wP;bQ bP-;wQwP/",
        "1. wP 2. bPwP- {x} 3.wQ-wP! 4. bQ bP- 5. wQwP/",
    ] {
        assert_same_game(text, GAME);
    }
    for last in ["wQ-wX", "wG1- wP"] {
        assert!(outcomes(format!("wP\nbP wP-\n{last}"))[0].starts_with("move 3"), "{last}");
    }
}

#[test]
fn a_list_that_opens_with_a_first_move_is_another_game() {
    let second = "Base;wG1;bA1 wG1-";
    assert_same_game("wP;bP wP-;wQ -wP\nbQ bP-;wQ wP/\nwG1, bA1 wG1-", &format!("{GAME}{second}"));
    let climb = r"wQ;bQ wQ-;wB1 \wQ;bA1 bQ-;wB1";
    assert_same_game(format!("{climb}\nwQ;bG1 bA1-"), &format!("Base;{climb} wQ;bG1 bA1-"));
}

#[test]
fn sgf_that_black_begins_or_that_was_edited_is_refused_for_that() {
    assert!(
        outcomes(sgf("hive", "P0 Start P1; P1 movedone B bQ N 13 ."))[0]
            .contains("Black moves first")
    );
    let start = "P0 movedone W wQ N 13 .; P1 movedone B bQ O 13 .";
    for edit in [
        "P0 dropb wA1 M 13 .",
        "P0 dropb wA1 M 13 .; P0 Start P1; P1 movedone B bA1 P 13 .",
        "P0 pickb N 13 wQ; P0 drop W 0",
    ] {
        assert_eq!(
            outcomes(sgf("hive", &format!("{start}; P0 Edit; {edit}"))),
            [Reason::EditMode.to_string()]
        );
    }
    for harmless in
        ["P0 Edit; P0 Start P0", "P0 resign; P0 done; P0 Edit; P0 dropb wA1 M 13 .; P0 Start P0"]
    {
        assert_same_game(sgf("hive", &format!("{start}; {harmless}")), "Base;wQ;bQ wQ-");
    }
}

#[test]
fn pgn_is_written_with_the_players_date_and_result_of_its_source() {
    let as_pgn = |text: &str| {
        let (game, details) = read_with_details(text).next().unwrap().unwrap();
        write_pgn(&game, &details).unwrap()
    };
    let resigned =
        sgf("hive", "P0 movedone W wG1 N 13 .; P1 movedone B bG1 O 13 .; P0 resign; P0 done");
    let written = as_pgn(&resigned.replace("SU[", "DT[Sun Oct 7 20:07:12 PDT 2018]SU["));
    let expected = "[GameType \"Base\"]\n[Date \"2018.10.07\"]\n[White \"a\"]\n[Black \"b\"]\n[Result \"0-1\"]\n\n\
                    1. wG1\n2. bG1 wG1-\n\nBlackWins\n";
    assert_eq!((written.as_str(), as_pgn(expected).as_str()), (expected, expected));
    assert!(as_pgn("1. wG1\nWhite offered a draw\nDraw was refused").contains("\"*\"]"));
    assert!(as_pgn("1. wG1\n1-0 Black resigned").contains("\"1-0\"]"));
    assert!(as_pgn("Base;Draw;Black[1];wG1").contains("\"1/2-1/2\"]"));
    assert!(
        as_pgn("[White \"[Result \\\" x\"]\n1. wG1")
            .ends_with("[White \"Result  x\"]\n[Black \"?\"]\n[Result \"*\"]\n\n1. wG1\n")
    );
}

#[test]
fn sgf_has_three_ways_to_write_a_turn_and_lets_a_drop_be_redone() {
    let actions = r"P0 Start P0; P0 pick W 8 wP1; P0 dropb wP1 N 13 .; P0 done;
        P1 Move B bP1 O 13 wP-; P1 Done ; P0 movedone W wQ M 13 -wP;
        P1 pick B 0 bQ; P1 dropb bQ P 14 bP/; P1 pickb P 14 bQ; P1 dropb bQ P 13 bP-; P1 done;
        P1 offerdraw; P1 done; P0 declinedraw; P0 done;
        P0 pickb M 13 wQ; P0 pdropb wQ O 14 wP/; P0 done; P1 move B bA1 Q 13 bQ-; P1 resign; P1 done";
    let game = sgf("Hive-P 2 0 101", actions);
    assert_same_game(&game, GAME);
    assert_same_game(game.repeat(2), GAME);
    assert_same_game(game.to_lowercase().replace('\n', ""), GAME);
}

#[test]
fn old_sgf_leaves_out_colours() {
    let actions = r"P0 pick w 3 B1; P0 dropb b1 N 13 .; P0 done; P1 pick b 3 B1; P1 dropb b1 N 14 \\wB1; P1 done; P0 move W Q N 12 wB1\\; P0 done";
    assert_same_game(sgf("hive", actions), r"Base;wB1;bB1 \wB1;wQ wB1\");
}

#[test]
fn a_forced_pass_may_be_written_as_pass_as_a_bare_done_or_not_at_all() {
    let shut_out = "P0 movedone W wQ N 13 .; P1 movedone B bQ O 13 .; P0 movedone W wQ O 14 .;
        P1 movedone B bA1 O 12 .; P0 movedone W wQ N 13 .; P1 movedone B bA1 M 13 .";
    let expected = r"Base;wQ;bQ wQ-;wQ \bQ;bA1 bQ\;wQ -bQ;bA1 -wQ;pass;bA2 bQ-";
    for pass in ["P0 pass; P0 done;", "P0 passdone;", "P0 done;", ""] {
        assert_same_game(
            sgf("hive", &format!("{shut_out}; {pass} P1 movedone B bA2 P 13 .")),
            expected,
        );
    }
}

#[test]
fn sgf_survives_awkward_names_and_reads_only_its_main_line() {
    let game = sgf("hive", "P0 movedone W wQ N 13 .");
    // In Shift JIS, the second byte of 表 is a backslash.
    let (head, tail) = game.split_once("P0[id").unwrap();
    assert_same_game(
        [head.as_bytes(), b"RE[won by \x95\x5C]\nC[a \\] b :) ]\nP0[id", tail.as_bytes()].concat(),
        "Base;wQ",
    );
    let branches = "(;P1[1 movedone B bQ O 13 .])(;P1[1 movedone B bA1 O 13 .]))";
    assert_same_game(game.replace(")\n", branches), "Base;wQ;bQ wQ-");
}

#[test]
fn a_cell_off_the_edge_of_the_sgf_grid_is_found_by_its_hint() {
    assert_same_game(
        sgf("hive", "P0 movedone W wQ Z 13 .; P1 movedone B bQ A 13 wQ-"),
        "Base;wQ;bQ wQ-",
    );
    let astray = outcomes(sgf("hive", "P0 movedone W wQ N 13 .; P1 movedone B bQ R 13 wQ-"));
    assert!(astray[0].ends_with("does not touch the hive"), "{astray:?}");
}

#[test]
fn other_games_are_refused_by_name() {
    assert!(
        outcomes(sgf("hive-ultimate", "P0 Start P0"))[0]
            .starts_with("Hive-Ultimate is a different game")
    );
    assert!(outcomes("(;GM[1]SZ[19];B[pd])")[0].starts_with("GM[1] is a different game"));
}

#[test]
fn a_night_watch_record_reads_back_with_comments_and_leavers() {
    let record = format!("{}2 a1\nleave 3\n1 d4\n", arranged(3, ""));
    let untidy =
        record.to_uppercase().replace('\n', " ; # note\r\n\r\n").replacen("-RED ", "-RED\n  ", 1);
    assert_eq!(outcomes(format!("# My game\n{untidy}")), [record.as_str()]);
    let read = outcomes(format!(
        "{record}1 b2\n{record}leave 4\n{}{record}",
        record.replacen("cat-", "dog-", 1)
    ));
    assert_eq!(read[0], "move 3 (1 b2): b2 already has a card");
    assert_eq!(read[1], "line 20 (leave 4): the game has no such seat");
    assert!(read[2].starts_with("line 23 (dog-sword-blue): a card is"), "{}", read[2]);
    assert_eq!(read[3], record);
}

fn samples() -> Vec<String> {
    let pgn = "[GameType \"Base\"]\n1. wQ\n2. bQ wQ-\n".to_owned();
    vec![
        GAME.into(),
        pgn,
        sgf("hive", r"P0 movedone W wQ N 13 .; P1 dropb q N 12 wQ\\; P1 done"),
        format!("{}2 a1 race\n", arranged(2, "")),
    ]
}

proptest! {
    #![proptest_config(crate::rules::seeded(2_000))]

    #[test]
    fn arbitrary_bytes_give_an_answer(bytes: Vec<u8>) {
        prop_assert!(!outcomes(bytes).is_empty());
    }

    #[test]
    fn a_damaged_record_gives_an_answer(
        sample in prop::sample::select(samples()),
        edits: Vec<(prop::sample::Index, u8)>,
        kept in 1..8_usize,
    ) {
        let mut bytes = sample.into_bytes();
        for (at, byte) in edits.into_iter().take(kept) {
            let at = at.index(bytes.len());
            match byte % 4 {
                0 => bytes.truncate(at + 1),
                1 => bytes.insert(at, byte),
                _ => bytes[at] = byte,
            }
        }
        prop_assert!(!outcomes(bytes).is_empty());
    }
}
