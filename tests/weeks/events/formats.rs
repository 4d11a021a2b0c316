//! Each format from its start to its podium.

use std::collections::HashMap;

use hivewatch::ids::{TournamentId, UserId};
use hivewatch::tournament::{Movement, Phase};
use serde_json::json;

use super::{FIRST, entrant, players};
use crate::sim::{ANN, BO, CY, DI, Sim, days, hours};
use crate::standings::ADMIN;

#[tokio::test]
#[ignore = "slow"]
async fn a_league_of_sixty_plays_three_seasons_with_no_shows_and_no_organiser() {
    let sim = Sim::with_threads().await;
    sim.create("league", json!({ "repeat": true, "games": 1, "starts": 1 })).await;
    // The weakest join first, so that the divisions have some sorting to do.
    sim.enter((0..60).rev()).await;
    let mut expected: HashMap<UserId, u8> = HashMap::new();
    for season in 1..=3 {
        sim.jump(days(1)).await;
        sim.work().await;
        let id = TournamentId(season as i64);
        let started = sim.event(id).await.state.tournament;
        assert_eq!((started.phase(), started.entrants().len()), (Phase::Running, 60));
        for entrant in started.entrants() {
            // Those who have gone leave room above, and newcomers fill the bottom.
            let due = expected.get(&entrant.user).copied().unwrap_or(if season == 1 {
                entrant.division.0
            } else {
                10
            });
            assert!(
                (due.saturating_sub(1)..=due).contains(&entrant.division.0),
                "{entrant:?} was due in {due}"
            );
        }

        let absent = [entrant(10 * season).id, entrant(10 * season + 25).id];
        let games = sim.live_games().await;
        // Divisions keep their players, so those who come and go leave them of uneven sizes.
        assert!(games.len() == started.fixtures().len() && (150..160).contains(&games.len()));
        for game in games {
            if players(&game).iter().any(|user| absent.contains(user)) {
                sim.begin(game.id, &absent).await;
            } else {
                sim.decide(&game, players(&game).into_iter().min().unwrap()).await;
            }
        }
        sim.work().await;
        sim.jump(days(3)).await;
        sim.work().await;

        let finished = sim.event(id).await.state.tournament;
        assert_eq!(finished.phase(), Phase::Finished);
        assert_eq!(sim.saying("is withdrawn").len(), 2 * season);
        assert_eq!(sim.saying("final results").len(), season);
        expected.clear();
        for (standing, movement) in finished.movements() {
            let now = standing.division.0;
            let next = match movement {
                Movement::Up => now - 1,
                Movement::Stays => now,
                Movement::Down => now + 1,
            };
            expected.insert(finished.entrant(standing.seed).user, next);
        }
        let next = sim.event(TournamentId(id.0 + 1)).await;
        assert_eq!(next.info.season, Some(season as u32 + 1));
        assert!(next.state.tournament.users().all(|user| !absent.contains(&user)));
        sim.enter([60 + 2 * season, 61 + 2 * season]).await;
    }
    sim.card().await.says(r"Cup\, season 4").says("entered by themselves");
}

#[tokio::test]
async fn a_knock_out_gives_byes_starts_each_match_when_it_can_and_replays_a_tie() {
    let sim = Sim::with_event("knockout", json!({}), 5).await;
    let pairs = async || {
        let mut pairs: Vec<_> = sim.live_games().await.iter().map(players).collect();
        pairs.retain(|pair| pair[0] < pair[1]);
        pairs
    };
    let fifth = entrant(4).id;
    assert_eq!(pairs().await, [[DI.id, fifth], [BO.id, CY.id]]);
    // The fourth seed and the fifth each win as White, twice over.
    for _ in 0..2 {
        for game in sim.live_games().await.iter().filter(|game| players(game).contains(&fifth)) {
            sim.decide(game, players(game)[0]).await;
        }
        sim.work().await;
    }
    assert_eq!(pairs().await, [[BO.id, CY.id], [ANN.id, DI.id]]);
    assert!(sim.card().await.alt_text().contains("Quarter-final · Di 2 (wins) – P4 2"));
    assert_eq!(sim.saying("Quarter-final, replay after a tie").len(), 2);
    sim.plain(entrant(4), "event leave").await.refuses("knocked out");
    sim.play_round().await;
    sim.play_round().await;
    let podium = sim.saying("final results").remove(0);
    podium.says("🥇 <@1>\n🥈 <@2>\n🥉 <@3>, <@4>");
    sim.card().await.says("🥉 **Cy**, **Di**");
    sim.run(ANN, "profile", json!({ "player": CY.named() })).await.says("🥉 **Cup**");
}

