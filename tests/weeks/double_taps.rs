//! Every button of every panel, pressed twice, and then the same spot of the panel that follows.

use std::collections::{HashSet, VecDeque};

use hivewatch::chat::{Button, Effect, Row};
use serde_json::json;

use crate::database;
use crate::sim::{ANN, BO, CY, Said, Sim, Who, days};

const ME: Who = Who { is_admin: true, ..ANN };

/// Tables whose rows only note that something was asked, or can be had again by asking.
const PASSING: [&str; 5] = ["requests", "members", "shards", "reviews", "sqlite_sequence"];

#[derive(Clone, Copy, Debug)]
enum Start {
    Home,
    Hive,
    HiveWithoutConfirm,
    NightWatchWithoutConfirm,
    Private,
    Lines,
    Event,
}

impl Start {
    async fn reach(self) -> (Sim, Said) {
        let sim = Sim::new().await;
        sim.outside.0.lock().unwrap().allows_threads = true;
        if matches!(self, Self::HiveWithoutConfirm | Self::NightWatchWithoutConfirm) {
            sim.run(ME, "settings confirm", json!({ "ask": false })).await;
        }
        let panel = match self {
            Self::Home => sim.plain(ME, "home").await,
            Self::Hive | Self::HiveWithoutConfirm => {
                sim.hive(ME, BO, json!({})).await;
                sim.plain(BO, "undo").await;
                sim.plain(ME, "board").await
            }
            Self::NightWatchWithoutConfirm => {
                sim.run(ME, "play nightwatch", json!({ "private": true, "level": "easy" })).await;
                sim.plays(ME, "1 2 3 4").await
            }
            Self::Private => {
                sim.run(
                    ME,
                    "play hive",
                    json!({ "private": true, "computer": "easy", "colour": "white" }),
                )
                .await;
                sim.plays(ME, "wQ").await
            }
            Self::Lines => {
                sim.hive(BO, ME, json!({})).await;
                sim.plan(ME, "wA1 -wQ; bA1 bQ-").await;
                sim.plan(ME, "wG1 -wQ; bG1 bQ-").await;
                sim.explore(ME, "wS1 -wQ; bS1 bQ-").await
            }
            Self::Event => {
                let cup = json!({ "name": "Cup", "game": "hive", "format": "league" });
                sim.run(ME, "event create", cup).await;
                for who in [ME, BO, CY] {
                    sim.plain(who, "event join").await;
                }
                sim.tap(ME, &sim.plain(ME, "event start").await, "Confirm").await;
                sim.pass(days(2)).await;
                sim.plain(ME, "event show").await
            }
        };
        (sim, panel)
    }
}

/// What is stored and what has been posted, but for what can be undone: a move that is explored.
async fn state(sim: &Sim) -> (Vec<String>, usize) {
    let mut tables = database::contents(&sim.url).await;
    let lines = tables.remove("studies").unwrap().concat().len();
    tables.retain(|table, _| !PASSING.contains(&table.as_str()));
    (tables.into_values().flatten().collect(), lines)
}

async fn press(sim: &Sim, panel: &Said, id: &str) -> Said {
    sim.answer(ME, panel.control(id.into())).await.unwrap()
}

fn id_of(button: &Button) -> Option<&str> {
    match &button.effect {
        Effect::Control(id) if button.enabled => Some(id),
        _ => None,
    }
}

/// Each button with its column, and each menu's first option.
fn controls(panel: &Said) -> Vec<(Option<usize>, &str)> {
    fn in_row(row: &Row) -> Vec<(Option<usize>, &str)> {
        match row {
            Row::Buttons(buttons) => buttons
                .iter()
                .enumerate()
                .filter_map(|(at, it)| Some((Some(at), id_of(it)?)))
                .collect(),
            Row::Menu { options, .. } => vec![(None, options[0].value.as_str())],
            Row::People { .. } => vec![],
        }
    }
    panel.message.rows.iter().flat_map(in_row).collect()
}

/// Controls that differ only in their pieces, cells and numbers do the same.
fn shape(id: &str) -> String {
    let is_piece = |word: &str| word.len() == 2 && word.ends_with(char::is_uppercase);
    let words = id
        .split(|c: char| !c.is_ascii_alphabetic() && !"?^ ".contains(c))
        .filter(|word| !word.is_empty());
    words
        .map(|word| {
            if is_piece(word.trim_matches(['?', '^', ' '])) {
                word.replace(char::is_alphabetic, "")
            } else {
                word.into()
            }
        })
        .collect::<Vec<_>>()
        .join(",")
}

/// Gives how many buttons were tried. Whatever changes something is followed by a fresh start.
async fn crawl(start: Start, strays: &[&str]) -> usize {
    let (mut sim, first) = start.reach().await;
    let mut panels = VecDeque::from([first]);
    let mut seen = HashSet::new();
    while let Some(panel) = panels.pop_front() {
        for (column, id) in controls(&panel) {
            if strays.iter().any(|stray| id.contains(stray)) || !seen.insert((shape(id), column)) {
                continue;
            }
            let before = state(&sim).await;
            let next = press(&sim, &panel, id).await;
            let after = state(&sim).await;
            if after != before && column.is_some() {
                press(&sim, &panel, id).await;
                assert!(state(&sim).await == after, "{start:?}: {id} acted twice");
            }
            let mut now = after.clone();
            // A new message is not under the finger, nor is anything after a menu.
            let is_in_place = next.channel.is_none() && column.is_some() && next.replaces_panel;
            for (_, under) in
                controls(&next).into_iter().filter(|&(at, _)| is_in_place && at == column)
            {
                if next.buttons().iter().any(|it| id_of(it) == Some(under) && it.is_irreversible) {
                    panic!("{start:?}: {under} is under {id}");
                }
                if seen.insert((format!("under {}", shape(under)), None)) {
                    press(&sim, &next, under).await;
                    now = state(&sim).await;
                    let is_undoable = UNDOABLE.iter().any(|part| under.contains(part));
                    assert!(
                        is_undoable || now.0 == after.0 && now.1 >= after.1,
                        "{start:?}: {under} acted, under {id}"
                    );
                }
            }
            if now == before {
                panels.push_back(next);
            } else {
                sim = start.reach().await.0;
            }
        }
    }
    seen.len()
}

/// Beginning a private game, and asking for a review.
const UNDOABLE: [&str; 3] = ["\"private\"", "play_easy", "review"];

#[tokio::test]
#[ignore = "slow"]
async fn from_home() {
    assert!(crawl(Start::Home, &[]).await > 40);
}

#[tokio::test]
async fn in_games() {
    for start in
        [Start::Hive, Start::HiveWithoutConfirm, Start::NightWatchWithoutConfirm, Start::Private]
    {
        assert!(crawl(start, &["home", "explore", "rules"]).await > 10);
    }
}

#[tokio::test]
#[ignore = "slow"]
async fn in_lines_and_plans() {
    assert!(crawl(Start::Lines, &[]).await > 20);
}

#[tokio::test]
#[ignore = "slow"]
async fn in_an_event() {
    assert!(crawl(Start::Event, &[]).await > 10);
}
