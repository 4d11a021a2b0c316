//! Playing with no typing after `/play`.

use hivewatch::rules::hive::{Expansions, Game, Move, Options};
use serde_json::{Value, json};

use crate::fake::{Player, Posted};
use crate::scene::{HERE, Scene, play_hive, start_hive, start_nightwatch, towards_the_end};

/// The label of the button that leads to this step of the picker.
fn button_for<'a>(panel: &'a Posted, step: &str) -> Option<&'a str> {
    let end = format!(",\"{step}\"]}}");
    let mut controls = panel.controls();
    controls.find(|control| control["custom_id"].as_str().unwrap().contains(&end))?["label"]
        .as_str()
}

async fn tap_first(player: &Player, message: &Posted) -> Posted {
    player.tap(message, message.buttons()[0]).await
}

/// The button that leads on from a panel of the picker towards a move's preview. None at the preview.
pub fn next_tap<'a>(panel: &'a Posted, game: &Game, play: Move) -> Option<&'a str> {
    let Move::Play(piece, to) = play else { panic!("passes are automatic") };
    let is_thrown = game.clone().play(play).unwrap().thrower.is_some();
    let number = 1 + game.destinations().iter().position(|&hex| hex == to).unwrap();
    let holds_it = |label: &&str| {
        let range = label.strip_suffix(" ▸").and_then(|range| range.split_once('–'));
        range.is_some_and(|(first, last)| {
            (first.parse().unwrap()..=last.parse().unwrap()).contains(&number)
        })
    };
    let is_confirm = |control: &Value| control["custom_id"].as_str().unwrap().contains("move");
    if panel.controls().any(is_confirm) {
        return None;
    }
    let step = if is_thrown { format!("^{piece}") } else { piece.to_string() };
    let cell = button_for(panel, &format!("{piece} {number}"));
    cell.or(panel.buttons().into_iter().find(holds_it)).or(button_for(panel, &step))
}

/// Opens the picker from `board`, and chooses a move as far as its preview.
async fn preview(player: &Player, board: &Posted, game: &Game, play: Move) -> Posted {
    let mut panel = tap_first(player, board).await;
    while let Some(label) = next_tap(&panel, game, play) {
        let next = player.tap(&panel, label).await;
        assert_eq!((next.id, next.private), (panel.id, true), "the picker is one private message");
        panel = next;
    }
    panel
}

fn game_after(moves: &str) -> Game {
    let mut game = Game::new(Options { expansions: Expansions::ALL, ..Options::default() });
    for text in moves.split(';') {
        game.play(meant(&game, text)).unwrap();
    }
    game
}

fn meant(game: &Game, text: &str) -> Move {
    game.resolve(text.parse().unwrap()).unwrap()
}

async fn speaking(locale: &'static str) -> Scene {
    let mut scene = Scene::new().await;
    scene.people.iter_mut().for_each(|person| person.locale = locale);
    scene
}

async fn a_whole_game_of_hive(locale: &'static str, warning: &str, result: &str) {
    let scene = speaking(locale).await;
    let mut board =
        start_hive(&scene.people[0], &scene.people[1], json!({ "expansions": "MLP" })).await;
    let mut game = Game::new(Options { expansions: Expansions::ALL, ..Options::default() });
    while game.outcome().is_none() {
        let (mover, play) = (scene.called_by(&board), towards_the_end(&game));
        let panel = preview(&mover, &board, &game, play).await;
        let turn = game.play(play).unwrap();
        assert_eq!(panel.content.contains(warning), game.outcome().is_some());
        panel.picture();
        board = scene.announced(HERE, tap_first(&mover, &panel)).await;
        board.says(&format!("`{}`", turn.notation));
    }
    board.says(result);
}

#[tokio::test]
async fn hive_in_english() {
    a_whole_game_of_hive("en-US", "This move wins", "wins!").await;
}

#[tokio::test]
async fn hive_in_japanese() {
    a_whole_game_of_hive("ja", "この手で勝ち", "の勝ちです").await;
}

