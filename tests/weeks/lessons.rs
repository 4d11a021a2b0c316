//! `/learn`, tapped through as a newcomer might: trying everything until something works.

use hivewatch::ids::Language;
use hivewatch::puzzles::lessons::Lesson;
use hivewatch::rules::Kind;
use serde_json::json;

use crate::sim::{ANN, Said, Sim, Who};

/// Tries a lesson's buttons, depth first, until it is done. Each wrong try has to be told why.
async fn solve(sim: &Sim, who: Who, lesson: Lesson, panel: &Said) -> Said {
    let own = format!("\"{}\"", lesson.key());
    let mut seen = Vec::from_iter(panel.ids_with(&own));
    let mut open = seen.clone();
    // Drawing every wrong try would take minutes.
    let mut misses_left = 2;
    while let Some(id) = open.pop() {
        let is_a_try = !id.contains("step");
        if is_a_try && misses_left == 0 && !is_right(lesson, &id) {
            continue;
        }
        let shown = sim.press_in_panel(who, &id).await;
        if shown.has("✅") {
            return shown;
        }
        if is_a_try {
            shown.says("❌");
            misses_left -= 1;
        }
        let new = Vec::from_iter(shown.ids_with(&own).filter(|id| !seen.contains(id)));
        seen.extend(new.clone());
        open.extend(new);
    }
    panic!("{} cannot be done", lesson.key())
}

fn is_right(lesson: Lesson, id: &str) -> bool {
    use hivewatch::rules::{Move, hive};
    let id: serde_json::Value = serde_json::from_str(id).unwrap();
    let tap = &id["lesson"]["tap"][1];
    let play = match serde_json::from_value(tap["hive"].clone()) {
        Ok((piece, r, q)) => Move::Hive(hive::Move::Play(piece, hive::Hex { r, q })),
        Err(_) => Move::NightWatch(serde_json::from_value(tap["nightwatch"].clone()).unwrap()),
    };
    lesson.judge(play) == Some(Ok(()))
}

async fn takes_every_lesson(language: Language) {
    let sim = Sim::new().await;
    for (channel, &kind) in (200..).zip(Kind::ALL) {
        let who = Who { language, ..ANN.at(channel) };
        let mut panel = sim.run(who, "learn", json!({ "game": kind.key() })).await;
        for lesson in Lesson::course(kind) {
            assert!(
                panel.message.has_file()
                    && panel.message.text.contains(&lesson.number().to_string())
            );
            let onward = solve(&sim, who, lesson, &panel).await.ids_with("").next().unwrap();
            panel = sim.press_in_panel(who, &onward).await;
        }
        assert!(panel.message.has_file() && panel.ids_with("hint").count() == 1);
        assert_eq!(sim.saying("").len(), 0);
    }
}

#[tokio::test]
async fn every_lesson_can_be_done_in_english_and_ends_in_a_game() {
    takes_every_lesson(Language::English).await;
}

#[tokio::test]
async fn every_lesson_can_be_done_in_japanese_and_ends_in_a_game() {
    takes_every_lesson(Language::Japanese).await;
}

#[tokio::test]
async fn help_leads_to_the_lessons_and_a_wrong_tap_says_why() {
    let sim = Sim::new().await;
    let first = sim.taps(ANN, &sim.plain(ANN, "help").await, &["Learn Hive"]).await;
    sim.taps(ANN, &first, &["+ 🐜", "1"]).await.says("asks for the queen");
    let hole = sim.taps(ANN, &first, &["Skip"; 7]).await;
    let ant = hole.says("No squeezing").ids_with("wA1").next().unwrap();
    sim.taps(ANN, &sim.press_in_panel(ANN, &ant).await, &["1"]).await.says("leaves the cell empty");
}
