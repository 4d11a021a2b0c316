//! Whole conversations with the engine.

/// The reply to each line of `script`, without its `ok`.
fn replies(script: &[u8]) -> Vec<String> {
    let mut output = vec![];
    super::serve(script, &mut output, Default::default()).unwrap();
    String::from_utf8(output)
        .unwrap()
        .split_terminator("ok\n")
        .skip(1)
        .map(|reply| reply.trim().to_owned())
        .collect()
}

#[test]
fn a_game_is_played_and_taken_back() {
    let replies = replies(b"info\nnewgame Base+M\r\n\nvalidmoves\nplay wM\nplay bS1 -wM\nperft 1\nundo 2\nexit\ninfo\n");
    assert!(
        replies[0].starts_with("id hivewatch ")
            && replies[0].ends_with("\nMosquito;Ladybug;Pillbug")
    );
    let expected = [
        "Base+M;NotStarted;White[1]",
        "wS1;wB1;wG1;wA1;wM",
        "Base+M;InProgress;Black[1];wM",
        "Base+M;InProgress;White[2];wM;bS1 -wM",
        "15",
        "Base+M;NotStarted;White[1]",
    ];
    assert_eq!(replies[1..], expected);
}

#[test]
fn an_error_is_one_line_and_leaves_the_game_alone() {
    let long = "x".repeat(3 << 20);
    let script = format!(
        "play wA1\nnewgame\nplay wQ\npass\nplay \u{FF}\nundo\nnewgame Base;;;wA2\ndance\n{long}\nplay wA1\n"
    );
    let starts: Vec<_> = replies(script.as_bytes())
        .iter()
        .map(|reply| reply.split([' ', ';']).next().unwrap().to_owned())
        .collect();
    assert_eq!(
        starts,
        ["err", "Base", "invalidmove", "invalidmove", "err", "err", "err", "err", "err", "Base"]
    );
}

#[test]
fn a_climb_must_name_the_piece_below() {
    let replies = replies(b"newgame Base;;;wS1;bS1 wS1-;wQ -wS1;bQ bS1-;wB1 /wS1;bA1 bQ-\nplay wB1 wQ-\nplay wB1 wS1\n");
    assert!(
        replies[1].starts_with("invalidmove")
            && replies[1].ends_with("wB1 wS1")
            && replies[2].starts_with("Base")
    );
}

#[test]
fn bestmove_names_a_legal_move_and_does_not_play_it() {
    let script = "options set NumThreads 2\noptions set TableSizeMiB 1\nnewgame\nvalidmoves\nbestmove depth 2\nbestmove time 00:00:00\nbestmove seconds 0.01\nbestmove seconds -1\nundo\n";
    let replies = replies(script.as_bytes());
    assert_eq!(replies[..2], ["NumThreads;int;2;1;1;64", "TableSizeMiB;int;1;32;1;4096"]);
    assert!(replies[4..7].iter().all(|best| replies[3].split(';').any(|legal| legal == best)));
    assert!(replies[7..].iter().all(|reply| reply.starts_with("err ")));
}

#[test]
fn a_low_level_is_an_option_and_ignores_the_depth() {
    let script = "options get Level\noptions set Level 1\nnewgame Base;;;wS1;bS1 wS1-\nvalidmoves\nbestmove depth 40\noptions set Level 11\n";
    let replies = replies(script.as_bytes());
    assert_eq!(replies[..2], ["Level;int;10;10;1;10", "Level;int;1;10;1;10"]);
    assert!(replies[3].split(';').any(|legal| legal == replies[4]));
    assert!(replies[5].starts_with("err "));
}

#[test]
fn the_free_opening_is_an_option() {
    let replies = replies(b"options get FreeOpening\noptions set FreeOpening True\nnewgame Base;;;wQ\noptions set FreeOpening 7\n");
    assert_eq!(
        replies[..3],
        [
            "FreeOpening;bool;False;False",
            "FreeOpening;bool;True;False",
            "Base;InProgress;Black[1];wQ"
        ]
    );
    assert!(replies[3].starts_with("err "));
}

#[test]
fn a_repetition_is_a_draw_that_a_viewer_may_play_on_from() {
    let shuffle = r";wQ \wS1;bQ bS1/;wQ -wS1;bQ bS1-".repeat(2);
    let script = format!(
        "newgame Base;;;wS1;bS1 wS1-;wQ -wS1;bQ bS1-{shuffle}\nvalidmoves\nbestmove depth 2\nplay wA1 -wQ\n"
    );
    let replies = replies(script.as_bytes());
    assert!(
        replies[0].starts_with("Base;Draw") && replies[3].starts_with("Base;InProgress"),
        "{replies:?}"
    );
    assert!(replies[1].split(';').any(|legal| legal == replies[2]));
}
