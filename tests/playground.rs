//! `hivewatch playground`, over HTTP and in a real browser.

use std::process::Stdio;
use std::time::{Duration, Instant};

use reqwest::{Client, Method, StatusCode};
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
    let deed = json!({ "user": 1, "language": "en", "channel": 0, "text": "/play hive" });
    let run = async |header, value: &str| {
        client()
            .post(format!("{url}run"))
            .header(header, value)
            .json(&deed)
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
    assert_eq!(room["messages"].as_array().unwrap().len(), 1);
    assert!(!temporary.path().join("hivewatch.db").exists());
}

/// A WebDriver session.
struct Browser {
    session: String,
    _driver: Child,
}

impl Browser {
    async fn open(url: &str) -> Self {
        let port = |line: &str| {
            Some(
                line.split_once("started successfully on port ")?
                    .1
                    .trim_end_matches('.')
                    .to_owned(),
            )
        };
        let (driver, port) = start(Command::new("chromedriver").arg("--port=0"), port).await;
        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync --window-size=500,1000";
        let mut flags: Vec<_> = flags.split(' ').collect();
        // Chromium will not start its sandbox as root.
        if Command::new("id").arg("-u").output().await.unwrap().stdout == b"0\n" {
            flags.push("--no-sandbox");
        }
        let mut browser =
            Self { session: format!("http://127.0.0.1:{port}/session"), _driver: driver };
        let session = browser.call(Method::POST, "", json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": { "args": flags } } } })).await;
        browser.session = format!(
            "{}/{}",
            browser.session,
            session["sessionId"].as_str().unwrap_or_else(|| panic!("{session}"))
        );
        browser.call(Method::POST, "/url", json!({ "url": url })).await;
        browser
    }

    async fn call(&self, method: Method, path: &str, body: Value) -> Value {
        let response = client()
            .request(method, format!("{}{path}", self.session))
            .json(&body)
            .send()
            .await
            .unwrap();
        response.json::<Value>().await.unwrap()["value"].take()
    }

    /// Does something to the last element at `xpath`, as soon as there is one.
    async fn act(&self, xpath: &str, action: &str, body: Value) {
        let start = Instant::now();
        loop {
            let found = self
                .call(
                    Method::POST,
                    "/element",
                    json!({ "using": "xpath", "value": format!("({xpath})[last()]") }),
                )
                .await;
            if let Some(id) = found["element-6066-11e4-a52e-4f735466cecf"].as_str()
                && (action.is_empty()
                    || self
                        .call(Method::POST, &format!("/element/{id}/{action}"), body.clone())
                        .await
                        .is_null())
            {
                return;
            }
            assert!(
                start.elapsed() < Duration::from_secs(30),
                "nothing at {xpath} in {}",
                self.run("return document.body.innerText").await
            );
            tokio::time::sleep(Duration::from_millis(30)).await;
        }
    }

    async fn run(&self, script: &str) -> Value {
        self.call(Method::POST, "/execute/sync", json!({ "script": script, "args": [] })).await
    }

    async fn sees(&self, text: &str) {
        self.act(&format!("//article[last()][contains(., \"{text}\")]"), "", Value::Null).await;
    }

    /// Presses a button, or chooses an option, of the newest message.
    async fn tap(&self, label: &str) {
        self.act(
            &format!(
                "//article[last()]//*[self::button or self::option][starts-with(., \"{label}\")]"
            ),
            "click",
            json!({}),
        )
        .await;
    }

    async fn choose(&self, select: &str, label: &str) {
        self.act(&format!("//select[@id='{select}']/option[.='{label}']"), "click", json!({}))
            .await;
    }

    async fn types(&self, text: &str) {
        self.act("//input[@id='line']", "value", json!({ "text": text })).await;
    }

    async fn taps(&self, labels: &[&str]) {
        for label in labels {
            self.tap(label).await;
        }
    }

    /// Becomes whoever the newest message calls to move.
    async fn become_the_mover(&self) {
        self.sees("to move").await;
        let name = self
            .run("return document.querySelector('article:last-child mark').textContent.slice(1)")
            .await;
        self.choose("user", name.as_str().unwrap()).await;
    }
}

#[tokio::test]
#[ignore = "needs chromedriver and Chromium"]
async fn both_games_are_played_in_a_browser() {
    let temporary = tempfile::tempdir().unwrap();
    let (_server, url) = playground(&temporary).await;
    let browser = Browser::open(&url).await;

    browser.types("/play hive colour:white opponent:B").await;
    browser.act("//ul//button[.='Basil']", "click", json!({})).await;
    browser.types("\n").await;
    browser.sees("do you accept").await;
    browser.choose("user", "Basil").await;
    browser.tap("Accept").await;
    for taps in [&["Move", "Place queen", "Confirm"][..], &["Move", "Place ant", "3 · ", "Confirm"]]
    {
        browser.become_the_mover().await;
        browser.taps(taps).await;
        browser.sees("placed").await;
    }
    browser.become_the_mover().await;
    browser.types("/move <img src=x>\n").await;
    browser.sees("<img src=x>").await;
    browser.types("/move spider wQ-\n").await;
    browser.sees("placed spider 1").await;
    browser.types("/resign\n").await;
    browser.tap("Confirm").await;
    browser.sees("Basil wins").await;

    browser.types("/play nightwatch\n").await;
    browser.sees("One seat is open").await;
    browser.choose("user", "Coral").await;
    browser.tap("Join").await;
    for name in ["Coral", "Amber"] {
        browser.choose("user", name).await;
        browser.taps(&["Move", "4 · ", "1 · ", "2 · ", "Confirm"]).await;
        browser.sees(&format!("{name} arranged")).await;
    }
    for cell in ["a1", "d4"] {
        browser.become_the_mover().await;
        browser.taps(&["Move", "2 · ", cell, "Confirm"]).await;
        browser.sees(&format!("on {cell}.")).await;
    }
    browser.choose("language", "日本語").await;
    browser.types("/盤面\n").await;
    browser.sees("あなたの得点").await;
    let broken = "return Promise.allSettled([...document.images].map(image => image.decode())).then(all => all.filter(one => one.reason).length)";
    assert_eq!(browser.run(broken).await, 0);
    browser.call(Method::DELETE, "", json!({})).await;
}
