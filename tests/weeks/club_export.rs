//! `/admin export`.

use std::collections::BTreeMap;

use hivewatch::rules::record;
use serde_json::json;

use crate::database;
use crate::sim::{ANN, BO, CY, Said, Sim};
use crate::standings::ADMIN;

/// Each file's text, by its name.
fn files(said: &Said) -> BTreeMap<&str, &str> {
    let files = said.message.files.iter();
    files.map(|file| (&*file.name, str::from_utf8(&file.bytes).unwrap())).collect()
}

fn count_records(text: &str) -> usize {
    record::read(text).map(Result::unwrap).count()
}

#[tokio::test]
async fn it_has_every_result_rating_and_finished_game_and_no_live_one() {
    let sim = Sim::new().await;
    sim.beats(ANN, BO).await;
    let seated = sim.nightwatch(2).await;
    sim.play_nightwatch_out(&seated).await;
    sim.beats(CY, ANN).await;
    sim.run(ADMIN, "admin void", json!({ "number": 3 })).await;
    sim.hive(ANN, BO, json!({})).await;

    let said = sim.plain(ADMIN, "admin export").await;
    said.refuses("records of 3 finished games");
    let files = files(&said);
    let results: Vec<_> = files["results.csv"].lines().collect();
    assert_eq!(
        [results[1], results[6]],
        [
            "1,hive,1,2027-01-04 13:00:00,1,user1,1,,yes,no,1",
            "3,hive,1,2027-01-04 14:00:00,2,user1,2,,no,yes,2"
        ]
    );
    assert!(files["ratings.csv"].contains("hive,all,user1,1560,"), "{files:?}");
    assert_eq!(files["ratings.csv"].lines().count(), 1 + 8);
    assert_eq!(["hive.txt", "nightwatch.txt"].map(|name| count_records(files[name])), [2, 1]);
}

#[tokio::test]
#[ignore = "slow"]
async fn twenty_thousand_games_come_in_parts_that_discord_takes() {
    const GAMES: usize = 20_000;
    let sim = Sim::new().await;
    sim.beats(ANN, BO).await;
    let copy = format!(
        "WITH RECURSIVE copies (number) AS (SELECT 2 UNION ALL SELECT number + 1 FROM copies WHERE number < {GAMES}) \
         INSERT INTO games (id, server, channel, live, stranded, posted, state) \
         SELECT number, server, channel, live, stranded, posted, state FROM games, copies; \
         INSERT INTO results (game, server, kind, season, at, party, placings, cap, void, counted) \
         SELECT games.id, games.server, results.kind, season, at, party, placings, cap, void, counted \
         FROM games, results WHERE games.id > 1"
    );
    database::execute(&sim.url, &copy).await;

    let (mut part, mut records, mut rows) = (sim.plain(ADMIN, "admin export").await, 0, 0);
    loop {
        assert!(files(&part).values().map(|text| text.len()).sum::<usize>() < 10_000_000);
        for (name, text) in files(&part) {
            if name.starts_with("hive") {
                records += count_records(text);
            } else if name.starts_with("results") {
                rows += text.lines().count() - 1;
            }
        }
        if part.buttons().is_empty() {
            break;
        }
        part = sim.tap(ADMIN, &part, "Get the next part").await;
    }
    part.says("part 4");
    assert_eq!((records, rows), (GAMES, 2 * GAMES));
}
