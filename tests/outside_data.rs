//! The rules against other programs' test data, which is not part of this project.
//!
//! `HIVEWATCH_DATA=FOLDER cargo test --test outside_data -- --ignored` runs them; `docs/rules.md`
//! says what the folder holds. `PERFT_DEPTH` raises the deepest count that is checked from 5.

use hivewatch::roster::{self, Order};
use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use hivewatch::rules::hive::{Game, Move};
use hivewatch::rules::{View, record};
use serde_json::{Value, json};

fn path(name: &str) -> PathBuf {
    PathBuf::from(
        std::env::var_os("HIVEWATCH_DATA").expect("HIVEWATCH_DATA must name the data's folder"),
    )
    .join(name)
}

/// The first `N` columns of a table, below its header.
fn rows<const N: usize>(name: &str) -> Vec<[String; N]> {
    let text = std::fs::read_to_string(path(name)).unwrap();
    let row = |line: &str| {
        line.split('\t').take(N).map(String::from).collect::<Vec<_>>().try_into().unwrap()
    };
    let rows: Vec<_> = text.lines().skip(1).map(row).collect();
    assert!(!rows.is_empty());
    rows
}

/// The engine's reply to `command`, after a `newgame` that it must accept.
fn uhp(game: &str, command: &str) -> String {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_hivewatch"))
        .arg("uhp")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    write!(engine.stdin.take().unwrap(), "newgame {game}\n{command}\n").unwrap();
    let output = String::from_utf8(engine.wait_with_output().unwrap().stdout).unwrap();
    let replies: Vec<_> = output.split_terminator("\nok\n").collect();
    assert!(replies[1].starts_with("Base"), "{game}: {}", replies[1]);
    replies[replies.len() - 1].to_owned()
}

fn replay(name: &str) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_hivewatch"))
        .args(["replay", "--json"])
        .arg(path(name))
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{name} is not one game: {output:?}"))
}

/// One move has many spellings, so lists are compared by piece and cell.
fn meanings(game: &str, moves: &str) -> BTreeSet<Move> {
    let game = record::read(game).next().unwrap().unwrap();
    let View::Hive(game): View<'_> = game.view() else { panic!("not Hive") };
    moves.split(';').map(|text| Game::resolve(game, text.parse().unwrap()).unwrap()).collect()
}

#[test]
#[ignore = "needs HIVEWATCH_DATA"]
fn perft_counts() {
    let deepest: u8 = std::env::var("PERFT_DEPTH").map_or(5, |depth| depth.parse().unwrap());
    for [position, depth, nodes] in rows("hive/perft.tsv") {
        if depth.parse::<u8>().unwrap() <= deepest {
            assert_eq!(
                uhp(&position, &format!("perft {depth}")),
                nodes,
                "{position} at depth {depth}"
            );
        }
    }
}

#[test]
#[ignore = "needs HIVEWATCH_DATA"]
fn legal_moves() {
    for [game, moves] in rows("hive/legal-moves.tsv") {
        let ours = uhp(&game, "validmoves");
        assert_eq!(meanings(&game, &ours), meanings(&game, &moves), "{game}");
        assert_eq!(ours.split(';').count(), meanings(&game, &ours).len(), "{game}");
    }
}

#[test]
#[ignore = "needs HIVEWATCH_DATA"]
fn illegal_moves() {
    for [game, play] in rows("hive/illegal-moves.tsv") {
        assert!(
            uhp(&game, &format!("play {play}")).starts_with("invalidmove "),
            "{play} in {game}"
        );
    }
}

#[test]
#[ignore = "needs HIVEWATCH_DATA"]
fn traps() {
    for [rule, game, expect, subject] in rows("hive/traps.tsv") {
        if expect == "state" {
            assert_eq!(uhp(&game, "").split(';').nth(1), Some(subject.as_str()), "{rule}");
        } else {
            let legal = expect == "legal";
            assert_eq!(uhp(&game, &format!("play {subject}")).starts_with("Base"), legal, "{rule}");
            assert_eq!(
                meanings(&game, &uhp(&game, "validmoves")).is_superset(&meanings(&game, &subject)),
                legal,
                "{rule}"
            );
        }
    }
}