async fn a_whole_game_of_night_watch(locale: &'static str, players: usize, result: &str) {
    let scene = speaking(locale).await;
    let deal = start_nightwatch(&scene.people[..players], json!({})).await;
    // Everyone opens the picker before anyone has arranged.
    let mut panels = vec![];
    for person in &scene.people[..players] {
        panels.push(tap_first(person, &deal).await);
    }
    let mut board = deal;
    for (person, mut panel) in scene.people.iter().zip(panels) {
        for _ in 0..3 {
            panel = tap_first(person, &panel).await;
        }
        board = scene.announced(HERE, tap_first(person, &panel)).await;
    }
    for _ in 0..12 * players {
        let mover = scene.called_by(&board);
        let grid = tap_first(&mover, &tap_first(&mover, &board).await).await;
        assert_eq!(grid.controls().count(), 4 * 4 + 1);
        let cell =
            grid.buttons().into_iter().rev().skip(1).max_by_key(|label| label.len()).unwrap();
        let panel = mover.tap(&grid, cell).await;
        board = scene.announced(HERE, tap_first(&mover, &panel)).await;
        if let Some((_, points)) = cell.split_once('+') {
            panel.says(points);
            board.says(points);
        }
    }
    board.says(result);
}

#[tokio::test]
async fn night_watch_in_english() {
    a_whole_game_of_night_watch("en-US", 2, "wins!").await;
}

#[tokio::test]
async fn night_watch_in_japanese() {
    a_whole_game_of_night_watch("ja", 4, "の勝ちです").await;
}

#[tokio::test]
async fn an_ant_with_more_than_fifty_destinations_gets_three_pages() {
    let order = ["Q", "S1", "S2", "B1", "B2", "G1", "G2", "G3", "M", "L", "P", "A1", "A2", "A3"];
    let outwards = order.windows(2).map(|pair| format!(";w{1} -w{0};b{1} b{0}-", pair[0], pair[1]));
    let moves = format!("wQ;bQ wQ-{}", outwards.collect::<String>());
    for (locale, to) in [("en-US", '–'), ("ja", '〜')] {
        let scene = speaking(locale).await;
        let [ann, bo, ..] = &scene.people;
        let board = start_hive(
            ann,
            bo,
            json!({ "record": ann.upload(format!("Base+MLP;{moves}").as_bytes()) }),
        )
        .await;
        let pieces = tap_first(ann, &board).await;
        let mut page = ann.tap(&pieces, button_for(&pieces, "wA3").unwrap()).await;
        let [second, third] = [format!("23{to}44 ▸"), format!("45{to}57 ▸")];
        assert_eq!(page.buttons()[21..24], ["22", &second, &third]);
        page = ann.tap(&page, &third).await;
        let last = ann.tap(&page, "57").await;
        scene.announced(HERE, tap_first(ann, &last)).await.says(r"`wA3 bA3\`");
    }
}

#[tokio::test]
async fn the_picker_explains_a_stuck_piece_goes_back_and_warns_of_a_repetition() {
    let scene = Scene::new().await;
    let [ann, bo, ..] = &scene.people;
    start_hive(ann, bo, json!({ "expansions": "MLP" })).await;
    let moves =
        r"wQ;bQ wQ-;wA1 -wQ;bA1 bQ-;wA1 \wQ;bA1 bQ/;wA1 -wQ;bA1 bQ-;wA1 \wQ;bA1 bQ/;wA1 -wQ";
    let (board, game) = (play_hive(ann, bo, moves).await, game_after(moves));
    let stuck = bo.tap(&bo.tap(&board, "Move").await, "Why not the others?").await;
    bo.tap(&stuck, button_for(&stuck, "?bQ").unwrap())
        .await
        .privately_says("Lifting that queen would split the hive");
    let panel = preview(bo, &board, &game, meant(&game, "bA1 bQ-")).await;
    let cells = bo.tap(panel.says("third time"), "Back").await;
    bo.tap(cells.says("Move ant 1"), "Back").await.says("Choose a piece");
}

#[tokio::test]
async fn the_preview_warns_of_a_losing_move() {
    let scene = Scene::new().await;
    let [ann, bo, ..] = &scene.people;
    start_hive(ann, bo, json!({ "expansions": "MLP" })).await;
    let moves = r"wQ;bQ wQ-;wA1 -wQ;bG1 bQ-;wA2 -wA1;bG2 bQ/;wA2 /bQ;bG3 bG1-;wA3 -wA1;bA1 bG3-;wA3 bQ\;bA2 bA1-;wG1 -wA1";
    let (board, game) = (play_hive(ann, bo, moves).await, game_after(moves));
    preview(bo, &board, &game, meant(&game, r"bA2 \bQ")).await.says("This move loses");
}

