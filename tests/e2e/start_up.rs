//! What the operator sees.

use tokio::process::Command;

use crate::fake::{APPLICATION, Bot, Discord, End, Fault, GatewayMode, Home, Step, eventually};

/// The exit code and the output of a run that ends by itself.
async fn ends(home: &Home, command: &mut Command) -> (Option<i32>, String) {
    (command.status().await.unwrap().code(), home.log())
}

#[tokio::test]
async fn it_creates_the_database_registers_the_commands_and_prints_the_invite_link() {
    let (discord, home) = (Discord::start().await, Home::new("").await);
    let mut command = home.command(&discord);
    command.env_remove("DATABASE_URL");
    let _bot = Bot::start(&home, command).await;
    assert!(home.path().join("hivewatch.db").exists());
    let invite = "scope=bot+applications.commands&permissions=309237746688";
    home.logs(&format!("client_id={APPLICATION}&{invite}")).await;
    assert_eq!(discord.world().violations, [""; 0]);
    assert_eq!(discord.world().commands[0]["name"], "home");
}

#[tokio::test]
async fn a_missing_token_is_explained() {
    let (discord, home) = (Discord::start().await, Home::new("").await);
    let (code, log) = ends(&home, home.command(&discord).env_remove("DISCORD_TOKEN")).await;
    assert!(code == Some(78) && log.contains("Set DISCORD_TOKEN"), "{log}");
}

#[tokio::test]
async fn a_rejected_token_is_explained_and_not_repeated() {
    let (discord, home) = (Discord::start().await, Home::new("").await);
    let (code, log) =
        ends(&home, home.command(&discord).env("DISCORD_TOKEN", "mistyped.token")).await;
    assert!(code == Some(78) && log.contains("Reset Token") && !log.contains("mistyped"), "{log}");
}

#[tokio::test]
async fn an_unknown_setting_is_named() {
    let (discord, home) = (Discord::start().await, Home::new("tokn = 'x'").await);
    let (code, log) = ends(&home, &mut home.command(&discord)).await;
    assert!(code == Some(78) && log.contains("line 2") && log.contains("`tokn`"), "{log}");
}

#[tokio::test]
async fn the_gateway_address_comes_from_the_stand_in_or_from_nowhere() {
    let (discord, home) = (Discord::start().await, Home::new("").await);
    discord.world().saboteur =
        Some(Box::new(|line, _| (line == "GET /gateway").then_some(Fault::Error(404, 0))));
    let (code, log) = ends(&home, &mut home.command(&discord)).await;
    assert!(code == Some(1) && log.contains("cannot reach Discord"), "{log}");
}

#[tokio::test]
async fn too_few_shards_are_refused_before_connecting() {
    let (discord, home) = (Discord::start().await, Home::new("").await);
    discord.world().other_servers = (1..4_000).collect();
    let (code, log) = ends(&home, &mut home.command(&discord)).await;
    assert!(code == Some(78) && log.contains("recommends 4"), "{log}");
}

#[tokio::test]
async fn a_failed_registration_is_explained_and_tried_again() {
    let (discord, home) = (Discord::start().await, Home::new("").await);
    discord.world().saboteur =
        Some(Box::new(|line, _| line.starts_with("PUT").then_some(Fault::Error(400, 30_032))));
    let _bot = Bot(home.command(&discord).spawn().unwrap());
    home.logs("could not register the commands (HTTP 400, code 30032: refused)").await;
    assert!(!home.log().contains("hivewatch is running"));
    discord.world().saboteur = None;
    home.logs("hivewatch is running").await;
    assert_eq!(discord.world().commands[0]["name"], "home");
}

#[tokio::test]
async fn an_entry_point_command_is_kept() {
    let (discord, home) = (Discord::start().await, Home::new("").await);
    discord.world().entry_point = true;
    let _bot = Bot::start(&home, home.command(&discord)).await;
    assert_eq!(discord.world().commands[0]["name"], "home");
}

#[tokio::test]
async fn a_shard_that_is_closed_for_having_too_many_servers_stops_the_bot() {
    let (discord, home) = (Discord::start().await, Home::new("").await);
    let mut bot = Bot::start(&home, home.command(&discord)).await;
    discord.set_gateway(GatewayMode::Flapping(Step::Handshake, End::Close(4011)));
    let ended = eventually("the bot to stop", async || bot.0.try_wait().unwrap()).await;
    assert!(ended.code() == Some(78) && home.log().contains("shards"), "{}", home.log());
    assert!(discord.world().identifies <= 2);
}
