//! `hivewatch playground`, over HTTP and in a real browser.

mod browser;
mod page;

use std::process::Stdio;

use reqwest::{Client, StatusCode};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

/// Starts a server, and returns what `find` makes of the first of its lines that it makes anything of.
async fn start(command: &mut Command, find: impl Fn(&str) -> Option<String>) -> (Child, String) {
    let mut child = command.stdout(Stdio::piped()).kill_on_drop(true).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    loop {
        if let Some(found) = find(&lines.next_line().await.unwrap().expect("the server ended")) {
            return (child, found);
        }
    }
}

async fn playground(temporary: &tempfile::TempDir) -> (Child, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hivewatch"));
    command
        .args(["playground", "--port", "0"])
        .env_clear()
        .env("TMPDIR", temporary.path())
        .current_dir(temporary);
    start(&mut command, |line| {
        line.split(' ').find(|word| word.starts_with("http://127.0.0.1:")).map(String::from)
    })
    .await
}

fn client() -> Client {
    Client::builder().no_proxy().build().unwrap()
}

#[tokio::test]
async fn other_origins_are_refused() {
    let temporary = tempfile::tempdir().unwrap();
    let (_server, url) = playground(&temporary).await;
    let submission = json!({ "user": 1, "language": "en", "channel": 0, "text": "/play hive" });
    let run = async |header, value: &str| {
        client()
            .post(format!("{url}run"))
            .header(header, value)
            .json(&submission)
            .send()
            .await
            .unwrap()
            .status()
    };
    for (header, value) in [
        ("origin", "http://other.example"),
        ("origin", "null"),
        ("host", "other.example"),
        ("sec-fetch-site", "cross-site"),
    ] {
        assert_eq!(run(header, value).await, StatusCode::FORBIDDEN, "{header}: {value}");
    }
    assert_eq!(run("origin", url.trim_end_matches('/')).await, StatusCode::OK);
    let room: Value = client()
        .get(format!("{url}room?user=2&language=en&seen=-1"))
        .send()
        .await
        .unwrap()
        .json()
        .await
        .unwrap();
    assert_eq!(room["messages"].as_array().unwrap().len(), 2, "the welcome and one challenge");
    assert!(!temporary.path().join("hivewatch.db").exists());
}
