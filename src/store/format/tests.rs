//! Every value that a release stored is read, and written back with nothing lost or changed.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use super::{decode, encode};
use crate::computer::review::Mark;
use crate::finish::Finish;
use crate::ids::MessageId;
use crate::puzzles::Outcome;
use crate::rating::{Placing, Record};
use crate::session::{Comeback, Ending, Event, Forfeit, Person, Pings, SeatState, Session};
use crate::store::sql::select;
use crate::store::{
    Job, Notice, Server, Setting, Stall, Store, StoredStudy, Topic, TournamentState,
};
use crate::study::Plan;
use crate::tournament::{News, Ruling, SeatEnd, Withdrawal};

/// Whether `written` is `stored`, but for fields that have been added since.
fn keeps(written: &Value, stored: &Value) -> bool {
    match (written, stored) {
        (Value::Object(written), Value::Object(stored)) => stored
            .iter()
            .all(|(key, stored)| written.get(key).is_some_and(|written| keeps(written, stored))),
        (Value::Array(written), Value::Array(stored)) => {
            written.len() == stored.len() && written.iter().zip(stored).all(|(a, b)| keeps(a, b))
        }
        _ => written == stored,
    }
}

fn assert_kept<T: Serialize + DeserializeOwned>(stored: &str) {
    let written = encode(decode::<T>(stored).expect(stored)).unwrap();
    assert!(
        keeps(&decode(&written).unwrap(), &decode(stored).unwrap()),
        "{stored} became {written}"
    );
}

type Check = fn(&str);

/// A review is not among them, since only the engine that made it reads it.
const COLUMNS: [(&str, &str, Check); 13] = [
    ("games", "state", assert_kept::<Session>),
    ("games", "posted", assert_kept::<Vec<MessageId>>),
    ("people", "state", assert_kept::<Person>),
    ("servers", "state", assert_kept::<Server>),
    ("outbox", "notice", assert_kept::<Notice>),
    ("updating_messages", "topic", assert_kept::<Topic>),
    ("jobs", "job", assert_kept::<Job>),
    ("results", "placings", assert_kept::<Vec<Placing>>),
    ("ratings", "record", assert_kept::<Record>),
    ("tournaments", "state", assert_kept::<TournamentState>),
    ("studies", "state", assert_kept::<StoredStudy>),
    ("plans", "state", assert_kept::<Plan>),
    ("puzzle_tries", "outcome", assert_kept::<Outcome>),
];

/// Upgrades a release's database and checks it. Gives the number of values in each of the [`COLUMNS`].
async fn check_database(dump: &str) -> Vec<usize> {
    let folder = tempfile::tempdir().unwrap();
    let url = format!("sqlite://{}", folder.path().join("released.db").display());
    let dump = dump.replace("SERIAL_KEY", "INTEGER PRIMARY KEY AUTOINCREMENT");
    sqlx::any::install_default_drivers();
    let mut connection = AnyConnection::connect(&format!("{url}?mode=rwc")).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(dump)).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();

    let store = Store::open(&url).await.unwrap();
    let mut counts = vec![];
    for (table, column, check) in COLUMNS {
        let sql = format!("SELECT {column} FROM {table}");
        let rows: Vec<(String,)> = select(store.reader(), &sql, &[]).await.unwrap();
        rows.iter().for_each(|(stored,)| check(stored));
        counts.push(rows.len());
    }
    counts
}

#[tokio::test]
async fn every_value_in_the_database_of_format_1_is_kept() {
    let counts = check_database(include_str!("../../../tests/v1/database.sql")).await;
    assert_eq!(counts, [51, 51, 4, 2, 62, 2, 3, 12, 24, 0, 0, 0, 0]);
}

#[tokio::test]
async fn every_value_in_the_database_of_format_2_is_kept() {
    let counts = check_database(include_str!("../../../tests/v2/database.sql")).await;
    assert_eq!(counts, [44, 44, 2, 1, 8, 15, 13, 17, 24, 13, 4, 1, 5]);
}

#[test]
fn every_variant_of_format_2_is_kept() {
    for line in include_str!("../../../tests/v2/variants.tsv").lines() {
        let (name, stored) = line.split_once('\t').unwrap();
        let check: Check = match name {
            "Comeback" => assert_kept::<Vec<Comeback>>,
            "Ending" => assert_kept::<Vec<Ending>>,
            "Event" => assert_kept::<Vec<Event>>,
            "Finish" => assert_kept::<Vec<Finish>>,
            "Forfeit" => assert_kept::<Vec<Forfeit>>,
            "Job" => assert_kept::<Vec<Job>>,
            "Mark" => assert_kept::<Vec<Mark>>,
            "News" => assert_kept::<Vec<News>>,
            "Pings" => assert_kept::<Vec<Pings>>,
            "Ruling" => assert_kept::<Vec<Ruling>>,
            "SeatEnd" => assert_kept::<Vec<SeatEnd>>,
            "SeatState" => assert_kept::<Vec<SeatState>>,
            "Setting" => assert_kept::<Vec<Setting>>,
            "Stall" => assert_kept::<Vec<Stall>>,
            "Withdrawal" => assert_kept::<Vec<Withdrawal>>,
            other => panic!("{other} is not checked"),
        };
        check(stored);
    }
}

#[test]
fn an_empty_state_is_the_defaults() {
    assert_eq!(decode::<Person>("{}").unwrap(), Person::default());
    let server: Server = decode("{}").unwrap();
    assert_eq!((server.clock.to_string(), server.cap, server.season.0), ("3d".into(), Some(10), 1));
}
