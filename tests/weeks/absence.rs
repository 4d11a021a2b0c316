//! Night Watch players who leave, or just stop coming.

use hivewatch::rules::View;
use serde_json::json;

use crate::sim::{ANN, BO, HERE, Sim, Who, days};

/// Plays a game that `seat` leaves before its move number `before`, the arrangement being number 0.
/// Returns the leaver and the final message's text.
async fn play_out(
    players: usize,
    seat: usize,
    before: usize,
    by_timing_out: bool,
) -> (Who, String) {
    let sim = Sim::new().await;
    let seated = sim.nightwatch(players).await;
    while let Some(game) = sim.host().store().game_in(HERE).await.unwrap() {
        let View::NightWatch(table) = game.session.game().view() else { panic!("not Night Watch") };
        // The leaver is the last to arrange, so that nobody else's clock is running.
        let acting = game.session.to_act().min_by_key(|acting| acting.index() == seat).unwrap();
        let (who, empty) = (seated[acting.index()], table.watch(acting).empty_cells());
        if acting.index() == seat && 13_usize.saturating_sub(empty.clone().count()) == before {
            if by_timing_out { sim.jump(days(3)).await } else { drop(sim.resign(who).await) }
        } else if table.is_setting_up() {
            sim.plays(who, "1234").await.says("arranged");
        } else {
            sim.plays(who, &format!("1 {}", empty.last().unwrap())).await.says("put");
        }
        sim.work().await;
    }
    assert_eq!(
        sim.saying("'s stand-in arranged").len() + sim.saying("'s stand-in put").len(),
        13 - before
    );
    (seated[seat], sim.last().message.text)
}

async fn each_seat_leaves(before: usize) {
    for (players, seat) in
        [3, 4].into_iter().flat_map(|players| (0..players).map(move |seat| (players, seat)))
    {
        let (leaver, end) = play_out(players, seat, before, (players + seat) % 2 == 0).await;
        assert!(
            end.contains("Every watch is complete")
                && end.contains(&format!("#{players} **{}**", leaver.name)),
            "{end}"
        );
        assert_eq!(end.matches("rating 1500 →").count(), players);
    }
}

#[tokio::test]
#[ignore = "slow"]
async fn each_seat_leaves_at_set_up() {
    each_seat_leaves(0).await;
}

#[tokio::test]
async fn each_seat_leaves_in_mid_game() {
    each_seat_leaves(6).await;
}

#[tokio::test]
#[ignore = "slow"]
async fn each_seat_leaves_on_its_last_turn() {
    each_seat_leaves(12).await;
}

#[tokio::test]
async fn timing_out_after_another_resigns_earns_no_better_place() {
    let sim = Sim::new().await;
    let seated = sim.nightwatch(3).await;
    sim.resign(seated[0]).await;
    sim.plays(seated[1], "1234").await;
    sim.pass(days(3)).await;
    sim.last()
        .says(&format!("#2 **{}**", seated[0].name))
        .says(&format!("#2 **{}**", seated[2].name));
}

#[tokio::test]
async fn a_game_that_everyone_walks_away_from_has_no_winner() {
    let sim = Sim::new().await;
    sim.nightwatch(4).await;
    sim.pass(days(3)).await;
    sim.last().says("Everyone ran out of time").says("not rated");
}

#[tokio::test]
async fn a_starter_who_leaves_before_the_deal_withdraws_the_game() {
    let sim = Sim::new().await;
    sim.run(ANN, "play nightwatch", json!({ "players": 3 })).await;
    sim.plain(BO, "join").await;
    sim.resign(ANN).await.says("**Ann** withdrew").says("aborted");
}
