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