#[tokio::test]
async fn a_swiss_gives_byes_and_takes_late_entries_until_half_way() {
    let sim = Sim::with_event("swiss", json!({ "rounds": 4, "games": 1 }), 5).await;
    sim.saying("has a bye")[0].says("Round 1 is paired. <@104> has a bye");
    sim.card().await.says("Round 1 of 4").says("until the end of round 2");
    sim.play_round().await;
    sim.plain(entrant(5), "event join").await.says("from round 3");
    sim.plain(entrant(5), "event show").await.says("no game yet");
    sim.play_round().await;
    assert_eq!(sim.live_games().await.len(), 3);
    sim.plain(entrant(6), "event join").await.refuses("no more entries");
    sim.play_round().await;
    sim.play_round().await;
    sim.saying("final results")[0].says("🥇 <@1>");
    let [games, _] = sim.exported(json!({})).await;
    assert_eq!(games.iter().filter(|line| line.ends_with(",1,bye")).count(), 2);
    assert_eq!(games.len(), 2 + 2 * 10);
}

#[tokio::test]
async fn night_watch_tables_differ_by_one_seat_and_share_out_the_points() {
    let sim =
        Sim::with_event("swiss", json!({ "game": "nightwatch", "players": 4, "rounds": 1 }), 7)
            .await;
    let games = sim.live_games().await;
    assert_eq!(games.iter().map(|game| players(game).len()).collect::<Vec<_>>(), [4, 3]);
    sim.play_round().await;
    let mut points: Vec<_> =
        sim.points().await.iter().map(|row| row.split_once(' ').unwrap().1.to_owned()).collect();
    points.dedup();
    assert_eq!(points, ["1", "0.3333", "0.25"]);
}

#[tokio::test]
async fn its_games_are_outside_the_personal_limits_and_the_cap_and_a_rematch_is_not() {
    let sim = Sim::with_threads().await;
    sim.run(ADMIN, "admin cap", json!({ "games": 1 })).await;
    sim.create("league", json!({ "division": 12 })).await;
    sim.enter(0..12).await;
    sim.confirmed(ADMIN, "event start", json!({})).await;
    let games = sim.live_games().await;
    assert_eq!(games.iter().filter(|game| players(game).contains(&ANN.id)).count(), 22);
    sim.plain(ANN, "event show").await.says("Waiting longest for");

    let theirs = games.iter().filter(|game| players(game).iter().all(|&user| user <= BO.id));
    let mut last = None;
    for game in theirs {
        sim.begin(game.id, &[]).await;
        last =
            Some((game, sim.resign(super::at(game, BO)).await.says("counts for season").clone()));
    }
    let (game, result) = last.unwrap();
    sim.beats(ANN.at(200), BO.at(200)).await.says("counts for season");
    sim.beats(ANN.at(200), BO.at(200)).await.says("Not rated");
    sim.run(ADMIN, "admin void", json!({ "number": game.id.0 }))
        .await
        .says("No event's table has changed");
    assert!(sim.board(CY, json!({})).await[0].contains("2 games"));
    assert_eq!(sim.points().await[0], "user1 2");

    sim.tap(super::at(game, BO), &result, "Rematch").await;
    sim.pass(hours(1)).await;
    assert!(sim.live_games().await.last().unwrap().session.terms().fixture.is_none());
    assert_eq!(sim.event(FIRST).await.state.tournament.fixtures().len(), 132);
}

#[tokio::test]
async fn games_wait_for_threads_with_no_clock_and_finished_ones_make_room() {
    let sim = Sim::with_threads().await;
    sim.outside.0.lock().unwrap().most_threads = Some(4);
    sim.create("league", json!({ "games": 1 })).await;
    sim.enter(0..4).await;
    sim.confirmed(ADMIN, "event start", json!({})).await;
    sim.card().await.says("2 games are waiting").says("no more active threads");
    for game in sim.live_games().await {
        sim.begin(game.id, &[]).await;
    }
    sim.pass(days(4)).await;
    sim.play_round().await;
    sim.pass(hours(1)).await;
    assert_eq!(sim.outside.0.lock().unwrap().archived.len(), 4);
    assert_eq!(sim.live_games().await.len(), 2);
    assert!(!sim.card().await.has("waiting") && sim.saying("by forfeit").is_empty());

    let sim = Sim::new().await;
    sim.create("knockout", json!({})).await;
    sim.enter(0..2).await;
    sim.confirmed(ADMIN, "event start", json!({})).await;
    sim.card().await.says("Create Public Threads");
    sim.plain(ANN, "event show").await.says("waiting for its thread");
    sim.confirmed(BO, "event leave", json!({})).await;
    sim.pass(hours(1)).await;
    sim.saying("final results")[0].says("🥇 <@1>");
}
