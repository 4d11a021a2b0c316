//! Looking at an event, and exporting it.

use hivewatch::host::events;
use serde_json::json;

use super::{entrant, players};
use crate::sim::{ANN, BO, CY, Sim, days};
use crate::standings::ADMIN;

#[tokio::test]
async fn show_has_ones_own_games_and_who_is_slowest() {
    let sim = Sim::with_event("league", json!({ "games": 1 }), 3).await;
    let games = sim.live_games().await;
    let (done, slow) = (&games[0], &games[1]);
    sim.decide(done, BO.id).await;
    sim.pass(days(2)).await;
    sim.begin(games[2].id, &[]).await;
    assert_eq!(players(done), [BO.id, CY.id]);
    let shown = sim.plain(BO, "event show").await;
    shown
        .says("2 games open")
        .says("- **Ann** · in play · <#")
        .says("- **Cy** · you scored 1 · <#");
    let slowest = super::who(players(slow)[0]).name;
    shown.says(&format!("**Waiting longest for**\n- **{slowest}** · 2 days so far · due <t:"));
    assert_eq!(shown.alt_text(), "League\n1. Bo: 1\n2. Ann: 0\n2. Cy: 0");
    sim.plain(super::at(slow, ADMIN), "event show").await.refuses("You are not in this event");
    sim.plain(ANN.at(200), "event show").await.refuses("Say which event");
}

#[tokio::test]
async fn pages_are_turned_in_private_and_show_opens_at_ones_own() {
    let sim = Sim::with_event("league", json!({ "games": 1, "division": 4 }), 24).await;
    let card = sim.card().await;
    assert_eq!(card.labels(), ["My games", "Leave", "Manage", "Division 2"]);
    let page = sim.tap(ADMIN, &card, "Division 5").await;
    assert_eq!(
        (page.channel, page.labels()),
        (None, vec!["My games", "Manage", "Division 4", "Division 6"])
    );
    assert!(page.alt_text().starts_with("League · Division 5\nP16"));
    assert!(sim.tap(entrant(23), &card, "My games").await.alt_text().contains("Division 6"));
}

#[tokio::test]
async fn a_large_bracket_opens_at_its_latest_rounds() {
    let sim = Sim::with_event("knockout", json!({ "games": 1 }), 9).await;
    let card = sim.card().await;
    assert!(
        card.alt_text().starts_with("Knock-out · Round 1 on, part 1\nRound 1 · Ann (wins) – bye")
    );
    assert_eq!(card.labels()[2..], ["Manage", "Round 1 on, part 2", "Quarter-final on"]);
    sim.play_round().await;
    assert!(sim.card().await.alt_text().starts_with("Knock-out · Quarter-final on"));
}

#[tokio::test]
async fn an_export_opens_in_excel_with_every_name_as_text() {
    let sim = Sim::with_threads().await;
    sim.create("swiss", json!({ "rounds": 1, "games": 1 })).await;
    assert_eq!(sim.exported(json!({})).await, [[""; 0]; 2]);
    for (index, username) in ["=1+1", "紫陽花, \"猫\"", "@x"].into_iter().enumerate() {
        let mut caller = entrant(index).caller();
        caller.member.username = username.into();
        events::enter(sim.host(), &caller, super::FIRST).await.unwrap();
    }
    sim.confirmed(ADMIN, "event start", json!({})).await;
    // The first player has not moved, so this puts them out.
    sim.confirmed(ADMIN, "event result", json!({ "number": 1, "outcome": "draw" })).await;
    let files = sim.plain(ADMIN, "event export").await.message.files;
    let files: Vec<_> = files
        .iter()
        .map(|file| (file.name.as_str(), str::from_utf8(&file.bytes).unwrap()))
        .collect();
    let games = "\u{FEFF}round,division,game,seat,player,points,how\r\n\
                 1,1,1,1,'=1+1,0.5,ruled\r\n1,1,1,2,\"紫陽花, \"\"猫\"\"\",0.5,ruled\r\n1,1,,,'@x,1,bye\r\n";
    let standings = "\u{FEFF}division,rank,player,points,buchholz,sonneborn_berger\r\n\
                     1,1,'@x,1,1,1\r\n1,2,\"紫陽花, \"\"猫\"\"\",0.5,0.5,0.25\r\n1,3,'=1+1,0.5,0.5,0.25\r\n";
    assert_eq!(files, [("games.csv", games), ("standings.csv", standings)]);
}