#[tokio::test]
async fn a_stale_doubled_or_strangers_tap_plays_nothing_even_across_a_restart() {
    let mut scene = Scene::new().await;
    let [ann, bo, cy, _] = scene.people.clone();
    let first = start_hive(&ann, &bo, json!({})).await;
    bo.tap(&first, "Move").await.privately_says("not your turn");
    cy.tap(&first, "Move").await.privately_says("not playing");
    let panel = ann.tap(&ann.tap(&first, "Move").await, "+ 🐝 queen").await;

    scene.kill_and_restart().await;
    let taps =
        [ann.control(&panel, "Confirm"), ann.control(&panel, "Confirm")].map(|tap| ann.send(&tap));
    let answers = [
        scene.discord.answer_to(taps[0]).await.content,
        scene.discord.answer_to(taps[1]).await.content,
    ];
    assert!(answers.iter().all(|answer| answer.starts_with("Done")), "{answers:?}");
    scene.discord.saying(HERE, "placed queen").await;
    bo.plays("bQ wQ-").await;
    ann.tap(&panel, "Confirm").await.privately_says("your move is played");
    ann.tap(&first, "Move").await.privately_says("earlier turn");
    let record = ann.run("export", json!({})).await.file.unwrap().bytes;
    assert!(record.ends_with(b"White[2];wQ;bQ wQ-\n"));
}

#[tokio::test]
async fn every_help_page_is_reached_from_the_menu_and_each_games_has_a_picture() {
    for locale in ["en-US", "ja"] {
        let scene = speaking(locale).await;
        let start = scene.people[0].run("help", json!({})).await;
        let mut pictures = 0;
        for option in start.options() {
            let page = scene.people[0].tap(&start, option["label"].as_str().unwrap()).await;
            assert!(page.private && !page.content.ends_with('…'), "{}", page.content);
            pictures += page.file.as_ref().map(|_| page.picture()).iter().count();
        }
        assert_eq!(pictures, 2 + 8);
    }
}

#[tokio::test]
async fn an_admin_sets_the_language_of_public_messages() {
    let scene = Scene::new().await;
    let [ann, bo, ..] = &scene.people;
    ann.run("admin language", json!({ "language": "ja" })).await.privately_says("Manage Server");
    assert!(
        !ann.as_admin()
            .run("admin language", json!({ "language": "ja" }))
            .await
            .says("日本語")
            .private
    );
    let board = start_hive(ann, bo, json!({})).await;
    ann.tap(board.says("の番です"), "指す").await.privately_says("Choose a piece");
}

#[tokio::test]
async fn a_pinned_pillbug_still_leads_to_its_throws() {
    let scene = Scene::new().await;
    let [ann, bo, ..] = &scene.people;
    start_hive(ann, bo, json!({ "expansions": "MLP" })).await;
    let board =
        play_hive(ann, bo, "wP;bQ wP-;wQ -wP;bA1 bQ-;wA1 -wQ;bA1 wP/;wG1 -wA1;bG1 bQ-").await;
    let throws = ann.tap(&ann.tap(&board, "Move").await, "🐛 pillbug").await;
    let cells = ann.tap(throws.says("it can throw"), "Throw 🐜 Black's ant 1").await;
    let preview = tap_first(ann, &cells).await;
    let told = scene.announced(HERE, ann.tap(preview.says("with the pillbug"), "Confirm")).await;
    told.says("threw Black's ant 1 from the cell above right of their pillbug");
}

#[tokio::test]
async fn the_next_game_is_a_link_and_a_direct_message_lists_it() {
    let scene = Scene::new().await;
    let [ann, bo, cy, _] = &scene.people;
    start_hive(&ann.at(200), &cy.at(200), json!({})).await;
    let board = start_hive(ann, bo, json!({})).await;
    let preview = tap_first(ann, &tap_first(ann, &board).await).await;
    let receipt = ann.tap(&preview, "Confirm").await;
    let link = receipt.says("One other game").controls().next().unwrap();
    assert_eq!(link["url"], format!("https://discord.com/channels/{}/200", ann.server));
    ann.run_by_dm("games", json!({})).await.says("<#200>").says("<#100>");
}
