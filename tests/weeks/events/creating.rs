//! Opening an event, and entering it.

use hivewatch::host::events::{self, TournamentChoices, TournamentProposal};
use hivewatch::host::{Error, Obstacle, Permission};
use hivewatch::ids::{Language, RoleId};
use hivewatch::rules::Kind;
use hivewatch::tournament::FormatKind;
use serde_json::json;

use crate::sim::{ANN, BO, CY, DI, HERE, Sim, Who, days};
use crate::standings::ADMIN;

#[tokio::test]
async fn one_card_states_every_term_and_takes_the_entries() {
    let sim = Sim::with_threads().await;
    assert_eq!(
        sim.create("league", json!({ "name": "*Spring*  @everyone", "seats": 2 })).await.channel,
        None
    );
    let card = sim.card().await;
    for term in [
        r"**\*Spring\* \@everyone**",
        "tournament opening",
        "14 days each",
        "rated",
        "no takebacks",
        "no vacations",
        "two games a pairing",
        "within 3 days",
        "Entrants: 0",
    ] {
        card.says(term);
    }
    assert_eq!(card.labels(), ["Join", "Leave", "Manage"]);
    sim.tap(ANN, &card, "Leave").await.refuses("not in this event");
    sim.tap(ANN, &card, "Join").await.refuses("You are in");
    sim.tap(ANN, &card, "Join").await.refuses("already in");
    sim.tap(BO, &card, "Join").await;
    sim.tap(CY, &card, "Join").await.refuses("seats are taken");
    sim.tap(BO, &card, "Leave").await.refuses("You have left");
    sim.tap(CY, &card, "Join").await;
    sim.card().await.says("Entrants: 2").says("**Ann**, **Cy**");
    assert_eq!(sim.saying("").iter().filter(|said| said.channel == Some(HERE)).count(), 1);

    sim.pass(days(7)).await;
    sim.saying("It begins")[0].says("with 2 players");
    assert_eq!(
        sim.outside.0.lock().unwrap().threads,
        ["*Spring* @everyone: Ann, Cy", "*Spring* @everyone: Cy, Ann"]
    );
    sim.tap(DI, &card, "Join").await.refuses("no more entries");
}

#[tokio::test]
async fn what_cannot_work_is_explained_and_opens_nothing() {
    let sim = Sim::with_threads().await;
    for (format, options, why) in [
        ("league", json!({ "rounds": 3 }), "Only a Swiss takes"),
        ("swiss", json!({ "division": 6 }), "Only a league takes"),
        ("knockout", json!({ "repeat": true }), "Only a league can"),
        ("league", json!({ "game": "nightwatch", "players": 4 }), "Only a Swiss of Night Watch"),
        ("swiss", json!({ "players": 3 }), "Hive is for two"),
        ("swiss", json!({ "game": "nightwatch", "players": 4, "seats": 2 }), "at least 3"),
        ("swiss", json!({ "game": "nightwatch", "expansions": "M" }), "are for Hive"),
        ("swiss", json!({ "game": "nightwatch", "takebacks": true }), "never has takebacks"),
        ("swiss", json!({ "clock": "none" }), "needs a clock"),
        ("swiss", json!({ "clock": "1h", "vacation": true }), "a day or more"),
        ("swiss", json!({ "name": " \u{0} " }), "1 to 60 characters"),
        ("swiss", json!({ "name": "\u{200B}" }), "1 to 60 characters"),
        ("swiss", json!({ "name": "＃７" }), "just # and a number"),
        ("swiss", json!({ "seeds": { "file": "ann\nBo Lee" } }), "In row 2"),
    ] {
        sim.create(format, options).await.refuses(why);
    }
    let options = json!({ "name": "Cup", "game": "hive", "format": "swiss" });
    sim.run(ADMIN.in_thread(5, HERE.0), "event create", options)
        .await
        .refuses("needs a text channel");

    let mut caller = ADMIN.caller();
    caller.place.lacking = vec![Permission::CreatePublicThreads];
    let proposal = TournamentProposal {
        name: "Cup".into(),
        format: FormatKind::Swiss,
        kind: Kind::Hive,
        choices: TournamentChoices::default(),
    };
    let organiser = events::as_organiser(sim.host(), &caller).await.unwrap();
    let refused = events::create_tournament(sim.host(), organiser, &proposal, &[]).await;
    assert!(matches!(refused, Err(Error::Obstacle(Obstacle::Lacking(_)))));
    sim.plain(ANN, "event list").await.refuses("no events yet");
}

