//! `/admin ratings`.

use serde_json::json;

use crate::sim::{ANN, BO, CY, DI, Said, Sim};
use crate::standings::ADMIN;

/// On a scale whose middle is 900.
const LIST: &str = "username,rating\nuser1,1200\nuser2,900\nuser3,600";

async fn upload(sim: &Sim, file: &str) -> Said {
    sim.run(ADMIN, "admin ratings", json!({ "game": "hive", "file": { "file": file } })).await
}

async fn import(sim: &Sim, file: &str) -> Said {
    sim.taps(ADMIN, &upload(sim, file).await, &["Confirm"]).await
}

async fn boards(sim: &Sim) -> [Vec<String>; 2] {
    [sim.board(ADMIN, json!({})).await, sim.board(ADMIN, json!({ "season": "all" })).await]
}

#[tokio::test]
async fn it_shows_what_it_read_and_starts_people_who_have_not_played_yet() {
    let sim = Sim::new().await;
    let question = upload(&sim, LIST).await;
    question
        .says("I read 3 ratings")
        .says("user1 1200 → 1800")
        .says("for up to a year: user1, user2, user3");
    sim.tap(ADMIN, &question, "Keep the numbers").await.says("user1 1200\n");
    sim.tap(ANN, &question, "Confirm").await.refuses("Manage Server");
    sim.tap(ADMIN, &question, "Confirm").await;
    sim.last().says("**Mo** imported Hive ratings for 3 players");
    sim.tap(ADMIN, &question, "Confirm").await.refuses("no longer have that file");
    assert_eq!(boards(&sim).await, [[""; 0]; 2]);
    sim.beats(CY, ANN).await.says("rating 1200 →").says("rating 1800 →");
    sim.beats(DI, ANN).await.says("rating 1500 →");
}

#[tokio::test]
async fn columns_that_are_in_doubt_are_asked_about() {
    let sim = Sim::new().await;
    let question =
        upload(&sim, "Who,Handle,Played,Strength\nAnn,user1,40,1700\nBo,user2,12,1300").await;
    let question =
        sim.tap(ADMIN, question.says("Which column has the Discord usernames?"), "Handle").await;
    sim.tap(ADMIN, question.says("Which column has the ratings?"), "Strength")
        .await
        .says("user1 1700");
    upload(&sim, "user1\nuser2").await.refuses("no column of ratings");
}

#[tokio::test]
async fn an_undo_gives_exactly_the_ratings_of_a_history_without_the_import() {
    let (with, without) = (Sim::new().await, Sim::new().await);
    for sim in [&with, &without] {
        sim.beats(BO, ANN).await;
    }
    let receipt = import(&with, LIST).await;
    assert!(boards(&with).await.iter().all(|board| board[0].starts_with("1. Ann")));
    for sim in [&with, &without] {
        sim.beats(CY, BO).await;
    }
    with.confirmed(ADMIN, "admin ratings", json!({ "game": "hive" }))
        .await
        .says("undid the latest import");
    assert_eq!(boards(&with).await, boards(&without).await);
    with.tap(ADMIN, &receipt, "Undo the import").await.refuses("undone already");
}

#[tokio::test]
async fn a_void_gives_exactly_what_would_have_been_with_the_same_import() {
    let (with, without) = (Sim::new().await, Sim::new().await);
    with.beats(DI, ANN).await;
    for sim in [&with, &without] {
        sim.beats(BO, ANN).await;
        import(sim, LIST).await;
        sim.beats(CY, BO).await;
    }
    with.run(ADMIN, "admin void", json!({ "number": 1 })).await;
    assert_eq!(boards(&with).await, boards(&without).await);
}

#[tokio::test]
async fn erasure_takes_a_username_out_of_imports_and_of_lists_that_wait() {
    let sim = Sim::new().await;
    import(&sim, LIST).await;
    upload(&sim, LIST).await;
    sim.beats(ANN, BO).await;
    let ratings = sim.board(DI, json!({})).await;
    for who in [ANN, CY] {
        sim.confirmed(who, "settings forget", json!({})).await;
    }
    let dump = sim.dump().await;
    assert!(!dump.contains("user1") && !dump.contains("user3"), "{dump}");
    for command in ["admin void", "admin restore"] {
        sim.run(ADMIN, command, json!({ "number": 1 })).await;
    }
    assert_eq!(sim.board(DI, json!({})).await, [ratings[1].replace("2. Bo", "1. Bo")]);
}

#[tokio::test]
async fn a_latecomer_is_put_on_the_scale_of_the_earlier_import() {
    let sim = Sim::new().await;
    import(&sim, LIST).await;
    upload(&sim, "user4,1300").await.says("user4 1300 → 1900");
}
