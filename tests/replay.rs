//! `hivewatch replay`, as a script would use it.

use std::path::Path;
use std::process::Command;

/// The exit code and the output.
fn replay(file: &Path, options: &[&str]) -> (Option<i32>, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_hivewatch"))
        .arg("replay")
        .arg(file)
        .args(options)
        .output()
        .unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn it_prints_a_line_a_game_and_fails_if_any_was_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (file, png) = (folder.path().join("games.txt"), folder.path().join("last.png"));
    std::fs::write(&file, "Base;;;wQ;bQ wQ-\n").unwrap();
    assert_eq!(
        replay(&file, &["--png", png.to_str().unwrap()]),
        (Some(0), "Hive, 2 moves: unfinished\n".into())
    );
    assert!(std::fs::read(png).unwrap().starts_with(b"\x89PNG"));

    std::fs::write(&file, "Base;;;wQ;wA1 wQ-\nBase;;;wQ\n").unwrap();
    let lines = [
        r#"{"error":"move 2 (wA1 wQ-): wA1 belongs to the other player"}"#,
        r#"{"game":"hive","moves":1,"result":"unfinished"}"#,
        "",
    ];
    assert_eq!(replay(&file, &["--json"]), (Some(1), lines.join("\n")));
}

#[test]
fn a_missing_or_oversized_file_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((64 << 20) + 1).unwrap();
    for (path, reason) in [
        (file.path(), "larger than 64 MB"),
        (Path::new("no-such-file"), "cannot read no-such-file"),
    ] {
        let (code, output) = replay(path, &["--json"]);
        assert!(
            code == Some(1) && output.starts_with(r#"{"error":"#) && output.contains(reason),
            "{output}"
        );
    }
}

#[test]
#[ignore = "needs Linux's prlimit"]
fn the_largest_file_of_rubbish_is_refused_briefly_within_a_gigabyte() {
    let filled = |start: &[u8], filling: &[u8], end: &[u8]| {
        let room = (64 << 20) - start.len() - end.len();
        [start, &filling.repeat(room / filling.len()), end].concat()
    };
    let files = [
        ("invalid UTF-8", filled(b"\r", b"\xFF", b"")),
        ("invalid UTF-16", filled(b"\xFF\xFE\r\0", b"\0\xDC", b"")),
        ("one move of a game string", filled(b"\rBase;", b"\xFF", br"\\x")),
        ("one move of SGF", filled(b"(;\rGM[27];P0[1 dropb ", b"\xFF", br"\\x N 13];P0[2 done])")),
    ];
    let file = tempfile::NamedTempFile::new().unwrap();
    for (name, bytes) in files {
        std::fs::write(&file, bytes).unwrap();
        let output = Command::new("prlimit")
            .args(["--as=1000000000", env!("CARGO_BIN_EXE_hivewatch"), "replay"])
            .arg(file.path())
            .output()
            .unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{name}: {errors}");
        assert!(output.stdout.starts_with(b"Refused: ") && output.stdout.len() < 500, "{name}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_cuts_a_search_short_and_the_engine_carries_on() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    let mut engine = Command::new(env!("CARGO_BIN_EXE_hivewatch"));
    let mut engine =
        engine.arg("uhp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (engine.stdin.take().unwrap(), engine.stdout.take().unwrap());
    let mut lines = BufReader::new(output).lines().map(Result::unwrap);
    let mut reply = || lines.by_ref().take_while(|line| line != "ok").collect::<String>();
    writeln!(input, "newgame Base;;;wS1;bS1 wS1-\nbestmove depth 1\nbestmove time 01:00:00")
        .unwrap();
    for _ in ["info", "newgame", "bestmove"] {
        reply();
    }
    // One that comes before the search has begun is passed over, so it is sent until one has been in time.
    let pid = engine.id().to_string();
    let (answered, wait) = std::sync::mpsc::channel::<()>();
    let cancelling = std::thread::spawn(move || {
        while wait.recv_timeout(std::time::Duration::from_millis(200)).is_err() {
            Command::new("sh").args(["-c", &format!("kill -INT {pid}")]).status().unwrap();
        }
    });
    let best = reply();
    answered.send(()).unwrap();
    cancelling.join().unwrap();
    writeln!(input, "play {best}\nexit").unwrap();
    assert!(reply().starts_with("Base;InProgress;Black[2]"));
    assert!(engine.wait().unwrap().success());
}

#[test]
fn a_game_is_animated_and_reviewed() {
    let folder = tempfile::tempdir().unwrap();
    let (file, gif) = (folder.path().join("games.txt"), folder.path().join("game.gif"));
    std::fs::write(&file, "Base;;;wS1;bQ wS1-\nBase;;;wQ;wQ wQ-\n").unwrap();
    replay(&file, &["--gif", gif.to_str().unwrap()]);
    assert!(std::fs::read(gif).unwrap().starts_with(b"GIF89a"));

    let output = Command::new(env!("CARGO_BIN_EXE_hivewatch"))
        .args(["review", "--json"])
        .arg(file)
        .output()
        .unwrap();
    let lines: Vec<serde_json::Value> = serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .map(Result::unwrap)
        .collect();
    let second = &lines[0]["moves"][1];
    assert!(
        second["move"] == "bQ wS1-" && second["best"].is_string() && second["chances"][1].is_f64()
    );
    assert!(
        lines[0]["accuracy"] == serde_json::json!([null, null]) && second.get("line").is_none()
    );
    assert!(
        lines[1]["error"].is_string()
            && output.stderr.is_empty()
            && output.status.code() == Some(1)
    );
}