#[tokio::test]
async fn a_server_has_twenty_open_events_with_different_names() {
    let sim = Sim::with_threads().await;
    for number in 0..20 {
        sim.create("swiss", json!({ "name": format!("{} {number}", "*".repeat(57)) }))
            .await
            .says("is open");
    }
    sim.create("swiss", json!({})).await.refuses("20 open events");
    sim.plain(ANN, "event list").await.says("more");
    sim.plain(ANN, "event join").await.refuses("Say which event");
    sim.confirmed(ADMIN, "event cancel", json!({ "event": "#3" })).await.says("cancelled");
    sim.create("swiss", json!({ "name": format!("{} 0", "*".repeat(57)) }))
        .await
        .refuses("already has that name");
    sim.create("swiss", json!({})).await.says("is open");
    sim.run(ANN.at(200), "event join", json!({ "event": "ｃｕｐ" }))
        .await
        .refuses("You are in **Cup**");
    sim.run(BO, "event join", json!({ "event": "Cu" })).await.refuses("No event here is called");
    let abroad = Who { server: hivewatch::ids::ServerId(2), ..BO.at(900) };
    sim.run(abroad, "event join", json!({ "event": "#1" })).await.refuses("no such event");
}

#[tokio::test]
async fn only_admins_and_the_chosen_role_organise_even_at_the_confirmation() {
    let sim = Sim::with_threads().await;
    let steward = Who { role: Some(RoleId(77)), ..DI };
    let options = json!({ "name": "Cup", "game": "hive", "format": "swiss" });
    sim.run(steward, "event create", options.clone()).await.refuses("Manage Server");
    sim.run(ADMIN, "admin organisers", json!({ "role": { "role": 77 } })).await.says("<@&77>");
    sim.run(steward, "event create", options).await.says("is open");
    sim.enter(0..2).await;
    for (command, options) in [
        ("event start", json!({})),
        ("event cancel", json!({})),
        ("event remove", json!({ "player": BO.named() })),
        ("event result", json!({ "outcome": "draw", "number": 1 })),
    ] {
        sim.run(ANN, command, options).await.refuses("Manage Server");
    }
    let question = sim.plain(steward, "event start").await;
    sim.plain(ADMIN, "admin organisers").await.says("admins alone");
    sim.tap(steward, &question, "Confirm").await.refuses("Manage Server");
}

#[tokio::test]
async fn too_few_entrants_cannot_start_and_are_told_when_the_time_comes() {
    let sim = Sim::with_threads().await;
    sim.create("knockout", json!({ "starts": 2 })).await;
    sim.enter([0]).await;
    sim.plain(ADMIN, "event start").await.refuses("needs 2 players to start, and has 1");
    sim.pass(days(2)).await;
    assert_eq!(sim.saying("so it is cancelled").len(), 1);
    assert_eq!(sim.card().await.says("was cancelled").labels(), [""; 0]);
}

#[tokio::test]
async fn an_event_speaks_its_organisers_language_and_answers_each_in_their_own() {
    let sim = Sim::with_threads().await;
    let options = json!({ "name": "紫陽花杯", "game": "nightwatch", "format": "swiss" });
    sim.run(Who { language: Language::Japanese, ..ADMIN }, "event create", options)
        .await
        .says("募集を始めました");
    sim.last().says("**スイス式**");
    sim.enter(0..2).await;
    sim.confirmed(ADMIN, "event start", json!({})).await.says("2人で開幕しました");
    sim.plain(ANN, "event show").await.says("Your games");
    assert!(sim.outside.0.lock().unwrap().threads[0].starts_with("紫陽花杯 · 1回戦："));
}
