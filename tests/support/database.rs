//! A fresh database for each test: SQLite, or PostgreSQL where `HIVEWATCH_TEST_POSTGRES` names a server.

use std::path::Path;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};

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

/// Creates an SQLite file if need be.
pub async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    let mode = if url.starts_with("sqlite") { "?mode=rwc" } else { "" };
    AnyConnection::connect(&format!("{url}{mode}")).await.unwrap()
}
