//! `hivewatch forget`, and what an erasure leaves on the disk.

use serde_json::json;

use crate::database;
use crate::fake::{Home, Player};
use crate::scene::{HERE, Scene, play_hive, start_hive};

fn is_on_disk(scene: &Scene, person: &Player) -> bool {
    let traces = [
        person.id.to_string().into_bytes(),
        person.id.to_be_bytes().into(),
        person.name.clone().into(),
    ];
    ["hivewatch.db", "hivewatch.db-wal"].iter().any(|name| {
        let file = std::fs::read(scene.home.path().join(name)).unwrap_or_default();
        traces.iter().any(|trace| file.windows(trace.len()).any(|bytes| bytes == trace))
    })
}

#[tokio::test]
async fn a_person_is_erased_from_the_files_at_their_own_wish_or_the_operators() {
    let mut home = Home::new("").await;
    home.database_url = database::sqlite(home.path());
    let scene = Scene::at(home).await;
    let gone = [(987_654_321_987_654_321, "Zebedee"), (876_543_219_876_543_219, "Yolanda")]
        .map(|(id, name)| scene.discord.player(id, name));
    for person in &gone {
        let ann = scene.people[0].at(person.id % 1_000);
        start_hive(&ann, &person.at(ann.channel), json!({})).await;
        play_hive(&ann, &person.at(ann.channel), "wQ;bQ wQ-").await;
        // As SQLite leaves a row that it has moved: outside any table.
        let stray = format!(
            "PRAGMA secure_delete = OFF; CREATE TABLE stray AS SELECT hex(zeroblob(900000)) || '{}'; DROP TABLE stray",
            person.name
        );
        database::execute(&scene.home.database_url, &stray).await;
        assert!(is_on_disk(&scene, person));
    }

    let question = gone[0].at(HERE).run("settings forget", json!({})).await;
    gone[0].tap(&question, "Confirm").await.says("has been erased");
    assert!(!is_on_disk(&scene, &gone[0]) && is_on_disk(&scene, &gone[1]));

    let id = gone[1].id.to_string();
    assert_eq!(
        scene.command(&["forget", &id]).await,
        (true, format!("Erased {id} from every server.\n"))
    );
    assert!(!is_on_disk(&scene, &gone[1]));
    scene.discord.saying(gone[1].id % 1_000, "**A former player** resigned").await;
    assert!(scene.command(&["forget", &id]).await.1.starts_with("Nothing is stored"));
}

#[tokio::test]
async fn the_operator_is_told_if_there_is_no_database_or_no_id() {
    let mut scene = Scene::new().await;
    let (erased, why) = scene.command(&["forget", "@zebedee"]).await;
    assert!(!erased && why.contains("<ID>"), "{why}");
    scene.home.database_url = "sqlite://elsewhere.db".into();
    let (erased, why) = scene.command(&["forget", "7"]).await;
    assert!(!erased && why.contains("no hivewatch database"), "{why}");
    assert!(!scene.home.path().join("elsewhere.db").exists());
}
