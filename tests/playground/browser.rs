//! Drives Chromium.

use std::time::{Duration, Instant};

use reqwest::Method;
use serde_json::{Value, json};
use tokio::process::{Child, Command};

use crate::{client, start};

const PATIENCE: Duration = Duration::from_secs(30);

/// A WebDriver session, on a screen of 390 × 720.
pub struct Browser {
    session: String,
    _driver: Child,
}

impl Browser {
    pub async fn open(url: &str) -> Self {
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
                     --disable-component-update --disable-sync";
        let mut flags: Vec<_> = flags.split(' ').collect();
        // Chromium will not start its sandbox as root.
        if Command::new("id").arg("-u").output().await.unwrap().stdout == b"0\n" {
            flags.push("--no-sandbox");
        }
        let mut browser =
            Self { session: format!("http://127.0.0.1:{port}/session"), _driver: driver };
        let phone = json!({ "deviceMetrics": { "width": 390, "height": 720, "touch": false } });
        let options = json!({ "goog:chromeOptions": { "args": flags, "mobileEmulation": phone } });
        let capabilities = json!({ "capabilities": { "alwaysMatch": options } });
        let session = browser.call(Method::POST, "", capabilities).await;
        browser.session = format!(
            "{}/{}",
            browser.session,
            session["sessionId"].as_str().unwrap_or_else(|| panic!("{session}"))
        );
        browser.call(Method::POST, "/url", json!({ "url": url })).await;
        browser
    }

    pub async fn call(&self, method: Method, path: &str, body: Value) -> Value {
        let response = client()
            .request(method, format!("{}{path}", self.session))
            .json(&body)
            .send()
            .await
            .unwrap();
        response.json::<Value>().await.unwrap()["value"].take()
    }

    /// Does something to the last element at `xpath`, as soon as there is one.
    pub async fn act(&self, xpath: &str, action: &str, body: Value) {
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
                start.elapsed() < PATIENCE,
                "nothing at {xpath} in {}",
                self.run("return document.body.innerText").await
            );
            tokio::time::sleep(Duration::from_millis(30)).await;
        }
    }

    pub async fn run(&self, script: &str) -> Value {
        self.call(Method::POST, "/execute/sync", json!({ "script": script, "args": [] })).await
    }

    /// Waits until a script's `condition` holds.
    pub async fn until(&self, condition: &str) {
        let start = Instant::now();
        while self.run(&format!("return {condition}")).await != true {
            assert!(start.elapsed() < PATIENCE, "never true: {condition}");
            tokio::time::sleep(Duration::from_millis(30)).await;
        }
    }

    pub async fn close(self) {
        self.call(Method::DELETE, "", json!({})).await;
    }

    pub async fn sees(&self, text: &str) {
        self.act(&format!("//article[last()][contains(., \"{text}\")]"), "", Value::Null).await;
    }

    /// Presses a button, or chooses an option, of the newest message.
    pub async fn tap(&self, label: &str) {
        self.act(
            &format!(
                "//article[last()]//*[self::button or self::option][starts-with(., \"{label}\")]"
            ),
            "click",
            json!({}),
        )
        .await;
    }

    pub async fn choose(&self, select: &str, label: &str) {
        self.act(
            &format!("//select[@id='{select}']/option[contains(., '{label}')]"),
            "click",
            json!({}),
        )
        .await;
    }

    pub async fn types(&self, text: &str) {
        self.act("//input[@id='line']", "value", json!({ "text": text })).await;
    }

    pub async fn taps(&self, labels: &[&str]) {
        for label in labels {
            self.tap(label).await;
            // The next label may be on this panel too, so the answer has to come first.
            self.until("document.activeElement.closest('article') != messages.lastChild").await;
        }
    }

    /// Becomes whoever the newest message calls to move.
    pub async fn become_the_mover(&self) {
        self.sees("to move").await;
        let name = self
            .run("return document.querySelector('article:last-child mark').textContent.slice(1)")
            .await;
        self.choose("user", name.as_str().unwrap()).await;
    }
}
