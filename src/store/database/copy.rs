//! Copies of a whole SQLite database: to a file, or into PostgreSQL.

use futures_util::{StreamExt, TryStreamExt};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Column, Row};

use super::open::{Backend, existing_sqlite};
use super::restoring::{IS_BACKUP, MARK_AS_BACKUP};
use crate::puzzles;
use crate::store::migrations::FORMAT;
use crate::store::sql::{exists, parameter_list, select};
use crate::store::{Error, Result, Store, Transaction};

const ROWS_A_STATEMENT: usize = 200;

/// Writes a consistent copy to a new file, marked as a backup, while the bot goes on using the database.
pub async fn back_up(url: &str, file: &str) -> Result<()> {
    let source = existing_sqlite(url).await?;
    let copied = sqlx::query("VACUUM INTO $1").bind(file).execute(&source).await;
    source.close().await;
    copied?;
    let copy = existing_sqlite(&format!("sqlite://{file}")).await?;
    let marked = sqlx::query(MARK_AS_BACKUP).execute(&copy).await;
    copy.close().await;
    marked?;
    Ok(())
}

/// Copies everything into an empty PostgreSQL database, all or nothing. Returns how many rows.
pub async fn copy_to_postgres(from: &str, to: &str) -> Result<usize> {
    if Backend::of(to)? != Backend::Postgres {
        return Err(Error::NotPostgres);
    }
    let source = existing_sqlite(from).await?;
    let mut snapshot = source.begin().await?;
    check_format(&mut snapshot).await?;
    let target = Store::open(to).await?;
    let mut tx = target.begin().await?.without_deadline();
    let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' \
               AND name NOT LIKE 'sqlite%' AND name <> 'formats'";
    let mut copied = 0;
    for (table,) in select::<(String,)>(&mut *snapshot, sql, &[]).await? {
        copied += copy_table(&mut snapshot, &mut tx, &table).await?;
    }
    copy_counters(&mut snapshot, &mut tx).await?;
    if exists(&mut *snapshot, IS_BACKUP, &[]).await? {
        tx.mark_restored(puzzles::day_of(jiff::Timestamp::now())).await?;
    }
    tx.commit().await?;
    target.close().await;
    Ok(copied)
}

async fn check_format(source: &mut AnyConnection) -> Result<()> {
    let found = sqlx::query_scalar("SELECT MAX(version) FROM formats").fetch_one(source).await?;
    match found {
        FORMAT => Ok(()),
        ..FORMAT => Err(Error::NotUpgraded),
        _ => Err(Error::TooNew { found, known: FORMAT }),
    }
}

async fn copy_table(source: &mut AnyConnection, tx: &mut Transaction, name: &str) -> Result<usize> {
    let table = format!("\"{}\"", name.replace('"', "\"\""));
    if exists(tx.connection(), &format!("SELECT 1 FROM {table}"), &[]).await? {
        return Err(Error::NotEmpty);
    }
    let mut batches = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")))
        .fetch(source)
        .try_chunks(ROWS_A_STATEMENT);
    let mut copied = 0;
    while let Some(batch) = batches.next().await {
        let rows = batch.map_err(|failure| failure.1)?;
        insert(tx, &table, &rows).await?;
        copied += rows.len();
    }
    Ok(copied)
}

/// Ids go on from where they were, since old buttons still hold the old ones.
async fn copy_counters(source: &mut AnyConnection, tx: &mut Transaction) -> Result<()> {
    // That table's columns have no declared type, so the expressions give them one.
    let sql = "SELECT name || '', seq + 0 FROM sqlite_sequence WHERE seq > 0";
    for (table, last) in select::<(String, i64)>(source, sql, &[]).await? {
        sqlx::query("SELECT setval(pg_get_serial_sequence($1, 'id'), $2)")
            .bind(table)
            .bind(last)
            .execute(tx.connection())
            .await?;
    }
    Ok(())
}

async fn insert(tx: &mut Transaction, table: &str, rows: &[AnyRow]) -> Result<()> {
    let Some(first) = rows.first() else { return Ok(()) };
    let columns: Vec<_> = first.columns().iter().map(Column::name).collect();
    let values: Vec<_> =
        (0..rows.len()).map(|row| parameter_list(1 + row * columns.len(), columns.len())).collect();
    let sql = format!("INSERT INTO {table} ({}) VALUES {}", columns.join(", "), values.join(", "));
    let mut insert = sqlx::query(AssertSqlSafe(sql));
    for row in rows {
        for column in 0..columns.len() {
            // Only integer columns can be null.
            insert = if let Ok(integer) = row.try_get::<Option<i64>, _>(column) {
                insert.bind(integer)
            } else if let Ok(real) = row.try_get::<f64, _>(column) {
                insert.bind(real)
            } else {
                insert.bind(row.try_get::<String, _>(column)?)
            };
        }
    }
    insert.execute(tx.connection()).await?;
    Ok(())
}
