//! A fresh database for each test: SQLite, or PostgreSQL where `HIVEWATCH_TEST_POSTGRES` names a server.

use std::collections::BTreeMap;
use std::path::Path;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

const SERVER: &str = "HIVEWATCH_TEST_POSTGRES";

pub async fn fresh(folder: &Path) -> String {
    if std::env::var_os(SERVER).is_some() { postgres().await } else { sqlite(folder) }
}

pub fn sqlite(folder: &Path) -> String {
    format!("sqlite://{}", folder.join("hivewatch.db").display())
}

/// It is left behind, for the throw-away server to take with it.
pub async fn postgres() -> String {
    let server = std::env::var(SERVER)
        .expect("HIVEWATCH_TEST_POSTGRES must be like postgres://user@127.0.0.1:5432");
    let name = format!("test_{}", rand::random::<u64>());
    execute(&format!("{server}/postgres"), &format!("CREATE DATABASE {name}")).await;
    format!("{server}/{name}")
}

pub async fn execute(url: &str, sql: &str) {
    let mut connection = connect(url).await;
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

/// Keeps everyone else from changing a game, until the connection is closed.
pub async fn lock(url: &str) -> AnyConnection {
    let sql = if url.starts_with("sqlite") {
        "BEGIN IMMEDIATE"
    } else {
        "BEGIN; LOCK TABLE games IN EXCLUSIVE MODE"
    };
    let mut connection = connect(url).await;
    sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
    connection
}

/// Creates an SQLite file if need be.
pub async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    let mode = if url.starts_with("sqlite") { "?mode=rwc" } else { "" };
    AnyConnection::connect(&format!("{url}{mode}")).await.unwrap()
}

/// The rows of every table that the database itself lists, each as its values with spaces round them.
pub async fn contents(url: &str) -> BTreeMap<String, Vec<String>> {
    let mut connection = connect(url).await;
    let list = if url.starts_with("sqlite") {
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    } else {
        "SELECT tablename::TEXT FROM pg_tables WHERE schemaname = 'public'"
    };
    let tables: Vec<String> = sqlx::query_scalar(list).fetch_all(&mut connection).await.unwrap();
    let mut contents = BTreeMap::new();
    for table in tables {
        let select = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")));
        let mut rows = vec![];
        for row in select.fetch_all(&mut connection).await.unwrap() {
            let value = |column| {
                let number = || row.try_get::<i64, _>(column).map(|number| number.to_string());
                row.try_get::<String, _>(column).or_else(|_| number()).unwrap_or_default()
            };
            rows.push(format!(" {} ", (0..row.len()).map(value).collect::<Vec<_>>().join(" ")));
        }
        rows.sort();
        contents.insert(table, rows);
    }
    connection.close().await.unwrap();
    contents
}
