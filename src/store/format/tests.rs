//! Every value that the first release stored is read, and written back the same.

use serde_json::Value;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use super::{Stored, decode, encode};
use crate::ids::MessageId;
use crate::rating::{Placing, Record};
use crate::session::{Person, Session};
use crate::store::sql::select;
use crate::store::{Job, Notice, Server, Store, Topic};

async fn assert_round_trips<T: Stored>(store: &Store, sql: &str, count: usize) {
    let rows: Vec<(String,)> = select(store.reader(), sql, &[]).await.unwrap();
    assert_eq!(rows.len(), count, "{sql}");
    for (stored,) in rows {
        let written = encode(decode::<T>(&stored).unwrap()).unwrap();
        let json = |text| serde_json::from_str::<Value>(text).unwrap();
        assert_eq!(json(&written), json(&stored));
    }
}

#[tokio::test]
async fn every_value_of_the_first_release_round_trips() {
    let folder = tempfile::tempdir().unwrap();
    let url = format!("sqlite://{}", folder.path().join("first.db").display());
    let dump = include_str!("../../../tests/v1/database.sql")
        .replace("SERIAL_KEY", "INTEGER PRIMARY KEY AUTOINCREMENT");
    sqlx::any::install_default_drivers();
    let mut connection = AnyConnection::connect(&format!("{url}?mode=rwc")).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(dump)).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();

    let store = &Store::open(&url).await.unwrap();
    assert_round_trips::<Session>(store, "SELECT state FROM games", 51).await;
    assert_round_trips::<Vec<MessageId>>(store, "SELECT posted FROM games", 51).await;
    assert_round_trips::<Person>(store, "SELECT state FROM people", 4).await;
    assert_round_trips::<Server>(store, "SELECT state FROM servers WHERE state <> '{}'", 1).await;
    assert_round_trips::<Notice>(store, "SELECT notice FROM outbox", 62).await;
    assert_round_trips::<Topic>(store, "SELECT topic FROM updating_messages", 2).await;
    assert_round_trips::<Job>(store, "SELECT job FROM jobs", 2).await;
    assert_round_trips::<Vec<Placing>>(store, "SELECT placings FROM results", 12).await;
    assert_round_trips::<Record>(store, "SELECT record FROM ratings", 24).await;
}

#[test]
fn an_empty_state_is_the_defaults() {
    assert_eq!(decode::<Person>("{}").unwrap(), Person::default());
    let server: Server = decode("{}").unwrap();
    assert_eq!((server.clock.to_string(), server.cap, server.season.0), ("3d".into(), Some(10), 1));
}