#[test]
#[ignore = "needs HIVEWATCH_DATA"]
fn hive_records() {
    for [name, moves, result] in rows("hive/records/expected.tsv") {
        for format in ["sgf", "pgn"] {
            let expected =
                json!({ "game": "hive", "moves": moves.parse::<u32>().unwrap(), "result": result });
            assert_eq!(
                replay(&format!("hive/records/{name}.{format}")),
                expected,
                "{name}.{format}"
            );
        }
    }
}

#[test]
#[ignore = "needs HIVEWATCH_DATA"]
fn night_watch_records() {
    for [name, scores, winner] in rows("nightwatch/games/expected.tsv") {
        let scores: Vec<u32> = scores.split(' ').map(|score| score.parse().unwrap()).collect();
        let expected = json!({ "game": "nightwatch", "moves": 12 * scores.len(), "scores": scores, "winner": winner.parse::<u32>().unwrap() });
        assert_eq!(replay(&format!("nightwatch/games/{name}")), expected, "{name}");
    }
}

#[test]
#[ignore = "needs HIVEWATCH_DATA"]
fn forced_wins() {
    for [game, depth, best] in rows("hive/forced-wins.tsv") {
        assert_eq!(
            meanings(&game, &uhp(&game, &format!("bestmove depth {depth}"))),
            meanings(&game, &best),
            "{game}"
        );
    }
}

#[test]
#[ignore = "needs HIVEWATCH_DATA"]
fn files_as_people_save_them() {
    for [name, moves] in rows("hive/as-saved/expected.tsv") {
        let file = format!("hive/as-saved/{name}");
        let refusal = || replay(&file)["error"].as_str().unwrap().to_owned();
        match name.as_str() {
            "black-first.sgf" => assert!(refusal().contains("Black moves first")),
            "edit-midgame.sgf" => assert!(refusal().contains("edit mode")),
            "after-repetition.uhp" => {
                let script = std::fs::read_to_string(path(&file)).unwrap();
                let (game, commands) =
                    script.trim().trim_start_matches("newgame ").split_once('\n').unwrap();
                let commands: Vec<_> = commands.lines().collect();
                let replies: Vec<_> = (1..=commands.len())
                    .map(|count| uhp(game, &commands[..count].join("\n")))
                    .collect();
                assert!(
                    replies[0].starts_with("Base;Draw")
                        && replies[3].starts_with("Base;InProgress")
                );
                assert!(replies[1].split(';').any(|legal| legal == replies[2]));
            }
            _ => {
                let expected = json!({ "game": "hive", "moves": moves.parse::<u32>().unwrap(), "result": "unfinished" });
                assert_eq!(replay(&file), expected, "{name}");
            }
        }
    }
}

#[test]
#[ignore = "needs HIVEWATCH_DATA"]
fn lists_of_moves() {
    for [name, right] in rows("hive/lists/expected.tsv") {
        let text = std::fs::read_to_string(path(&format!("hive/lists/{name}"))).unwrap();
        let lengths = record::read(&text).map(|game| match game.unwrap().view() {
            View::Hive(game) if game.outcome().is_none() => game.history().len(),
            _ => panic!("{name} has a game that is not an unfinished one of Hive"),
        });
        let moves = right.split(' ').find_map(|word| word.parse::<usize>().ok()).unwrap();
        let games = if right.starts_with("two ") { 2 } else { 1 };
        assert_eq!(Vec::from_iter(lengths), vec![moves; games], "{name}");
    }
}

#[test]
#[ignore = "needs HIVEWATCH_DATA"]
fn seed_lists_are_read_in_their_order_or_it_is_among_the_choices() {
    let files =
        std::fs::read_dir(path("events/seed-lists")).unwrap().map(|entry| entry.unwrap().path());
    let lists: Vec<_> =
        files.filter(|file| file.extension().is_some_and(|end| end == "csv")).collect();
    assert!(!lists.is_empty());
    for file in lists {
        let sheet = roster::read(&std::fs::read(&file).unwrap()).unwrap();
        let orders =
            sheet.order().map_or(vec![Order::Rows, Order::LowestFirst(0)], |sure| vec![sure]);
        let is_meant = |names, order| {
            sheet
                .seeds(names, order)
                .is_ok_and(|seeds| seeds == ["heron_4", "moth.2", "newt_9", "otter7"])
        };
        let is_offered =
            (0..sheet.names.len()).any(|names| orders.iter().any(|&order| is_meant(names, order)));
        assert!(is_offered, "{}: {sheet:?}", file.display());
    }
}
