//! `hivewatch check`.

use serde_json::json;

use crate::fake::{Discord, Fault, Home, TOKEN};
use crate::scene::{Scene, start_hive};

/// The name of each check whose line begins with `verdict`.
fn named<'a>(output: &'a str, verdict: &str) -> Vec<&'a str> {
    let lines = output.lines().filter_map(|line| line.strip_prefix(verdict));
    lines.map(|line| line.trim_start().split(':').next().unwrap()).collect()
}

#[tokio::test]
async fn beside_a_running_bot_it_passes_and_leaves_nothing_behind() {
    let scene = Scene::new().await;
    let [ann, bo, ..] = &scene.people;
    start_hive(ann, bo, json!({})).await;
    let (passed, output) = scene.command(&["check", "--channel", "700"]).await;
    assert!(passed && !output.contains(TOKEN), "{output}");
    assert_eq!(
        named(&output, "ok").join(", "),
        "database, token, endpoint, entry point, commands, gateway, \
         post, upload, typing, edit, nonce, shrink, silent, thread, clean-up"
    );
    ann.plays("wQ").await.says("placed queen");
    let world = scene.discord.world();
    let [thread] = world.archived[..] else { panic!("not one archived thread") };
    assert_eq!(world.public_in(700).chain(world.public_in(thread)).count(), 0);
}

#[tokio::test]
async fn each_failure_is_named_with_its_remedy() {
    let (discord, home) = (Discord::start().await, Home::new("").await);
    discord.world().endpoint_url = Some("https://example.com/interactions".into());
    discord.world().entry_point = true;
    discord.world().saboteur =
        Some(Box::new(|line, _| line.ends_with("/threads").then_some(Fault::Error(403, 50_013))));
    let (passed, output) = home.run(&discord, &["check", "--channel", "700"]).await;
    assert!(!passed);
    assert_eq!(named(&output, "FAIL"), ["endpoint", "entry point", "thread"], "{output}");
    for remedy in ["empty Interactions Endpoint URL", "Enable Activities", "Create Public Threads"]
    {
        assert!(output.contains(remedy), "{remedy} in {output}");
    }
    assert_eq!(discord.count_in(700), 0);
    assert!(!home.path().join("hivewatch.db").exists());
}

#[tokio::test]
async fn a_bad_token_and_a_bad_database_are_both_reported() {
    let (discord, home) = (Discord::start().await, Home::new("").await);
    let mut command = home.command(&discord);
    command.arg("check").env("DISCORD_TOKEN", "mistyped.token");
    command.env("DATABASE_URL", "sqlite://no/such/folder.db");
    assert_eq!(command.status().await.unwrap().code(), Some(1));
    let output = home.log();
    assert_eq!(named(&output, "FAIL"), ["database", "token"]);
    assert!(output.contains("Reset Token"), "{output}");
}

#[tokio::test]
async fn a_damaged_database_is_called_that_and_needs_the_operator() {
    let (discord, mut home) = (Discord::start().await, Home::new("").await);
    home.database_url = "sqlite://damaged.db".into();
    std::fs::write(home.path().join("damaged.db"), [b'x'; 8192]).unwrap();
    let (_, output) = home.run(&discord, &["check"]).await;
    assert_eq!(named(&output, "FAIL"), ["database"]);
    assert!(output.contains("Restore a backup"), "{output}");
    assert_eq!(home.command(&discord).status().await.unwrap().code(), Some(78));
}
